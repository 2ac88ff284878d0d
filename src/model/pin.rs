//! A step requirement.

use std::fmt;
use std::str::FromStr;

use super::notation::list_items;
use super::{Square, SquareError, excerpt, whole_number};

/// "Step `k` lands here", written `10:e5`. The start is step 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Pin(u32, Square);

impl Pin {
    /// Requires `step` to land on `square`.
    pub const fn new(step: u32, square: Square) -> Self {
        Self(step, square)
    }

    /// The step, counted from 1.
    pub const fn step(self) -> u32 {
        self.0
    }

    /// Where the step must land.
    pub const fn square(self) -> Square {
        self.1
    }

    /// Reads pins separated by commas or white space, such as `10:e5,20:b2`.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, SquareError> {
        list_items(text).map(str::parse).collect()
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.0, self.1)
    }
}

impl FromStr for Pin {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        let not_a_pin = || SquareError::NotAPin(excerpt(text));
        let (step, square) = text.split_once(':').ok_or_else(not_a_pin)?;
        let step = whole_number(step).and_then(|step| u32::try_from(step).ok());
        Ok(Self(step.filter(|&step| step > 0).ok_or_else(not_a_pin)?, square.parse()?))
    }
}

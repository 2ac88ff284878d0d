//! What a task is doing.

use std::sync::OnceLock;

use crate::model::worded;
use crate::words::Wording;

worded! {
    /// A stage of some work.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Activity {
        #[default]
        Checking = "activity-checking",
        Walking = "activity-walking",
        Mending = "activity-mending",
        Searching = "activity-searching",
        ChoosingAnother = "activity-choosing-another",
        LayingPattern = "activity-laying-pattern",
        JoiningLoops = "activity-joining-loops",
        Smoothing = "activity-smoothing",
        Improving = "activity-improving",
        Counting = "activity-counting",
        Writing = "activity-writing",
    }
}

/// What a [`Solver`](crate::Solver) is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub(crate) activity: Activity,
    pub(crate) fraction: Option<f32>,
}

impl Progress {
    /// The stage of the work, such as "Mending the walk".
    pub fn activity(self) -> &'static str {
        static NAMES: [OnceLock<String>; 1 << u8::BITS] = [const { OnceLock::new() }; _];
        NAMES[self.activity as usize].get_or_init(|| Wording::default().say(self.activity))
    }

    /// How much of the stage is done, from 0 to 1, where that can be told.
    pub fn fraction(self) -> Option<f32> {
        self.fraction
    }
}

//! Choosing among the readings of a text.

use super::Requirements;
use crate::format::pair_order::PairOrder;
use crate::model::{Axes, Board, Size};

/// Settles what a text leaves open. By default the likeliest reading is taken.
///
/// ```
/// use knights_tour::{ReadOptions, Verdict, check_text};
///
/// let text = "1 4 7\n6 . 2\n3 8 5";
/// let mut options = ReadOptions::default();
/// assert_eq!(check_text(text, options.clone())?.verdict(), Verdict::Partial);
/// options.gaps_are_holes = true;
/// assert_eq!(check_text(text, options)?.verdict(), Verdict::Tour);
/// # Ok::<(), knights_tour::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "web", serde(default))]
#[non_exhaustive]
pub struct ReadOptions {
    /// Which of several tours to read, counted from 1.
    pub tour: Option<u32>,
    /// Reads a grid's dots, dashes and empty cells as holes; with none, every unvisited square.
    pub gaps_are_holes: bool,
    /// Whether a grid's steps, or a list's rows and columns, count from 0 or from 1.
    pub counts_from_zero: Option<bool>,
    /// The board of a list. A grid and a link have their own.
    pub size: Option<Size>,
    /// Reads pairs as column then row.
    pub column_first: bool,
    /// The board that its author is looking at. An unfinished list that names no board is read on
    /// this one, with its holes, if it fits.
    pub showing: Option<Board>,
    /// The axes that its author thinks in.
    pub(crate) axes: Axes,
    /// What the report will ask of the tour.
    pub(crate) required: Requirements,
    /// Takes a drawing's holes for its squares.
    pub(crate) swaps_symbols: bool,
}

impl ReadOptions {
    pub(super) fn pair_order(&self) -> PairOrder {
        match self.axes {
            Axes::XY => PairOrder::XY,
            _ if self.column_first => PairOrder::ColumnRow,
            _ => PairOrder::RowColumn,
        }
    }
}

/// Another way to read the same text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alternative {
    /// A few words for a button, such as "Read the gaps as holes".
    pub label: String,
    /// The options that give this reading.
    pub options: ReadOptions,
}

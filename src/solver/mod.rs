//! Finding tours, and proving that there are none.

mod cover;
mod dead_end;
mod driver;
mod enumerate;
mod exact;
mod frame;
mod grid;
mod longest;
mod pins;
mod plain;
mod position;
mod proof;
mod repair;
mod style;
mod suggestion;
mod symmetry;
mod walk;

pub(crate) use dead_end::DeadEndSearch;
pub use dead_end::{DeadEnd, Outlook};
pub use driver::{Solver, refute, solve};
pub(crate) use enumerate::{Enumerator, Finish};
pub use longest::{Longest, LongestError, LongestPath, longest_path};
pub(crate) use longest::{LongestSearch, Nearest, Reach};
pub(crate) use plain::RectangleQuestion;
pub(crate) use proof::Starts;
pub use style::Improver;
pub(crate) use suggestion::*;
pub(crate) use symmetry::nearest_symmetric_size;
pub(crate) use walk::{DegreeGrid, reference_walk_after, reference_walk_in_pieces, variant_pole};
#[cfg(test)]
pub(crate) use walk::{reference_walk, reference_walk_about};

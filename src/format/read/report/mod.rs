//! Stage 5: checking the reading that was chosen.

mod checked;
mod faults;
mod requirements;

pub(crate) use checked::Review;
pub use checked::{Report, Verdict};
pub use faults::Fault;
pub use requirements::Requirements;

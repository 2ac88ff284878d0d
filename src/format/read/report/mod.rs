//! Stage 5: checking the reading that was chosen.

mod checked;
mod faults;
mod outlook;
mod requirements;

pub use checked::{Report, Verdict};
pub use faults::Fault;
pub use outlook::{DeadEnd, Outlook, OutlookSearch};
pub use requirements::Requirements;

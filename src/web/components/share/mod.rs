//! Taking the board elsewhere: the dialog, the bare view of lessons, and printed pages.

mod bare;
mod dialog;
mod image;
mod print;

pub use bare::BareBar;
pub use dialog::ShareDialog;
pub use print::PrintSheets;

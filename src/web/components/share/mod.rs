//! Taking the board elsewhere: the dialog, and the bare view of lessons.

mod bare;
mod dialog;
mod image;
mod options;

pub use bare::BareBar;
pub use dialog::ShareDialog;

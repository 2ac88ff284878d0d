//! Buttons, switches, lists and fields.

mod button;
mod dialog;
mod field;
mod icon;
mod inputs;

pub use button::Button;
pub use dialog::Modal;
pub use field::TextField;
pub use icon::{Glyph, Icon};
pub use inputs::{Checkbox, ProgressBar, Select};

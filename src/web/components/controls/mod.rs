//! Buttons, switches, lists and fields.

mod button;
mod dialog;
mod field;
mod fold;
mod icon;
mod inputs;
mod menu;

pub use button::Button;
pub use dialog::Modal;
pub use field::TextField;
pub use fold::{Fold, fold};
pub use icon::{Glyph, Icon};
pub use inputs::{Checkbox, ProgressBar, Select};
pub use menu::Menu;

//! The Play tab.

mod bar;
mod button;
mod choices;
mod panel;

pub use bar::PlayBar;
pub use panel::PlayPanel;

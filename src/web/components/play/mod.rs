//! The Play tab.

mod backup;
mod bar;
mod button;
mod choices;
mod daily;
mod games;
mod panel;

pub use bar::PlayBar;
pub use panel::PlayPanel;

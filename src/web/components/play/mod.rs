//! The Play tab.

mod backup;
mod bar;
mod button;
mod choices;
mod daily;
mod games;
mod panel;
mod worksheet;

pub use bar::PlayBar;
pub use panel::PlayPanel;
pub use worksheet::paper;

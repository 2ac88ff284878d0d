//! The page as functions of the state. Callbacks only dispatch.

mod app;
mod check;
mod controls;
mod header;
mod help;
mod hooks;
mod intro;
mod language_picker;
mod marks;
mod play;
mod shapes;
mod share;
mod size_bar;
mod solve;
mod stage;
mod status;
mod toast;
mod tracing;
mod transport;
mod view_menu;
mod watch;
mod zoom_bar;

pub use app::{App, AppProps};

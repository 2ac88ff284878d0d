//! The question that Solve and Watch share, and the ways to change it.

mod change;
mod edit;
mod resize;
mod stroke;
mod tools;
mod undo;
pub(crate) mod wording;

pub(crate) use change::{Change, Part};
pub(crate) use edit::Edit;
pub(crate) use resize::first_working_start;
pub(crate) use tools::{Tool, Tools};
pub(crate) use undo::UndoStack;

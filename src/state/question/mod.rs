//! The question that Solve and Watch share, and the ways to change it.

mod change;
mod edit;
mod stroke;
mod tools;
mod undo;
pub(crate) mod wording;

pub(crate) use change::{Change, Part};
pub(crate) use edit::{Edit, first_working_start, read_size};
pub(crate) use tools::{Tool, Tools};
pub(crate) use undo::UndoStack;

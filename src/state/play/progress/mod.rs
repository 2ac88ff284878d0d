//! How far a game has got, as plain data: what is played on, undone to and saved.

mod attempt;
mod credit;
mod record;

pub(crate) use attempt::{Attempt, Change, Effort};
pub(crate) use credit::Credit;
pub(crate) use record::{Record, plain_rules};

#[derive(Clone, Debug)]
pub(crate) enum Progress {
    Free(Record),
    Puzzle(Box<Attempt>),
}

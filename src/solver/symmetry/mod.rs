//! Tours that a turn or a mirror leaves unchanged, and the proofs that there are none.

mod case;
mod form;
mod part;
mod pipeline;
mod route;
mod search;
mod sizes;
mod statement;

pub(super) use pipeline::{refute, solve};
pub(crate) use sizes::nearest_symmetric_size;

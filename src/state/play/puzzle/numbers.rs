//! A puzzle's numbers, ready to be drawn.

use std::collections::TryReserveError;

use crate::model::Path;
use crate::state::play::progress::Attempt;

/// The numbered squares in the form that a scene borrows.
pub(super) struct Numbers {
    pub squares: Path,
    pub steps: Vec<u32>,
}

impl Numbers {
    pub fn of(attempt: &Attempt) -> Result<Self, TryReserveError> {
        let (squares, steps) = attempt.position().visits().map(|it| (it.square, it.step)).unzip();
        Ok(Self { squares: Path::new(attempt.puzzle().problem().board(), squares)?, steps })
    }
}

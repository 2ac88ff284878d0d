//! What a search ran into.

use crate::solver::cover::Region;

/// Why there is no path.
pub enum Obstacle {
    /// The squares cannot all have two links: see `Cover::stuck`.
    HallViolation,
    /// The links that every cover must have cut these cells off.
    CutOff(Region),
    /// Every possibility was tried. They failed at these cells.
    Exhausted(Region),
}

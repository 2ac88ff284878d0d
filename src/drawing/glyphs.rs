//! Shapes as SVG path data, in board units about the middle of a square.

/// The knight, facing left, with its base.
pub(crate) const KNIGHT: &str = "M21 24C26 0 23-26 0-31L-5-41-10-30C-17-27-20-21-23-15L-33 1\
    C-35 5-32 9-28 10-25 12-22 11-20 8L-16 4C-10 4-4 1-1-4-1 7-16 12-18 24Z\
    M-25 38H28V31Q28 24 21 24H-18Q-25 24-25 31Z";

/// The knight's eye, nostril and mane, to be stroked with round caps.
pub(crate) const KNIGHT_DETAIL: &str = "M-12-16l-2 2M-26 2v1M4-21C13-15 16-3 15 12";

/// The start is a ring and the end a box, so neither depends on colour.
pub(crate) const START: &str = "M-40 0a40 40 0 1 0 80 0a40 40 0 1 0-80 0";
pub(crate) const END: &str = "M-31-39H31q8 0 8 8V31q0 8-8 8H-31q-8 0-8-8V-31q0-8 8-8Z";

/// The width of the path and of the two markers.
pub(crate) const LINE_WIDTH: i32 = 7;

//! A square as a list writes it, before its board is known.

use crate::format::read::tokens::UNVISITED;
use crate::model::Square;

/// Stands for a coordinate below zero.
pub const NEGATIVE: u32 = 0xFFFE;
/// Stands for what is written like a square but is none, such as `a0` or `(1,2,3)`.
pub const NO_SQUARE: Place = 0xFFFD << 16;

/// Two coordinates as written, in the upper and lower halves.
pub type Place = u32;

pub fn place(first: u32, second: u32) -> Place {
    let half = |number: u32| if number == UNVISITED { NEGATIVE } else { number.min(0xFFFF) };
    half(first) << 16 | half(second)
}

pub fn coordinates(place: Place) -> (u32, u32) {
    (place >> 16, place & 0xFFFF)
}

pub fn is_square(place: Place) -> bool {
    place != NO_SQUARE && !matches!(coordinates(place), (NEGATIVE, _) | (_, NEGATIVE))
}

pub fn is_leap(from: Place, to: Place) -> bool {
    let square = |place: Place| Square::new(place as u16, (place >> 16) as u16);
    square(from).is_leap_from(square(to))
}

pub fn leaps(places: &[Place]) -> usize {
    places.windows(2).filter(|pair| is_leap(pair[0], pair[1])).count()
}

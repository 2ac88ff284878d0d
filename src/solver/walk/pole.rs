//! The point that a variant's spiral winds in towards.

use crate::model::{Problem, Square};
use crate::random::Random;

/// A board with a shorter side has no room for spirals that look different.
const SHORTEST_SIDE: u32 = 16;

/// The square that the walk of this question's variant breaks ties away from, if not the centre.
///
/// It may change between releases, so a link must name the square and not the variant.
pub(crate) fn variant_pole(problem: &Problem) -> Option<Square> {
    let (size, variant) = (problem.size(), problem.variant());
    if variant == 0 || size.width().min(size.height()) < SHORTEST_SIDE {
        return None;
    }
    let mut random = Random::new(variant.into());
    let mut place = |side: u32| (side / 4 + random.below(side / 2)) as u16;
    Some(Square::new(place(size.width()), place(size.height())))
}

//! The point that a variant's spiral winds in towards.
//!
//! Poles lie in four blocks, at the corners of the middle half of the board. Variants take the
//! blocks in turn, so that each pole is far from the last and from the centre.

use crate::model::{Problem, Size, Square};

/// A board with a shorter side has no room for spirals that look different.
const SHORTEST_SIDE: u32 = 16;

/// From this side on, neighbouring poles give different walks.
const ROOMY_SIDE: u32 = 100;

/// A prime above the number of squares in any block, so that its multiples visit them all.
const SCATTER: u64 = 1_000_003;

/// The square that the walk of this question's variant breaks ties away from, if not the centre.
///
/// It may change between releases, so a link must name the square and not the variant.
pub(crate) fn variant_pole(problem: &Problem) -> Option<Square> {
    let (size, number) = (problem.size(), problem.variant().checked_sub(1)?);
    if size.width().min(size.height()) < SHORTEST_SIDE {
        return None;
    }
    let (across, down) = block(size);
    let place = (u64::from(number / 4 + 1) * SCATTER % u64::from(across * down)) as u32;
    let (is_right, is_top) =
        [(false, false), (true, true), (false, true), (true, false)][number as usize % 4];
    let line = |side: u32, offset: u32, is_far: bool| {
        let depth = side / 4 + offset;
        (if is_far { side - 1 - depth } else { depth }) as u16
    };
    Some(Square::new(
        line(size.width(), place % across, is_right),
        line(size.height(), place / across, is_top),
    ))
}

/// Whether the pole alone sets this variant apart from all those before it.
pub fn is_pole_enough(problem: &Problem) -> bool {
    let (size, (across, down)) = (problem.size(), block(problem.size()));
    size.width().min(size.height()) >= ROOMY_SIDE && problem.variant() <= 4 * across * down
}

fn block(size: Size) -> (u32, u32) {
    (size.width() / 10, size.height() / 10)
}

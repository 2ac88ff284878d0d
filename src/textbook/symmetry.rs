//! Whether a path under way can still have a symmetry.

use super::trail::Trail;
use crate::model::{Index, Symmetry};

/// Whether the move to `square`, as this step, has an image that the path has already passed by.
/// The square is the knight's, or the next.
pub(super) fn is_broken(symmetry: Symmetry, trail: &Trail, square: Index, step: u32) -> bool {
    let Some(before) = step.checked_sub(2) else { return false };
    let step_of_image = |from| {
        let image = symmetry.image(trail.size(), from)?;
        Some(if image == square { step } else { trail.steps()[image as usize] })
    };
    let Some((one, other)) =
        step_of_image(trail.path()[before as usize]).zip(step_of_image(square))
    else {
        return true;
    };
    let has_both_moves = |at| (2..step).contains(&at);
    let is_drawn = one.min(other) > 0 && one.abs_diff(other) == 1;
    !is_drawn && (has_both_moves(one) || has_both_moves(other))
}

/// Whether a path over every square has the symmetry. It stops at the first move that fails, which
/// keeps a search that meets many such paths quick.
pub(super) fn holds(symmetry: Symmetry, trail: &Trail) -> bool {
    let (size, path) = (trail.size(), trail.path());
    let (first, last, moves) = (path[0], trail.head(), path.len() as u32 - 1);
    let is_closed = size.is_leap(first, last);
    let step_of_image = |from| {
        let step = trail.steps()[symmetry.image(size, from)? as usize];
        (step <= moves + 1).then_some(step)
    };
    let has_image = |pair: &[Index]| {
        let steps = step_of_image(pair[0]).zip(step_of_image(pair[1]));
        let gap = steps.map(|(one, other)| one.abs_diff(other));
        gap == Some(1) || is_closed && gap == Some(moves)
    };
    step_of_image(first).is_some() && path.windows(2).all(has_image)
}

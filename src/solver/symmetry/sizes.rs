//! The whole rectangles that have symmetric tours.

use crate::model::{Size, Symmetry};

/// The nearest other size whose whole board has a closed tour with the symmetry, and so one from
/// every start. Of two as near, it is the larger. The diagonal mirrors have none.
pub(crate) fn nearest_symmetric_size(size: Size, symmetry: Symmetry) -> Option<Size> {
    let near = |side: u32| side.saturating_sub(4)..=side.max(6) + 4;
    let (width, height) = (size.width(), size.height());
    let sides: Vec<(u32, u32)> = match symmetry {
        Symmetry::QuarterTurn => near(size.area().isqrt()).map(|side| (side, side)).collect(),
        _ => near(width).flat_map(|it| near(height).map(move |height| (it, height))).collect(),
    };
    let sizes = sides.into_iter().filter_map(|(width, height)| Size::new(width, height).ok());
    sizes.filter(|&other| other != size && has_closed_tour(other, symmetry)).min_by_key(|other| {
        let (across, down) = (other.width().abs_diff(width), other.height().abs_diff(height));
        (across * across + down * down, u32::MAX - other.area())
    })
}

/// It leaves out the boards three squares across, only some of which have one.
fn has_closed_tour(size: Size, symmetry: Symmetry) -> bool {
    let (width, height) = (size.width(), size.height());
    width.min(height) >= 5
        && match symmetry {
            Symmetry::HalfTurn => size.area().is_multiple_of(2) && size.area() > 5 * 6,
            Symmetry::QuarterTurn => width == height && width % 4 == 2,
            Symmetry::LeftRight => width % 4 == 2 && height % 2 == 1,
            Symmetry::TopBottom => height % 4 == 2 && width % 2 == 1,
            Symmetry::FallingDiagonal | Symmetry::RisingDiagonal => false,
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_size_is_within_the_limits_and_larger_on_a_tie() {
        for (size, symmetry, nearest) in [
            ("8x8", Symmetry::QuarterTurn, "10x10"),
            ("1x1", Symmetry::QuarterTurn, "6x6"),
            ("5000x5000", Symmetry::QuarterTurn, "4998x4998"),
            ("8x8", Symmetry::LeftRight, "10x9"),
            ("5x6", Symmetry::HalfTurn, "6x6"),
        ] {
            assert_eq!(
                nearest_symmetric_size(size.parse().unwrap(), symmetry),
                nearest.parse().ok()
            );
        }
    }
}

//! What could be changed in each part of a question.

use super::amendment::{Amendment, missing_images};
use super::pins::{removals, shifts};
use crate::model::{Problem, Reason, ReasonKind, Size, Square};
use crate::solver::nearest_symmetric_size;

/// Changes that go together, such as filling a hole and its mirror image.
pub(super) type Edit = Vec<Amendment>;

/// How many of the pins, and of the holes, are tried one at a time.
pub(super) const MOST_SUSPECTS: usize = 12;

const MOST_SIZES: usize = 32;

#[derive(Clone, Copy)]
pub(super) enum Part {
    Pins,
    PinSteps,
    Cuts,
    Closed,
    End,
    Start,
    Holes,
    Size,
    Symmetry,
}

impl Part {
    /// Those that a user is likeliest to give up come first.
    pub const ALL: [Self; 9] = [
        Self::Pins,
        Self::PinSteps,
        Self::Closed,
        Self::End,
        Self::Start,
        Self::Cuts,
        Self::Holes,
        Self::Size,
        Self::Symmetry,
    ];

    /// The edits of this part, from the smallest to the one that is likeliest to have a tour.
    pub fn edits(self, problem: &Problem, reason: &Reason) -> Vec<Edit> {
        let moved = |square: Option<Square>, to: fn(Square) -> Amendment, freed: Amendment| {
            let near = |square| nearby(problem, square).map(to).chain([freed]);
            square.into_iter().flat_map(near).collect()
        };
        let changes: Vec<Amendment> = match self {
            Self::Pins => return removals(problem, reason),
            Self::PinSteps => return shifts(problem, reason),
            Self::Cuts => return cuts(problem),
            Self::Closed => problem.is_closed().then_some(Amendment::Open).into_iter().collect(),
            Self::End => moved(problem.end(), Amendment::End, Amendment::AnyEnd),
            Self::Start => moved(problem.chosen_start(), Amendment::Start, Amendment::AnyStart),
            Self::Holes => return hole_edits(problem, reason),
            Self::Size => sizes(problem, reason).into_iter().map(Amendment::Size).collect(),
            Self::Symmetry => problem.symmetry().iter().map(|_| Amendment::DropSymmetry).collect(),
        };
        changes.into_iter().map(|change| vec![change]).collect()
    }
}

/// Fills one hole, or else moves one, or else fills them all.
fn hole_edits(problem: &Problem, reason: &Reason) -> Vec<Edit> {
    let (board, size) = (problem.board(), problem.size());
    let blamed = reason.squares().iter().take(MOST_SUSPECTS).map(|&square| size.index(square));
    let beside_blamed = blamed.flat_map(|index| size.neighbours(index).chain([index]));
    let beside_blamed = beside_blamed.filter(|&index| board.is_hole(index));
    // A colour count needs a hole of one colour, and a hole is best filled where it has neighbours.
    let of_colour = |is_dark| {
        let holes = board.holes().filter(move |hole| hole.is_dark() == is_dark);
        let is_reached = |&hole: &Square| board.neighbours(size.index(hole)).count() > 1;
        holes.take(4 * Size::LONGEST_SIDE as usize).filter(is_reached).take(MOST_SUSPECTS / 2)
    };
    let suspects = beside_blamed.map(|index| size.square(index));
    let suspects = first_few(suspects.chain(of_colour(true)).chain(of_colour(false)));

    let mut edits: Vec<Edit> =
        suspects.iter().map(|&hole| vec![Amendment::FillHole(hole)]).collect();
    for &hole in &suspects {
        let images =
            problem.symmetry().into_iter().flat_map(|it| it.images(size, size.index(hole)));
        let images = images.filter(|&image| board.is_hole(image)).map(|image| size.square(image));
        let images = [hole].into_iter().chain(images);
        edits.extend(
            Some(images.map(Amendment::FillHole).collect()).filter(|it: &Edit| it.len() > 1),
        );
    }
    for place in 0..8 {
        let moved =
            |&from| Some(Amendment::MoveHole { from, to: nearby(problem, from).nth(place)? });
        edits.extend(suspects.iter().filter_map(moved).map(|change| vec![change]));
    }
    edits.extend((board.holes().len() > 1).then(|| vec![Amendment::FillHoles]));
    edits
}

/// Cuts the holes that a symmetry lacks: the images of the others, or the centre, which it leaves
/// in place, or both.
fn cuts(problem: &Problem) -> Vec<Edit> {
    let (board, size) = (problem.board(), problem.size());
    let images = match missing_images(problem)[..] {
        [] => None,
        [only] => Some(Amendment::CutHole(size.square(only))),
        ref many => Some(Amendment::CutImages(many.len() as u32)),
    };
    let centre = size.square(size.area() / 2);
    let has_centre = problem.symmetry().is_some() && size.area() % 2 == 1 && board.contains(centre);
    let both = images.into_iter().chain([Amendment::CutHole(centre)]).collect();
    images.map(|it| vec![it]).into_iter().chain(has_centre.then_some(both)).collect()
}

/// Other sizes, if the size may be at fault. A square board stays square.
fn sizes(problem: &Problem, reason: &Reason) -> Vec<Size> {
    let size = problem.size();
    let (width, height) = (size.width(), size.height());
    let is_about_size =
        matches!(reason.kind(), ReasonKind::Shape | ReasonKind::Schwenk | ReasonKind::Symmetry);
    if !is_about_size && width.min(height) >= 5 {
        return Vec::new();
    }
    let near = |side: u32| side.saturating_sub(3)..=side + 5;
    let mut sides: Vec<(u32, u32)> =
        near(width).flat_map(|across| near(height).map(move |down| (across, down))).collect();
    // One square has a tour, but nobody is after that.
    sides.retain(|&(across, down)| (width != height || across == down) && across * down > 1);
    sides.sort_by_key(|&(across, down)| {
        (across.abs_diff(width) + down.abs_diff(height), u32::MAX - across * down, across)
    });
    let others = sides.into_iter().filter_map(|(across, down)| Size::new(across, down).ok());
    // The last has a closed tour from every start, however far away it is.
    let roomy = |side: u32| side.next_multiple_of(2).max(6);
    let sure = match problem.symmetry() {
        Some(symmetry) => nearest_symmetric_size(size, symmetry),
        None => Size::new(roomy(width), roomy(height)).ok(),
    };
    others.take(MOST_SIZES).chain(sure).filter(|&other| other != size).collect()
}

/// The squares of the board up to two files and ranks away, nearest first.
fn nearby(problem: &Problem, centre: Square) -> impl Iterator<Item = Square> {
    let mut offsets: Vec<(i16, i16)> =
        (0..25).map(|place| (place % 5 - 2, place / 5 - 2)).collect();
    offsets.sort_by_key(|(files, ranks)| files * files + ranks * ranks);
    let squares = offsets.into_iter().skip(1).map(move |(files, ranks)| {
        Square::new(
            centre.file().wrapping_add_signed(files),
            centre.rank().wrapping_add_signed(ranks),
        )
    });
    squares.filter(|&square| problem.board().contains(square))
}

/// The first [`MOST_SUSPECTS`] different items.
pub(super) fn first_few<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut few = Vec::new();
    for item in items {
        if few.len() == MOST_SUSPECTS {
            break;
        } else if !few.contains(&item) {
            few.push(item);
        }
    }
    few
}

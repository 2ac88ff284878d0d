//! Lays paths between the pins that are too close for steering to hit.

use std::collections::BTreeSet;

use crate::effort::Meter;
use crate::model::{Index, Symmetry};
use crate::random::Random;
use crate::solver::frame::{Frame, Gap};

/// How many paths are tried across one gap.
const TRIES: u32 = 32;

/// The frame with a random path held across each short gap. A failure proves nothing.
pub(super) fn route_short_gaps(
    frame: &Frame,
    symmetry: Symmetry,
    random: &mut Random,
    meter: &Meter,
) -> Option<Frame> {
    let size = frame.board.size();
    let orbit = |index: Index| symmetry.images(size, index).fold(index, Index::min);
    let name = |gap: &Gap| {
        let [one, other] = [gap.from, gap.to].map(|pin| orbit(size.index(pin.square())));
        (one.min(other), one.max(other), gap.moves)
    };
    let pinned = frame.pins.iter().map(|pin| size.index(pin.square()));
    let linked = frame.required_moves().flat_map(<[Index; 2]>::from);
    let mut taken: BTreeSet<Index> = pinned.chain(linked).chain(frame.end).map(orbit).collect();
    // A gap and its images are crossed together.
    let is_made = |gap: &Gap| (gap.from.step() as usize) < frame.moves.len();
    let mut crossed: BTreeSet<_> = frame.gaps().filter(is_made).map(|gap| name(&gap)).collect();
    let short = 3 << random.below(3);
    let mut gaps: Vec<Gap> = frame.gaps().filter(|gap| gap.is_tight(short)).collect();
    gaps.sort_by_key(|gap| gap.moves);
    let mut routed = frame.clone();
    for gap in gaps.into_iter().filter(|gap| crossed.insert(name(gap))) {
        let path = (0..TRIES).find_map(|_| {
            meter.add(32 * gap.moves as usize);
            cross(frame, gap, &taken, orbit, random)
        })?;
        taken.extend(path.iter().copied().map(orbit));
        routed.held.extend(path.windows(2).map(|pair| (pair[0], pair[1])));
    }
    Some(routed)
}

/// One try at a path across the gap, through orbits that are not taken.
fn cross(
    frame: &Frame,
    gap: Gap,
    taken: &BTreeSet<Index>,
    orbit: impl Fn(Index) -> Index,
    random: &mut Random,
) -> Option<Vec<Index>> {
    let (size, goal) = (frame.board.size(), gap.to.square());
    let distance = |index| size.square(index).fewest_moves(goal);
    let (mut at, mut visited) = (size.index(gap.from.square()), BTreeSet::new());
    let mut path = vec![at];
    for left in (1..gap.moves).rev() {
        // Spends the spare moves evenly, so that the path does not knot itself at one end.
        let is_hurried = random.below(left) < distance(at);
        let is_free = |&to: &Index| !taken.contains(&orbit(to)) && !visited.contains(&orbit(to));
        let options = frame.board.neighbours(at).filter(is_free).filter(|&to| distance(to) <= left);
        at = options.min_by_key(|&to| (u32::from(is_hurried) * distance(to), random.next()))?;
        visited.insert(orbit(at));
        path.push(at);
    }
    path.push(size.index(goal));
    size.is_leap(at, size.index(goal)).then_some(path)
}

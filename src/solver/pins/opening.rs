//! The first moves of a tour whose pins all come early. After them it is a tour without pins.

use crate::effort::{BATCH, Effort, Meter};
use crate::model::{Index, Pin, Size, Square};
use crate::random::Random;
use crate::solver::position::{Ending, Position};
use crate::solver::walk::{DegreeGrid, Walk};

/// Smaller boards are searched whole in no time.
const FEWEST_SQUARES: u32 = 1_000;

/// From this many squares on, a few trades between its laps take a spiral to a pin.
pub const LONG_SPIRAL: u32 = 50_000;

/// With no more moves than this to spare, the knight makes for a pin that is not yet near.
const HURRY: u32 = 16;

/// Whether the pins leave most of a large board free.
pub fn are_early(position: &Position) -> bool {
    let last = position.inner_pins().last().map_or(0, |pin| pin.step());
    let made = position.moves.len() as u32;
    let left = position.steps() - made;
    // A whole lap would wall off the way home, and mending that makes a long link.
    let is_walled = left >= LONG_SPIRAL && position.ending() != Ending::Anywhere;
    let most = if is_walled { left.isqrt() } else { left / 4 };
    left >= FEWEST_SQUARES && last.saturating_sub(made) <= most
}

/// The moves made, and more up to the last pin. Seed 0 gives the walk's own if they will do.
/// A failure proves nothing.
pub async fn opening(
    position: &Position,
    pole: Option<Square>,
    seed: u64,
    meter: &Meter,
) -> Option<Vec<Index>> {
    if seed == 0
        && let Some(moves) = walk_through_pins(position, pole, meter).await
    {
        return Some(moves);
    }
    let mut degrees =
        DegreeGrid::after(position.problem.board(), &position.moves, pole, meter).await;
    let end = position.last_square().map(|end| position.size().index(end));
    end.into_iter().for_each(|end| degrees.take(end));
    let (size, path, random) = (position.size(), position.moves.clone(), Random::new(seed));
    let search = Opening {
        size,
        pins: position.inner_pins(),
        degrees,
        path,
        random,
        noise: 1 + seed as u32,
    };
    search.run(meter).await
}

async fn walk_through_pins(
    position: &Position,
    pole: Option<Square>,
    meter: &Meter,
) -> Option<Vec<Index>> {
    let mut path = position.moves.clone();
    let mut walk = Walk::new(&position.problem, &path, pole, meter).await;
    for pin in position.inner_pins() {
        while path.len() < pin.step() as usize {
            let (made, mut is_broken) = (path.len(), false);
            let more = (pin.step() as usize - made).min(BATCH);
            if more > walk.left {
                return None;
            }
            path.resize(made + more, 0);
            walk.extend(&mut path, made, |_| is_broken = true);
            meter.spend(more).await;
            if is_broken {
                return None;
            }
        }
        if position.size().square(path[path.len() - 1]) != pin.square() {
            return None;
        }
    }
    Some(path)
}

/// A depth-first search by Warnsdorff's rule, which keeps the next pin in reach.
struct Opening<'a> {
    size: Size,
    pins: &'a [Pin],
    degrees: DegreeGrid,
    path: Vec<Index>,
    random: Random,
    noise: u32,
}

impl Opening<'_> {
    async fn run(mut self, meter: &Meter) -> Option<Vec<Index>> {
        let length = self.pins.last()?.step() as usize;
        let limit = meter.spent() + 100_000 + 32 * length as Effort;
        let mut pinned: Vec<Index> =
            self.pins.iter().map(|pin| self.size.index(pin.square())).collect();
        pinned.sort_unstable();
        // For each move of the search, the leaps that have been tried from its square.
        let mut tried = vec![0u8];
        while self.path.len() < length && meter.spent() < limit {
            meter.spend(8).await;
            if let Some((leap, next)) = self.best_move(*tried.last()?, &pinned) {
                *tried.last_mut()? |= 1 << leap;
                tried.push(0);
                self.degrees.take(next);
                self.path.push(next);
            } else {
                tried.pop();
                self.degrees.give_back(self.path.pop()?);
            }
        }
        (self.path.len() == length).then_some(self.path)
    }

    /// The best leap that is not yet tried, and where it lands.
    fn best_move(&mut self, tried: u8, pinned: &[Index]) -> Option<(usize, Index)> {
        let (from, step) = (*self.path.last()?, self.path.len() as u32 + 1);
        let pin = self.pins[self.pins.partition_point(|pin| pin.step() < step)];
        let exits = self.degrees.ranked_exits(from);
        // A square with one other exit could only be the last, unless it is taken now.
        let is_urgent = |to: Index| self.degrees.exits(to) < Some(2);
        let urgent = exits.iter().filter(|&&(_, to)| is_urgent(to)).count();
        let rate = |(rank, &(leap, to)): (u32, &(usize, Index))| {
            let distance = self.size.square(to).fewest_moves(pin.square());
            let spare = (pin.step() - step).checked_sub(distance)?;
            let is_allowed = tried & 1 << leap == 0
                && (step == pin.step() || pinned.binary_search(&to).is_err())
                && urgent == usize::from(is_urgent(to));
            let hurry = if spare > HURRY { 0 } else { 8 * distance.max(3) };
            is_allowed.then(|| (hurry + rank + self.random.below(self.noise), leap, to))
        };
        (0..).zip(&exits).filter_map(rate).min().map(|(_, leap, to)| (leap, to))
    }
}

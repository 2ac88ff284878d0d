//! What is settled about a tour, and the links that are left to choose. Styles anneal those, and
//! the proofs about symmetry search them.

mod cover;

use crate::model::{Board, Index, Pin, Symmetry, Tour};
pub(super) use cover::{Edge, FramedCover, leaps, pick};

/// The ends of a tour and the moves that it must have. All else is free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Frame {
    pub board: Board,
    pub symmetry: Option<Symmetry>,
    /// The first squares, which include the start.
    pub moves: Vec<Index>,
    /// An open tour with a symmetry always has its end chosen.
    pub end: Option<Index>,
    pub closed: bool,
    /// The moves that the symmetry takes to themselves.
    pub centre_moves: Vec<(Index, Index)>,
    /// By step, with the start and with their images where those steps are known. Empty unless the
    /// question has a pin between its ends.
    pub pins: Vec<Pin>,
    /// Moves across short gaps, chosen as a guess. A frame that has any proves nothing.
    pub held: Vec<(Index, Index)>,
}

/// The moves from one pin to the next.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Gap {
    pub from: Pin,
    pub to: Pin,
    pub moves: u32,
}

impl Gap {
    /// Whether it has at most `short` moves, or so few that it must run nearly straight.
    pub fn is_tight(self, short: u32) -> bool {
        self.moves <= short.max(3 * self.from.square().fewest_moves(self.to.square()))
    }
}

impl Frame {
    /// The frame that a tour fits, unless it is too short to have a look.
    pub fn of(tour: &Tour) -> Option<Self> {
        let (problem, path) = (tour.problem(), tour.path());
        let steps = path.len() as u32;
        if steps <= 4 {
            return None;
        }
        let (first, last, closed) = (path[0], path[path.len() - 1], tour.is_closed());
        let mut centre_moves = Vec::new();
        if let Some(symmetry) = problem.symmetry() {
            let moves = path.windows(2).map(|pair| (pair[0], pair[1]));
            let is_central = |&(from, to): &_| symmetry.image(tour.size(), from) == Some(to);
            centre_moves.extend(moves.chain(closed.then_some((last, first))).filter(is_central));
        }
        let is_end_chosen = problem.required_steps().any(|pin| pin.step() == steps);
        let mut frame = Self {
            board: problem.board().clone(),
            symmetry: problem.symmetry(),
            moves: vec![first],
            end: (is_end_chosen || !closed).then_some(last),
            closed,
            centre_moves,
            pins: Vec::new(),
            held: Vec::new(),
        };
        if problem.pins().iter().any(|pin| (2..steps).contains(&pin.step())) {
            frame.pins = frame.pins_of(tour);
        }
        Some(frame)
    }

    /// The tour's start, its required steps and the ends of its centre moves, with their images.
    fn pins_of(&self, tour: &Tour) -> Vec<Pin> {
        let size = tour.size();
        let required = tour.problem().required_steps().map(|pin| size.index(pin.square()));
        let mut is_pinned = vec![false; size.area() as usize];
        for index in required.chain([self.start()]).chain(self.centre_moves.iter().map(|it| it.0)) {
            let images = self.symmetry.into_iter().flat_map(|it| it.images(size, index));
            images.chain([index]).for_each(|index| is_pinned[index as usize] = true);
        }
        let pinned = (1..).zip(tour.path()).filter(|&(_, &index)| is_pinned[index as usize]);
        pinned.map(|(step, &index)| Pin::new(step, size.square(index))).collect()
    }

    /// The gaps between the pins, and from the last to the end or back to the start.
    pub fn gaps(&self) -> impl Iterator<Item = Gap> {
        let (size, steps) = (self.board.size(), self.board.square_count());
        let last = match self.closed {
            true => Some(Pin::new(steps + 1, size.square(self.start()))),
            false => self.end.map(|end| Pin::new(steps, size.square(end))),
        };
        let pairs = self.pins.iter().zip(self.pins.iter().copied().skip(1).chain(last));
        let gaps = pairs.map(|(&from, to)| Gap { from, to, moves: to.step() - from.step() });
        gaps.filter(|gap| gap.moves > 0)
    }

    /// The same frame, holding the moves of `path` across some gaps.
    pub fn holding(&self, path: &[Index], is_held: impl Fn(&Gap) -> bool) -> Self {
        let steps = |gap: Gap| gap.from.step() as usize..gap.to.step() as usize;
        let held = self.gaps().filter(is_held).flat_map(steps);
        let held = held.map(|step| (path[step - 1], path[step % path.len()])).collect();
        Self { held, ..self.clone() }
    }

    pub fn start(&self) -> Index {
        self.moves[0]
    }

    /// The moves that every tour in this frame has, apart from their images.
    pub fn required_moves(&self) -> impl Iterator<Item = (Index, Index)> {
        let home = self.end.filter(|_| self.closed).map(|end| (end, self.start()));
        let made = self.moves.windows(2).map(|pair| (pair[0], pair[1]));
        made.chain(home).chain(self.centre_moves.iter().chain(&self.held).copied())
    }
}

//! What a closed tour, an end, pins and a symmetry forbid.

use super::symmetry;
use super::trail::Trail;
use crate::model::{Index, Leaps, Parts, Pin, Problem, Symmetry};

/// Marks a square that is pinned to two different steps, and so is never entered.
const NEVER: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Conditions {
    closed: bool,
    /// The pins by step, with the end as a pin on the last step.
    pins: Vec<Pin>,
    /// The step that each square is kept for, or 0. Empty if there are no pins.
    kept_for: Vec<u32>,
    symmetry: Option<Symmetry>,
    allow_start: bool,
    /// Nothing is forbidden, so the search can skip every test here.
    plain: bool,
}

/// Why the search does not go on from a square, whatever moves it has.
pub(super) enum Hindrance {
    /// The start itself breaks a condition.
    Start,
    /// The tour must be closed, but every neighbour of the start is visited.
    NoWayHome,
    /// The pin is too far away, or every way into it is visited.
    OutOfReach(Pin),
    /// The image of the move to this square can no longer be made.
    Lopsided,
}

impl Conditions {
    pub fn of(problem: &Problem) -> Self {
        let Parts { board, closed, symmetry, start: _, end: _, pins: _, style: _, variant: _ } =
            problem.parts();
        let (size, start, last_step) = (board.size(), problem.start(), board.square_count());
        let pins: Vec<Pin> = problem.required_steps().collect();
        let mut kept_for = vec![0; if pins.is_empty() { 0 } else { size.area() as usize }];
        for pin in &pins {
            let step = &mut kept_for[size.index(pin.square()) as usize];
            *step = if *step == 0 || *step == pin.step() { pin.step() } else { NEVER };
        }
        let allow_start = !(closed && last_step == 1)
            && pins.iter().all(|pin| (pin.step() == 1) == (pin.square() == start));
        let plain = !closed && pins.is_empty() && symmetry.is_none();
        Self { closed, pins, kept_for, symmetry, allow_start, plain }
    }

    /// Whether a path that was led over every square by these conditions is a tour.
    pub fn allow_tour(&self, trail: &Trail) -> bool {
        self.allow_start && self.symmetry.is_none_or(|symmetry| symmetry::holds(symmetry, trail))
    }

    /// The knight's moves that the conditions leave.
    pub fn options(&self, trail: &Trail) -> Leaps {
        let (head, step) = (trail.head(), trail.path().len() as u32);
        if self.plain {
            trail.exits(head)
        } else if self.obstacle(trail, head, step).is_some() {
            Leaps::NONE
        } else {
            self.unreserved(trail, head, step)
        }
    }

    /// The moves that the pins leave open, with `from` as this step.
    pub fn unreserved(&self, trail: &Trail, from: Index, step: u32) -> Leaps {
        let next_step = step + 1;
        let is_pinned = self.pin_from(next_step).is_some_and(|pin| pin.step() == next_step);
        let wanted = if is_pinned { next_step } else { 0 };
        trail.exits(from).keeping(|leap| self.kept_for(trail.land(from, leap)) == wanted)
    }

    /// The step that a square is kept for, or 0.
    pub fn kept_for(&self, square: Index) -> u32 {
        self.kept_for.get(square as usize).copied().unwrap_or(0)
    }

    /// What stops a path that has `from` as this step: the knight's square, or the next.
    pub fn obstacle(&self, trail: &Trail, from: Index, step: u32) -> Option<Hindrance> {
        let has_way_in = |square| {
            let mut neighbours = trail.exits(square).map(|leap| trail.land(square, leap));
            neighbours.any(|way| way != from && trail.steps()[way as usize] == 0)
        };
        if !self.allow_start {
            Some(Hindrance::Start)
        } else if self.symmetry.is_some_and(|it| symmetry::is_broken(it, trail, from, step)) {
            Some(Hindrance::Lopsided)
        } else if self.closed && !has_way_in(trail.path()[0]) {
            Some(Hindrance::NoWayHome)
        } else {
            let pin = self.pin_from(step + 1)?;
            let (size, moves) = (trail.size(), pin.step() - step);
            let may_reach = size.square(from).may_reach(pin.square(), moves)
                && (moves == 1 || has_way_in(size.index(pin.square())));
            (!may_reach).then_some(Hindrance::OutOfReach(pin))
        }
    }

    /// The first pin on this step or a later one.
    fn pin_from(&self, step: u32) -> Option<Pin> {
        self.pins.get(self.pins.partition_point(|pin| pin.step() < step)).copied()
    }
}

//! One form of tour from one start, and all that follows from choosing them.

use super::form::{Form, Pivot, Turning};
use super::statement::{Asymmetry, the};
use crate::model::{Index, Pin, Problem, Reason, ReasonKind, Square, Symmetry};
use crate::solver::frame::Frame;
use crate::solver::position::Position;

#[derive(Clone)]
pub(super) struct Case {
    pub form: Form,
    pub symmetry: Symmetry,
    pub frame: Frame,
    /// A question without symmetry that each tour of the case answers.
    pub relaxed: Problem,
    /// Whether that is just the question that was asked, less its symmetry.
    adds_nothing: bool,
}

impl Case {
    /// `moves` begin with the start.
    pub fn new(
        problem: &Problem,
        symmetry: Symmetry,
        form: Form,
        moves: Vec<Index>,
    ) -> Option<Self> {
        let (size, steps) = (problem.size(), problem.board().square_count());
        let image = |square| symmetry.image(size, size.index(square)).map(|it| size.square(it));
        let partners_of = |pin: Pin| partners(pin, problem, symmetry, form);
        let start = size.square(moves[0]);
        let has_pins = problem.pins().iter().any(|pin| (2..steps).contains(&pin.step()));
        let known = problem.required_steps().chain([Pin::new(1, start)]).filter(|_| has_pins);
        let partners: Vec<Pin> = known.flat_map(partners_of).collect();
        let adds_nothing = problem.is_closed() && partners.is_empty();
        let last_pin = problem.required_steps().find(|pin| pin.step() == steps);
        let end = if form.is_closed() { last_pin.map(Pin::square) } else { image(start) };
        let relaxed = problem.clone().with_symmetry(None).with_closed(form.is_closed());
        let pins =
            problem.required_steps().filter(|&pin| Some(pin.square()) != end || pin.step() < steps);
        let relaxed = relaxed.with_start(start).ok()?.with_end(end).ok()?;
        let relaxed = relaxed.with_pins(pins.chain(partners)).ok()?;
        let as_move =
            |pivot| if let Pivot::Move(from, to) = pivot { Some((from, to)) } else { None };
        let mut pins = Vec::new();
        if has_pins {
            let made = Pin::new(moves.len() as u32, size.square(moves[moves.len() - 1]));
            pins.extend(relaxed.required_steps().chain([Pin::new(1, start), made]));
            pins.extend(partners_of(made).into_iter().chain(middle(form, start, problem)));
            pins.sort_unstable();
            pins.dedup();
        }
        let frame = Frame {
            board: problem.board().clone(),
            symmetry: Some(symmetry),
            moves,
            end: end.map(|end| size.index(end)),
            closed: form.is_closed(),
            centre_moves: form.pivots().into_iter().filter_map(as_move).collect(),
            pins,
            held: Vec::new(),
        };
        Some(Self { form, symmetry, frame, relaxed, adds_nothing })
    }

    /// The relaxed question after the moves.
    pub fn position(&self) -> Position {
        Position { problem: self.relaxed.clone(), moves: self.frame.moves.clone() }
    }

    /// The pins that the frame does not hold.
    pub fn inner_pins(&self) -> impl Iterator<Item = Pin> {
        let steps = self.frame.board.square_count();
        self.relaxed.pins().iter().copied().filter(move |pin| (2..steps).contains(&pin.step()))
    }

    /// Why the case has no tour, given why its relaxed question has none.
    pub fn explain(&self, reason: &Reason) -> Reason {
        if self.adds_nothing {
            return reason.clone();
        }
        let (motion, has_pins) = (the(self.symmetry), self.inner_pins().next().is_some());
        let case = match (self.form, self.relaxed.end()) {
            (Form::ReversedPath(_), Some(end)) => {
                Asymmetry::OpenCase { motion, start: self.relaxed.start(), end }
            }
            (Form::SlidLoop(Turning::Clockwise), _) => Asymmetry::ClockwiseCase,
            (Form::SlidLoop(Turning::Anticlockwise), _) => Asymmetry::AnticlockwiseCase,
            (Form::SlidLoop(_), _) if has_pins => Asymmetry::SlidCase { motion },
            _ => Asymmetry::ClosedCase,
        };
        let mut reason = reason.clone().of_kind(ReasonKind::Symmetry);
        if has_pins && matches!(self.form, Form::SlidLoop(Turning::Either) | Form::ReversedPath(_))
        {
            reason = reason.after(Asymmetry::Partners);
        }
        reason.after(case)
    }
}

/// The steps of a pin's images, where the form settles them.
fn partners(pin: Pin, problem: &Problem, symmetry: Symmetry, form: Form) -> Vec<Pin> {
    let (size, steps, copies) = (problem.size(), problem.board().square_count(), symmetry.copies());
    let slid = |times: u32| (pin.step() - 1 + times * (steps / copies)) % steps + 1;
    let partner = |(times, image): (u32, Index)| {
        let step = match form {
            Form::SlidLoop(Turning::Anticlockwise) => slid(copies - times),
            Form::SlidLoop(_) => slid(times),
            Form::ReversedPath(_) => steps + 1 - pin.step(),
            Form::ReversedLoop(..) => return None,
        };
        Some(Pin::new(step, size.square(image)))
    };
    let images =
        std::iter::successors(Some(size.index(pin.square())), |&it| symmetry.image(size, it));
    (0..copies).zip(images).skip(1).filter_map(partner).collect()
}

/// The middle square of an open tour, or the two of its middle move, which their colours tell apart.
fn middle(form: Form, start: Square, problem: &Problem) -> Vec<Pin> {
    let Form::ReversedPath(pivot) = form else { return Vec::new() };
    let step = problem.board().square_count().div_ceil(2);
    let pin = |square: Square| {
        let is_later = (square.is_dark() == start.is_dark()) == step.is_multiple_of(2);
        Pin::new(step + u32::from(is_later), square)
    };
    pivot.squares().map(|index| pin(problem.size().square(index))).into()
}

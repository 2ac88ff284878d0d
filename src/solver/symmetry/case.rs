//! One form of tour from one start, and all that follows from choosing them.

use super::form::{Form, Pivot};
use super::statement::{Asymmetry, the};
use crate::model::{Index, Pin, Problem, Reason, ReasonKind, Symmetry};
use crate::solver::style::Frame;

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
        let partner = |pin: Pin| {
            let slid = (pin.step() - 1 + steps / 2) % steps + 1;
            Some(match (form, symmetry) {
                (Form::SlidLoop, Symmetry::QuarterTurn) => {
                    Pin::new(slid, image(image(pin.square())?)?)
                }
                (Form::SlidLoop, _) => Pin::new(slid, image(pin.square())?),
                (Form::ReversedPath(_), _) => {
                    Pin::new(steps + 1 - pin.step(), image(pin.square())?)
                }
                (Form::ReversedLoop(..), _) => return None,
            })
        };
        let start = size.square(moves[0]);
        let inner = problem.pins().iter().copied().filter(|pin| (2..steps).contains(&pin.step()));
        let partners: Vec<Pin> = inner.filter_map(partner).collect();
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
        let frame = Frame {
            board: problem.board().clone(),
            symmetry: Some(symmetry),
            moves,
            end: end.map(|end| size.index(end)),
            closed: form.is_closed(),
            centre_moves: form.pivots().into_iter().filter_map(as_move).collect(),
        };
        Some(Self { form, symmetry, frame, relaxed, adds_nothing })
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
            (Form::SlidLoop, _) if has_pins => Asymmetry::SlidCase { motion },
            _ => Asymmetry::ClosedCase,
        };
        let mut reason = reason.clone().of_kind(ReasonKind::Symmetry);
        if has_pins && !matches!(self.form, Form::ReversedLoop(..)) {
            reason = reason.after(Asymmetry::Partners);
        }
        reason.after(case)
    }
}

//! A mistake or the easiest deduction, and the squares that it rests on.

use super::mistake::{self, Mistake, Snag};
use super::name::Level;
use super::position::{Gap, LooseEnd, Position, Visit};
use super::rules::{Deduction, Grounds, easiest};
use super::squares::Squares;
use crate::model::{Argument, Index, Join, Message, Square, Step, Worded, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The board that the hint is about.
    position: Position,
    finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Finding {
    Mistake(Mistake),
    Deduction(Deduction),
}

impl Hint {
    /// Of equally easy deductions, takes the one nearest the step `near`, where the player is.
    pub(super) fn new(position: &Position, wrong: &[Visit], near: u32) -> Option<Self> {
        let effort = |deduction: &Deduction| match &deduction.grounds {
            Grounds::Routes(_, routes) => routes.len(),
            Grounds::OnlyStep(ruled_out) => ruled_out.len(),
            _ => 0,
        };
        let finding = mistake::find(position, wrong).map(Finding::Mistake).or_else(|| {
            let found = easiest(position, Level::Hard)?.1.into_iter();
            let best = found.min_by_key(|it| (effort(it), it.end.step().abs_diff(near)));
            best.map(Finding::Deduction)
        })?;
        Some(Self { position: position.clone(), finding })
    }

    /// The number to write, or for a mistake the number to erase.
    pub fn subject(&self) -> Visit {
        match &self.finding {
            Finding::Mistake(mistake) => mistake.wrong,
            Finding::Deduction(deduction) => deduction.visit(),
        }
    }

    /// Where to write from. A mistake has no such place.
    pub fn loose_end(&self) -> Option<LooseEnd> {
        match &self.finding {
            Finding::Mistake(_) => None,
            Finding::Deduction(deduction) => Some(deduction.end),
        }
    }

    pub fn is_mistake(&self) -> bool {
        matches!(self.finding, Finding::Mistake(_))
    }

    /// The squares that the sentence speaks of, besides the subject's.
    pub fn rests_on(&self) -> Squares {
        let ends = |gap: &Gap| Squares::from_iter([gap.from.square, gap.to.square]);
        let squares = match &self.finding {
            Finding::Mistake(Mistake { snag, .. }) => match snag {
                None => Squares::default(),
                Some(Snag::DeadEnd(square)) => Squares::one(*square),
                Some(Snag::NoRoute(gap)) => ends(gap),
            },
            Finding::Deduction(Deduction { end, square, grounds }) => match grounds {
                Grounds::OneMove => Squares::one(end.from.square),
                Grounds::TwoExits(other) => Squares::from_iter([end.from.square, *other]),
                Grounds::Between(gap) => ends(gap),
                Grounds::OnlyStep(ruled_out) => {
                    let gaps = ruled_out.iter().map(|(_, gap)| ends(gap));
                    gaps.fold(numbered_exits(&self.position, *square), |all, ends| all | ends)
                }
                Grounds::Routes(gap, routes) => ends(gap) | routes.concat().into_iter().collect(),
            },
        };
        squares.without(self.subject().square)
    }
}

impl Worded for Hint {
    fn message(&self) -> Message {
        match &self.finding {
            Finding::Mistake(mistake) => self.say_mistake(mistake),
            Finding::Deduction(deduction) => self.say_deduction(deduction),
        }
    }
}

impl Hint {
    fn square(&self, square: Index) -> Square {
        self.position.size().square(square)
    }

    /// "7 on c4", or "c4" while that is free.
    fn place(&self, index: Index) -> Argument {
        let square = self.square(index);
        match self.position.visit_on(index) {
            Some(visit) => message!("hint-place", step = Step(visit.step), square).into(),
            None => square.into(),
        }
    }

    fn say_deduction(&self, deduction: &Deduction) -> Message {
        let (step, square) = (Step(deduction.end.step()), self.square(deduction.square));
        let from = self.square(deduction.end.from.square);
        match &deduction.grounds {
            Grounds::OneMove => message!("hint-one-move", step, from, square),
            Grounds::Between(gap) => {
                message!("hint-between", step, from, to = self.square(gap.to.square), square)
            }
            Grounds::TwoExits(other) => {
                let (other, joined) = (self.square(*other), self.place(deduction.end.from.square));
                match self.position.leaps(deduction.square).len() {
                    2 => message!("hint-corner", square, from, other, joined, step),
                    _ => message!("hint-two-exits", square, from, other, joined, step),
                }
            }
            Grounds::Routes(gap, routes) => message!(
                "hint-routes",
                from = self.place(gap.from.square),
                to = self.place(gap.to.square),
                moves = gap.moves(),
                count = routes.len(),
                routes = Join::And.list(routes.iter().filter_map(|route| self.route(route))),
                step,
                square,
            ),
            Grounds::OnlyStep(ruled_out) => self.say_only_step(deduction, ruled_out),
        }
    }

    fn route(&self, squares: &[Index]) -> Option<Argument> {
        let squares = squares.iter().map(|&index| Argument::from(self.square(index)));
        squares.reduce(|route, next| message!("hint-route", route, next).into())
    }

    fn say_only_step(&self, deduction: &Deduction, ruled_out: &[(LooseEnd, Gap)]) -> Message {
        let (step, square) = (Step(deduction.end.step()), self.square(deduction.square));
        if (self.position.leaps(deduction.square) & self.position.free()).is_empty() {
            let (before, after) = (Step(step.0 - 1), Step(step.0 + 1));
            return message!("hint-hemmed-in", square, before, after, step);
        }
        if ruled_out.is_empty() {
            let exits = numbered_exits(&self.position, deduction.square);
            let open = Join::And.list(exits.iter().map(|exit| self.place(exit)));
            return message!("hint-only-open", square, open, step);
        }
        let mut steps: Vec<Step> = ruled_out.iter().map(|(end, _)| Step(end.step())).collect();
        steps.insert(steps.partition_point(|&other| other < step), step);
        let objections = Message::sentences(ruled_out.iter().map(|&(end, gap)| {
            let (step, goal) = (Step(end.step()), Step(gap.beyond(end).step));
            message!("hint-objection", step, goal, moves = step.0.abs_diff(goal.0))
        }));
        message!("hint-only-step", square, steps = Join::Or.list(steps), objections, step)
    }

    fn say_mistake(&self, &Mistake { wrong, snag, others }: &Mistake) -> Message {
        let (step, square) = (Step(wrong.step), self.square(wrong.square));
        let why = match snag {
            None => message!("mistake-plain", step, square),
            Some(Snag::DeadEnd(stranded)) => {
                message!("mistake-dead-end", step, square, stranded = self.square(stranded))
            }
            Some(Snag::NoRoute(gap)) => {
                let (from, to) = (self.place(gap.from.square), self.place(gap.to.square));
                message!("mistake-no-route", step, square, from, to, moves = gap.moves())
            }
        };
        let more = (others > 0).then(|| message!("mistake-others", others));
        Message::sentences([why].into_iter().chain(more))
    }
}

/// The numbers that a free square could still join.
fn numbered_exits(position: &Position, square: Index) -> Squares {
    position.exits(square).iter().filter(|&exit| position.visit_on(exit).is_some()).collect()
}

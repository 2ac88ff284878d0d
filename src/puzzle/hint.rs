//! A mistake or the easiest deduction, as a sentence and the squares that it rests on.

use super::mistake::{self, Mistake, Snag};
use super::name::Level;
use super::position::{Gap, LooseEnd, Position, Visit};
use super::rules::{Deduction, Grounds, easiest};
use super::squares::Squares;
use crate::model::{Index, Square};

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

    pub fn sentence(&self, from_zero: bool) -> String {
        let words = Wording { position: &self.position, from_zero };
        match &self.finding {
            Finding::Mistake(mistake) => words.mistake(mistake),
            Finding::Deduction(deduction) => words.deduction(deduction),
        }
    }
}

/// Names steps and squares as the board shows them.
struct Wording<'a> {
    position: &'a Position,
    from_zero: bool,
}

impl Wording<'_> {
    fn step(&self, step: u32) -> u32 {
        step - u32::from(self.from_zero)
    }

    fn square(&self, square: Index) -> Square {
        self.position.size().square(square)
    }

    /// "7 on c4", or "c4" while that is free.
    fn place(&self, square: Index) -> String {
        match self.position.visit_on(square) {
            Some(visit) => format!("{} on {}", self.step(visit.step), self.square(square)),
            None => self.square(square).to_string(),
        }
    }

    /// "7 on c4 to 10 on d3".
    fn span(&self, gap: &Gap) -> String {
        format!("{} to {}", self.place(gap.from.square), self.place(gap.to.square))
    }

    fn deduction(&self, deduction: &Deduction) -> String {
        let (step, square) = (self.step(deduction.end.step()), self.square(deduction.square));
        let from = deduction.end.from.square;
        let beside = |numbers: String| {
            format!("Step {step} must be a knight's move from {numbers}. Only {square} is free.")
        };
        match &deduction.grounds {
            Grounds::OneMove => beside(self.square(from).to_string()),
            Grounds::Between(gap) => {
                beside(format!("{} and from {}", self.square(from), self.square(gap.to.square)))
            }
            Grounds::TwoExits(other) => {
                let exits = format!("{} and {}", self.square(from), self.square(*other));
                let exits = match self.position.leaps(deduction.square).len() {
                    2 => format!("it has only {exits}"),
                    _ => format!("only {exits} are left"),
                };
                format!(
                    "The square {square} needs a way in and a way out, and {exits}. \
                     So it joins {}, as step {step}.",
                    self.place(from)
                )
            }
            Grounds::Routes(gap, routes) => {
                let ways = listed(routes.iter().map(|route| self.route(route)), "and");
                let ways = match routes.len() {
                    1 => format!("The only free route is {ways}, so step {step} is"),
                    _ => format!("The only free routes are {ways}. Each puts step {step}"),
                };
                format!("From {} is {} moves. {ways} on {square}.", self.span(gap), gap.moves())
            }
            Grounds::OnlyStep(ruled_out) => self.only_step(deduction, ruled_out),
        }
    }

    fn route(&self, squares: &[Index]) -> String {
        let names: Vec<String> = squares.iter().map(|&it| self.square(it).to_string()).collect();
        names.join("–")
    }

    fn only_step(&self, deduction: &Deduction, ruled_out: &[(LooseEnd, Gap)]) -> String {
        let (step, square) = (self.step(deduction.end.step()), self.square(deduction.square));
        if (self.position.leaps(deduction.square) & self.position.free()).is_empty() {
            return format!(
                "The square {square} has no free neighbour, so it lies between two numbers. \
                 Only {} and {} are two apart, so it is step {step}.",
                step - 1,
                step + 1
            );
        }
        let opening =
            format!("The square {square} has one free neighbour, so it must join a number");
        if ruled_out.is_empty() {
            let exits = numbered_exits(self.position, deduction.square);
            let open = listed(exits.iter().map(|exit| self.place(exit)), "and");
            return format!("{opening}. Only {open} can still be joined, so it is step {step}.");
        }
        let mut steps: Vec<u32> = ruled_out.iter().map(|(end, _)| self.step(end.step())).collect();
        steps.insert(steps.partition_point(|&other| other < step), step);
        let objections = ruled_out.iter().map(|&(end, gap)| self.objection(end, gap));
        let (steps, objections) = (listed(steps, "or"), objections.collect::<Vec<_>>().join(" "));
        format!("{opening}, as step {steps}. {objections} So it is step {step}.")
    }

    /// Why a square cannot take the missing step of a loose end.
    fn objection(&self, end: LooseEnd, gap: Gap) -> String {
        let (step, goal) = (self.step(end.step()), self.step(gap.beyond(end).step));
        match step.abs_diff(goal) {
            1 => format!("As {step} it is no knight's move from {goal}."),
            moves => format!("As {step} it has no route to {goal} in {moves} moves."),
        }
    }

    fn mistake(&self, Mistake { wrong, snag, others }: &Mistake) -> String {
        let why = match snag {
            None => "no tour through the clues has it there".to_owned(),
            Some(Snag::DeadEnd(square)) => {
                format!("the knight could not both enter and leave {}", self.square(*square))
            }
            Some(Snag::NoRoute(gap)) => {
                format!("no free route leads from {} in {} moves", self.span(gap), gap.moves())
            }
        };
        let more = match others {
            0 => String::new(),
            1 => " One more number is wrong.".to_owned(),
            _ => format!(" {others} more numbers are wrong."),
        };
        let (step, square) = (self.step(wrong.step), self.square(wrong.square));
        format!("Step {step} cannot be on {square}: {why}.{more}")
    }
}

/// The numbers that a free square could still join.
fn numbered_exits(position: &Position, square: Index) -> Squares {
    position.exits(square).iter().filter(|&exit| position.visit_on(exit).is_some()).collect()
}

/// "a", "a or b", "a, b or c".
fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

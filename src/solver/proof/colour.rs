//! A knight changes colour on every move, so the colours of a tour take turns.

use std::fmt;

use crate::model::words::counted;
use crate::model::{Board, Pin, Problem, Reason, ReasonKind};

pub const ALTERNATES: &str = "A knight changes colour on every move";

pub fn name(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}

/// How many squares a board has of each colour.
#[derive(Clone, Copy)]
pub struct Colours {
    dark: u32,
    light: u32,
}

impl Colours {
    pub fn of(board: &Board) -> Self {
        let dark_holes = board.holes().filter(|hole| hole.is_dark()).count() as u32;
        let dark = board.size().area().div_ceil(2) - dark_holes;
        Self { dark, light: board.square_count() - dark }
    }

    /// Whether any tour of this kind can alternate between them.
    pub fn allow_a_tour(self, closed: bool) -> bool {
        self.dark.abs_diff(self.light) <= u32::from(!closed)
    }

    /// Whether a tour that the counts allow can begin, and so end, on this colour.
    pub fn allow_start(self, is_dark: bool) -> bool {
        self.dark == self.light || is_dark == (self.dark > self.light)
    }
}

pub fn counts(problem: &Problem) -> Option<Reason> {
    let (colours, steps) = (Colours::of(problem.board()), problem.board().square_count());
    let start = problem.chosen_start().map(|start| Pin::new(1, start));
    // Later steps are measured against the start, if there is one.
    let first = start.or_else(|| problem.required_steps().next());
    let misfit =
        first.filter(|pin| !colours.allow_start(pin.square().is_dark() == (pin.step() % 2 == 1)));
    let counts = fmt::from_fn(|out| {
        let (dark, light) =
            (counted(colours.dark, "dark square"), counted(colours.light, "light square"));
        write!(out, "{ALTERNATES}. This board has {dark} and {light}")
    });
    let (conclusion, marked) = if !colours.allow_a_tour(false) {
        ("no tour can make up a difference of more than one".into(), None)
    } else if !colours.allow_a_tour(problem.is_closed()) {
        ("a closed tour needs as many of one as of the other".into(), None)
    } else if let Some(pin) = misfit {
        let (square, needs) = (pin.square(), name(colours.allow_start(true)));
        let has = name(square.is_dark());
        let ends = format!("a tour must start and end on {needs} squares");
        if pin.step() != 1 && pin.step() != steps {
            let reason = Reason::naming_steps(ReasonKind::Pin, |shown| {
                let (step, due) = (shown(pin.step()), name(!square.is_dark()));
                format!(
                    "{counts}, so {ends}. That puts step {step} on a {due} square. {square} is {has}."
                )
            });
            return Some(reason.marking([square]));
        }
        (format!("{ends}. {square} is {has}"), Some(square))
    } else {
        return None;
    };
    let text = format!("{counts}, so {conclusion}.");
    Some(Reason::new(ReasonKind::Colour, text).marking(marked))
}

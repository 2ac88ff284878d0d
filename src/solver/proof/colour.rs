//! A knight changes colour on every move, so the colours of a tour take turns.

use crate::model::words::counted;
use crate::model::{Board, Problem, Reason, ReasonKind};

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
    let (colours, start) = (Colours::of(problem.board()), problem.start());
    let (conclusion, marked) = if !colours.allow_a_tour(false) {
        ("no tour can make up a difference of more than one".into(), None)
    } else if !colours.allow_a_tour(problem.is_closed()) {
        ("a closed tour needs as many of one as of the other".into(), None)
    } else if !colours.allow_start(start.is_dark()) {
        let (has, needs) = (name(start.is_dark()), name(!start.is_dark()));
        (format!("a tour must start and end on {needs} squares. {start} is {has}"), Some(start))
    } else {
        return None;
    };
    let (dark, light) =
        (counted(colours.dark, "dark square"), counted(colours.light, "light square"));
    let text = format!("{ALTERNATES}. This board has {dark} and {light}, so {conclusion}.");
    Some(Reason::new(ReasonKind::Colour, text).marking(marked))
}

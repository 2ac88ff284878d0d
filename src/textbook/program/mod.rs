//! A search as a Python program: a few lines to read, and the whole of it to run.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::{Method, MoveOrder, Search, Ties};
use crate::model::{Index, Problem, Step, message};
use crate::words::Wording;

/// What a line of the short program does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Call,
    TestForTour,
    Succeed,
    /// It leaves the options in the order tried.
    Order,
    Choose,
    Place,
    TakeBack,
    Fail,
    Other,
}

/// A question with no symmetry, and how it is searched.
#[derive(Clone, Copy)]
pub(crate) struct Program<'a> {
    pub problem: &'a Problem,
    pub method: Method,
    pub order: MoveOrder,
    pub stops_at_dead_end: bool,
}

impl Program<'_> {
    /// The search itself, and the rule by which it sorts.
    pub fn lines(self) -> Vec<(Line, &'static str)> {
        let rank = self.rank();
        let mut lines = vec![
            (Line::Call, "def search(here):"),
            (Line::TestForTour, "    if len(path) == len(SQUARES):"),
            (Line::Succeed, "        return True"),
            (
                if rank.is_empty() { Line::Order } else { Line::Other },
                if self.is_plain() {
                    "    options = free(here)"
                } else {
                    "    options = allowed(here)"
                },
            ),
        ];
        lines.extend((!rank.is_empty()).then_some((Line::Order, "    options.sort(key=rank)")));
        lines.extend_from_slice(match self.stops_at_dead_end {
            true => &[
                (Line::Other, "    if not options:"),
                (Line::Fail, "        return False"),
                (Line::Choose, "    square = options[0]"),
                (Line::Place, "    place(square)"),
                (Line::Other, "    return search(square)"),
            ],
            false => &[
                (Line::Choose, "    for square in options:"),
                (Line::Place, "        place(square)"),
                (Line::Other, "        if search(square):"),
                (Line::Other, "            return True"),
                (Line::TakeBack, "        take_back(square)"),
                (Line::Fail, "    return False"),
            ],
        });
        if !rank.is_empty() {
            let definition = ["", "def rank(square):"].iter().chain(rank);
            lines.extend(definition.map(|&text| (Line::Other, text)));
        }
        lines
    }

    /// The line that made the last step of this program's search, or that ended it.
    pub fn running_line(self, search: &Search) -> Line {
        match search.retreated_from() {
            _ if search.has_tour() => Line::Succeed,
            _ if search.is_exhausted() || self.stops_at_dead_end && search.is_stuck() => Line::Fail,
            Some(_) => Line::TakeBack,
            None if search.path().len() == 1 => Line::Call,
            None => Line::Place,
        }
    }

    /// The whole program. It prints the board that the search ends on, and its counts.
    pub fn python(self, wording: Wording) -> String {
        let tie_break = match self.method {
            Method::Warnsdorff(Ties::Farthest) => include_str!("farthest.py"),
            Method::Warnsdorff(Ties::Random(_)) => include_str!("draw.py"),
            _ => "",
        };
        let (conditions, test) = match self.is_plain() {
            true => ("", ""),
            false => (include_str!("conditions.py"), "start_is_allowed() and "),
        };
        let search: String = self.lines().iter().map(|(_, text)| format!("{text}\n")).collect();
        let run = format!(
            "sys.setrecursionlimit(len(SQUARES) + 1000)\nplace(START)\nfound = {test}search(START)\n"
        );
        let (board, report) = (include_str!("board.py"), include_str!("report.py"));
        let parts = [&self.constants(wording), board, conditions, tie_break, &search, &run, report];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
    }

    fn constants(self, wording: Wording) -> String {
        let (problem, size) = (self.problem, self.problem.size());
        let pair = |index: Index| format!("{:?}", size.row_and_column(index));
        let holes: Vec<_> = problem.board().hole_indices().iter().map(|&hole| pair(hole)).collect();
        let leaps = self.order.leaps().map(|leap| format!("({}, {})", leap.rows, leap.columns));
        let mut lines = vec![
            format!("# {}", wording.say(message!("program-comment", method = self.method))),
            "import sys\n".into(),
            format!("ROWS, COLUMNS = {}, {}", size.height(), size.width()),
            format!("START = {}", pair(size.index(problem.start()))),
            format!("LEAPS = [{}]", leaps.join(", ")),
            format!("HOLES = set([{}])", holes.join(", ")).replace("[]", ""),
            format!("FIRST_STEP = {}", wording.step(Step(1))),
        ];
        if !self.is_plain() {
            let pins = problem.required_steps().map(|pin| (pin.step(), size.index(pin.square())));
            let pins: Vec<_> = pins.map(|(step, at)| format!("({step}, {})", pair(at))).collect();
            lines.push(format!("CLOSED = {}", if problem.is_closed() { "True" } else { "False" }));
            lines.push(format!("# {}", wording.say(message!("program-pins-comment"))));
            lines.push(format!("PINS = [{}]", pins.join(", ")));
        }
        if let Method::Warnsdorff(Ties::Random(seed)) = self.method {
            lines.push(format!("SEED = {seed}"));
        }
        lines.join("\n")
    }

    fn is_plain(self) -> bool {
        !self.problem.is_closed() && self.problem.required_steps().next().is_none()
    }

    /// The body of the function that options are sorted by, if they are.
    fn rank(self) -> &'static [&'static str] {
        const ONWARD: &str = "    onward = len(free(square))";
        match self.method {
            Method::Backtracking => &[],
            Method::Accessibility => &["    return len(NEIGHBOURS[square])"],
            Method::Warnsdorff(Ties::Order) => &["    return len(free(square))"],
            Method::Warnsdorff(Ties::Farthest) => {
                &[ONWARD, "    return onward, -from_centre(square)"]
            }
            Method::Warnsdorff(Ties::Random(_)) => &[ONWARD, "    return onward, draw(square)"],
            Method::Warnsdorff(Ties::LookAhead) => &[
                "    ahead = map(free, free(square))",
                "    counts = list(map(len, ahead))",
                "    return len(counts), sum(counts)",
            ],
        }
    }
}

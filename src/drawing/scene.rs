//! What is on the board, whoever put it there.

use super::{Appearance, Mark, MarkKind, Point, Window, square_name};
use crate::model::{
    Board, Index, Join, Message, PathView, Problem, Square, Step, Symmetry, Worded, message,
};
use crate::textbook::Grade;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Pose {
    /// Placed afresh on every frame.
    Moving,
    Standing,
    /// Out of the way of the last number.
    Aside,
}

/// Knows where a tour may start.
pub(crate) trait StartRule {
    fn allows(&self, square: Square) -> bool;
}

impl<F: Fn(Square) -> bool> StartRule for F {
    fn allows(&self, square: Square) -> bool {
        self(square)
    }
}

#[derive(Clone)]
pub(crate) struct Scene<'a> {
    pub board: &'a Board,
    pub appearance: Appearance,
    /// As far as the step shown.
    pub path: PathView<'a>,
    /// The step of each square of the path, counted from 1, where the numbers have gaps or repeats
    /// as in a puzzle or a pasted text. Only squares with consecutive steps are joined.
    pub step_numbers: Option<&'a [u32]>,
    /// Whether the path may hold moves that are not a knight's.
    pub may_have_faults: bool,
    /// In squares from the top left.
    pub knight: Option<Point>,
    pub pose: Pose,
    /// Whether to draw the move from the last square back to the first.
    pub closes: bool,
    pub marks: Vec<Mark>,
    pub starts: Option<&'a dyn StartRule>,
    /// The map of starts, in reading order, as far as it is known.
    pub grades: &'a [Grade],
    /// The symmetry of the whole tour that `path` begins. The colours repeat with each copy.
    pub symmetry: Option<Symmetry>,
}

impl<'a> Scene<'a> {
    /// The bare board.
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            appearance: Appearance::default(),
            path: PathView::default(),
            step_numbers: None,
            may_have_faults: false,
            knight: None,
            pose: Pose::Standing,
            closes: false,
            marks: Vec::new(),
            starts: None,
            grades: &[],
            symmetry: None,
        }
    }

    pub fn mark(&mut self, kind: MarkKind, index: Index, number: Option<u32>) {
        self.marks.push(Mark { index, kind, number });
    }

    /// Squares off the board are passed over.
    pub fn mark_squares(&mut self, kind: MarkKind, squares: &[Square]) {
        let size = self.board.size();
        for &square in squares.iter().filter(|&&square| size.contains(square)) {
            self.mark(kind, size.index(square), None);
        }
    }

    /// Marks the end and the pins, and the start if `has_start`.
    pub fn mark_conditions(&mut self, problem: &Problem, has_start: bool) {
        if has_start {
            self.mark_squares(MarkKind::Start, &[problem.start()]);
        }
        self.mark_squares(MarkKind::End, problem.end().as_slice());
        for pin in problem.pins() {
            self.mark(MarkKind::Pin, problem.size().index(pin.square()), Some(pin.step()));
        }
    }

    /// Puts the knight at the end of a path, and marks the end if that is a whole tour.
    /// Set `may_have_faults` first.
    pub fn lay(&mut self, path: PathView<'a>) {
        self.path = path;
        let (Some(&first), Some(&last)) = (path.squares.first(), path.squares.last()) else {
            return;
        };
        self.knight = Some(Point::middle_of(self.board.size(), last));
        if path.squares.len() == self.board.square_count() as usize && !self.may_have_faults {
            (self.pose, self.closes) = (Pose::Aside, self.board.size().is_leap(last, first));
            if !self.marks.iter().any(|mark| mark.kind == MarkKind::End) {
                self.mark(MarkKind::End, last, None);
            }
        }
    }

    /// Marks what a longest path misses, and its ends. Lay as much of it as is shown first.
    pub fn mark_longest(&mut self, path: &[Index], missed: &[Index], is_loop: bool) {
        /// More would slow every frame, and could not be told apart.
        const MOST_MARKS: usize = 5_000;
        for &index in missed.iter().step_by(missed.len().div_ceil(MOST_MARKS).max(1)) {
            self.mark(MarkKind::Missed, index, None);
        }
        let Some((&first, &last)) = path.first().zip(path.last()) else { return };
        self.mark(MarkKind::Start, first, None);
        if self.path.squares.len() == path.len() {
            (self.pose, self.closes) = (Pose::Aside, is_loop);
            self.mark(MarkKind::End, last, None);
        }
    }

    /// Shows a puzzle's numbered squares, in the order of their `steps`, with no knight.
    pub fn lay_numbers(&mut self, squares: PathView<'a>, steps: &'a [u32]) {
        (self.path, self.step_numbers, self.may_have_faults) = (squares, Some(steps), true);
    }

    /// The step of the path's `position`th square. Both are counted from 1.
    pub fn step(&self, position: u32) -> u32 {
        self.step_numbers.map_or(position, |steps| steps[position as usize - 1])
    }

    /// The number shown on the path's `position`th square.
    pub fn number(&self, position: u32) -> u32 {
        self.appearance.number(self.step(position))
    }

    /// Whether a move arrives at the path's `position`th square from the one before.
    pub fn is_joined(&self, position: u32) -> bool {
        self.step(position - 1).checked_add(1) == Some(self.step(position))
    }

    /// Starts are marked when some work and some do not. Their pattern shows in any corner.
    pub fn marks_starts(&self) -> bool {
        let Some(starts) = self.starts else { return false };
        let (size, mut seen) = (self.board.size(), [false; 2]);
        let corner = Window { size, rows: 0..1, columns: 0..1 }.padded(15);
        for index in corner.indices().filter(|&index| !self.board.is_hole(index)) {
            seen[usize::from(starts.allows(size.square(index)))] = true;
        }
        seen == [true; 2]
    }

    pub fn name_of(&self, index: Index) -> Message {
        let step = self.path.step_on(index).map(|position| Step(self.step(position)));
        square_name(self.board.size().square(index), step)
    }

    /// What the board shows on a square besides its step, if anything.
    pub fn description_of(&self, index: Index) -> Option<Message> {
        if self.board.is_hole(index) {
            return Some(message!("square-hole"));
        }
        let mut parts: Vec<_> =
            self.marks.iter().filter(|it| it.index == index).map(Mark::message).collect();
        if let Some(grade) = self.grades.get(index as usize) {
            parts.push(grade.message());
        } else if self.starts.is_some_and(|it| !it.allows(self.board.size().square(index))) {
            parts.push(message!("square-no-start"));
        }
        (!parts.is_empty()).then(|| message!("verbatim", text = Join::Commas.list(parts)))
    }
}

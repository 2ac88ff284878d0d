//! Changing the question: the size, the board tools and undo.

use super::refit::{self, Refit};
use super::work::Lane;
use super::{Effect, Handled, History, Mode, Snapshot, State, Transport};
use crate::format::Link;
use crate::model::Shape;
use crate::model::words::{excerpt, grouped, whole_number};
use crate::model::{Board, Index, Pin, Problem, Size, Square};
use crate::solver::Starts;

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Start,
    End,
    Holes,
    Pins,
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// The two size fields, on each keystroke and when they are done with.
    TypeSize {
        width: String,
        height: String,
        is_done: bool,
    },
    Resize(Size),
    ToggleClosed,
    TypeStart(String),
    /// Empty frees the end.
    TypeEnd(String),
    TypePinStep(String),
    Choose(Tool),
    /// Lifts the holes tool after a drag.
    EndStroke,
    RemovePin(Pin),
    Cut(Shape),
    /// Removes the end, the holes and the pins.
    Clear,
    AnotherTour,
    /// Takes the solver's suggestion.
    Replace(Problem),
    Undo,
}

pub(crate) struct Editor {
    pub question: Problem,
    pub tool: Tool,
    /// The step that the next pin fixes.
    pub pin_step: u32,
    earlier: Vec<Snapshot>,
    pub(super) stroke: Option<Stroke>,
    /// What was shown before a size was typed, so that the 1 on the way to 100 drops nothing.
    pub(super) before_typing: Option<(Link, Snapshot)>,
}

/// A drag of the holes tool, which becomes one edit when it ends.
pub(super) struct Stroke {
    pub board: Board,
    digs: bool,
    last: Index,
}

impl Editor {
    const MOST_UNDOS: usize = 200;

    pub(super) fn new(question: Problem) -> Self {
        let (tool, earlier) = (Tool::Start, Vec::new());
        Self { question, tool, pin_step: 10, earlier, stroke: None, before_typing: None }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn forget_edits(&mut self) {
        self.earlier.clear();
    }
}

impl State {
    pub(super) fn edit(&mut self, edit: Edit) -> Handled {
        let problem = self.problem().clone().with_variant(0);
        let size = problem.size();
        match edit {
            Edit::TypeSize { width, height, is_done } => self.type_size(&width, &height, is_done),
            Edit::Resize(new_size) if new_size == size => Ok(()),
            Edit::Resize(size) => self.ask_with_notes(self.resized(&problem, size)?),
            Edit::ToggleClosed => self.ask(problem.clone().with_closed(!problem.is_closed())),
            Edit::TypeStart(text) => self.start_on(size.parse_square(&text)?),
            Edit::TypeEnd(text) if text.trim().is_empty() => self.ask(problem.with_end(None)?),
            Edit::TypeEnd(text) => self.ask(problem.with_end(Some(size.parse_square(&text)?))?),
            Edit::TypePinStep(text) => self.type_pin_step(&text),
            Edit::Choose(tool) => {
                self.editor.tool = tool;
                self.emit(Effect::RevealBoard)
            }
            Edit::EndStroke => self.end_stroke(),
            Edit::RemovePin(removed) => {
                let pins = problem.pins().iter().copied().filter(|&pin| pin != removed);
                self.ask(problem.clone().with_pins(pins)?)
            }
            Edit::Cut(shape) => {
                self.outbox.push(Effect::RevealBoard);
                self.ask_with_notes(refit::cut(&problem, shape))
            }
            Edit::Clear => {
                let plain = Problem::new(Board::new(size), problem.start())?;
                self.ask(plain.with_closed(problem.is_closed()))
            }
            Edit::AnotherTour => {
                let variant = self.problem().variant().wrapping_add(1);
                self.ask(problem.with_variant(variant))
            }
            Edit::Replace(problem) => self.ask(problem),
            Edit::Undo => {
                let Some(earlier) = self.editor.earlier.pop() else { return Ok(()) };
                self.outbox.record(History::Push);
                self.restore(earlier)
            }
        }
    }

    pub(super) fn apply_tool(&mut self, index: Index) -> Handled {
        let problem = self.problem().clone().with_variant(0);
        let square = problem.size().square(index);
        match self.editor.tool {
            Tool::Start => self.start_on(square),
            Tool::End => {
                let end = (problem.end() != Some(square)).then_some(square);
                self.ask(problem.with_end(end)?)
            }
            Tool::Holes => {
                self.paint(index);
                self.end_stroke()
            }
            Tool::Pins => {
                let new = Pin::new(self.editor.pin_step, square);
                let others = problem.pins().iter().copied();
                let others =
                    others.filter(|pin| pin.step() != new.step() && pin.square() != square);
                let added = (!problem.pins().contains(&new)).then_some(new);
                self.ask(problem.clone().with_pins(others.chain(added))?)
            }
        }
    }

    /// Extends the stroke in a straight line, since a quick drag skips squares.
    pub(super) fn paint(&mut self, index: Index) {
        let board = self.editor.question.board();
        let size = board.size();
        if self.mode == Mode::Play || index >= size.area() {
            return;
        }
        let begun = || Stroke { board: board.clone(), digs: !board.is_hole(index), last: index };
        let stroke = self.editor.stroke.get_or_insert_with(begun);
        let (from, to) = (size.row_and_column(stroke.last), size.row_and_column(index));
        let length = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        let between = |from: u32, to: u32, gone: u32| {
            (from * (length - gone) + to * gone + length / 2) / length
        };
        let mut holes = stroke.board.hole_indices().to_vec();
        for gone in 0..=length {
            let square = size.index_at(between(from.0, to.0, gone), between(from.1, to.1, gone));
            if stroke.digs {
                holes.push(square);
            } else if let Ok(place) = holes.binary_search(&square) {
                holes.remove(place);
            }
        }
        stroke.last = index;
        // The last square cannot be removed.
        if let Ok(board) = Board::from_indices(size, holes) {
            stroke.board = board;
        }
    }

    /// Makes what is on the board the next thing that Undo returns to.
    pub(super) fn remember(&mut self) {
        if self.editor.earlier.len() == Editor::MOST_UNDOS {
            self.editor.earlier.remove(0);
        }
        self.editor.earlier.push(self.snapshot());
    }

    /// Changes the question alone. The caller answers it.
    pub(super) fn set_question(&mut self, problem: Problem) {
        let old = std::mem::replace(&mut self.editor.question, problem);
        self.editor.stroke = None;
        self.starts = Starts::new(&self.editor.question);
        self.outbox.stop(Lane::Check);
        self.outbox.record(History::Replace);
        self.abandon_answer();
        self.forget_count_unless_same(&old);
    }

    fn start_on(&mut self, square: Square) -> Handled {
        if square == self.problem().start() && self.shown().is_some_and(|it| it.code.is_some()) {
            self.playback.load(self.playback.length(), !self.device.reduces_motion);
            return Ok(());
        }
        if square == self.problem().start() && self.mode == Mode::Watch {
            return self.transport(Transport::First);
        }
        self.ask(self.problem().clone().with_variant(0).with_start(square)?)?;
        let index = self.problem().size().index(square);
        if !self.camera.viewport.window().contains(index) {
            self.camera.reveal(index);
        }
        Ok(())
    }

    fn end_stroke(&mut self) -> Handled {
        let Some(Stroke { board, .. }) = self.editor.stroke.take() else { return Ok(()) };
        if board == *self.problem().board() {
            return Err("A board needs at least one square.".into());
        }
        self.ask_with_notes(refit::on_board(self.problem(), board)?)
    }

    fn type_pin_step(&mut self, text: &str) -> Handled {
        let last = self.problem().board().square_count();
        let step = whole_number(text).filter(|step| (1..=last.into()).contains(step));
        let cause = || format!("\"{}\" is not a step from 1 to {}.", excerpt(text), grouped(last));
        self.editor.pin_step = step.ok_or_else(cause)? as u32;
        Ok(())
    }

    pub(super) fn ask_with_notes(&mut self, Refit { problem, notes }: Refit) -> Handled {
        self.ask(problem)?;
        self.notices.notes = notes;
        Ok(())
    }

    /// Poses a question as a step that Undo and Back both return from.
    fn ask(&mut self, problem: Problem) -> Handled {
        if problem != *self.problem() {
            self.remember();
            self.outbox.record(History::Push);
        }
        self.pose(problem)
    }

    pub(super) fn pose(&mut self, problem: Problem) -> Handled {
        self.notices.notes.clear();
        self.set_question(problem);
        match self.mode {
            Mode::Solve => self.solve(Vec::new()),
            Mode::Watch => self.restart_watch(),
            Mode::Play => self.change_rules(),
        }
    }
}

//! Changing the question, as steps that Undo and Back both return from.

use enumset::EnumSet;

use super::State;
use crate::jobs::{Drawing, Reply};
use crate::model::{Index, Problem};
use crate::state::effect::{Effect, History};
use crate::state::event::Mode;
use crate::state::notices::Handled;
use crate::state::outbox::Handover;
use crate::state::playback::PlaybackAction;
use crate::state::question::{Change, Edit, Part, Tool};
use crate::state::solve::Origin;
use crate::state::view::Section;

impl State {
    pub(super) fn click(&mut self) -> Handled {
        let Some(index) = self.view.camera.pressed.take() else { return Ok(()) };
        // Nobody can aim at a square smaller than a pixel. Holes are dug freehand.
        if self.view.camera.is_far() && self.tool() != Tool::Holes {
            self.view.camera.approach(index);
            return Ok(());
        }
        self.pick(index)
    }

    pub(super) fn pick(&mut self, index: Index) -> Handled {
        if index >= self.question().size().area() {
            return Ok(());
        }
        self.view.camera.cursor = index;
        let (square, from_zero) = (self.question().size().square(index), self.wording().from_zero);
        let is_start = self.question().chosen_start() == Some(square);
        match (self.mode, self.tool()) {
            (Mode::Play, _) => self.play.pick(index, &mut self.out),
            // A lesson shows the tour that its author chose.
            _ if self.view.is_embedded() => Ok(()),
            (Mode::Watch, _) if is_start => {
                self.watch.steer(PlaybackAction::First, from_zero, &mut self.out)
            }
            (Mode::Solve, Tool::Start) if is_start && self.solve.tour().is_some() => {
                self.solve.replay(&mut self.out);
                Ok(())
            }
            (_, Tool::Start) => self.edit(Edit::Start(Some(square))),
            _ => self.edit(self.tools.interpret(self.question(), index)?),
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Handled {
        if matches!(edit, Edit::Cut(_)) {
            self.out.push(Effect::RevealBoard);
        }
        let change = edit.apply(self.question(), self.wording().from_zero)?;
        self.change(change, false)
    }

    /// `amends` makes it part of the last change, with no step of its own.
    pub(super) fn change(&mut self, mut change: Change, amends: bool) -> Handled {
        if change.question == *self.question() {
            return Ok(());
        }
        if self.mode == Mode::Play {
            return self.play.change_rules(change, amends, &mut self.out);
        }
        let carried = self.solve.carried_to(&change.question);
        if amends && let Some((question, origin)) = self.undo.pop() {
            // What gave way is told against what was there before the first of the changes.
            change.notes.extend(origin.note_of_loss().filter(|_| carried.is_none()));
            self.undo.push(question, origin);
        } else {
            change.notes.extend(self.solve.origin().note_of_loss().filter(|_| carried.is_none()));
            self.remember();
        }
        self.set_question(change, carried.unwrap_or(Origin::Solver));
        Ok(())
    }

    pub(super) fn undo(&mut self, history: History) {
        if let Some((question, origin)) = self.undo.pop() {
            self.set_question(Change { question, notes: Vec::new() }, origin);
            self.out.record(history);
        }
    }

    pub(super) fn take_handover(&mut self, handover: Handover) -> Handled {
        match handover {
            Handover::Ask(question) => {
                self.change(Change { question, notes: Vec::new() }, false)?
            }
            Handover::Check(text, options) => self.checker.check(text, options, &mut self.out),
            Handover::Finish(question, moves) => {
                self.arrive(question, Origin::Finishing(moves.into()));
            }
            Handover::Play(rules, moves) => {
                self.enter(Mode::Play);
                self.out.record(History::Push);
                self.out.push(Effect::RevealBoard);
                self.play.take_over(rules, moves, &mut self.out)?;
            }
        }
        Ok(())
    }

    pub(super) fn show_checked(&mut self, reply: Reply, path: Vec<Index>) -> Handled {
        let Some((text, options)) = self.checker.pending.take() else { return Ok(()) };
        let checked = match reply {
            Reply::Checked(checked) => checked,
            Reply::Drawn(Drawing { board, start, reading }) => {
                self.enter(Mode::Solve);
                self.edit(Edit::Draw(board, start))?;
                self.out.notices.notes.push(format!("Read {} as: {reading}.", text.name).into());
                self.out.record(History::Push);
                self.out.push(Effect::RevealBoard);
                return Ok(());
            }
            _ => return Ok(()),
        };
        let question = checked.problem.clone();
        // An unfinished path has not missed a wish for a closed tour yet.
        let is_closed =
            question.is_closed() || checked.code.is_none() && self.question().is_closed();
        self.arrive(question.with_closed(is_closed), Origin::Text(text, options));
        self.view.unfolded |= Section::Check;
        self.solve.show_checked(*checked, path, &mut self.out)
    }

    /// Brings a path from elsewhere to the Solve tab. It has its own size and start.
    fn arrive(&mut self, question: Problem, origin: Origin) {
        let asked: EnumSet<Part> = Part::Size | Part::Start;
        let change = Change::new(self.solve.question(), question, asked, self.wording().from_zero);
        self.enter(Mode::Solve);
        self.remember();
        self.set_question(change, origin);
        self.out.push(Effect::RevealBoard);
    }

    /// Makes what is on the board the next thing that Undo and Back return to.
    fn remember(&mut self) {
        self.undo.push(self.solve.question().clone(), self.solve.origin().clone());
        self.out.record(History::Push);
    }

    pub(super) fn set_question(&mut self, Change { question, notes }: Change, origin: Origin) {
        self.tools.lift();
        self.text_from_zero = None;
        self.checker.forget(&mut self.out);
        self.out.notices.notes = notes.into_iter().map(Into::into).collect();
        self.solve.set(question, origin, &mut self.out);
    }
}

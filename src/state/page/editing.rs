//! Changing the question, as steps that Undo and Back both return from.

use super::State;
use crate::format::DrawnBoard;
use crate::jobs::{Lane, Reply};
use crate::model::{Index, Message, Problem, message};
use crate::state::effect::{Effect, History};
use crate::state::event::Mode;
use crate::state::notices::{Handled, Refusal};
use crate::state::outbox::Handover;
use crate::state::playback::PlaybackAction;
use crate::state::question::{Change, Edit, Part, Tool};
use crate::state::solve::{Origin, Recipe, Source};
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
        let square = self.question().size().square(index);
        let is_start = self.question().chosen_start() == Some(square);
        match (self.mode, self.tool()) {
            (Mode::Play, _) => self.play.pick(index, &mut self.out),
            // A lesson shows the tour that its author chose.
            _ if self.view.is_embedded() => Ok(()),
            (Mode::Watch, _) if is_start => self.watch.steer(PlaybackAction::First, &mut self.out),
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
        self.change(edit.apply(self.question())?, None)
    }

    /// With `first`, it takes the place of the last change, which was made to that question.
    pub(super) fn change(
        &mut self,
        mut change: Change,
        first: Option<&(Problem, Origin)>,
    ) -> Handled {
        if change.question == *self.question() && self.solve.refusal().is_none() {
            return Ok(());
        }
        if self.mode == Mode::Play {
            return self.play.change_rules(change, first.is_some(), &mut self.out);
        }
        let (kept, loss) = match first {
            Some((question, origin)) => {
                (origin.kept(question, &change.question), origin.note_of_loss())
            }
            None => {
                let kept = self.solve.spelt_out()?.kept(self.solve.question(), &change.question);
                self.remember();
                (kept, self.solve.origin().note_of_loss())
            }
        };
        let Some((origin, note)) = kept else {
            change.notes.extend(loss);
            self.set_question(change, Origin::default());
            return Ok(());
        };
        change.notes.extend(note.filter(|_| self.mode == Mode::Solve));
        let step = self.solve.paused_step().filter(|_| matches!(origin.recipe, Recipe::Path(_)));
        self.set_question(change, origin);
        // What is kept stays in view, and is not played again.
        self.solve.open_on(step.or(Some(u32::MAX)));
        Ok(())
    }

    pub(super) fn undo(&mut self, history: History) {
        if let Some((question, origin)) = self.undo.pop() {
            self.watch.expect_undo();
            self.set_question(Change { question, notes: Vec::new() }, origin);
            self.out.record(history);
        }
    }

    pub(super) fn take_handover(&mut self, handover: Handover) -> Handled {
        match handover {
            Handover::Ask(question) => self.change(Change { question, notes: Vec::new() }, None)?,
            Handover::Check(text, options) => self.checker.check(text, options, &mut self.out),
            Handover::Finish(question, moves) => {
                let origin = Origin::finishing(&question, moves);
                self.bring(question, origin);
            }
            Handover::Bring(question, origin) => self.bring(question, origin),
            Handover::Rework(question, origin) => self.arrive(question, origin, None),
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
            Reply::Drawn(drawn) => {
                let DrawnBoard { problem, reading, may_swap } = *drawn;
                self.enter(Mode::Solve);
                self.change(as_drawn(self.question(), &problem)?, None)?;
                self.out.notices.notes.push(message!("review-read", name = text.name(), reading));
                self.checker.swappable = may_swap.then_some((text, options));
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
        let origin = Origin::new(Recipe::Text(text, options), Source::Brought);
        self.bring(question.with_closed(is_closed), origin);
        self.view.unfolded |= Section::Check;
        self.solve.show_checked(*checked, path, &mut self.out)
    }

    /// The first better tour is a step for Undo, and the last reply says what was gained.
    pub(super) fn show_improvement(&mut self, reply: Reply, path: Vec<Index>) -> Handled {
        if matches!(reply, Reply::Tour(_)) && self.solve.is_unimproved() {
            self.remember();
        }
        self.solve.receive_improvement(reply, path, &mut self.out)?;
        if !self.out.is_busy(Lane::Improve) {
            let gain = self.solve.stop_improving(&mut self.out);
            self.out.notices.notes.extend(gain.filter(|_| self.mode == Mode::Solve));
        }
        Ok(())
    }

    /// Shows a path from elsewhere. One text or gallery tour follows another without a note.
    fn bring(&mut self, question: Problem, origin: Origin) {
        let old = self.solve.origin();
        let is_next = matches!((&old.recipe, &origin.recipe), (Recipe::Text(..), Recipe::Text(..)))
            || (old.source, origin.source) == (Source::Gallery, Source::Gallery);
        self.arrive(question, origin, old.note_of_loss().filter(|_| !is_next));
    }

    /// Puts a path in the Solve tab. It has its own size and start.
    fn arrive(&mut self, question: Problem, origin: Origin, loss: Option<Message>) {
        let mut change = Change::new(self.solve.question(), question, Part::Size | Part::Start);
        change.notes.extend(loss);
        self.enter(Mode::Solve);
        self.remember();
        self.set_question(change, origin);
        self.out.push(Effect::RevealBoard);
    }

    /// Makes what is on the board the next thing that Undo and Back return to.
    pub(super) fn remember(&mut self) {
        self.undo.push(self.solve.question().clone(), self.solve.origin().clone());
        self.out.record(History::Push);
    }

    pub(super) fn set_question(&mut self, Change { question, notes }: Change, origin: Origin) {
        self.tools.lift();
        self.checker.forget(&mut self.out);
        self.out.notices.notes = notes;
        self.solve.set(question, origin, &mut self.out);
    }
}

/// The question on a drawing's board, with whatever the drawing marks.
fn as_drawn(old: &Problem, drawn: &Problem) -> Result<Change, Refusal> {
    let edit = Edit::Draw(drawn.board().clone(), drawn.chosen_start());
    let (mut asked, mut question) = (edit.subject(), edit.apply(old)?.question);
    if drawn.end().is_some() || !drawn.pins().is_empty() {
        question =
            question.with_pins([])?.with_end(drawn.end())?.with_pins(drawn.pins().to_vec())?;
        asked |= Part::End | Part::Pins;
    }
    Ok(Change::new(old, question, asked))
}

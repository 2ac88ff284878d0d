//! From the text in a field to a value. A refused text stays, and nothing acts on the old value.

use enumset::EnumSet;

use super::State;
use crate::drawing::Scene;
use crate::model::{Size, Square, Step, message};
use crate::puzzle::Worksheet;
use crate::state::effect::{Effect, History};
use crate::state::event::{Action, Mode};
use crate::state::fields::{Commit, Field, read_number, read_size};
use crate::state::notices::{Handled, Refusal};
use crate::state::play::{PlayAction, WorksheetAction};
use crate::state::playback::PlaybackAction;
use crate::state::question::{Edit, Part, Tool};
use crate::state::share::ShareAction;
use crate::state::solve::SolveAction;
use crate::state::view::{Section, ViewAction};
use crate::state::watch::{WatchAction, seed_of};
use crate::textbook::{Method, Ties};

impl State {
    /// What the field shows.
    pub fn text_of(&self, field: Field) -> String {
        let (question, wording) = (self.question(), self.wording());
        let name = |square: Option<Square>| square.map(|it| wording.square(it)).unwrap_or_default();
        let words = |value: Option<u32>| value.map(|it| it.to_string()).unwrap_or_default();
        self.fields.draft(field).map(str::to_owned).unwrap_or_else(|| match field {
            Field::Width => question.size().width().to_string(),
            Field::Height => question.size().height().to_string(),
            Field::Start => name(question.chosen_start()),
            Field::End => name(question.end()),
            Field::PinStep => wording.step(Step(self.tools.pin_step)).to_string(),
            Field::Seed => words(seed_of(self.watch.watching.method)),
            Field::RivalSeed => words(self.watch.watching.rival.and_then(seed_of)),
            Field::PictureWidth | Field::LineWidth | Field::Millimetres => {
                words(self.share.choices.value_of(field))
            }
            Field::PuzzleCount => words(self.play.worksheet().map(|it| it.worksheet.count)),
            Field::GoTo | Field::PuzzleSeed => String::new(),
        })
    }

    /// Stops an action that would use the old value of a refused field, and clears the fields that
    /// the action sets by other means.
    pub(super) fn heed_fields(&mut self, action: &Action) -> Handled {
        let (replaced, used) = self.fields_of(action);
        if let Some((field, Refusal(cause))) = self.fields.refusal(used - replaced) {
            let refusal = message!("field-still-refused", cause);
            self.out.push(Effect::Focus(field));
            return Err(refusal.into());
        }
        self.fields.clear(replaced);
        let is_typing = matches!(action, Action::Type(..) | Action::Commit(..) | Action::Revert(_));
        if !is_typing && self.fields.refusal(Field::SIZE).is_none() {
            self.end_typing_size();
        }
        Ok(())
    }

    /// The fields that an action replaces, and those whose value it uses.
    fn fields_of(&self, action: &Action) -> (EnumSet<Field>, EnumSet<Field>) {
        let (none, question) = (EnumSet::empty(), Field::QUESTION);
        let of_parts = |parts: EnumSet<Part>| {
            let field = |part| match part {
                Part::Size => Field::SIZE,
                Part::Start => Field::Start.into(),
                Part::End => Field::End.into(),
                _ => none,
            };
            parts.iter().flat_map(field).collect()
        };
        match action {
            Action::Open(_) | Action::Switch(_) | Action::Undo => (EnumSet::all(), none),
            Action::View(ViewAction::Unfold(Section::Conditions, false)) => {
                (Field::Start | Field::End | Field::PinStep, none)
            }
            Action::View(ViewAction::Dialog(None)) | Action::Share(ShareAction::Choose(_)) => {
                (Field::PICTURE, none)
            }
            Action::Edit(edit) => (of_parts(edit.subject()), question),
            Action::Click | Action::PickCursor | Action::Pick(_) => match self.tool() {
                Tool::Start => (Field::Start.into(), question),
                Tool::End => (Field::End.into(), question),
                Tool::Holes => (none, question),
                Tool::Pins => (none, question | Field::PinStep),
            },
            Action::Watch(WatchAction::Method(_)) => (Field::Seed.into(), none),
            Action::Watch(WatchAction::Rival(_)) => (Field::RivalSeed.into(), none),
            Action::Playback(_) if self.mode == Mode::Watch => (none, question),
            Action::Play(PlayAction::Choose) => (Field::PuzzleCount.into(), none),
            Action::Play(PlayAction::Worksheet(WorksheetAction::Print)) => (none, question),
            Action::Solve(SolveAction::Cancel) => (none, none),
            Action::Solve(_) | Action::CopyLink => (none, question),
            Action::Share(action) if action.delivers() => {
                (none, question | self.share.choices.format.fields())
            }
            _ => (none, none),
        }
    }

    pub(super) fn type_in(&mut self, field: Field, text: String) {
        self.fields.write(field, text);
        // The board follows the size as it is typed. A side that is still empty is no mistake.
        let is_blank = |side| self.text_of(side).trim().is_empty();
        if Field::SIZE.contains(field) && !Field::SIZE.iter().any(is_blank) {
            self.take_size(field);
        }
    }

    pub(super) fn commit(&mut self, field: Field, commit: Commit) {
        let Some(text) = self.fields.draft(field).map(str::to_owned) else { return };
        if Field::SIZE.contains(field) {
            // Leaving the width for the height goes on with the same change.
            if self.take_size(field) && commit == Commit::Entered {
                self.end_typing_size();
            }
        } else if commit == Commit::Entered || !matches!(field, Field::GoTo | Field::PuzzleSeed) {
            match self.take_value(field, &text, commit) {
                Ok(()) => self.fields.clear(field.into()),
                Err(refusal) => self.fields.refuse(field, refusal),
            }
        }
    }

    pub(super) fn revert(&mut self, field: Field) {
        self.fields.clear(field.into());
        if Field::SIZE.contains(field) {
            self.end_typing_size();
        }
    }

    pub(super) fn dismiss_refused_field(&mut self) {
        if let Some((field, _)) = self.fields.refusal(EnumSet::all()) {
            self.revert(field);
        }
    }

    fn end_typing_size(&mut self) {
        self.before_typing = None;
        self.fields.clear(Field::SIZE);
    }

    /// Resizes the question as it was before typing began. False if the size is refused.
    fn take_size(&mut self, typed: Field) -> bool {
        let size =
            read_size(&self.text_of(Field::Width), &self.text_of(Field::Height), self.wording());
        let taken = self.resize_as_typed(size.as_ref().ok().copied()).and(size.map(drop));
        self.fields.withdraw_refusals(Field::SIZE);
        taken.map_err(|refusal| self.fields.refuse(typed, refusal)).is_ok()
    }

    fn resize_as_typed(&mut self, size: Option<Size>) -> Handled {
        let amends = self.before_typing.is_some();
        let before = match self.before_typing.take() {
            Some(before) => before,
            None => (self.question().clone(), self.solve.spelt_out()?),
        };
        match size.filter(|&size| size != before.0.size()) {
            Some(size) => {
                let change = Edit::Resize(size).apply(&before.0)?;
                let changed = self.change(change, amends.then_some(&before));
                self.before_typing = Some(before);
                changed
            }
            None if amends && self.mode == Mode::Play => self.play.restore_rules(&mut self.out),
            None if amends => {
                self.undo(History::Replace);
                Ok(())
            }
            None => Ok(()),
        }
    }

    fn take_value(&mut self, field: Field, text: &str, commit: Commit) -> Handled {
        let (size, wording) = (self.question().size(), self.wording());
        let square = || (!text.trim().is_empty()).then(|| wording.read_square(text)).transpose();
        let seed = || read_number(text, field, 0..=u32::MAX, wording);
        let seeded = || seed().map(|seed| Method::Warnsdorff(Ties::Random(seed)));
        match field {
            Field::Start => {
                self.end_typing_size();
                self.edit(Edit::Start(square()?))?;
                // Not when a press on the board took the focus: the board must not move under it.
                if let (Some(start), Commit::Entered) = (square()?, commit) {
                    self.out.reveal(size.index(start));
                }
            }
            Field::End => {
                self.end_typing_size();
                self.edit(Edit::End(square()?))?;
            }
            Field::PinStep => {
                let first = wording.step(Step(1));
                let last = wording.step(Step(self.question().board().square_count()));
                self.tools.pin_step = read_number(text, field, first..=last, wording)? + 1 - first;
            }
            Field::Seed => self.watch.act(WatchAction::Method(seeded()?), &mut self.out)?,
            Field::RivalSeed => {
                self.watch.act(WatchAction::Rival(Some(seeded()?)), &mut self.out)?
            }
            Field::GoTo => self.go_to(text)?,
            Field::PictureWidth | Field::LineWidth | Field::Millimetres => {
                self.share.choices.take(field, text, wording)?;
            }
            Field::PuzzleSeed => self.play.take_seed(seed()?, &mut self.out)?,
            Field::PuzzleCount => {
                let count = read_number(text, field, Worksheet::COUNTS, wording)?;
                let action = PlayAction::Worksheet(WorksheetAction::Count(count));
                self.play.act(action, self.solve.question(), wording, &mut self.out)?;
            }
            Field::Width | Field::Height => {}
        }
        Ok(())
    }

    /// A number is a step, as the page prints it. A row and a column that look like one take brackets.
    fn go_to(&mut self, text: &str) -> Handled {
        let (size, wording, scene) = (self.question().size(), self.wording(), self.scene(0));
        let whole = self.solve.shown().filter(|_| self.mode == Mode::Solve);
        let scene = Scene { path: whole.map_or(scene.path, |it| it.path.view()), ..scene };
        let length = scene.path.squares.len() as u32;
        let (index, position) = if let Some(number) = wording.read_number(text) {
            let is_wanted = |&position: &u32| u64::from(scene.number(position)) == number;
            let Some(position) = (1..=length).find(is_wanted) else {
                return Err(message!("field-no-such-step", last = Step(length)).into());
            };
            (scene.path.squares[position as usize - 1], Some(position))
        } else {
            let square = wording.read_square(text)?;
            if !size.contains(square) {
                return Err(message!("field-off-board", square, size).into());
            }
            (size.index(square), scene.path.step_on(size.index(square)))
        };
        self.out.notices.announcement = Some(scene.name_of(index));
        if let Some(position) = position.filter(|_| self.mode == Mode::Solve) {
            self.solve.steer(PlaybackAction::Seek(position), &mut self.out);
        }
        self.out.go_to(index);
        Ok(())
    }
}

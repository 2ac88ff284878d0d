//! Which part of the page gets each event.

use super::State;
use crate::drawing::Point;
use crate::jobs::{Lane, Reply, Response};
use crate::model::{Index, message};
use crate::state::checker::{CheckAction, ClassAction};
use crate::state::effect::{Effect, History};
use crate::state::event::{Action, Event, Gesture, Mode};
use crate::state::notices::{Handled, Refusal};
use crate::state::playback::PlaybackAction;
use crate::state::question::Tool;
use crate::state::solve::{Counting, Origin};
use crate::state::view::{CameraMove, Dialog, Section, ViewAction};

impl State {
    pub(super) fn handle(&mut self, event: Event) -> Handled {
        match event {
            // It would undo the first half, or land on a board that has moved.
            Event::User(Action::SecondClick)
                if self.mode != Mode::Play || !self.play.takes_second_click() => {}
            Event::User(action) => {
                self.out.notices.toast = None;
                self.heed_fields(&action)?;
                return self.act(action);
            }
            Event::Gesture(gesture) => return self.follow_gesture(gesture),
            Event::Tick(milliseconds) => self.tick(milliseconds),
            Event::Replied(lane, response) => return self.receive(lane, *response),
            Event::Failed(lane, job, refusal) if self.out.awaits(lane, job) => {
                return self.fail(lane, refusal);
            }
            Event::Failed(..) => {}
            Event::Stored(texts) => self.read_storage(texts),
            Event::NotStored(key, fault) => self.play.saves.refused(key, fault, &mut self.out),
            Event::InView(is_in_view) if self.mode == Mode::Play => {
                self.play.come_or_go(is_in_view, &mut self.out);
            }
            Event::InView(_) | Event::NewDay => {}
            Event::Device(device) => {
                self.view.device = device;
                self.solve.autoplays = !device.reduces_motion;
            }
            Event::Learnt(language) => self.view.languages.receive(language),
            Event::Done(text) => self.out.notices.confirm(text),
            Event::Refused(refusal) => return Err(refusal),
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Handled {
        let (wording, out) = (self.wording(), &mut self.out);
        match (action, self.mode) {
            (Action::Open(entry), _) => self.open(entry)?,
            (Action::Switch(mode), _) => self.switch(mode)?,
            (Action::Click | Action::SecondClick, _) => self.click()?,
            (Action::PickCursor, _) => self.pick(self.view.camera.cursor)?,
            (Action::Pick(index), _) => self.pick(index)?,
            (Action::Choose(tool), _) => {
                self.tools.tool = tool;
                out.push(Effect::RevealBoard);
            }
            (Action::Edit(edit), _) => self.edit(edit)?,
            (Action::Undo, Mode::Play) => self.play.undo(out)?,
            (Action::Erase, Mode::Play) => self.play.erase(self.view.camera.cursor, out)?,
            (Action::Redo, Mode::Play) => self.play.redo(out)?,
            (Action::Undo, _) if !self.view.is_embedded() => self.undo(History::Push),
            (Action::Type(field, text), _) => self.type_in(field, text),
            (Action::Commit(field, commit), _) => self.commit(field, commit),
            (Action::Revert(field), _) => self.revert(field),
            (Action::Playback(action), _) => self.steer(action)?,
            (Action::Camera(movement), _) => self.move_camera(movement),
            (Action::Solve(action), Mode::Solve) => self.solve.act(action, out)?,
            (Action::Trace(action), _) => self.trace(action),
            (Action::Check(action), _) => self.check(action)?,
            (Action::Watch(action), Mode::Watch) => self.watch.act(action, out)?,
            (Action::Lesson(step), _) => self.open_lesson(step)?,
            (Action::Play(action), Mode::Play) => {
                self.play.act(action, self.solve.question(), wording, out)?;
            }
            (Action::SaveBackup, _) => self.save_backup(),
            (Action::OpenBackup(text), _) => self.open_backup(&text)?,
            (Action::Share(action), _) => self.share(action)?,
            (Action::View(action), _) => self.change_view(action)?,
            (Action::CopyLink, _) => self.copy_link()?,
            (Action::Dismiss, _) => self.dismiss_refused_field(),
            // These belong to a tab that is not open.
            (Action::Undo | Action::Redo | Action::Erase, _) => {}
            (Action::Solve(_) | Action::Watch(_) | Action::Play(_), _) => {}
        }
        Ok(())
    }

    fn switch(&mut self, mode: Mode) -> Handled {
        if mode == self.mode {
            return Ok(());
        }
        self.enter(mode);
        self.out.record(History::Push);
        match mode {
            Mode::Play => self.play.enter(self.solve.question(), &mut self.out),
            Mode::Solve | Mode::Watch => Ok(()),
        }
    }

    /// Changes the tab alone. The caller fills it.
    pub(super) fn enter(&mut self, mode: Mode) {
        if self.mode == Mode::Play && mode != Mode::Play {
            self.play.leave(self.solve.question(), &mut self.out);
        }
        if mode != Mode::Solve && self.solve.refusal().is_some() {
            self.solve.set(self.solve.question().clone(), Origin::default(), &mut self.out);
        }
        self.mode = mode;
        self.tools.lift();
        self.watch.pause();
        self.checker.forget(&mut self.out);
        self.out.stop(Lane::Remake);
        self.out.notices.notes.clear();
    }

    fn check(&mut self, action: CheckAction) -> Handled {
        if self.view.is_bare() {
            return Ok(());
        }
        if let CheckAction::Class(ClassAction::Expect) = action {
            self.view.unfolded |= Section::Check;
            self.switch(Mode::Solve)?;
        }
        let (showing, wording) = (self.question().board().clone(), self.wording());
        self.checker.act(action, &showing, wording, &mut self.out)
    }

    fn change_view(&mut self, action: ViewAction) -> Handled {
        match (action, self.numbering_of_text()) {
            (ViewAction::FromZero(is_on), Some(_)) => {
                if self.solve.shown().is_some_and(|shown| shown.has_faults()) {
                    return Err(message!("view-own-numbering").into());
                }
                self.solve.number_from_zero(is_on, &mut self.out);
                return Ok(());
            }
            // A tool that is out of sight must not take the clicks.
            (ViewAction::Unfold(Section::Conditions, false), _) => self.tools.tool = Tool::Start,
            (ViewAction::Dialog(Some(Dialog::Share)), _) => {
                self.require_something_to_share()?;
                self.watch.pause();
                self.out.record(History::Replace);
            }
            _ => {}
        }
        self.view.act(action, &mut self.out);
        Ok(())
    }

    fn steer(&mut self, action: PlaybackAction) -> Handled {
        let out = &mut self.out;
        match self.mode {
            Mode::Watch => return self.watch.steer(action, out),
            Mode::Play => return self.play.steer(action, out),
            Mode::Solve => self.solve.steer(action, out),
        }
        let scene = self.scene(0);
        if let Some(&knight) = scene.path.squares.last().filter(|_| !self.is_running()) {
            self.out.notices.announcement = Some(scene.name_of(knight));
            self.out.reveal(knight);
        }
        Ok(())
    }

    fn move_camera(&mut self, movement: CameraMove) {
        let needs_knight = matches!(movement, CameraMove::SeeMoves | CameraMove::ToggleFollowing);
        let knight = needs_knight.then(|| self.scene(0).knight).flatten();
        self.view.camera.act(movement, knight);
    }

    fn follow_gesture(&mut self, gesture: Gesture) -> Handled {
        match gesture {
            Gesture::Camera(movement) => self.move_camera(movement),
            Gesture::Drag(from, to) if self.tool() == Tool::Holes => {
                let viewport = self.view.camera.viewport;
                for index in [from, to].into_iter().filter_map(|pixel| viewport.square_at(pixel)) {
                    self.tools.paint(self.solve.question(), index);
                }
            }
            Gesture::Drag(from, to) => {
                self.move_camera(CameraMove::Pan(Point::new(to.x - from.x, to.y - from.y)));
            }
            Gesture::Pinch => drop(self.tools.lift()),
            Gesture::Release => {
                if let Some(edit) = self.tools.lift() {
                    return self.handle(Event::User(Action::Edit(edit)));
                }
            }
        }
        Ok(())
    }

    fn tick(&mut self, milliseconds: f64) {
        // A tab that was hidden carries on from where it was.
        let milliseconds = milliseconds.min(500.0);
        self.view.camera.settle(milliseconds);
        let settings = &self.view.settings;
        match self.mode {
            Mode::Solve => self.solve.tick(milliseconds, settings.tour_speed),
            Mode::Watch => self.watch.tick(milliseconds, settings.search_speed, &mut self.out),
            Mode::Play => {}
        }
    }

    fn receive(&mut self, lane: Lane, response: Response) -> Handled {
        let Response { job, reply, path, is_last } = response;
        if !self.out.awaits(lane, job) {
            return Ok(());
        }
        if is_last {
            self.out.finish(lane);
        }
        self.pass_on(lane, reply, path).or_else(|refusal| self.fail(lane, refusal))
    }

    fn pass_on(&mut self, lane: Lane, reply: Reply, path: Vec<Index>) -> Handled {
        let out = &mut self.out;
        match (lane, reply) {
            (_, Reply::Refused(cause)) => return Err(cause.into()),
            (Lane::Answer | Lane::Fixes, reply) => self.solve.receive(reply, path, out)?,
            (Lane::Longest, reply) => self.solve.receive_longest(reply, path, out)?,
            (Lane::Remake, reply) => self.show_remade(reply, path)?,
            (Lane::Improve, reply) => self.show_improvement(reply, path)?,
            (Lane::Check, reply) => self.show_checked(reply, path)?,
            (Lane::Mark, reply) => self.checker.class.receive(reply),
            (Lane::Outlook, reply) => self.solve.receive_outlook(reply),
            (Lane::Facts, reply) => self.solve.facts.receive(reply),
            (Lane::Count, reply) => self.solve.counting.receive(reply, out),
            (Lane::Map, reply) => self.watch.map.as_mut().map_or((), |map| map.receive(reply)),
            (Lane::Doom, reply) => self.watch.contest.receive(reply),
            (Lane::Play, Reply::Play(reply)) => self.play.receive(reply, path, out)?,
            (Lane::Play, _) => {}
            (Lane::Preview, reply) => self.share.receive_preview(reply),
            (Lane::Export, reply) => self.share.queue.receive(reply, out),
        }
        Ok(())
    }

    /// Puts back whatever was waiting on a job that came to nothing.
    fn fail(&mut self, lane: Lane, refusal: Refusal) -> Handled {
        self.out.stop(lane);
        match lane {
            Lane::Answer => {
                self.tools.lift();
                self.solve.fail(self.mode == Mode::Solve, &mut self.out);
            }
            Lane::Improve => drop(self.solve.stop_improving(&mut self.out)),
            Lane::Check => self.checker.fail(),
            Lane::Mark => self.checker.class.fail(&refusal),
            Lane::Count => self.solve.counting = Counting::Idle,
            Lane::Map => self.watch.map = None,
            Lane::Doom => {
                self.watch.contest.fail();
                return Ok(());
            }
            Lane::Play => self.play.fail(),
            Lane::Preview => {
                self.share.preview = Some(Err(refusal));
                return Ok(());
            }
            Lane::Export => self.share.queue.fail(&mut self.out),
            Lane::Fixes | Lane::Longest | Lane::Remake | Lane::Outlook | Lane::Facts => {}
        }
        Err(refusal)
    }
}

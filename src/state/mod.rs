//! The page's state and its one reducer: actions and events in, effects out.
//!
//! Nothing here touches the browser or a clock. Each file adds its own part of [`State`].

mod address;
mod camera;
mod counting;
mod editor;
mod export;
mod input;
mod notices;
mod outbox;
mod play;
mod playback;
mod refit;
mod scene;
mod settings;
mod sizing;
mod snapshot;
mod solving;
mod start_map;
mod verdict;
mod watch;
pub(crate) mod work;

pub(crate) use camera::{Camera, CameraMove};
pub(crate) use counting::{CountAction, Counting};
pub(crate) use editor::{Edit, Editor, Tool};
pub(crate) use export::{Delivery, Export, FileKind};
use input::read_seed;
pub(crate) use input::{Action, Event, Mode};
pub(crate) use notices::{Notices, Refusal, Toast};
pub(crate) use outbox::{Effect, History};
pub(crate) use play::{Play, PlayAction};
pub(crate) use playback::{Playback, Speed, Transport};
pub(crate) use scene::{Mark, MarkKind, Pose, Scene};
pub(crate) use settings::{Device, Section, Setting, Settings};
pub(crate) use solving::{SolveAction, Solving};
pub(crate) use start_map::Grade;
pub(crate) use watch::{Watch, WatchAction, method_name};

use crate::model::{Board, Index, Problem, Size};
use crate::solver::Starts;
use outbox::Outbox;
use snapshot::Snapshot;
use work::{Lane, Reply, Response};

/// What handling an input comes to. A refusal is shown as an alert.
type Handled = Result<(), Refusal>;

pub(crate) struct State {
    pub mode: Mode,
    pub editor: Editor,
    /// The starts that the editor's question allows.
    pub starts: Starts,
    pub solving: Solving,
    pub playback: Playback,
    pub watch: Watch,
    pub play: Play,
    pub counting: Counting,
    pub camera: Camera,
    pub settings: Settings,
    pub device: Device,
    pub notices: Notices,
    /// The link to what is shown, from `#` on. Empty until the first address is opened.
    pub link: String,
    /// Grows whenever more has changed than the camera and the animation.
    pub revision: u32,
    /// The last faulty or unfinished path, and its link, which holds only the legal part.
    last_checked: Option<(String, Snapshot)>,
    outbox: Outbox,
}

impl Default for State {
    fn default() -> Self {
        let question = Problem::from(Board::new(Size::CHESSBOARD));
        Self {
            mode: Mode::Solve,
            starts: Starts::new(&question),
            camera: Camera::new(question.size()),
            editor: Editor::new(question),
            solving: Solving::default(),
            playback: Playback::default(),
            watch: Watch::default(),
            play: Play::default(),
            counting: Counting::default(),
            settings: Settings::default(),
            device: Device::default(),
            notices: Notices::default(),
            link: String::new(),
            revision: 0,
            last_checked: None,
            outbox: Outbox::default(),
        }
    }
}

impl State {
    /// Applies an event, and returns what the browser must now do.
    pub fn reduce(&mut self, event: Event) -> Vec<Effect> {
        if !matches!(event, Event::Tick(_) | Event::Camera(_)) {
            self.revision += 1;
        }
        if let Err(refusal) = self.handle(event) {
            self.notices.refuse(refusal);
            self.revision += 1;
        }
        let problem = self.problem();
        self.camera.show(problem.size(), problem.size().index(problem.start()));
        if self.camera.is_following {
            self.follow_knight();
        }
        self.publish_address();
        self.outbox.take_effects()
    }

    /// The question on the board: a game has its own.
    pub fn problem(&self) -> &Problem {
        self.game().map_or(&self.editor.question, |game| game.rules())
    }

    /// Whether the state wants an [`Event::Tick`] on the next frame.
    pub fn is_animating(&self) -> bool {
        self.is_running() || self.camera.is_moving()
    }

    pub fn is_busy(&self, lane: Lane) -> bool {
        self.outbox.is_busy(lane)
    }

    fn handle(&mut self, event: Event) -> Handled {
        match event {
            Event::User(action) => {
                self.notices.toast = None;
                return self.act(action);
            }
            Event::Camera(movement) => return self.move_camera(movement),
            Event::Paint(index) => self.paint(index),
            Event::Tick(milliseconds) => self.tick(milliseconds),
            Event::Replied(lane, response) => return self.receive(lane, *response),
            Event::Failed(lane, job, refusal) if self.outbox.awaits(lane, job) => {
                return self.fail(lane, refusal);
            }
            Event::Failed(..) => {}
            Event::Stored(text) => self.play.saved.load(&text),
            Event::Device(device) => self.device = device,
            Event::Done(text) => self.notices.confirm(text),
            Event::Refused(refusal) => return Err(refusal),
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Handled {
        if !matches!(action, Action::Edit(Edit::TypeSize { .. })) {
            self.editor.before_typing = None;
        }
        match action {
            Action::Open(address) => self.open_address(&address),
            Action::Switch(mode) => self.switch(mode),
            Action::Pick(index) => self.pick(index),
            Action::Edit(edit) => self.edit(edit),
            Action::Transport(transport) => self.transport(transport),
            Action::Camera(movement) => self.move_camera(movement),
            Action::Solve(action) => self.act_on_solving(action),
            Action::Watch(action) => self.act_on_watch(action),
            Action::Play(action) => self.act_on_play(action),
            Action::Count(action) => self.act_on_counting(action),
            Action::Export(export) => self.export(export),
            Action::Toggle(setting) => self.toggle(setting),
            Action::Unfold(section, is_open) => self.unfold(section, is_open),
            Action::CopyLink => self.emit(Effect::CopyLink(self.link.clone())),
            Action::Share => self.emit(Effect::Share(self.link.clone())),
            Action::Dismiss => Ok(()),
        }
    }

    fn emit(&mut self, effect: Effect) -> Handled {
        self.outbox.push(effect);
        Ok(())
    }

    fn switch(&mut self, mode: Mode) -> Handled {
        if mode == self.mode {
            return Ok(());
        }
        self.enter(mode);
        self.outbox.record(History::Push);
        match mode {
            Mode::Solve if self.solving.answers(&self.editor.question) => Ok(()),
            Mode::Solve => self.solve(Vec::new()),
            Mode::Watch => self.resume_watch(),
            Mode::Play => self.resume_game(),
        }
    }

    /// Changes the tab alone. The caller fills it.
    fn enter(&mut self, mode: Mode) {
        if self.mode == Mode::Play {
            self.play.question_when_left = Some(self.editor.question.clone());
        }
        self.mode = mode;
        self.editor.stroke = None;
        self.notices.notes.clear();
        self.watch.is_running = false;
        self.outbox.stop(Lane::Check);
        self.outbox.stop(Lane::Coach);
    }

    fn pick(&mut self, index: Index) -> Handled {
        if index >= self.problem().size().area() {
            return Ok(());
        }
        self.camera.cursor = index;
        match self.mode {
            Mode::Play => self.move_to(index),
            Mode::Solve | Mode::Watch => self.apply_tool(index),
        }
    }

    fn tick(&mut self, milliseconds: f64) {
        // A tab that was hidden carries on from where it was.
        let milliseconds = milliseconds.min(500.0);
        self.camera.settle(milliseconds);
        match self.mode {
            Mode::Solve => self.playback.advance(milliseconds),
            Mode::Watch => self.revision += u32::from(self.watch.advance(milliseconds)),
            Mode::Play => {}
        }
    }

    fn receive(&mut self, lane: Lane, Response { job, reply, path }: Response) -> Handled {
        if !self.outbox.awaits(lane, job) {
            return Ok(());
        }
        if reply.is_last() {
            self.outbox.finish(lane);
        }
        let handled = match (lane, reply) {
            (_, Reply::Refused(cause)) => Err(Refusal::from(cause)),
            (Lane::Answer, reply) => self.receive_answer(reply, path),
            (Lane::Check, reply) => self.receive_review(reply, path),
            (Lane::Facts, reply) => self.receive_facts(reply),
            (Lane::Coach, reply) => self.receive_advice(reply, path),
            (Lane::Count, reply) => self.receive_count(reply),
            (Lane::Map, reply) => self.receive_fates(reply),
            (Lane::Export, _) => Ok(()),
        };
        handled.or_else(|refusal| self.fail(lane, refusal))
    }

    /// Puts back whatever was waiting on a job that came to nothing.
    fn fail(&mut self, lane: Lane, refusal: Refusal) -> Handled {
        self.outbox.stop(lane);
        match lane {
            Lane::Answer => self.restore_last_answer(),
            Lane::Coach => self.play.coach.give_up(),
            Lane::Count => self.counting = Counting::Idle,
            Lane::Map => self.watch.map = None,
            Lane::Check | Lane::Facts | Lane::Export => {}
        }
        Err(refusal)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

//! Joins the tabs into one page: routes each event, and keeps the address in step.

mod editing;
mod navigation;
mod reading;
mod remaking;
mod routing;
mod session;
mod sharing;
mod storing;
mod typing;

use super::checker::Checker;
use super::effect::Effect;
use super::event::{Event, Gesture, Mode};
use super::fields::Fields;
use super::notices::Handled;
use super::outbox::{CameraTarget, Clock, Outbox};
use super::play::Play;
use super::question::{Tools, UndoStack};
use super::share::Share;
use super::solve::{Origin, Solve};
use super::tracer::Tracer;
use super::view::{Section, View};
use super::watch::Watch;
use crate::model::{Board, Problem, Size};
use navigation::Address;
use session::Session;

pub(crate) struct State {
    pub mode: Mode,
    /// Its question is the one that Watch shares.
    pub solve: Solve,
    pub watch: Watch,
    pub play: Play,
    pub checker: Checker,
    pub tracer: Tracer,
    pub share: Share,
    pub view: View,
    pub tools: Tools,
    pub fields: Fields,
    pub out: Outbox,
    /// Grows whenever more has changed than the camera and the animation.
    pub revision: u32,
    address: Address,
    undo: UndoStack<Origin>,
    /// The question before a size was typed, so that the 1 on the way to 100 drops nothing.
    before_typing: Option<(Problem, Origin)>,
    /// As last stored.
    session: Session,
}

impl State {
    /// `site` is the page's address, without a link.
    pub fn new(site: String) -> Self {
        let question = Problem::from(Board::new(Size::CHESSBOARD)).with_any_start();
        let mut out = Outbox::default();
        out.site = site;
        Self {
            mode: Mode::Solve,
            view: View::new(question.size()),
            watch: Watch::new(question.clone()),
            solve: Solve::new(question),
            play: Play::default(),
            checker: Checker::default(),
            tracer: Tracer::default(),
            share: Share::default(),
            tools: Tools::default(),
            fields: Fields::default(),
            out,
            revision: 0,
            address: Address::default(),
            undo: UndoStack::default(),
            before_typing: None,
            session: Session::default(),
        }
    }

    /// Applies an event, and returns what the browser must now do.
    pub fn reduce(&mut self, event: Event, clock: Clock) -> Vec<Effect> {
        let is_motion = match event {
            Event::Gesture(gesture) => !matches!(gesture, Gesture::Release),
            _ => matches!(event, Event::Tick(_)),
        };
        let was_running = self.is_running();
        self.out.clock = clock;
        let mut handled = self.handle(event);
        if !is_motion && self.address.is_open {
            handled = handled.and(self.bring_up_to_date());
        }
        let has_news = self.out.history.is_some() || was_running != self.is_running();
        if !is_motion || has_news || handled.is_err() {
            self.revision += 1;
        }
        if let Err(refusal) = handled {
            self.out.notices.refuse(refusal);
        }
        self.aim_camera();
        self.publish_address();
        self.store_session();
        let mut effects = std::mem::take(&mut self.out.effects);
        if self.view.is_embedded() {
            // The host page's history, scrolling and focus are its own, and a lesson saves nothing.
            effects.retain(|effect| {
                use Effect::{Address, Focus, RevealBoard, Store};
                !matches!(effect, Address(..) | Store(..) | Focus(_) | RevealBoard)
            });
        }
        effects
    }

    /// Starts whatever work the open tab and the open dialog now lack.
    fn bring_up_to_date(&mut self) -> Handled {
        if let Some(handover) = self.out.handover.take() {
            self.take_handover(handover)?;
        }
        match self.mode {
            Mode::Solve => self.solve.resume(&mut self.out)?,
            Mode::Watch => self.watch.resume(self.solve.question(), &mut self.out)?,
            Mode::Play => self.play.resume(self.wording(), &mut self.out),
        }
        if self.mode == Mode::Solve && self.view.unfolded.contains(Section::Facts) {
            self.solve.request_facts(&mut self.out)?;
        }
        self.view.follow_language(&mut self.out);
        self.refresh_preview();
        Ok(())
    }

    fn aim_camera(&mut self) {
        let (size, start) = (self.question().size(), self.question().start());
        self.view.camera.show(size, size.index(start));
        match self.out.camera_target.take() {
            Some(CameraTarget::InView(index)) if index < size.area() => {
                self.view.camera.reveal(index)
            }
            Some(CameraTarget::CloseUp(index)) if index < size.area() => {
                self.view.camera.go_to(index)
            }
            _ => {}
        }
        if self.view.camera.is_following
            && let Some(knight) = self.scene(0).knight
        {
            self.view.camera.follow(knight);
        }
    }
}

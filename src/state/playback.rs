//! Moving through a tour, and the controls that the three modes share.

use super::{Handled, Mode, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speed {
    /// Any tour in ten seconds.
    #[default]
    Auto,
    PerSecond(u32),
    Fastest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transport {
    PlayOrPause,
    Back,
    Forward,
    First,
    Last,
    /// To a step counted from 1.
    Seek(u32),
    Speed(Speed),
}

#[derive(Default)]
pub(crate) struct Playback {
    /// The step shown, with a fraction while the knight is in the air.
    position: f64,
    length: u32,
    is_playing: bool,
    pub speed: Speed,
}

impl Playback {
    const AUTO_SECONDS: f64 = 10.0;

    pub fn step(&self) -> u32 {
        self.position as u32
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    /// How far the knight is on its way to the next step, from 0 to 1.
    pub(super) fn leap(&self) -> f64 {
        let share = self.position.fract();
        share * share * (3.0 - 2.0 * share)
    }

    pub(super) fn load(&mut self, length: u32, plays: bool) {
        self.length = length;
        self.seek(length);
        if plays {
            self.play();
        }
    }

    pub(super) fn advance(&mut self, milliseconds: f64) {
        if !self.is_playing {
            return;
        }
        let length = f64::from(self.length);
        let per_second = match self.speed {
            Speed::Auto => ((length - 1.0) / Self::AUTO_SECONDS).max(1.0),
            Speed::PerSecond(moves) => moves.into(),
            Speed::Fastest => return self.seek(self.length),
        };
        self.position = (self.position + per_second * milliseconds / 1000.0).min(length);
        self.is_playing = self.position < length;
    }

    fn play(&mut self) {
        if self.step() >= self.length {
            self.seek(1);
        }
        self.is_playing = self.length > 1;
        self.advance(0.0);
    }

    fn seek(&mut self, step: u32) {
        (self.position, self.is_playing) = (step.max(1).min(self.length).into(), false);
    }

    fn apply(&mut self, transport: Transport) {
        match transport {
            Transport::PlayOrPause if self.is_playing => self.seek(self.step()),
            Transport::PlayOrPause => self.play(),
            Transport::Back => self.seek(self.step().saturating_sub(1)),
            Transport::Forward => self.seek(self.step() + 1),
            Transport::First => self.seek(1),
            Transport::Last => self.seek(self.length),
            Transport::Seek(step) => self.seek(step),
            Transport::Speed(speed) => self.speed = speed,
        }
    }
}

impl State {
    /// Whether a tour is playing or a search is running.
    pub fn is_running(&self) -> bool {
        match self.mode {
            Mode::Solve => self.playback.is_playing,
            Mode::Watch => self.watch.is_running,
            Mode::Play => false,
        }
    }

    pub(super) fn transport(&mut self, transport: Transport) -> Handled {
        match self.mode {
            Mode::Solve => self.playback.apply(transport),
            Mode::Watch => return self.steer_watch(transport),
            Mode::Play => return self.rewind_game(transport),
        }
        if !self.is_running() && !matches!(transport, Transport::Speed(_)) {
            self.announce_knight();
        }
        Ok(())
    }

    /// Says where a manual step has put the knight, and keeps it in view.
    pub(super) fn announce_knight(&mut self) {
        let scene = self.scene(0);
        if let Some(&index) = scene.trail.squares.last() {
            self.notices.announcement = scene.name_of(index);
            self.camera.reveal(index);
        }
    }
}

//! Moving through a path.

use crate::state::playback::{PlaybackAction, Speed};

#[derive(Default)]
pub(crate) struct Player {
    /// The step shown, with a fraction while the knight is in the air.
    position: f64,
    length: u32,
    is_playing: bool,
}

impl Player {
    const AUTO_SECONDS: f64 = 10.0;

    pub fn step(&self) -> u32 {
        self.position as u32
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// The step shown, if playback has stopped short of the end.
    pub fn paused_step(&self) -> Option<u32> {
        (!self.is_playing && self.step() < self.length).then_some(self.step())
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

    pub(super) fn advance(&mut self, milliseconds: f64, speed: Speed) {
        if !self.is_playing {
            return;
        }
        let length = f64::from(self.length);
        let per_second = match speed {
            Speed::Auto => ((length - 1.0) / Self::AUTO_SECONDS).max(1.0),
            Speed::PerSecond(moves) => moves.into(),
            Speed::Fastest => return self.seek(self.length),
        };
        self.position = (self.position + per_second * milliseconds / 1000.0).min(length);
        self.is_playing = self.position < length;
    }

    pub(super) fn seek(&mut self, step: u32) {
        (self.position, self.is_playing) = (step.max(1).min(self.length).into(), false);
    }

    pub(super) fn act(&mut self, action: PlaybackAction) {
        match action {
            PlaybackAction::PlayOrPause if self.is_playing => self.seek(self.step()),
            PlaybackAction::PlayOrPause => self.play(),
            PlaybackAction::Back => self.seek(self.step().saturating_sub(1)),
            PlaybackAction::Forward => self.seek(self.step() + 1),
            PlaybackAction::First => self.seek(1),
            PlaybackAction::Last => self.seek(self.length),
            PlaybackAction::Seek(step) => self.seek(step),
        }
    }

    fn play(&mut self) {
        if self.step() >= self.length {
            self.seek(1);
        }
        self.is_playing = self.length > 1;
    }
}

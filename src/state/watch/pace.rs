//! How many steps a search takes in one frame.

use crate::state::playback::Speed;

const SMALLEST_BURST: f64 = 5_000.0;
const LARGEST_BURST: f64 = 500_000.0;
const SLOW_FRAME_MILLISECONDS: f64 = 25.0;

pub(super) struct Pace {
    /// The part of a step that earlier frames have paid for.
    owed: f64,
    /// The most steps in one frame. It follows what this device manages.
    burst: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { owed: 0.0, burst: SMALLEST_BURST }
    }
}

impl Pace {
    /// `milliseconds` is how long the last frame took.
    pub fn steps(&mut self, milliseconds: f64, speed: Speed) -> u64 {
        self.owed += match speed {
            Speed::PerSecond(steps) => f64::from(steps) * milliseconds / 1000.0,
            Speed::Auto | Speed::Fastest => self.burst,
        };
        let steps = self.owed.min(self.burst) as u64;
        if self.owed >= self.burst {
            let change = if milliseconds < SLOW_FRAME_MILLISECONDS { 1.2 } else { 0.6 };
            self.burst = (self.burst * change).clamp(SMALLEST_BURST, LARGEST_BURST);
        }
        self.owed = self.owed.fract();
        steps
    }
}

//! How many steps a search takes in one frame.

use crate::state::playback::Speed;

const SMALLEST_BURST: f64 = 5_000.0;
const LARGEST_BURST: f64 = 1_000_000.0;
const SLOW_FRAME_MILLISECONDS: f64 = 24.0;
/// A frame is not slow for being this much longer than one with next to no search in it.
const TOLERANCE: f64 = 1.5;

pub(super) struct Pace {
    /// The part of a step that earlier frames have paid for.
    owed: f64,
    /// The most steps in one frame. It follows what this device manages.
    burst: f64,
    /// How long a frame takes without the search's help: 33 ms on a screen that is saving power.
    idle_milliseconds: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { owed: 0.0, burst: SMALLEST_BURST, idle_milliseconds: 0.0 }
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
        if self.owed >= self.burst && milliseconds > 0.0 {
            if self.burst == SMALLEST_BURST || milliseconds < self.idle_milliseconds {
                self.idle_milliseconds = milliseconds;
            }
            let slow = SLOW_FRAME_MILLISECONDS.max(TOLERANCE * self.idle_milliseconds);
            let change = if milliseconds < slow { 1.2 } else { 0.6 };
            self.burst = (self.burst * change).clamp(SMALLEST_BURST, LARGEST_BURST);
        }
        self.owed = self.owed.fract();
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The steps of 200 frames, and how long they take, where the screen shows one each `period`.
    fn run(pace: &mut Pace, period: f64, steps_a_millisecond: f64) -> (f64, f64) {
        let (mut all_steps, mut time, mut frame) = (0.0, 0.0, period);
        for _ in 0..200 {
            let steps = pace.steps(frame, Speed::Fastest) as f64;
            frame = ((2.0 + steps / steps_a_millisecond) / period).ceil() * period;
            (all_steps, time) = (all_steps + steps, time + frame);
        }
        (all_steps, time)
    }

    #[test]
    fn full_speed_uses_the_device_and_keeps_its_frames_at_any_refresh_rate() {
        let mut pace = Pace::default();
        for period in [33.3, 16.7, 33.3, 8.3, 50.0] {
            let (steps, time) = run(&mut pace, period, 10_000.0);
            assert!(steps / time > 4_000.0, "{period}: {} steps a millisecond", steps / time);
            assert!(time / 200.0 < 1.5 * period.max(16.7), "{period}: {time}");
        }
    }
}

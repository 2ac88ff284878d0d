//! How hot the annealing is, and for how long.
//!
//! Heat is given as odds and not as a temperature, so that no exponential is needed: those differ
//! between platforms, while products, quotients and square roots do not.

use super::cost::Measure;
use super::worm::Gait;

/// No move may cost more than this.
const DEAREST_MOVE: i32 = 24;

/// The Metropolis rule at one temperature.
pub(super) struct Heat {
    /// The chance that a move is kept if it costs one more.
    odds: f32,
    /// The chance that a move is kept if it makes one more piece.
    piece_odds: f32,
    pub gait: Gait,
}

impl Heat {
    /// Each round pays more for a join than the last, and idle rounds shake the cover harder.
    pub fn joining(measure: Measure, round: u32, idle_rounds: u32) -> Self {
        let odds = if idle_rounds < 8 { 0.02 } else { 0.02 * idle_rounds as f32 };
        let paid = if measure == Measure::Nothing { 4 } else { (round as i32 + 1).min(12) };
        let steps = if measure == Measure::Nothing { 6 } else { 30 };
        let gait = Gait::new(0.2f32.max(odds), steps * (1 + idle_rounds as usize));
        Self { odds, piece_odds: power(odds, paid), gait }
    }

    /// Whether to keep a move with this price and these extra pieces. `luck` is from 0 up to 1.
    pub fn accepts(&self, luck: f32, price: i32, pieces: i32) -> bool {
        f64::from(luck) < chance(self.odds, price) * chance(self.piece_odds, pieces.clamp(-4, 4))
    }

    /// The highest price that it accepts.
    pub fn allowance(&self, luck: f32, pieces: i32) -> i32 {
        let (mut price, mut chance) = (0, chance(self.piece_odds, pieces) * f64::from(self.odds));
        while f64::from(luck) < chance && price < DEAREST_MOVE {
            (price, chance) = (price + 1, chance * f64::from(self.odds));
        }
        price
    }
}

fn chance(odds: f32, times: i32) -> f64 {
    let product = (0..times.unsigned_abs().min(40)).fold(1.0, |it, _| it * f64::from(odds));
    if times < 0 { 1.0 / product } else { product }
}

fn power(odds: f32, times: i32) -> f32 {
    chance(odds, times) as f32
}

/// Odds that fall from the first to the last by a constant factor.
fn between((first, last): (f32, f32), mut done: f32) -> f32 {
    let (mut odds, mut factor) = (first, last / first);
    for _ in 0..10 {
        (factor, done) = (factor.sqrt(), 2.0 * done);
        if done >= 1.0 {
            (odds, done) = (odds * factor, done - 1.0);
        }
    }
    odds
}

/// A cooling. Each pair is the odds at its beginning and at its end.
pub(super) struct Schedule {
    odds: (f32, f32),
    piece_odds: (f32, f32),
    step_odds: (f32, f32),
    most_steps: usize,
}

impl Schedule {
    pub fn new(measure: Measure) -> Self {
        // Covers with few crossings fall into many short loops unless those are dear from the first.
        match measure {
            Measure::Crossings => Self {
                odds: (0.5, 0.1),
                piece_odds: (0.1, 1e-4),
                step_odds: (0.25, 0.2),
                most_steps: 20,
            },
            Measure::Turns | Measure::Nothing => Self {
                odds: (0.1, 0.005),
                piece_odds: (0.5, 1e-4),
                step_odds: (0.1, 0.1),
                most_steps: 50,
            },
        }
    }

    /// The same, but it never breaks a tour into pieces.
    pub fn unbroken(self) -> Self {
        Self { piece_odds: (1e-30, 1e-30), ..self }
    }

    /// The heat when this much of the schedule is done, from 0 up to 1.
    pub fn heat(&self, done: f32) -> Heat {
        Heat {
            odds: between(self.odds, done),
            piece_odds: between(self.piece_odds, done),
            gait: Gait::new(between(self.step_odds, done), self.most_steps),
        }
    }
}

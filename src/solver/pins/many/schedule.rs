//! The settings of one try. No one choice suits every question, so each try draws its own.

use super::candidates::Candidates;
use crate::random::Random;

pub struct Schedule {
    pub sweeps: u32,
    /// The bonus for being likely, in the first sweep and the last.
    pub first_bonus: f32,
    pub last_bonus: f32,
    /// How much random weights may differ.
    pub noise: f32,
    /// How much of its old claim a candidate keeps in a sweep.
    pub damping: f32,
    /// A candidate less likely than this is dropped.
    pub least: f32,
}

impl Schedule {
    pub fn new(candidates: &Candidates, random: &mut Random) -> Self {
        // In a long gap each candidate is less likely, so it takes a larger bonus to matter.
        let scale = (candidates.typical_gap() as f32 / 10.0).max(1.0);
        let mut one_of = |choices: &[f32]| choices[random.below(choices.len() as u32) as usize];
        let is_long = candidates.are_gaps_long();
        Self {
            sweeps: one_of(if is_long { &[200.0, 300.0] } else { &[100.0, 200.0, 400.0] }) as u32,
            first_bonus: (scale - 1.0) / 2.0,
            last_bonus: scale * one_of(if is_long { &[3.0, 5.0] } else { &[2.0, 3.0, 5.0] }),
            noise: one_of(&[0.5, 1.0, 1.5]),
            damping: one_of(&[0.0, 0.1]),
            least: if is_long { 1e-4 } else { 1e-12 },
        }
    }
}

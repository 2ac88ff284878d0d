//! What each style is made of, and how much work it gets.

use super::cost::Measure;
use super::pattern::Pattern;
use crate::effort::Effort;
use crate::model::{Problem, Style};

/// The most effort that annealing gets: a second or two.
pub(super) const MOST_EFFORT: Effort = 90_000_000;

/// From this many squares, a pattern is worth keeping so that variants look different.
const LEAST_PATTERNED: Effort = 200;

/// How a tour is to be made.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Design {
    pub pattern: Pattern,
    pub measure: Measure,
    /// How long to anneal.
    pub effort: Effort,
    /// How much of the pattern annealing must leave, even where another would cost less.
    pub percent_kept: u32,
}

impl Design {
    const TANGLE: Self =
        Self { pattern: Pattern::Tangle, measure: Measure::Nothing, effort: 0, percent_kept: 0 };

    /// For the question's style and variant.
    pub(super) fn of(problem: &Problem) -> Self {
        let (variant, squares) = (problem.variant(), Effort::from(problem.board().square_count()));
        let parallel = |measure| Self {
            pattern: Pattern::parallel(variant, problem.size()),
            measure,
            // Small boards are done at once, and the whole allowance is reached near 45x45.
            effort: (1_000_000 + 23 * squares * squares).min(MOST_EFFORT),
            percent_kept: if squares >= LEAST_PATTERNED { 66 } else { 0 },
        };
        match problem.style() {
            Style::Spiral | Style::Random => Self::TANGLE,
            Style::FewTurns => parallel(Measure::Turns),
            Style::FewCrossings => parallel(Measure::Crossings),
            // Few crossings make the seams between the rays crisp.
            Style::Star => Self {
                pattern: Pattern::star(variant, problem.symmetry().is_some()),
                measure: Measure::Crossings,
                effort: (100_000 * squares.isqrt()).min(MOST_EFFORT / 2),
                percent_kept: 85,
            },
        }
    }

    /// For when any tour will do. The first attempt looks like a spiral, and the rest join better.
    pub fn any(attempt: u32) -> Self {
        match attempt {
            0 => Self { pattern: Pattern::RINGS, measure: Measure::Turns, ..Self::TANGLE },
            _ => Self::TANGLE,
        }
    }
}

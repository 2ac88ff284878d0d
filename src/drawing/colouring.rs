//! Where on the ramp of colours each move lies.

use super::Scene;
use crate::model::Index;

/// Gives each move a level from 0 to 255. Moves that a symmetry exchanges get the same level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Colouring {
    squares: u32,
    repeat: Repeat,
    /// Levels a move, with 24 bits of fraction. It saves a division for every pixel.
    slope: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
enum Repeat {
    Never,
    /// The symmetry shifts the loop along itself by so many moves.
    Every(u32),
    /// The symmetry reverses the tour, taking its first square to the one so many moves on.
    Reversed(u32),
}

impl Colouring {
    pub fn of(scene: &Scene) -> Self {
        let squares = scene.board.square_count();
        let repeat = Repeat::of(scene).unwrap_or(Repeat::Never);
        let span = match repeat {
            Repeat::Never => squares.saturating_sub(2),
            Repeat::Every(period) => period - 1,
            Repeat::Reversed(_) => squares,
        };
        Self { squares, repeat, slope: u32::MAX / span.max(1) }
    }

    pub fn repeats(self) -> bool {
        self.repeat != Repeat::Never
    }

    /// The level of the move that arrives at `step`. A closing move arrives one past the last.
    pub fn level(self, step: u32) -> u8 {
        let moves_before = step.saturating_sub(2).min(self.squares - 1);
        let part = match self.repeat {
            Repeat::Never => moves_before,
            Repeat::Every(period) => moves_before % period,
            // Half moves from the middle of this move to the mirror's axis, the short way round.
            Repeat::Reversed(image) => {
                (2 * moves_before + 1).abs_diff(image).abs_diff(self.squares)
            }
        };
        ((u64::from(part) * u64::from(self.slope)) >> 24).min(255) as u8
    }
}

impl Repeat {
    /// A symmetry's effect on the whole tour follows from where it takes the first two squares.
    fn of(scene: &Scene) -> Option<Self> {
        let (symmetry, board, path) = (scene.symmetry?, scene.board, scene.path);
        let squares = board.square_count();
        let moves_to = |index: Index| match path.steps.get(index as usize) {
            Some(step) => step.checked_sub(1).filter(|&moves| moves < squares),
            None => path.squares.iter().position(|&it| it == index).map(|moves| moves as u32),
        };
        let first = *path.squares.first()?;
        let second = board.neighbours(first).find(|&index| moves_to(index) == Some(1))?;
        let image = |index| moves_to(symmetry.image(board.size(), index)?);
        let (first, second) = (image(first)?, image(second)?);
        if (second + 1) % squares == first {
            Some(Self::Reversed(first))
        } else {
            let is_shift = first > 0 && (first + 1) % squares == second;
            is_shift.then(|| Self::Every(first.min(squares - first)))
        }
    }
}

//! Where the path on the board came from, and what an edit of the question leaves of it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::format::{LongestCode, ReadOptions, TourCode};
use crate::jobs::Text;
use crate::model::{Index, Message, Parts, Pin, Problem, Size, Square, Tour, check_path, message};
use crate::state::question::Part;

/// With the question, this settles the verdict. Undo and the history keep it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Origin {
    pub recipe: Recipe,
    pub source: Source,
    /// The tour lacks the style that the question asks for.
    pub is_plain: bool,
    /// The numbering that came with the user's text. It goes before the settings.
    pub from_zero: Option<bool>,
}

/// How to have the answer again. It is small where a tour may be vast.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Recipe {
    /// The solver, which always gives one question the same answer.
    #[default]
    Solver,
    /// The solver, after these moves.
    Finish(Rc<Vec<Index>>),
    /// Legal moves as they are: an unfinished path, or a tour until its link is made.
    Path(Rc<Vec<Index>>),
    /// A tour from this start, as its link has it.
    Code(Square, TourCode),
    /// The solver, with this longest path if it refuses.
    Longest(LongestCode),
    Text(Text, ReadOptions),
    /// An address that could not be opened. It stays in the bar to be mended.
    Refused {
        address: Rc<str>,
        cause: Message,
    },
}

/// Who made the path. All but the solver's are the user's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    #[default]
    Solver,
    /// The user made so many steps, and the solver any others.
    Begun(u32),
    Improved,
    /// From a text, a link or another tab.
    Brought,
    Gallery,
}

impl Origin {
    pub fn new(recipe: Recipe, source: Source) -> Self {
        Self { recipe, source, ..Self::default() }
    }

    /// The user's moves, which the solver is to finish unless they are a whole tour.
    pub fn finishing(question: &Problem, moves: Vec<Index>) -> Self {
        match moves.len() as u32 {
            0 => Self::default(),
            steps if steps < question.board().square_count() => {
                Self::new(Recipe::Finish(moves.into()), Source::Begun(steps))
            }
            _ => Self::new(Recipe::Path(moves.into()), Source::Brought),
        }
    }

    /// What to say when something else takes the place of the user's own path.
    pub fn note_of_loss(&self) -> Option<Message> {
        Some(match (&self.recipe, self.source) {
            (Recipe::Text(text, _), _) => message!("origin-text-gone", name = text.title()),
            (_, Source::Solver) => return None,
            (_, Source::Begun(_)) => message!("origin-path-gone"),
            (_, Source::Improved) => message!("origin-improved-gone"),
            (_, Source::Brought | Source::Gallery) => message!("origin-tour-gone"),
        })
    }

    /// The user's path under a new question, with a note if it had to change. `None` if nothing
    /// of it fits. The recipe must hold the moves: see [`super::Solve::spelt_out`].
    pub fn kept(&self, old: &Problem, new: &Problem) -> Option<(Self, Option<Message>)> {
        let (Recipe::Path(path) | Recipe::Finish(path)) = &self.recipe else { return None };
        let with = |recipe| Self { recipe, ..self.clone() };
        let changed = Part::differing(old, new);
        let is_whole = path.len() == old.board().square_count() as usize;
        let wants_another = !changed.is_disjoint(Part::Style | Part::Variant);
        if is_whole && self.source != Source::Solver && !wants_another && old.board() == new.board()
        {
            if is_tour_of(new, path) {
                return Some((self.clone(), None));
            }
            if let Some(turned) = renumbered(path, new).filter(|turned| is_tour_of(new, turned)) {
                let mut origin = with(Recipe::Path(turned.into()));
                if let Source::Begun(_) = self.source {
                    origin.source = Source::Brought;
                }
                return Some((origin, Some(message!("origin-renumbered", start = new.start()))));
            }
        }
        let Source::Begun(steps) = self.source else { return None };
        let moves = moved(path.get(..steps as usize)?, old.size(), new)?.into();
        match self.recipe {
            Recipe::Path(_) if !is_whole => Some((with(Recipe::Path(moves)), None)),
            // A style is made for the whole board at once.
            _ if changed.contains(Part::Style) => None,
            _ => Some((with(Recipe::Finish(moves)), Some(message!("origin-moves-kept", steps)))),
        }
    }
}

/// Whether legal moves on the question's board meet all of it.
pub(super) fn is_tour_of(question: &Problem, path: &[Index]) -> bool {
    let Parts { board, start, closed, symmetry, end: _, pins: _, style: _, variant: _ } =
        question.parts();
    let size = board.size();
    let is_met = |pin: Pin| path[pin.step() as usize - 1] == size.index(pin.square());
    path.len() == board.square_count() as usize
        && question.required_steps().chain(start.map(|start| Pin::new(1, start))).all(is_met)
        && (!closed || size.is_leap(path[0], path[path.len() - 1]))
        && (symmetry.is_none() || Tour::from_indices(question.clone(), path.to_vec()).is_ok())
}

/// A closed tour, from the question's start.
fn renumbered(path: &[Index], question: &Problem) -> Option<Vec<Index>> {
    let size = question.size();
    let start = size.index(question.chosen_start()?);
    let (before, after) = path.split_at(path.iter().position(|&index| index == start)?);
    size.is_leap(path[0], path[path.len() - 1]).then(|| [after, before].concat())
}

/// The same squares on the board of another question, if they are a beginning there.
fn moved(moves: &[Index], old: Size, question: &Problem) -> Option<Vec<Index>> {
    let (new, first) = (question.size(), old.square(*moves.first()?));
    let moves = Tour::indices(new, moves.iter().map(|&index| old.square(index))).ok()?;
    let fits = question.chosen_start().is_none_or(|start| start == first)
        && moves.len() < question.board().square_count() as usize
        && check_path(question.board(), &moves).is_ok();
    fits.then_some(moves)
}

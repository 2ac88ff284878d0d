//! The deductions that a person can make, each of which writes one number beside another.
//!
//! Every rule looks only at the board, so a player needs no notes. And a right number never stops a
//! rule from applying, so the order of work cannot change a puzzle's level or leave it with no hint.
//! The first and last steps must be numbered.

use super::name::Level;
use super::position::{Gap, LooseEnd, Position, Visit};
use super::squares::Squares;
use crate::model::Index;

/// A hint lists the routes across a gap, and a person can hold only a few in mind.
const MOST_ROUTES: usize = 3;
/// A person can see that no route is left across a gap of up to this many moves.
const LONGEST_SURVEYED_GAP: u32 = 5;

/// The kinds of deduction, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rule {
    OneMove,
    Between,
    Corner,
    TwoExits,
    ThreeMoves,
    FourMoves,
    OnlyStep,
}

/// The missing step of a loose end must be on this square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deduction {
    pub end: LooseEnd,
    pub square: Index,
    pub grounds: Grounds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Grounds {
    /// No other free square is a move from the loose end.
    OneMove,
    /// No other free square is a move from both sides of this gap.
    Between(Gap),
    /// The square can be entered and left only by the loose end and this other square.
    TwoExits(Index),
    /// All the routes across the gap, each as the squares between its ends, agree.
    Routes(Gap, Vec<Vec<Index>>),
    /// The square must join a number. These other loose ends are beside it, but from it their gaps
    /// cannot be crossed.
    OnlyStep(Vec<(LooseEnd, Gap)>),
}

impl Deduction {
    pub fn visit(&self) -> Visit {
        Visit { step: self.end.step(), square: self.square }
    }
}

impl Rule {
    pub const ALL: [Self; 7] = [
        Self::OneMove,
        Self::Between,
        Self::Corner,
        Self::TwoExits,
        Self::ThreeMoves,
        Self::FourMoves,
        Self::OnlyStep,
    ];

    pub fn level(self) -> Level {
        match self {
            Self::OneMove | Self::Between | Self::Corner => Level::Easy,
            Self::TwoExits | Self::ThreeMoves => Level::Medium,
            Self::FourMoves | Self::OnlyStep => Level::Hard,
        }
    }

    /// All that this rule shows at once.
    pub fn apply(self, position: &Position) -> Vec<Deduction> {
        let gaps_of = |moves| position.gaps().filter(move |gap| gap.moves() == moves);
        let free = position.free().iter();
        match self {
            Self::OneMove => {
                let ends = position.gaps().flat_map(Gap::ends);
                ends.filter_map(|end| one_move(position, end)).collect()
            }
            Self::Between => gaps_of(2).filter_map(|gap| between(position, gap)).collect(),
            Self::Corner => {
                let corners = free.filter(|&square| position.leaps(square).len() == 2);
                corners.filter_map(|square| two_exits(position, square)).collect()
            }
            Self::TwoExits => free.filter_map(|square| two_exits(position, square)).collect(),
            Self::ThreeMoves => gaps_of(3).filter_map(|gap| routes_agree(position, gap)).collect(),
            Self::FourMoves => gaps_of(4).filter_map(|gap| routes_agree(position, gap)).collect(),
            Self::OnlyStep => free.filter_map(|square| only_step(position, square)).collect(),
        }
    }
}

/// The easiest rule of this level or below that shows anything, and all that it shows.
pub(super) fn easiest(position: &Position, level: Level) -> Option<(Rule, Vec<Deduction>)> {
    let rules = Rule::ALL.into_iter().filter(|rule| rule.level() <= level);
    rules.map(|rule| (rule, rule.apply(position))).find(|(_, found)| !found.is_empty())
}

/// Writes in all that the rules of a level can deduce. Returns the rule used in each round.
pub(super) fn deduce(position: &mut Position, level: Level) -> Vec<Rule> {
    let mut used = Vec::new();
    while let Some((rule, found)) = easiest(position, level) {
        let free = position.free();
        for deduction in found {
            position.write(deduction.visit());
        }
        // Only numbers that contradict each other lead to deductions that cannot be written.
        if position.free() == free {
            break;
        }
        used.push(rule);
    }
    used
}

fn one_move(position: &Position, end: LooseEnd) -> Option<Deduction> {
    let square = (position.leaps(end.from.square) & position.free()).only()?;
    Some(Deduction { end, square, grounds: Grounds::OneMove })
}

fn between(position: &Position, gap: Gap) -> Option<Deduction> {
    let [end, _] = gap.ends();
    let square = position.squares_for(end.step()).only()?;
    Some(Deduction { end, square, grounds: Grounds::Between(gap) })
}

/// A square with two exits uses both, so it comes just before or after a number on one of them.
fn two_exits(position: &Position, square: Index) -> Option<Deduction> {
    let exits = Some(position.exits(square)).filter(|exits| exits.len() == 2)?;
    exits.iter().find_map(|exit| {
        let other = exits.without(exit).only()?;
        let fits_other = |end: &LooseEnd| {
            position.visit_on(other).is_none_or(|other| other.step.abs_diff(end.step()) == 1)
        };
        let end = only(position.loose_ends(position.visit_on(exit)?).filter(fits_other))?;
        Some(Deduction { end, square, grounds: Grounds::TwoExits(other) })
    })
}

fn routes_agree(position: &Position, gap: Gap) -> Option<Deduction> {
    let reach = position.reach(gap);
    let settled = |end: LooseEnd| Some((end, reach[gap.place_of(end.step())].only()?));
    let (end, square) = gap.ends().into_iter().find_map(settled)?;
    let routes = routes(position, &reach)?;
    Some(Deduction { end, square, grounds: Grounds::Routes(gap, routes) })
}

/// The routes through a gap's reach, unless they are too many.
fn routes(position: &Position, reach: &[Squares]) -> Option<Vec<Vec<Index>>> {
    let mut routes: Vec<Vec<Index>> = vec![Vec::new()];
    for &squares in reach {
        let extended = routes.iter().flat_map(|route| {
            let next = route.last().map_or(squares, |&last| squares & position.leaps(last));
            next.iter().map(move |square| [route, &[square][..]].concat())
        });
        routes = extended.collect();
        if routes.len() > MOST_ROUTES {
            return None;
        }
    }
    // The reach lets the knight come back to a square, which a tour does not.
    routes.retain(|route| route.iter().copied().collect::<Squares>().len() as usize == route.len());
    Some(routes)
}

/// A square without two free neighbours must join a number. It may be that only one has time for it.
fn only_step(position: &Position, square: Index) -> Option<Deduction> {
    let leaps = position.leaps(square);
    let free_neighbours = (leaps & position.free()).len();
    if free_neighbours > 1 {
        return None;
    }
    let ends = position.gaps().flat_map(|gap| gap.ends().map(|end| (end, gap)));
    let mut beside: Vec<_> = ends.filter(|(end, _)| leaps.contains(end.from.square)).collect();
    beside.dedup_by_key(|(end, _)| end.step());
    let (possible, ruled_out): (Vec<_>, Vec<_>) = beside.into_iter().partition(|&(end, gap)| {
        let is_too_long = gap.moves() > LONGEST_SURVEYED_GAP && free_neighbours > 0;
        is_too_long || position.reach(gap)[gap.place_of(end.step())].contains(square)
    });
    let (end, _) = only(possible.into_iter())?;
    Some(Deduction { end, square, grounds: Grounds::OnlyStep(ruled_out) })
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

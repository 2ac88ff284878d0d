mod damage;
mod frozen;
mod lengths;
mod round_trip;
mod typed;

use super::*;
use crate::model::Answer;
use crate::random::Random;
use crate::samples::{one_of, random_tour, rectangle};
use crate::textbook::{Search, Ties};

fn parsed(address: &str) -> Link {
    Link::parse(address).unwrap_or_else(|error| panic!("{address}: {error}")).unwrap()
}

fn random_method(random: &mut Random) -> Method {
    let rules = [Ties::Order, Ties::Farthest, Ties::LookAhead, Ties::Random(random.next() as u32)];
    let warnsdorff = Method::Warnsdorff(one_of(&rules, random));
    if random.below(5) == 0 { Method::Backtracking } else { warnsdorff }
}

/// A link in any mode, with any conditions.
fn random_link(longest_side: u32, random: &mut Random) -> Link {
    let tour = random_tour(longest_side, usize::MAX, random);
    let played = random.below(tour.path().len() as u32 + 1) as usize;
    let content = match random.below(5) {
        0 => Content::Question,
        1 => {
            let rival = (random.below(2) == 0).then(|| random_method(random));
            Content::Watch { method: random_method(random), rival }
        }
        2 => Content::Game { moves: tour.path()[..played].to_vec() },
        _ => Content::Tour(TourCode::encode(&tour)),
    };
    let is_begun = matches!(&content, Content::Game { moves } if !moves.is_empty());
    let variant = one_of(&[0, 0, 1, 10, u32::MAX], random);
    let problem = tour.problem().clone().with_variant(variant);
    Link {
        problem: if is_begun && random.below(2) != 0 { problem.with_any_start() } else { problem },
        view: ViewKeys { from_zero: random.below(4) == 0, ..ViewKeys::default() },
        content,
    }
}

/// A tour of a whole rectangle that does not depend on the solver.
fn textbook_tour(width: u32, height: u32, ties: Ties) -> Tour {
    let mut search = Search::new(rectangle(width, height).into(), Method::Warnsdorff(ties));
    let Some(Answer::Tour(tour)) = search.advance(10_000_000) else { panic!("{width}x{height}") };
    tour
}

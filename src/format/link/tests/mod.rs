mod damage;
mod frozen;
mod lengths;
mod round_trip;
mod typed;
mod version_2;
mod version_3;

use super::*;
use crate::drawing::Look;
use crate::model::{Answer, Pin, Style};
use crate::puzzle::{Level, Name, SeedOrDate};
use crate::random::Random;
use crate::samples::{one_of, random_tour, rectangle};
use crate::textbook::{Method, MoveOrder, Search, Ties};

fn parsed(address: &str) -> Link {
    Link::parse(address).unwrap_or_else(|error| panic!("{address}: {error}")).unwrap()
}

fn random_method(random: &mut Random) -> Method {
    let rules = [Ties::Order, Ties::Farthest, Ties::LookAhead, Ties::Random(random.next() as u32)];
    let warnsdorff = Method::Warnsdorff(one_of(&rules, random));
    one_of(&[Method::Backtracking, Method::Accessibility, warnsdorff, warnsdorff], random)
}

/// A link in any mode, with any conditions.
fn random_link(longest_side: u32, random: &mut Random) -> Link {
    let tour = random_tour(longest_side, usize::MAX, random);
    let played = random.below(tour.path().len() as u32 + 1) as usize;
    let content = match random.below(6) {
        5 if tour.size().area() <= 64 => return random_puzzle_link(&tour, random),
        0 => Content::Question,
        1 => {
            let rival = (random.below(2) == 0).then(|| random_method(random));
            Content::Watch(Watching {
                method: random_method(random),
                rival,
                order: MoveOrder::default().moving(0, random.below(8) as usize),
                stops_at_dead_end: random.below(2) == 0,
                shows_code: random.below(2) == 0,
                lesson: one_of(&[None, Some(1), Some(LESSON_STEPS)], random),
            })
        }
        2 => Content::Game { moves: tour.path()[..played].to_vec() },
        _ => Content::Tour(TourCode::encode(&tour)),
    };
    let is_begun = matches!(&content, Content::Game { moves } if !moves.is_empty());
    let variant = one_of(&[0, 0, 1, 10, u32::MAX], random);
    let problem = tour.problem().clone().with_variant(variant);
    let problem =
        if random.below(3) == 0 { problem.with_style(one_of(Style::ALL, random)) } else { problem };
    Link {
        problem: if is_begun && random.below(2) != 0 { problem.with_any_start() } else { problem },
        view: random_view(random),
        content,
    }
}

fn random_view(random: &mut Random) -> ViewKeys {
    let [from_zero, has_look, has_step, map, embed] = [(); 5].map(|()| random.below(4) == 0);
    let look = has_look.then(|| one_of(Look::ALL, random));
    let step = has_step.then(|| one_of(&[0, 1, 64, u64::MAX], random));
    let axes = crate::model::Axes::ALL.get(random.below(4) as usize).copied();
    let language = crate::words::Language::with_tag(one_of(&["", "es", "zh"], random));
    ViewKeys { from_zero, look, step, map, embed, axes, language, plain: random.below(2) == 0 }
}

/// Some steps of the tour as clues, and some others as entries.
fn random_puzzle_link(tour: &Tour, random: &mut Random) -> Link {
    let mut kinds: [Vec<Pin>; 3] = Default::default();
    for (step, square) in (1..).zip(tour.squares()) {
        kinds[random.below(3) as usize].push(Pin::new(step, square));
    }
    let [clues, entries, _] = kinds;
    let origins =
        [SeedOrDate::Seed(random.next() as u32), SeedOrDate::Date("2026-03-14".parse().unwrap())];
    let name = Name { level: one_of(&Level::ALL, random), origin: one_of(&origins, random) };
    let blank = Problem::from(tour.problem().board().clone()).with_any_start();
    Link::new(blank.with_pins(clues).unwrap(), Content::Puzzle { name, entries })
}

/// A tour of a whole rectangle that does not depend on the solver.
fn textbook_tour(width: u32, height: u32, ties: Ties) -> Tour {
    let mut search = Search::new(rectangle(width, height).into(), Method::Warnsdorff(ties));
    let Some(Answer::Tour(tour)) = search.advance(10_000_000) else { panic!("{width}x{height}") };
    tour
}

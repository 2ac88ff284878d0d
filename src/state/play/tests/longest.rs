//! Free play on a board with no tour.

use crate::drawing::MarkKind;
use crate::model::{Index, Problem};
use crate::random::Random;
use crate::samples::one_of;
use crate::state::play::PlayAction;
use crate::state::question::Edit;
use crate::state::tests::Page;
use crate::state::{Action, Event};

/// The most squares in a path that begins with `moves` and ends as the rules ask, by trying all.
fn longest(rules: &Problem, moves: &mut Vec<Index>) -> usize {
    let (size, here) = (rules.size(), moves[moves.len() - 1]);
    let counts = rules.end().is_none_or(|end| end == size.square(here))
        && (!rules.is_closed() || moves.len() > 2 && size.is_leap(here, moves[0]));
    let mut best = if counts { moves.len() } else { 0 };
    for next in rules.board().neighbours(here) {
        if !moves.contains(&next) {
            moves.push(next);
            best = best.max(longest(rules, moves));
            moves.pop();
        }
    }
    best
}

#[test]
fn the_score_and_the_coach_agree_with_brute_force() {
    let (mut random, mut losses) = (Random::new(1), 0);
    for rules in ["4", "4&closed=1", "4&end=b2", "4&closed=1&end=b2", "3x5", "4&holes=b2"] {
        let link = format!("#mode=play&size={rules}");
        let rules = Page::open(&link).state.question().clone();
        let starts: Vec<_> =
            (0..rules.size().area()).filter(|&it| !rules.board().is_hole(it)).collect();
        let score = starts.iter().map(|&it| longest(&rules, &mut vec![it])).max().unwrap();
        for _ in 0..4 {
            let mut page = Page::open(&link);
            page.assert_says(&format!("has {score} of the {} squares. That is the", starts.len()));
            let moves = |page: &Page| page.state.scene(0).path.squares.to_vec();
            while !page.status().contains("Well played!") {
                match &page.marked(MarkKind::Move)[..] {
                    [] => page.act(Action::Pick(one_of(&starts, &mut random))),
                    next => page.click(&one_of(next, &mut random)),
                }
                let mut made = moves(&page);
                let is_lost = longest(&rules, &mut made) < score;
                assert_eq!(
                    page.answer(),
                    if is_lost { "none" } else { "partial" },
                    "{link} {made:?}"
                );
                if is_lost {
                    page.accept_offer("Back to the last good position");
                    assert_eq!(moves(&page), made[..made.len() - 1]);
                    losses += 1;
                }
            }
            assert_eq!(moves(&page).len(), score);
        }
    }
    assert!(losses > 10, "{losses}");
}

#[test]
fn hints_reach_the_score_which_is_no_tour_and_outlasts_a_reload() {
    for (rules, score) in [("4", 15), ("5&closed=1", 24), ("4&end=a1", 15)] {
        let mut page = Page::open(&format!("#mode=play&size={rules}"));
        (0..score).for_each(|_| page.follow_hint());
        for _ in 0..2 {
            page.assert_says(&format!("has {score} of the {} squares, and is the", score + 1));
            page.assert_says(&format!("You reached the score with {score} hints."));
            assert_eq!((page.answer(), page.marked(MarkKind::Missed).len()), ("partial", 1));
            page.reload();
        }
        assert!(page.reopened().listed().is_empty());
    }
}

#[test]
fn finish_for_me_waits_for_the_score_and_moves_do_not_restart_its_search() {
    let mut page = Page::open("#mode=play");
    page.begin_visit("#size=4&mode=play");
    let survey = page.jobs.pop_back().unwrap();
    page.run(survey);
    page.assert_says("No tour here");
    let waiting = page.jobs.len();
    for action in [page.pick("a1"), Action::Play(PlayAction::Finish)] {
        page.send(Event::User(action));
    }
    assert_eq!(page.jobs.len(), waiting);
    page.settle();
    page.assert_says("0 hints and 14 steps by the solver");
    page.act(Action::Undo);
    page.assert_says("1 of the 15 to reach");
}

#[test]
fn a_score_does_not_carry_over_to_other_rules_and_pins_have_none() {
    let mut page = Page::open("#size=4&mode=play");
    page.play(PlayAction::Finish);
    page.edit(Edit::Closed(true));
    assert_eq!((page.answer(), page.listed().len()), ("none", 1));
    let mut page = Page::open("#size=4&mode=play&pins=3:a1");
    page.play(PlayAction::Hint);
    assert!(page.answer() == "none" && !page.status().contains("score"));
}

//! Seeded sequences of actions, held to two rules: the user's own tour is kept or its loss is
//! named, and a verdict does not depend on the way that the page came to it.

use super::Page;
use super::random_actions::{action, edit};
use super::random_walk::drop_slow_jobs;
use crate::model::{Message, Pin, Problem, Square, Tour};
use crate::random::Random;
use crate::samples::one_of;
use crate::state::question::{Edit, Part};
use crate::state::solve::{SolveAction, Source};
use crate::state::{Action, Event, Mode};

/// Puts a path of the user's on the board, and gives how many of its steps they made.
fn bring(page: &mut Page, random: &mut Random) -> usize {
    match random.below(4) {
        0 => page.act(Action::Solve(SolveAction::OpenExhibit(random.below(10) as usize))),
        1 => page.visit(Page::open(&format!("#size=6&closed={}", random.below(2))).address()),
        2 => page.check("1 4 7 10\n8 11 2 5\n3 6 9 12"),
        _ => {
            page.visit("#size=6");
            page.check("a1 b3 c5 e6");
            page.accept_offer("Finish");
            return 4;
        }
    }
    page.squares().len()
}

/// Half of them are edits that the tour may well meet.
fn near_edit(page: &Page, random: &mut Random) -> Edit {
    let squares = page.squares();
    let step = random.below(squares.len() as u32);
    let edits = [
        Edit::Closed(!page.state.question().is_closed()),
        Edit::Start(Some(squares[step as usize])),
        Edit::AddPin(Pin::new(step + 1, squares[step as usize])),
        Edit::End(squares.last().copied()),
    ];
    if random.below(2) == 0 { one_of(&edits, random) } else { edit(page, random) }
}

/// The tour, or a closed one from the question's start, if that meets the question.
fn meeting(question: &Problem, tour: &[Square]) -> Option<Vec<Square>> {
    let mut turned = tour.to_vec();
    if tour[0].is_leap_from(tour[tour.len() - 1]) && question.chosen_start().is_some() {
        turned.rotate_left(tour.iter().position(|&square| square == question.start())?);
    }
    Tour::new(question.clone(), turned.iter().copied()).is_ok().then_some(turned)
}

#[test]
fn the_user_s_tour_is_kept_by_an_edit_that_it_meets_and_is_never_lost_in_silence() {
    let [mut kept, mut finished, mut lost] = [0; 3];
    for seed in 0..120 {
        let (mut page, mut random) = (Page::open("#size=5"), Random::new(seed));
        page.worker.milliseconds_a_look = 200.0;
        let mut own_steps = bring(&mut page, &mut random);
        for _ in 0..8 {
            if random.below(4) == 0 {
                page.reload();
            }
            let (old, before) = (page.state.question().clone(), page.squares());
            let edit = near_edit(&page, &mut random);
            let context = format!("seed {seed}: {edit:?}");
            page.edit(edit);
            let (question, after) = (page.state.question(), page.squares());
            let asks_anew =
                !Part::differing(&old, question).is_disjoint(Part::Style | Part::Variant);
            if let Some(tour) = meeting(question, &before).filter(|_| !asks_anew) {
                assert_eq!(after, tour, "{context}");
                own_steps = if after == before { own_steps } else { after.len() };
                kept += 1;
                continue;
            }
            if page.status().contains("no longer on the board") {
                lost += 1;
            } else {
                assert!(after.starts_with(&before[..own_steps]), "{context}: {}", page.status());
                finished += 1;
            }
            page.act(Action::Undo);
            assert_eq!((page.state.question(), page.squares()), (&old, before), "{context}");
        }
    }
    assert!(kept > 100 && finished > 20 && lost > 100, "{kept} {finished} {lost}");
}

/// The Solve tab's verdict in words, without the notes on the last change.
fn verdict(page: &Page) -> (&'static str, String) {
    let verdict = page.state.solve.verdict();
    let offers = verdict.faults.into_iter().chain(verdict.fixes).map(|offer| offer.label);
    let all = [verdict.headline, verdict.detail].into_iter().chain(verdict.notes).chain(offers);
    (verdict.kind.name(), page.state.wording().say(Message::sentences(all)))
}

#[test]
fn a_verdict_is_the_same_after_a_reload_after_back_and_through_its_link() {
    let (mut sources, mut linked) = (Vec::new(), 0);
    for seed in 0..60 {
        let (mut page, mut random) = (Page::open("#size=5"), Random::new(seed));
        bring(&mut page, &mut random);
        for _ in 0..40 {
            let action = action(&page, &mut random);
            let context = format!("seed {seed}: {action:?}");
            page.send(Event::User(action));
            drop_slow_jobs(&mut page);
            page.settle();
            if page.state.mode != Mode::Solve {
                page.act(Action::Switch(Mode::Solve));
            }
            let (said, source) = (verdict(&page), page.state.solve.origin().source);
            match random.below(3) {
                _ if said.0 == "unknown" => continue,
                0 => page.reload(),
                1 => {
                    page.visit("#size=3x4");
                    page.back();
                }
                _ if matches!(said.0, "tour" | "none") => {
                    // What is said of a text's reading stays with the text.
                    let (kind, words) = verdict(&Page::open(page.address()));
                    assert!(kind == said.0 && said.1.starts_with(&words), "{context}: {words}");
                    linked += 1;
                }
                _ => {}
            }
            assert_eq!(
                (verdict(&page), page.state.solve.origin().source),
                (said, source),
                "{context}"
            );
            sources.push(source);
        }
    }
    let is_met = |source| sources.contains(&source);
    assert!(
        [Source::Solver, Source::Begun(4), Source::Brought, Source::Gallery].map(is_met)
            == [true; 4]
    );
    assert!(linked > 200, "{linked}");
}

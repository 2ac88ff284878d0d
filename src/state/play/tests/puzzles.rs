use super::{DAY, NOON};
use crate::drawing::MarkKind;
use crate::format::{Content, Link};
use crate::model::{Board, Pin, Problem, Size, Square};
use crate::puzzle::{Level, Name, Puzzle, SeedOrDate};
use crate::random::Random;
use crate::samples::one_of;
use crate::state::play::PlayAction;
use crate::state::question::Edit;
use crate::state::tests::Page;
use crate::state::view::ViewAction;
use crate::state::{Action, Clock, Commit, Field};

/// ```text
/// 5   #  .  .  .  #
/// 4  23  .  .  .  .
/// 3   4 11  8  .  .
/// 2   .  . 13  .  7
/// 1   .  1 16  .  .
/// ```
fn sample() -> Page {
    let board = Board::new(Size::new(5, 5).unwrap());
    let board = board.with_holes(Square::parse_list("a5 e5").unwrap()).unwrap();
    let clues = Pin::parse_list("1:b1 4:a3 7:e2 8:c3 11:b3 13:c2 16:c1 23:a4").unwrap();
    let problem = Problem::from(board).with_pins(clues).unwrap();
    let name = Name { level: Level::Easy, origin: SeedOrDate::Seed(0) };
    Page::open(&Puzzle::from_clues(name, problem).unwrap().to_link())
}

/// The player's numbers, as the address has them.
fn entries(page: &Page) -> String {
    let link = Link::parse(page.address()).unwrap().unwrap();
    let Content::Puzzle { entries, .. } = link.content else { panic!("{}", page.address()) };
    entries.iter().map(Pin::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn hints_alone_solve_every_level_of_puzzle() {
    for level in Level::ALL {
        let mut page = Page::choosing(Vec::new());
        page.play(PlayAction::NewPuzzle(level));
        page.type_in(Field::PuzzleSeed, "7", Commit::Entered);
        assert_eq!(page.address(), Puzzle::new(level, 7).to_link());
        let hints = page.follow_hints();
        assert_eq!(page.answer(), "tour");
        page.assert_says(&format!("{hints} hints"));
        page.play(PlayAction::NextPuzzle);
        assert_eq!(page.address(), Puzzle::new(level, 8).to_link());
    }
}

#[test]
fn numbers_are_written_from_any_number_in_either_direction() {
    let mut page = sample();
    page.click("a4");
    assert_eq!(page.marked(MarkKind::Move), ["b2", "c5"]);
    page.click("b2 c1");
    page.assert_says("write 17, or tap 16 again to write 15");
    page.click("c1 d3");
    assert_eq!(entries(&page), "15:d3 22:b2");
}

#[test]
fn pieces_join_when_they_meet_and_the_work_goes_on_from_the_far_end() {
    let mut page = sample();
    page.click("a3 b5 d4");
    assert_eq!(
        (entries(&page), page.marked(MarkKind::Selected)),
        ("5:b5 6:d4".into(), vec!["c3".into()])
    );
    let scene = page.state.scene(0);
    let joined = (2..=scene.path.squares.len() as u32).filter(|&place| scene.is_joined(place));
    assert!(joined.map(|place| scene.step(place)).eq(5..=8));
}

#[test]
fn a_tap_that_writes_nothing_says_why_in_the_board_s_numbering() {
    let mut page = sample();
    page.act(Action::View(ViewAction::FromZero(true)));
    for (taps, why) in [
        ("a5", "a5 is a hole."),
        ("b3 e4", "Step 11 cannot go on e4: that is no knight's move from 10 on b3."),
        ("c5", "Step 11 cannot go on c5: that is no knight's move from 12 on c2."),
    ] {
        page.click(taps);
        assert_eq!((page.alert(), entries(&page)), (why.into(), String::new()));
    }
    page.act(Action::Edit(Edit::Closed(true)));
    assert!(!page.state.play.has_size_row() && !page.state.question().is_closed());
}

#[test]
fn any_entry_can_be_erased_but_no_clue() {
    let mut page = sample();
    page.click("c1 a2 b4 d5 b4");
    page.play(PlayAction::Erase);
    assert_eq!(entries(&page), "17:a2 19:d5");
    page.click("d5");
    page.act(Action::Erase);
    page.click("c1");
    page.act(Action::Erase);
    assert_eq!((entries(&page), page.alert()), ("17:a2".into(), "A clue cannot be erased.".into()));
}

#[test]
fn everything_can_be_undone_and_redone_even_after_a_reload() {
    for seed in 0..20 {
        let (mut page, mut random) = (sample(), Random::new(seed));
        let mut states = vec![entries(&page)];
        for _ in 0..150 {
            use PlayAction::{Erase, EraseMistakes, Finish, Hint, Restart};
            match random.below(10) {
                0 => page.play(one_of(
                    &[Erase, Erase, Hint, EraseMistakes, Restart, Finish],
                    &mut random,
                )),
                _ => page.act(Action::Pick(random.below(25))),
            }
            states.push(entries(&page));
        }
        states.dedup();
        page.reload();
        for state in states.iter().rev().skip(1) {
            page.act(Action::Undo);
            assert_eq!(&entries(&page), state);
        }
        page.reload();
        for state in &states[1..] {
            page.act(Action::Redo);
            assert_eq!(&entries(&page), state);
        }
    }
}

#[test]
fn a_very_long_history_still_undoes_to_the_blank_puzzle() {
    let mut page = sample();
    page.click("d2 c4 a4");
    for _ in 0..260 {
        page.click("b2");
        page.play(PlayAction::Erase);
    }
    page.reload();
    assert_eq!(entries(&page), "2:d2 3:c4");
    (0..500).for_each(|_| page.act(Action::Undo));
    assert_eq!(entries(&page), "");
}

#[test]
fn a_hint_points_at_a_mistake_first_and_is_counted_once() {
    let mut page = sample();
    page.click("d2 b3 d4");
    (0..2).for_each(|_| page.play(PlayAction::Hint));
    page.assert_says("Step 12 cannot be on d4");
    assert_eq!(page.marked(MarkKind::Fault), ["d4"]);
    assert_eq!(page.marked(MarkKind::Evidence), ["a3", "e2"]);
    page.accept_offer("Erase the wrong number");
    assert_eq!(entries(&page), "2:d2");
    let hints = page.follow_hints();
    page.assert_says(&format!("{} hints", hints + 1));
}

#[test]
fn the_first_puzzle_teaches_the_rule() {
    let mut page = sample();
    page.assert_says("Number every square from 1 to 23, each a knight's move from the one before.");
    page.follow_hints();
    page.play(PlayAction::NextPuzzle);
    assert!(!page.status().contains("Number every square"));
}

#[test]
fn today_s_puzzle_goes_by_the_local_date() {
    let late = Clock { milliseconds: NOON.milliseconds + 11.5 * DAY / 24.0, ..NOON };
    for (clock, date) in [
        (late, "2026-03-14"),
        (Clock { minutes_ahead: 30, ..late }, "2026-03-15"),
        (Clock { minutes_ahead: -721, ..NOON }, "2026-03-13"),
    ] {
        let mut page = Page::choosing(Vec::new());
        page.open_daily(clock);
        assert_eq!(page.address(), Puzzle::of_date(Level::DAILY, date.parse().unwrap()).to_link());
    }
}

#[test]
fn the_result_has_the_time_the_hints_the_streak_and_a_link_to_the_blank_puzzle() {
    let mut page = Page::choosing(Vec::new());
    page.open_daily(Clock { milliseconds: NOON.milliseconds - DAY, ..NOON });
    page.follow_hints();
    page.open_daily(NOON);
    let blank = page.address().to_owned();
    page.clock.milliseconds += 67_000.0;
    page.follow_hint();
    // Neither an hour away nor a restart wipes the slate.
    page.clock.milliseconds += DAY / 24.0;
    page.play(PlayAction::Restart);
    page.reload();
    page.follow_hints();
    page.open_daily(page.clock);
    page.accept_offer("Copy result");
    let score = "Solved in 6:07, with 25 hints. Streak: 2 days.";
    assert_eq!(
        page.clipboard,
        format!("Knight's Tour: Medium puzzle of 2026-03-14\n{score}\n{blank}")
    );
    assert_eq!(entries(&Page::open(&blank)), "");
}

#[test]
fn a_solution_that_was_shown_or_sent_is_no_win() {
    let mut page = Page::choosing(Vec::new());
    page.open_daily(NOON);
    page.play(PlayAction::Finish);
    let mut friend = Page::choosing(Vec::new());
    friend.clock = NOON;
    friend.visit(page.address());
    for mut page in [page, friend] {
        page.act(Action::Undo);
        page.follow_hints();
        page.assert_says("filled in for you");
        assert!(page.state.verdict().offers.is_empty());
        assert!(!page.daily_news().contains("Streak"));
    }
}

#[test]
fn a_link_whose_clues_leave_a_choice_is_refused() {
    let clues = Pin::parse_list("1:a1 25:e5").unwrap();
    let problem = Problem::from(Board::new(Size::new(5, 5).unwrap())).with_pins(clues).unwrap();
    let name = Name { level: Level::Easy, origin: SeedOrDate::Seed(0) };
    let link = Link::new(problem.with_any_start(), Content::Puzzle { name, entries: Vec::new() });
    assert_eq!(Page::open(&link.to_string()).alert(), "This link's clues make no puzzle.");
}

#[test]
fn a_puzzle_prints_blank_with_its_rule_and_the_answer_on_a_second_page() {
    let mut page = sample();
    page.click("d2");
    let [blank, answer] = &page.state.sheets()[..] else { panic!("two pages") };
    assert!(blank.paragraphs[0].to_string().contains("from 1 to 23"));
    assert!(answer.heading.to_string().ends_with("the answer"));
    let has_path = |sheet: &crate::state::share::Sheet| matches!(&sheet.boards[0].1, crate::picture::Printed::Svg(svg) if svg.contains("\"path\""));
    assert_eq!([blank, answer].map(has_path), [false, true]);
}

//! The daily puzzle's result, its streak and its calendar.

use super::{DAY, NOON};
use crate::puzzle::{Level, Puzzle};
use crate::state::play::{DayState, PlayAction};
use crate::state::tests::Page;
use crate::state::{Action, Clock, Event};

fn on_todays_puzzle() -> Page {
    let mut page = Page::choosing(Vec::new());
    page.open_daily(NOON);
    page
}

fn link(date: &str) -> String {
    Puzzle::of_date(Level::DAILY, date.parse().unwrap()).to_link()
}

#[test]
fn a_solved_puzzle_stays_solved() {
    let mut page = on_todays_puzzle();
    page.follow_hint();
    let mut stale = page.reopened();
    stale.open_daily(NOON);
    page.follow_hints();
    let news = "Solved in 0:00, with 24 hints. Streak: 1 day.";
    stale.hear_from(&page);
    stale.play(PlayAction::Hint);
    page.hear_from(&stale);
    page.act(Action::Undo);
    page.assert_says("Your result stands.");
    assert!([&page, &stale].iter().all(|it| it.reopened().daily_news() == news));
    page.clock.milliseconds += 9_000.0;
    page.follow_hints();
    page.assert_says(news);
    assert!(page.listed().is_empty() && !page.state.play.daily_waits(NOON));
}

#[test]
fn yesterday_s_and_tomorrow_s_puzzles_add_to_the_streak_in_any_order() {
    let mut page = on_todays_puzzle();
    page.follow_hints();
    for (date, streak) in [("2026-03-12", 1), ("2026-03-13", 3), ("2026-03-15", 4)] {
        page.visit(&link(date));
        page.follow_hints();
        assert!(page.reopened().daily_news().contains(&format!("Streak: {streak} day")), "{date}");
    }
}

#[test]
fn a_friend_s_numbers_earn_no_result_until_the_board_is_blank() {
    let mut friend = on_todays_puzzle();
    (0..3).for_each(|_| friend.follow_hint());
    let mut page = on_todays_puzzle();
    page.visit(friend.address());
    page.assert_says("To earn a result, choose Restart");
    page.play(PlayAction::Restart);
    page.act(Action::Undo);
    page.reload();
    page.assert_says("To earn a result, choose Restart");
    page.play(PlayAction::Restart);
    page.reload();
    page.follow_hints();
    page.assert_says("with 24 hints. Streak: 1 day.");
}

#[test]
fn a_reload_keeps_the_time_and_the_hint_and_time_out_of_view_is_not_counted() {
    let mut page = on_todays_puzzle();
    page.clock.milliseconds += 40_000.0;
    page.reload();
    assert!(page.listed().is_empty());
    page.play(PlayAction::Hint);
    let hint = page.status();
    page.clock.milliseconds += 20_000.0;
    page.reload();
    assert_eq!(page.status(), hint);
    page.send(Event::InView(false));
    page.clock.milliseconds += 100_000.0;
    page.send(Event::InView(true));
    page.clock.milliseconds += 5_000.0;
    page.play(PlayAction::Choose);
    page.play(PlayAction::Today);
    page.follow_hints();
    page.assert_says("Solved in 1:05, with 24 hints.");
}

#[test]
fn midnight_brings_a_new_puzzle_and_the_calendar_keeps_the_old() {
    let mut page = on_todays_puzzle();
    page.follow_hints();
    page.play(PlayAction::Day("2026-03-02".parse().unwrap()));
    page.follow_hint();
    page.play(PlayAction::Choose);
    page.clock.milliseconds += DAY / 2.0;
    page.send(Event::NewDay);
    page.settle();
    let play = &page.state.play;
    assert_eq!(page.daily_news(), "The same for everyone, and new at midnight. Streak: 1 day.");
    assert_eq!(play.daily_puzzle(page.clock).unwrap().to_link(), link("2026-03-15"));
    let states = [2, 14, 15, 16].map(|day| play.month(page.clock)[day - 1].1);
    assert_eq!(states, [DayState::Begun, DayState::Solved, DayState::Open, DayState::Future]);
    page.play(PlayAction::MonthsBack(13));
    assert_eq!(page.state.play.month(page.clock).last().unwrap().0.to_string(), "2025-02-28");
}

#[test]
fn the_best_time_is_the_quickest_with_the_fewest_hints() {
    let mut page = Page::choosing(Vec::new());
    for (seed, seconds, takes_hint) in [(1, 90, false), (2, 70, false), (3, 10, true)] {
        let puzzle = Puzzle::new(Level::Easy, seed);
        page.visit(&puzzle.to_link());
        page.clock.milliseconds += f64::from(seconds) * 1000.0;
        if takes_hint {
            page.follow_hints();
        }
        for step in puzzle.solution().path().windows(2) {
            if page.state.scene(0).path.step_on(step[1]).is_none() {
                page.act(Action::Pick(step[1]));
            }
        }
    }
    let page = page.reopened();
    let results = page.state.play.saves.results();
    assert_eq!(results.best(Level::Easy).map(|win| win.milliseconds), Some(70_000));
    assert_eq!((results.count(Level::Easy), results.best(Level::Hard)), (3, None));
}

#[test]
fn a_game_keeps_its_hour_when_summer_time_begins() {
    let mut page = Page::open("#size=6&mode=play");
    page.clock = NOON;
    page.click("a1");
    let clock_at = |milliseconds| Clock {
        milliseconds,
        minutes_ahead: if milliseconds > NOON.milliseconds + DAY { 120 } else { 60 },
    };
    let listings = page.state.play.listings(clock_at(NOON.milliseconds + 30.0 * DAY), clock_at);
    assert_eq!(listings[0].detail.to_string(), "on a1, 2026-03-14 at 13:00");
}

use crate::model::Square;
use crate::state::play::PlayAction;
use crate::state::play::saves::Saves;
use crate::state::tests::Page;
use crate::state::{Action, Shelf};

const VERSION_1: &str = include_str!("../../../../tests/data/saves-1.txt");
const VERSION_2: &str = include_str!("../../../../tests/data/saves-2.json");

fn first_release(text: &str) -> Vec<(Shelf, String)> {
    vec![(Saves::FIRST_SHELF, text.into())]
}

/// As the browser reads them: the present shelf, and then the first release's.
fn reopened(page: &Page) -> Page {
    let mut storage = page.storage.clone();
    storage.sort_by_key(|(shelf, _)| *shelf == Saves::FIRST_SHELF);
    Page::choosing(storage)
}

#[test]
fn a_game_outlasts_a_reload_and_another_game_s_link() {
    let mut page = Page::open("#size=6&mode=play");
    page.click("a1 b3 c5");
    let moves = page.squares();
    let mut page = Page::open_with_storage("#size=5&mode=play&start=c3", page.storage);
    page.click("a2");
    let mut page = Page::choosing(page.storage);
    page.resume(0);
    assert_eq!(page.squares().len(), 2);
    page.resume(1);
    assert_eq!(page.squares(), moves);
}

#[test]
fn version_1_of_saved_games_opens_and_a_bad_line_costs_one_game() {
    let mut page = Page::choosing(first_release(
        "knights-tour games 1\n3 0 0 3 #moves=1geCb5112f742&size=6x7&mode=play\n\
         7 2 0 3 #moves=1geCb5112f742&size=6x6&mode=play",
    ));
    assert_eq!(page.listed(), ["6x6, 3 of 36 squares: a1 to c5"]);
    page.resume(0);
    assert_eq!(page.squares(), Square::parse_list("a1 b3 c5").unwrap());
    page.play(PlayAction::Finish);
    page.assert_says("2 hints and 33 steps");
}

#[test]
fn version_1_keeps_its_order_its_puzzles_its_moves_to_redo_and_the_solver_s_share() {
    let mut page = Page::choosing(first_release(VERSION_1));
    assert_eq!(
        page.listed(),
        [
            "4x3, 5 of 12 squares: a3 to d2",
            "6x6, 7 of 32 squares: a3 to d6, 4 holes, 7 pins",
            "6x6, 3 of 36 squares: a1 to c5",
        ]
    );
    page.resume(0);
    (5..12).for_each(|_| page.act(Action::Redo));
    page.assert_says("1 hint and 9 steps by the solver");
}

#[test]
fn a_game_of_version_1_is_taken_in_once_and_its_old_save_is_left_alone() {
    let mut page = Page::choosing(first_release(VERSION_1));
    page.play(PlayAction::Forget(page.state.play.listings(page.clock)[0].id));
    page.resume(2);
    page.click("a6");
    let page = reopened(&page);
    assert_eq!(page.listed().len(), 2);
    assert!(page.listed()[0].starts_with("6x6, 4 of 36"));
    assert!(page.storage.contains(&first_release(VERSION_1)[0]));
}

#[test]
fn version_2_opens_with_its_games_its_undo_its_streak_and_its_preferences() {
    let mut page = Page::choosing(vec![(Saves::SHELF, VERSION_2.into())]);
    page.clock.milliseconds = 1_773_489_600_000.0;
    assert_eq!(
        page.listed(),
        [
            "Medium puzzle of 2026-03-14: 23 squares left, today at 09:30",
            "6x6, 2 of 36 squares: a1 to b3, 2026-03-13 at 09:30",
        ]
    );
    assert_eq!(page.state.play.daily_news(page.clock), "You have begun it. Streak: 3 days.");
    assert!(!page.state.play.saves.preferences().coach);
    page.play(PlayAction::Today);
    page.act(Action::Redo);
    page.act(Action::Undo);
    page.act(Action::Undo);
    (0..24).for_each(|_| page.follow_hint());
    page.assert_says("Solved in 1:05, with 25 hints. Streak: 4 days.");
}

#[test]
fn a_damaged_game_of_version_2_costs_one_game() {
    let damages = [
        ("\"steps\": 2", "\"steps\": 4"),
        ("\"kind\": \"free\"", "\"kind\": \"chess\""),
        ("3:c4", "3:z9"),
        ("3:c4", "3:a1"),
        ("3:c4", "1:b5"),
        ("3:c4", "4000000000:c4"),
        ("level=medium", "level=hard"),
    ];
    for (sound, damaged) in damages {
        let page = Page::choosing(vec![(Saves::SHELF, VERSION_2.replace(sound, damaged))]);
        assert_eq!(page.listed().len(), 1, "{damaged}");
    }
}

#[test]
fn two_tabs_that_play_on_in_one_game_keep_both() {
    let mut one = Page::open("#size=6&mode=play");
    one.click("a1 b3");
    let mut other = Page::open_with_storage(one.address(), one.storage.clone());
    one.click("c5 a6 b4");
    other.hear_from(&one);
    other.click("d4 e6");
    one.hear_from(&other);
    one.click("a2");
    let mut listed = reopened(&one).listed();
    listed.sort();
    assert_eq!(listed.len(), 2);
    assert!(listed[0].contains("a1 to e6") && listed[1].contains("a1 to a2"), "{listed:?}");
}

#[test]
fn storage_that_refuses_a_write_does_not_undo_the_games_in_memory() {
    let mut page = Page::open("#size=6&mode=play");
    page.click("a1");
    page.reload();
    let stale = Page::open_with_storage("", page.storage.clone());
    page.click("b3");
    page.hear_from(&stale);
    assert!(page.listed()[0].contains("a1 to b3"));
}

#[test]
fn games_that_look_alike_have_different_labels() {
    let mut page = Page::choosing(Vec::new());
    for _ in 0..3 {
        page.click("a1");
        page.play(PlayAction::Choose);
    }
    let mut listed = page.listed();
    listed.dedup();
    assert_eq!(listed.len(), 3, "{listed:?}");
}

#[test]
fn a_forgotten_game_keeps_its_row_and_can_be_restored() {
    let mut page = Page::choosing(first_release(VERSION_1));
    let rows = |page: &Page| -> Vec<u32> {
        page.state.play.listings(page.clock).iter().map(|listing| listing.id).collect()
    };
    let (before, listed) = (rows(&page), page.listed());
    (0..2).for_each(|_| page.play(PlayAction::Forget(before[0])));
    assert_eq!((rows(&page), reopened(&page).listed().len()), (before, 2));
    page.act(Action::Undo);
    assert_eq!(reopened(&page).listed(), listed);
}

#[test]
fn the_latest_twenty_unfinished_games_are_kept_however_many_are_finished() {
    let mut page = Page::choosing(Vec::new());
    for round in 0..50 {
        page.click("a1");
        if round >= 25 {
            page.play(PlayAction::Finish);
        }
        page.play(PlayAction::Choose);
    }
    let listed = reopened(&page).listed();
    assert!(
        listed.len() >= 19 && listed.len() <= 20 && listed[0].ends_with("game 25"),
        "{listed:?}"
    );
}

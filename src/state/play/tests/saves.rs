use crate::model::Square;
use crate::state::play::PlayAction;
use crate::state::tests::Page;
use crate::state::{Action, StorageKey};

const VERSION_1: &str = include_str!("../../../../tests/data/saves-1.txt");
const VERSION_2: &str = include_str!("../../../../tests/data/saves-2.json");

fn first_release(text: &str) -> Vec<(StorageKey, String)> {
    vec![(StorageKey::Version1, text.into())]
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
    page.forget(0);
    page.resume(2);
    page.click("a6");
    let page = page.reopened();
    assert_eq!(page.listed().len(), 2);
    assert!(page.listed()[0].starts_with("6x6, 4 of 36"));
    assert!(page.storage.contains(&first_release(VERSION_1)[0]));
}

#[test]
fn version_2_opens_with_its_games_its_undo_its_streak_and_its_preferences() {
    let mut page = Page::choosing(vec![(StorageKey::Version2, VERSION_2.into())]);
    page.clock.milliseconds = 1_773_489_600_000.0;
    assert_eq!(
        page.listed(),
        [
            "Medium puzzle of 2026-03-14: 23 squares left, today at 09:30",
            "6x6, 2 of 36 squares: a1 to b3, 2026-03-13 at 09:30",
        ]
    );
    assert_eq!(page.daily_news(), "You have begun it. Streak: 3 days.");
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
        let page = Page::choosing(vec![(StorageKey::Version2, VERSION_2.replace(sound, damaged))]);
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
    let mut listed = one.reopened().listed();
    listed.sort();
    assert_eq!(listed.len(), 2);
    assert!(listed[0].contains("a1 to e6") && listed[1].contains("a1 to a2"), "{listed:?}");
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
    let rows =
        |page: &Page| -> Vec<u64> { page.rows().iter().map(|listing| listing.game.id).collect() };
    let (before, listed) = (rows(&page), page.listed());
    (0..2).for_each(|_| page.play(PlayAction::Forget(before[0])));
    assert_eq!((rows(&page), page.reopened().listed().len()), (before, 2));
    page.act(Action::Undo);
    assert_eq!(page.reopened().listed(), listed);
}

#[test]
fn version_2_keeps_every_game_and_a_solved_puzzle_s_result() {
    let mut player = Page::choosing(Vec::new());
    player.open_daily(super::NOON);
    player.follow_hints();
    let solved = player.storage.iter().find(|(key, _)| matches!(key, StorageKey::Game(_)));
    let mut save: serde_json::Value = serde_json::from_str(VERSION_2).unwrap();
    let mut games = vec![serde_json::from_str(&solved.unwrap().1).unwrap()];
    for id in 10..50 {
        games.push(save["games"][1].clone());
        games.last_mut().unwrap()["id"] = id.into();
    }
    save["games"] = games.into();
    let mut page = Page::choosing(vec![(StorageKey::Version2, save.to_string())]);
    page.clock = super::NOON;
    assert_eq!(page.listed().len(), 40);
    assert_eq!(page.daily_news(), "Solved in 0:00, with 24 hints. Streak: 4 days.");
}

#[test]
fn a_game_that_version_2_took_from_version_1_is_there_once() {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let taken = crc.checksum(VERSION_1.lines().last().unwrap().as_bytes());
    let second = VERSION_2.replace("\"imported\": []", &format!("\"imported\": [{taken}]"));
    let page =
        Page::choosing([first_release(VERSION_1), vec![(StorageKey::Version2, second)]].concat());
    assert_eq!(page.listed().len(), 4, "{:?}", page.listed());
}

#[test]
fn version_3_opens_from_storage_and_from_a_file() {
    let text = include_str!("../../../../tests/data/saves-3.json");
    let file: serde_json::Value = serde_json::from_str(text).unwrap();
    let mut storage = vec![(StorageKey::Results(0), text.to_owned())];
    for mut game in file["games"].as_array().unwrap().clone() {
        game["version"] = 3.into();
        storage.push((StorageKey::Game(game["id"].as_u64().unwrap()), game.to_string()));
    }
    let mut opened = Page::choosing(Vec::new());
    opened.act(Action::OpenBackup(text.into()));
    for mut page in [opened.reopened(), Page::choosing(storage)] {
        page.clock = super::NOON;
        assert_eq!(page.daily_news(), "You have begun it. Streak: 2 days.");
        assert_eq!(page.listed()[1], "6x6, 2 of 36 squares: a1 to b3, 2026-03-13 at 09:30");
        page.resume(0);
        page.assert_says("Hint");
    }
}

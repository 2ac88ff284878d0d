//! No saved game is dropped unasked: not by other games, other tabs, full storage or damage.

use super::{NOON, random_play_action};
use crate::drawing::MarkKind;
use crate::puzzle::{Level, Puzzle};
use crate::random::Random;
use crate::state::play::progress::GameState;
use crate::state::play::{PlayAction, Screen};
use crate::state::tests::Page;
use crate::state::view::{Switch, ViewAction};
use crate::state::{Action, PlaybackAction, StorageKey};

fn begin_games(page: &mut Page, count: usize) {
    for _ in 0..count {
        page.click("a1");
        page.play(PlayAction::Choose);
    }
}

fn backup(page: &mut Page) -> String {
    page.act(Action::SaveBackup);
    String::from_utf8(page.downloads.pop().unwrap().1).unwrap()
}

#[test]
fn every_game_is_kept() {
    let mut page = Page::choosing(Vec::new());
    begin_games(&mut page, 60);
    assert_eq!(page.reopened().listed().len(), 60);
}

#[test]
fn full_storage_is_said_and_the_player_chooses_what_goes() {
    let mut page = Page::choosing(Vec::new());
    begin_games(&mut page, 3);
    page.quota = page.storage.iter().map(|(_, text)| text.len()).sum::<usize>() + 20;
    page.click("c3");
    assert!(page.alert().contains("storage is full"));
    page.click("d5");
    page.hear_from(&page.reopened());
    page.assert_says("storage is full");
    assert_eq!((page.listed().len(), page.reopened().listed().len()), (4, 3));
    page.accept_offer("Choose games to forget");
    page.forget(3);
    assert!(!page.status().contains("full"));
    assert!(page.reopened().listed()[0].contains("c3 to d5"));
}

#[test]
fn what_cannot_be_read_is_never_overwritten_and_goes_into_the_file() {
    let newer = r#"{"version":4,"preferences":{},"results":[]}"#;
    for text in ["\0{]", newer] {
        let keys = [
            StorageKey::Version1,
            StorageKey::Version2,
            StorageKey::Results(0),
            StorageKey::Game(1),
        ];
        let unread = keys.map(|key| (key, text.to_owned()));
        let mut page = Page::choosing(unread.to_vec());
        begin_games(&mut page, 2);
        page.open_daily(NOON);
        page.follow_hints();
        let mut page = page.reopened();
        assert!(unread.iter().all(|it| page.storage.contains(it)));
        assert_eq!((page.listed().len(), page.state.play.saves.unread_count()), (2, 4));
        assert!(page.daily_news().contains("Streak"));
        let file: serde_json::Value = serde_json::from_str(&backup(&mut page)).unwrap();
        assert_eq!(file["set_aside"]["knights-tour.play"], text);
    }
}

#[test]
fn a_game_that_another_tab_takes_another_way_is_kept_too() {
    let mut one = Page::open("#size=6&mode=play");
    one.click("a1 b3 c5 a6 b4 a2");
    let mut other = Page::open_with_storage(one.address(), one.storage.clone());
    other.act(Action::Playback(PlaybackAction::Seek(1)));
    one.hear_from(&other);
    assert_eq!(one.listed().len(), 1);
    other.click("c2");
    one.hear_from(&other);
    one.play(PlayAction::Choose);
    let listed = one.reopened().listed().concat();
    assert!(listed.contains("a1 to a2") && listed.contains("a1 to c2"), "{listed}");
}

#[test]
fn a_file_is_merged_with_what_is_there_however_often_it_is_opened() {
    let mut phone = Page::open("#size=6&mode=play");
    phone.click("a1 b3");
    phone.act(Action::View(ViewAction::Set(Switch::Numbers, false)));
    let early = backup(&mut phone);
    phone.click("c5");
    phone.open_daily(NOON);
    phone.follow_hints();
    let late = backup(&mut phone);
    let mut laptop = Page::choosing(Vec::new());
    laptop.act(Action::View(ViewAction::Set(Switch::Path, false)));
    laptop.act(Action::OpenBackup(early.clone()));
    laptop.click("h8");
    laptop.visit(&Puzzle::of_date(Level::DAILY, "2026-03-13".parse().unwrap()).to_link());
    laptop.follow_hints();
    for file in [&late, &early, &late] {
        laptop.act(Action::OpenBackup(file.clone()));
    }
    laptop.clock = NOON;
    let mut laptop = laptop.reopened();
    let settings = laptop.state.view.settings.clone();
    assert!(!settings.is_on(Switch::Numbers) && !settings.is_on(Switch::Path));
    assert_eq!(laptop.daily_news(), "Solved in 0:00, with 24 hints. Streak: 2 days.");
    let (listed, storage) = (laptop.listed(), laptop.storage.clone());
    assert!(listed.len() == 2 && listed.concat().contains("a1 to c5"), "{listed:?}");
    let newer = late.replacen("\"version\":3", "\"version\":4", 1);
    for (text, cause) in [("[]", "not a file"), (&late[..200], "damaged"), (&newer, "newer")] {
        laptop.act(Action::OpenBackup(text.into()));
        assert!(laptop.alert().contains(cause) && laptop.storage == storage, "{text}");
    }
}

fn on_screen(page: &Page) -> Option<GameState> {
    match &page.state.play.screen {
        Screen::Free(free) => Some(GameState::Free(free.game().record())),
        Screen::Puzzle(solving) => Some(GameState::Puzzle(solving.attempt().clone().into())),
        _ => None,
    }
}

fn saved(page: &Page) -> Vec<GameState> {
    page.state.play.saves.games().filter(|it| it.is_begun()).map(|it| it.state.clone()).collect()
}

/// Does one thing, and gives the game that the player has thereby asked to change or forget.
fn act_at_random(page: &mut Page, file: &mut String, random: &mut Random) -> Option<GameState> {
    let mut asked = on_screen(page);
    let moves = page.marked(MarkKind::Move);
    match random.below(12) {
        0 => page.reload(),
        1 => *file = backup(page),
        2 => page.act(Action::OpenBackup(file.clone())),
        3 => page.act(Action::Undo),
        4 if page.state.play.is_puzzle() => {
            page.play(PlayAction::Restart);
            page.follow_hints();
        }
        4 if !page.rows().is_empty() => page.resume(0),
        5..9 if !moves.is_empty() => page.click(&moves[random.below(moves.len() as u32) as usize]),
        5 => page.click("a1"),
        _ => {
            let action = random_play_action(page, random);
            if let Action::Play(PlayAction::Forget(id)) = action {
                asked = page.state.play.saves.game(id).map(|game| game.state.clone());
            }
            page.act(action);
        }
    }
    asked
}

#[test]
fn two_tabs_at_random_lose_no_game_and_no_result() {
    let (mut most_games, mut most_results) = (0, 0);
    for seed in 0..25 {
        let mut tabs = [(); 2].map(|()| Page::open("#size=5&mode=play"));
        let (mut random, mut file) = (Random::new(seed), String::new());
        for turn in 0..120 {
            if random.below(4) == 0 {
                tabs.reverse();
            }
            let [page, other] = &mut tabs;
            page.clock.milliseconds = f64::from(random.below(2) + turn);
            let (before, results) = (saved(page), page.state.play.saves.results().clone());
            let other_s = on_screen(other)
                .filter(|it| before.iter().any(|saved| saved.includes(it) && it.includes(saved)));
            let asked = act_at_random(page, &mut file, &mut random);
            other.hear_from(page);
            page.hear_from(other);
            let fresh = Page::open_with_storage("#size=1", page.storage.clone());
            let (after, context) = (saved(&fresh), format!("seed {seed}, turn {turn}"));
            let is_kept = |game: &GameState| after.iter().any(|it| it.includes(game));
            let is_asked = |game: &GameState| asked.as_ref().is_some_and(|it| it.includes(game));
            assert!(before.iter().all(|game| is_kept(game) || is_asked(game)), "{context}");
            let was_forgotten = page.state.play.is_choosing();
            assert!(was_forgotten || other_s.iter().all(is_kept), "{context}");
            let mut all = fresh.state.play.saves.results().clone();
            all.merge(&results);
            assert_eq!(&all, fresh.state.play.saves.results(), "{context}");
            (most_games, most_results) = (most_games.max(after.len()), most_results.max(all.len()));
        }
    }
    assert!(most_games > 5 && most_results > 1, "{most_games} {most_results}");
}

use super::Page;
use crate::model::{Answer, Board, Size, Square};
use crate::random::Random;
use crate::samples::{all_tours, one_of, rectangle};
use crate::state::{Action, Edit, Mode, PlayAction, Setting, Transport};

fn play(page: &mut Page, action: PlayAction) {
    page.act(Action::Play(action));
}

#[test]
fn the_coach_and_the_way_back_agree_with_brute_force() {
    let tours = all_tours(&rectangle(5, 5), "a1".parse().unwrap());
    let can_finish = |moves: &[Square]| tours.iter().any(|tour| tour.starts_with(moves));
    let mut random = Random::new(1);
    for _ in 0..100 {
        let mut page = Page::open("#size=5&mode=play");
        page.act(Action::Toggle(Setting::Coach));
        page.click("a1");
        while let moves @ [_, ..] = &page.state.game().unwrap().legal_moves()[..] {
            page.act(Action::Pick(one_of(moves, &mut random)));
            assert_eq!(page.answer() != "none", can_finish(&page.squares()));
        }
        let moves = page.squares();
        if page.answer() == "none" {
            page.accept_offer("Back to the last good position");
            let kept = page.squares().len();
            assert!(can_finish(&moves[..kept]) && !can_finish(&moves[..=kept]));
        }
    }
}

#[test]
fn hints_alone_solve_every_level_of_puzzle() {
    use crate::puzzle::Level;
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let mut page = Page::open("#mode=play");
        play(&mut page, PlayAction::ChooseLevel(level));
        play(&mut page, PlayAction::NewPuzzle { seed: "7".into(), spare_seed: 0 });
        let squares = page.state.problem().board().square_count();
        for _ in 0..squares {
            play(&mut page, PlayAction::Hint);
            page.act(Action::Pick(page.state.play.coach.hint.unwrap()));
        }
        assert_eq!(page.answer(), "tour");
        assert!(page.state.verdict().detail.contains(&format!("{squares} hints")));
    }
}

#[test]
fn a_coach_that_runs_out_of_time_does_not_say_no() {
    let mut page = Page::open("#size=1200&mode=play&start=a1");
    page.worker.milliseconds_a_look = 10_000.0;
    play(&mut page, PlayAction::Hint);
    assert_eq!((page.answer(), page.state.play.coach.hint), ("unknown", None));
    assert!(matches!(
        crate::solve(page.state.problem(), std::time::Duration::MAX),
        Answer::Tour(_)
    ));
}

#[test]
fn a_game_outlasts_a_reload_and_another_game_s_link() {
    let mut page = Page::open("#size=6&mode=play");
    page.click("a1 b3 c5");
    let moves = page.squares();
    let mut page = Page::open_with_storage("#size=5&mode=play&start=c3", &page.storage);
    page.click("a2");
    let mut page = Page::open_with_storage("", &page.storage);
    page.act(Action::Switch(Mode::Play));
    assert_eq!(page.squares().len(), 2);
    let other = page.state.other_games().next().unwrap().id();
    play(&mut page, PlayAction::Resume(other));
    assert_eq!(page.squares(), moves);
}

#[test]
fn version_1_of_saved_games_opens_and_a_bad_line_costs_one_game() {
    let storage = "knights-tour games 1\n3 0 0 3 #moves=1geCb5112f742&size=6x7&mode=play\n\
                   7 2 0 3 #moves=1geCb5112f742&size=6x6&mode=play";
    let mut page = Page::open_with_storage("", storage);
    page.act(Action::Switch(Mode::Play));
    assert_eq!(page.squares(), Square::parse_list("a1 b3 c5").unwrap());
    assert_eq!(page.state.other_games().count(), 0);
}

#[test]
fn looking_back_at_an_earlier_step_loses_no_move() {
    for step in [0, 1] {
        let mut page = Page::open("#size=6&mode=play");
        page.click("a1 b3 c5 a6");
        page.act(Action::Transport(Transport::Seek(step)));
        let mut page = Page::open_with_storage(&page.state.link, &page.storage);
        assert_eq!(page.squares().len(), step as usize);
        page.act(Action::Switch(Mode::Solve));
        assert_eq!(page.squares().len(), 36);
        page.click("c3");
        page.act(Action::Switch(Mode::Play));
        page.act(Action::Transport(Transport::Last));
        assert_eq!(page.squares().len(), 4);
    }
}

#[test]
fn a_link_to_an_earlier_position_keeps_the_hints_and_spares_the_game() {
    let mut page = Page::open("#size=5&mode=play&start=a1");
    play(&mut page, PlayAction::Hint);
    let earlier = page.state.link.clone();
    page.click("b3 a5");
    page.act(Action::Open(earlier));
    play(&mut page, PlayAction::Finish);
    assert!(page.state.verdict().detail.contains("1 hint and 24 steps"));
    assert_eq!(
        page.state.other_games().map(|game| game.label()).collect::<String>(),
        "5x5, 3 of 25 squares"
    );
}

#[test]
fn the_solver_s_steps_are_never_credited_to_the_player() {
    let mut page = Page::open("#size=5");
    page.act(Action::Transport(Transport::Last));
    play(&mut page, PlayAction::TakeOver);
    assert!(page.state.verdict().detail.contains("24 steps by the solver"));
    page.act(Action::Transport(Transport::Seek(23)));
    play(&mut page, PlayAction::Finish);
    assert!(page.state.verdict().detail.contains("24 steps by the solver"));
}

#[test]
fn restart_replaces_the_saved_attempt() {
    let mut page = Page::open("#size=6&mode=play");
    page.click("a1");
    play(&mut page, PlayAction::Restart);
    assert_eq!(page.state.other_games().count(), 0);
}

#[test]
fn new_conditions_are_offered_beside_a_game_under_way() {
    let mut page = Page::open("#size=6&mode=play");
    page.click("a1");
    page.act(Action::Switch(Mode::Solve));
    page.act(Action::Edit(Edit::ToggleClosed));
    page.act(Action::Switch(Mode::Play));
    page.accept_offer("New game");
    assert!(page.state.problem().is_closed() && page.squares().is_empty());
}

#[test]
fn a_new_size_leaves_a_puzzle_behind() {
    let mut page = Page::open("#mode=play");
    play(&mut page, PlayAction::NewPuzzle { seed: "1".into(), spare_seed: 0 });
    page.act(Action::Edit(Edit::Resize(Size::CHESSBOARD)));
    assert_eq!(page.state.problem(), &Board::new(Size::CHESSBOARD).into());
}

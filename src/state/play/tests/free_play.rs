use crate::drawing::MarkKind;
use crate::model::{Answer, Size, Square};
use crate::random::Random;
use crate::samples::{all_tours, one_of, rectangle};
use crate::state::play::PlayAction;
use crate::state::question::Edit;
use crate::state::solve::SolveAction;
use crate::state::tests::Page;
use crate::state::view::ViewAction;
use crate::state::{Action, Commit, Field, Mode, PlaybackAction};

fn seek(page: &mut Page, step: u32) {
    page.act(Action::Playback(PlaybackAction::Seek(step)));
}

#[test]
fn the_coach_and_the_way_back_agree_with_brute_force() {
    let tours = all_tours(&rectangle(5, 5), "a1".parse().unwrap());
    let can_finish = |moves: &[Square]| tours.iter().any(|tour| tour.starts_with(moves));
    let mut random = Random::new(1);
    for _ in 0..100 {
        let mut page = Page::open("#size=5&mode=play");
        page.click("a1");
        while let moves @ [_, ..] = &page.marked(MarkKind::Move)[..] {
            page.click(&one_of(moves, &mut random));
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
fn a_coach_that_runs_out_of_time_does_not_say_no() {
    let mut page = Page::open("#mode=play");
    page.worker.milliseconds_a_look = 10_000.0;
    page.visit("#size=1200&mode=play&start=a1");
    page.play(PlayAction::Hint);
    assert_eq!((page.answer(), page.marked(MarkKind::Hint)), ("unknown", Vec::new()));
    let answer = crate::solve(page.state.question(), std::time::Duration::MAX);
    assert!(matches!(answer, Answer::Tour(_)));
}

#[test]
fn the_coach_is_on_until_turned_off_and_a_reload_keeps_its_warning_and_the_switches() {
    let mut page = Page::open("#mode=play");
    page.play(PlayAction::OnwardCounts(true));
    page.click("b3 d4 c2 e3");
    page.reload();
    page.assert_says("This cannot be finished");
    assert!(page.state.scene(0).marks.iter().any(|mark| mark.number.is_some()));
    page.play(PlayAction::Coach(false));
    page.reload();
    assert_eq!((page.answer(), page.squares().len()), ("partial", 4));
}

#[test]
fn the_coach_counts_as_the_board_does() {
    let mut page = Page::open("#mode=play&pins=4:h8");
    page.click("a1");
    page.assert_says("step 4");
    page.act(Action::View(ViewAction::FromZero(true)));
    page.assert_says("step 3");
    assert!(!page.status().contains("step 4"), "{}", page.status());
}

#[test]
fn nobody_is_asked_to_begin_what_cannot_be_done() {
    for rules in ["size=5&closed=1", "size=4", "size=1001&closed=1", "size=6&holes=a1,c1"] {
        let mut page = Page::open(&format!("#mode=play&{rules}"));
        page.play(PlayAction::Coach(false));
        page.assert_says("No tour here");
    }
    Page::open("#size=5&mode=play").assert_says("green corner");
    Page::open("#size=6&mode=play").assert_says("Tap a square to begin");
}

#[test]
fn looking_back_at_an_earlier_step_loses_no_move() {
    for step in [0, 1] {
        let mut page = Page::open("#size=6&mode=play");
        page.click("a1 b3 c5 a6");
        seek(&mut page, step);
        page.reload();
        assert_eq!(page.squares().len(), step as usize);
        page.act(Action::Switch(Mode::Solve));
        page.click("c3");
        page.act(Action::Switch(Mode::Play));
        page.resume(0);
        page.act(Action::Playback(PlaybackAction::Last));
        assert_eq!(page.squares().len(), 4);
    }
}

#[test]
fn a_link_to_an_earlier_position_keeps_the_hints_and_spares_the_game() {
    let mut page = Page::open("#size=5&mode=play&start=a1");
    page.play(PlayAction::Hint);
    let earlier = page.address().to_owned();
    page.click("b3 a5");
    page.visit(&earlier);
    page.play(PlayAction::Finish);
    page.assert_says("1 hint and 24 steps");
    assert_eq!(page.listed(), ["5x5, 3 of 25 squares: a1 to a5, today at 00:00"]);
}

#[test]
fn the_solver_s_steps_are_never_credited_to_the_player() {
    let mut page = Page::open("#size=5&mode=play&start=a1");
    page.play(PlayAction::Hint);
    page.play(PlayAction::Finish);
    let (said, link) = (page.status(), page.address().to_owned());
    page.assert_says("1 hint and 24 steps by the solver");
    page.play(PlayAction::Choose);
    page.play(PlayAction::FreePlay);
    page.click("c3");
    page.back();
    page.back();
    assert_eq!(page.status(), said);
    assert_eq!(Page::open_with_storage(&link, page.storage.clone()).status(), said);
    Page::open(&link).assert_says("A finished tour");
    seek(&mut page, 23);
    page.play(PlayAction::Finish);
    page.assert_says("24 steps by the solver");
}

#[test]
fn steps_that_are_taken_over_are_not_credited_either() {
    let mut page = Page::open("#size=5");
    page.act(Action::Playback(PlaybackAction::Last));
    page.act(Action::Solve(SolveAction::TakeOver));
    page.assert_says("1 of 25 squares");
    page.act(Action::Switch(Mode::Solve));
    seek(&mut page, 23);
    page.act(Action::Solve(SolveAction::TakeOver));
    page.play(PlayAction::Finish);
    page.assert_says("2 steps by the solver. The first 23 steps were given.");
}

#[test]
fn one_undo_takes_back_a_restart_or_a_finish_and_neither_forgets_a_hint() {
    for action in [PlayAction::Restart, PlayAction::Finish] {
        let mut page = Page::open("#size=6&mode=play");
        page.click("a1 b3");
        page.follow_hint();
        let before = page.squares();
        page.play(action);
        let after = page.squares();
        page.act(Action::Undo);
        assert_eq!((page.squares(), page.listed().len()), (before, 1));
        page.act(Action::Redo);
        assert_eq!(page.squares(), after);
        page.reload();
        page.play(PlayAction::Finish);
        page.assert_says("1 hint");
    }
}

#[test]
fn restart_leaves_the_old_attempt_among_the_saved() {
    let mut page = Page::open("#size=6&mode=play");
    page.click("a1 b3");
    page.play(PlayAction::Restart);
    page.click("c3");
    assert!(page.listed()[1].contains("a1 to b3"), "{:?}", page.listed());
}

#[test]
fn closed_keeps_the_moves_that_were_undone() {
    let mut page = Page::open("#size=6&mode=play");
    page.click("a1 b3 c5 a6 b4");
    seek(&mut page, 2);
    page.edit(Edit::Closed(true));
    page.reload();
    seek(&mut page, 5);
    assert!(page.state.question().is_closed());
    assert_eq!((page.squares().len(), page.listed().len()), (5, 1));
}

#[test]
fn a_step_that_a_new_rule_forbids_is_named_and_undo_brings_it_back() {
    let mut page = Page::open("#size=5&mode=play&start=a1");
    page.play(PlayAction::Finish);
    page.edit(Edit::Closed(true));
    page.assert_says("That rule takes back 1 step");
    page.act(Action::Undo);
    assert_eq!((page.answer(), page.state.question().is_closed()), ("tour", false));
}

#[test]
fn a_typed_size_is_one_change_that_keeps_the_old_game() {
    let mut page = Page::open("#size=6&mode=play");
    page.click("a1 b3");
    page.type_in(Field::Width, "12", Commit::Entered);
    assert_eq!(page.state.question().size(), Size::new(12, 6).unwrap());
    page.assert_says("Undo returns to your 6x6 one");
    page.act(Action::Undo);
    assert_eq!((page.squares().len(), page.listed().len()), (2, 1));
}

#[test]
fn a_game_goes_on_after_a_look_at_another_tab_unless_the_question_has_changed() {
    let mut page = Page::open("#size=6&mode=play");
    page.click("a1");
    page.act(Action::Switch(Mode::Solve));
    page.act(Action::Switch(Mode::Play));
    assert_eq!(page.squares().len(), 1);
    page.act(Action::Switch(Mode::Solve));
    page.edit(Edit::Closed(true));
    page.act(Action::Switch(Mode::Play));
    page.reload();
    assert!(page.state.play.is_choosing() && page.listed().len() == 1);
    page.play(PlayAction::FreePlay);
    assert!(page.state.question().is_closed() && page.squares().is_empty());
}

#[test]
fn a_puzzle_of_the_first_release_is_the_game_that_it_was_and_keeps_its_board() {
    let mut page = Page::open(
        "#moves=1ge375b2b7&size=5x5&mode=play&holes=c5,e5,e4,a2,a1,c1\
         &pins=1:d3,4:b4,8:b2,11:e2,15:b1,19:c4",
    );
    assert!(!page.state.play.is_puzzle() && !page.state.play.has_size_row());
    page.assert_says("Tap d3 to begin");
    (0..19).for_each(|_| page.follow_hint());
    page.assert_says("tour, with 19 hints");
}

#[test]
fn a_hint_gives_a_reason_that_a_person_could_have_found() {
    let mut page = Page::open("#size=6&mode=play");
    page.click("d4 b3");
    page.play(PlayAction::Hint);
    page.assert_says("The corner a1 has one way left, c2.");
    assert_eq!(page.marked(MarkKind::Evidence), ["c2"]);
    page.click("a1");
    page.play(PlayAction::Hint);
    page.assert_says("Try c2: it leads to a full tour. It is the only legal move.");
}

#[test]
fn a_hint_says_fewest_only_when_that_is_so_and_nearly_always_has_a_reason() {
    let mut page = Page::open("#size=8&mode=play&start=d4");
    page.play(PlayAction::OnwardCounts(true));
    let (mut fewest, mut bare) = (0, 0);
    while page.answer() != "tour" {
        page.play(PlayAction::Hint);
        let marks = page.state.scene(0).marks;
        let hinted = marks.iter().find(|it| it.kind == MarkKind::Hint).unwrap().index;
        let moves = || marks.iter().filter(|it| it.kind == MarkKind::Move);
        if page.status().contains(" exits") {
            let own = moves().find(|it| it.index == hinted).unwrap().number;
            assert!(moves().all(|it| it.number >= own), "{}", page.status());
            fewest += 1;
        }
        bare += u32::from(page.status().ends_with("full tour."));
        page.act(Action::Pick(hinted));
    }
    assert!(fewest > 10 && bare < 5, "{fewest} {bare}");
}

#[test]
fn a_reload_does_not_count_a_hint_twice() {
    let mut page = Page::open("#size=5&mode=play&start=a1");
    page.play(PlayAction::Hint);
    page.reload();
    page.play(PlayAction::Hint);
    page.play(PlayAction::Finish);
    page.assert_says("1 hint and");
}

#[test]
fn the_way_back_blames_the_start_only_if_another_has_a_tour() {
    let mut page = Page::open("#size=5&mode=play");
    page.click("a1 b3 c5");
    page.edit(Edit::Closed(true));
    assert!(!page.status().contains("starts on"), "{}", page.status());
    page.assert_says("3 of the 24 to reach");
    let mut page = Page::open("#size=5&mode=play");
    page.click("b1 c3");
    page.accept_offer("Back to the last good position");
    page.assert_says("No tour starts on b1.");
}

use super::Page;
use crate::model::{Axes, Board, Problem, Tour};
use crate::state::links::LONGEST_ADDRESS;
use crate::state::solve::SolveAction;
use crate::state::view::{Settings, Switch, ViewAction};
use crate::state::watch::WatchAction;
use crate::state::{Action, Commit, Event, Field, Mode, PlaybackAction, Speed};

#[test]
fn each_question_is_one_history_entry_that_holds_its_tour() {
    let mut page = Page::open("");
    page.click("a1 e4");
    assert_eq!(page.history.len(), 3);
    assert!(page.history.iter().all(|entry| entry.link.contains("tour=")), "{:?}", page.history);
}

#[test]
fn cancelling_a_link_leaves_its_tour_in_the_address() {
    let link = Page::open("#size=20&variant=3").address().to_owned();
    let mut page = Page::open("");
    page.begin_visit(&link);
    page.act(Action::Solve(SolveAction::Cancel));
    assert_eq!((page.answer(), page.address()), ("unknown", link.as_str()));
    page.accept_offer("Open it");
    assert_eq!((page.answer(), page.address()), ("tour", link.as_str()));
}

#[test]
fn a_damaged_link_shows_no_tour_and_stays_in_the_address_to_be_mended() {
    for bad in ["#size=5&start=h8", "#tour=1d3e66c4e&size=10x6&start=c2"] {
        let mut page = Page::open("#size=6");
        let tour = page.squares();
        page.visit(bad);
        let status = page.status();
        assert!(!page.alert().is_empty() && status.contains(&page.alert()));
        page.act(Action::View(ViewAction::FromZero(true)));
        page.act(Action::CopyLink);
        assert!(page.squares().is_empty() && page.clipboard.is_empty());
        assert_eq!((page.answer(), page.address()), ("invalid", bad));
        assert_eq!(Page::open(bad).status(), status);
        page.click("e4");
        assert!(page.address().contains("start=e4") && page.history[1].link == bad);
        page.back();
        page.back();
        assert_eq!(page.squares(), tour);
        assert!(Page::open(&format!("{bad}&embed=1")).state.view.is_embedded());
    }
}

#[test]
fn going_back_does_not_bring_back_a_setting() {
    let mut page = Page::open("");
    page.act(Action::View(ViewAction::FromZero(true)));
    page.act(Action::View(ViewAction::Axes(Axes::XY)));
    page.click("e4");
    page.act(Action::View(ViewAction::FromZero(false)));
    page.act(Action::View(ViewAction::Axes(Axes::Chess)));
    page.back();
    page.click("h8");
    assert!(!page.address().contains("zero") && !page.address().contains("axes"));
}

#[test]
fn axes_name_and_read_squares_and_may_be_added_to_a_sealed_link() {
    let sealed = Page::open("#size=6x5&start=b1");
    let mut page = Page::open(&format!("{}&axes=row-col", sealed.address()));
    assert_eq!(page.squares(), sealed.squares());
    page.assert_says("from (4,1)");
    page.act(Action::View(ViewAction::Axes(Axes::XY)));
    assert_eq!(page.state.text_of(Field::Start), "(1,0)");
    page.type_in(Field::Start, "5,4", Commit::Entered);
    assert!(page.address().contains("axes=x-y&start=f5"), "{}", page.address());
    assert_eq!(Page::open("#size=6x5&start=5,4&axes=x-y").squares(), page.squares());
    Page::open_with_storage("#size=6x5", page.storage).assert_says("from (0,4)");
}

#[test]
fn a_reload_keeps_a_gallery_tour_s_name_and_the_step() {
    let mut page = Page::open("");
    page.act(Action::Solve(SolveAction::OpenExhibit(3)));
    page.act(Action::Playback(PlaybackAction::Seek(12)));
    let status = page.status();
    page.reload();
    assert!(page.state.solve.tour().unwrap().exhibit.is_some());
    assert_eq!((page.status(), page.state.solve.player.step()), (status, 12));
}

#[test]
fn a_link_opens_paused_on_its_step() {
    let page = Page::open(&format!("{}&step=20", Page::open("").address()));
    assert!(page.state.solve.player.step() == 20 && !page.state.is_running());
    assert!(page.address().contains("step=20"));
}

#[test]
fn a_reload_keeps_a_search_s_position_and_its_map() {
    let mut page = Page::open("#size=5&mode=watch&method=backtracking");
    page.act(Action::Watch(WatchAction::Map(true)));
    (0..40).for_each(|_| page.act(Action::Playback(PlaybackAction::Forward)));
    let path = page.squares();
    page.reload();
    assert_eq!((page.squares(), page.state.watch.steps()), (path, 40));
    let summary = page.state.watch.map.as_ref().unwrap().summary().unwrap();
    let summary = page.state.wording().say(summary);
    assert!(summary.contains("of 25 starts"), "{summary}");
}

#[test]
fn a_far_step_of_a_search_is_reached_a_frame_at_a_time() {
    let mut page = Page::open("#mode=watch&method=backtracking&step=100000");
    assert!(page.state.is_running() && page.address().contains("step=100000"));
    (0..50).for_each(|_| page.send(Event::Tick(16.0)));
    assert_eq!((page.state.watch.steps(), page.state.is_running()), (100_000, false));
}

#[test]
fn settings_outlast_a_reload_and_other_people_s_links() {
    let mut page = Page::open("");
    page.act(Action::View(ViewAction::Set(Switch::Numbers, false)));
    page.visit("#size=5&zero=1&look=ink");
    let appearance = Page::open_with_storage("", page.storage).state.appearance();
    assert!(!appearance.numbers && !appearance.wording.from_zero && appearance.look.is_none());
}

#[test]
fn version_1_of_the_settings_opens_and_damage_gives_the_defaults() {
    let stored = r#"{"version":1,"numbers":true,"path":false,"single_keys":false,"from_zero":true,"look":"Ink","tour_speed":{"PerSecond":10},"search_speed":"Fastest"}"#;
    let view =
        Page::open_with_storage("", vec![(crate::state::StorageKey::Settings, stored.into())])
            .state
            .view;
    assert!(
        !view.appearance().path
            && view.appearance().wording.from_zero
            && view.appearance().look.is_some()
    );
    assert_eq!(
        (view.settings.tour_speed, view.settings.search_speed),
        (Speed::PerSecond(10), Speed::Fastest)
    );
    assert_eq!(Settings::read("\0{]"), Settings::default());
}

#[test]
fn a_setting_that_cannot_be_read_does_not_take_the_others_with_it() {
    let kept = Settings::read(r#"{"path":false,"language":"de"}"#);
    assert_ne!(kept, Settings::default());
    assert_eq!(Settings::read(r#"{"path":false,"look":"Neon","numbers":3,"language":"de"}"#), kept);
}

#[test]
fn an_embedded_page_writes_no_history_and_no_storage() {
    let mut page = Page::open("#size=5&embed=1");
    page.act(Action::Playback(PlaybackAction::Seek(3)));
    page.act(Action::View(ViewAction::Set(Switch::Path, false)));
    page.click("c3");
    assert_eq!((page.history.len(), page.address(), page.storage.len()), (1, "#size=5&embed=1", 0));
    assert!(page.squares()[0].to_string() == "a5" && !page.state.link().contains("embed"));
}

#[test]
fn what_a_new_size_drops_is_named_as_it_was_on_the_old_board() {
    let mut page = Page::open("#start=h8&axes=row-col");
    page.type_in(Field::Height, "5", Commit::Entered);
    page.assert_says("Dropped the start (0,7)");
}

#[test]
fn a_link_too_long_for_the_address_bar_outlasts_a_reload_and_back() {
    // Turned upside down and begun elsewhere, a tour has little in common with the reference walk.
    let mut page = Page::open("#size=2000&closed=1");
    let size = page.state.question().size();
    let mut path = page.state.solve.tour().unwrap().path.squares().to_vec();
    path.rotate_left(1_000_000);
    for index in &mut path {
        let (row, column) = size.row_and_column(*index);
        *index = size.index_at(column, row);
    }
    let question = Problem::new(Board::new(size), size.square(path[0])).unwrap();
    let link = Tour::from_indices(question, path.clone()).unwrap().to_link();
    assert!(link.len() > LONGEST_ADDRESS, "{}", link.len());
    page.visit(&link);
    assert!(page.address().len() < 100 && !page.status().contains("It works"), "{}", page.status());
    page.visit("#size=5");
    page.back();
    assert!(page.state.solve.tour().unwrap().path.squares() == path && page.state.link() == link);
}

#[test]
fn a_text_that_the_history_would_not_hold_leaves_its_legal_moves() {
    let mut page = Page::open("");
    page.check("a1 b3 c5 c6");
    page.history[page.place].memo.text = None;
    page.reload();
    assert_eq!((page.state.mode, page.answer(), page.squares().len()), (Mode::Solve, "partial", 3));
}

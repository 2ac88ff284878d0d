use super::Page;
use crate::state::{Action, Edit, Event, SolveAction};

fn type_size(page: &mut Page, width: &str, is_done: bool) {
    page.act(Action::Edit(Edit::TypeSize { width: width.into(), height: "8".into(), is_done }));
}

#[test]
fn a_stale_reply_is_never_shown() {
    let mut page = Page::open("");
    page.send(Event::User(page.pick("a1")));
    page.send(Event::User(page.pick("e4")));
    let (stale, current) = (page.jobs.pop_front().unwrap(), page.jobs.pop_front().unwrap());
    let job = stale.1.job;
    page.send(Event::Failed(stale.0, job, "the old worker died".into()));
    page.run(stale);
    assert_eq!((page.answer(), page.alert()), ("working", ""));
    page.run(current);
    assert_eq!(page.squares()[0].to_string(), "e4");
}

#[test]
fn a_dead_worker_leaves_the_last_tour_and_its_link() {
    let mut page = Page::open("#size=6");
    let before = (page.squares(), page.state.link.clone());
    page.send(Event::User(Action::Open("#size=50".into())));
    let (lane, request) = page.jobs.pop_front().unwrap();
    page.send(Event::Failed(lane, request.job, "out of memory".into()));
    assert_eq!(page.alert(), "Out of memory.");
    assert_eq!((page.squares(), page.state.link), before);
}

#[test]
fn a_search_that_runs_out_of_time_is_unknown_and_can_go_on() {
    let mut page = Page::open("");
    page.worker.milliseconds_a_look = 20_000.0;
    page.act(Action::Open("#size=1200".into()));
    assert_eq!(page.answer(), "unknown");
    // Each try has time for one slice, so only a search that is resumed can finish.
    page.worker.milliseconds_a_look = 1e12;
    for _ in 0..5 {
        if page.answer() == "unknown" {
            page.accept_offer("Keep trying");
        }
    }
    assert_eq!(page.answer(), "tour");
}

#[test]
fn a_cancelled_search_is_unknown() {
    let mut page = Page::open("");
    page.send(Event::User(page.pick("a1")));
    page.act(Action::Solve(SolveAction::Cancel));
    assert_eq!(page.answer(), "unknown");
}

#[test]
fn each_question_is_one_history_entry_that_holds_its_tour() {
    let mut page = Page::open("");
    page.click("a1 e4");
    assert_eq!(page.history.len(), 3);
    assert!(page.history.iter().all(|link| link.contains("tour=")), "{:?}", page.history);
}

#[test]
fn sizes_passed_while_typing_drop_no_condition() {
    let mut page = Page::open("#start=a1&end=h1&pins=10:e4");
    for (width, is_done) in [("", false), ("1", false), ("10", false), ("10", true)] {
        type_size(&mut page, width, is_done);
    }
    assert!(
        page.state.link.contains("size=10x8&start=a1&end=h1&pins=10:e4"),
        "{}",
        page.state.link
    );
}

#[test]
fn a_size_typed_past_the_limit_brings_back_the_tour_before_it() {
    let mut page = Page::open("#variant=2");
    let tour = page.squares();
    for width in ["2", "20", "200", "2000", "20000"] {
        type_size(&mut page, width, false);
    }
    assert!(page.alert().contains("10,000"));
    assert_eq!(page.squares(), tour);
}

fn check(page: &mut Page, text: &str) {
    page.worker.text = text.into();
    page.act(Action::Solve(SolveAction::Check(Default::default())));
}

#[test]
fn moves_that_cannot_be_finished_stay_and_say_nothing_of_their_start() {
    let mut page = Page::open("");
    check(&mut page, "b3 d4 c2 e3");
    let (moves, link) = (page.squares(), page.state.link.clone());
    page.accept_offer("Finish with the solver");
    assert_eq!(page.state.verdict().headline, "This cannot be finished");
    assert_eq!((page.squares(), page.state.link.clone()), (moves, link));
    page.accept_offer("Find any tour from b3");
    assert_eq!(page.answer(), "tour");
}

#[test]
fn undo_brings_back_the_very_path_that_was_shown() {
    let mut page = Page::open("");
    page.act(Action::Solve(SolveAction::OpenExhibit(2)));
    let exhibit = page.squares();
    check(&mut page, "a1 b3 c5 c6");
    page.click("e4");
    page.act(Action::Edit(Edit::Undo));
    assert_eq!((page.answer(), page.squares().len()), ("invalid", 4));
    page.act(Action::Edit(Edit::Undo));
    assert_eq!(page.squares(), exhibit);
}

#[test]
fn a_faulty_path_outlasts_a_refused_size_and_comes_back_with_back() {
    let mut page = Page::open("");
    check(&mut page, "a1 b3 c5 c6");
    let link = page.state.link.clone();
    for width in ["9", "99999"] {
        type_size(&mut page, width, false);
    }
    assert_eq!(page.answer(), "invalid");
    page.click("e4");
    page.act(Action::Open(link));
    assert_eq!(page.answer(), "invalid");
}

#[test]
fn a_shape_says_what_it_changed() {
    let mut page = Page::open("#size=5&end=c3");
    page.act(Action::Edit(Edit::Cut(crate::model::Shape::Cross)));
    let notes = page.state.verdict().notes.concat();
    assert!(notes.contains("now 8x8") && notes.contains("Dropped the end"), "{notes}");
}

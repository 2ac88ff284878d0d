use super::Page;
use crate::jobs::Lane;
use crate::model::Style;
use crate::state::question::Edit;
use crate::state::solve::{CountAction, Counting, SolveAction};
use crate::state::view::ViewAction;
use crate::state::{Action, Event};

#[test]
fn a_stale_reply_is_never_shown() {
    let mut page = Page::open("");
    page.send(Event::User(page.pick("a1")));
    page.send(Event::User(page.pick("e4")));
    let (stale, current) = (page.jobs.pop_front().unwrap(), page.jobs.pop_front().unwrap());
    let job = stale.1.job;
    page.send(Event::Failed(stale.0, job, "the old worker died".into()));
    page.run(stale);
    assert_eq!((page.answer(), page.alert().as_str()), ("working", ""));
    page.run(current);
    assert_eq!(page.squares()[0].to_string(), "e4");
}

#[test]
fn a_dead_worker_leaves_the_last_tour_and_its_link() {
    let mut page = Page::open("#size=6");
    let before = (page.squares(), page.address().to_owned());
    page.begin_visit("#size=50");
    let (lane, request) = page.jobs.pop_front().unwrap();
    page.send(Event::Failed(lane, request.job, "out of memory".into()));
    assert_eq!(page.alert(), "Out of memory.");
    assert_eq!((page.squares(), page.address().to_owned()), before);
}

#[test]
fn a_search_that_runs_out_of_time_is_unknown_and_can_go_on() {
    let mut page = Page::open("");
    page.worker.milliseconds_a_look = 20_000.0;
    page.visit("#size=1200");
    assert_eq!(page.answer(), "unknown");
    // Each try has time for one slice, so only a search that is resumed can finish.
    page.worker.milliseconds_a_look = 1e13;
    for _ in 0..15 {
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
fn a_large_tour_is_shown_before_its_link_is_made_and_a_copy_waits_for_that() {
    let mut page = Page::open("");
    page.begin_visit("#size=1500");
    let job = page.jobs.pop_front().unwrap();
    let mut replies = page.replies_to(job);
    let linked = replies.pop().unwrap();
    replies.into_iter().for_each(|reply| page.send(reply));
    page.act(Action::CopyLink);
    assert_eq!((page.answer(), page.clipboard.as_str()), ("tour", ""));
    page.send(linked);
    assert!(page.clipboard.starts_with("#tour=") && page.clipboard == page.address());
}

#[test]
fn a_refusal_names_every_condition_in_the_board_s_numbering() {
    let mut page = Page::open("#start=a1&end=h1&holes=d4,d5&pins=3:h8");
    page.assert_says("No tour of 8x8 from a1 to h1 with 2 holes and 1 pin");
    page.assert_says("tep 3");
    page.act(Action::View(ViewAction::FromZero(true)));
    page.assert_says("tep 2");
    page.accept_offer("Remove the pin 2:h8");
    assert!(page.answer() == "tour" && page.address().contains("end=h1&holes=d5,d4"));
}

#[test]
fn the_start_is_open_until_the_user_picks_one() {
    let mut page = Page::open("");
    page.reload();
    page.edit(Edit::End(Some("h1".parse().unwrap())));
    assert_eq!(page.answer(), "tour");
    page.click("a8");
    assert_eq!(page.answer(), "none");
}

#[test]
fn asking_for_the_same_count_again_does_not_stop_it() {
    let mut page = Page::open("#size=5");
    for _ in 0..2 {
        page.send(Event::User(Action::Solve(SolveAction::Count(CountAction::All))));
    }
    assert_eq!(page.jobs.len(), 1);
    page.settle();
    let Counting::Finished(sentence) = &page.state.solve.counting else { panic!() };
    assert_eq!(sentence, "1,728 tours of 5x5, counting every start and direction.");
}

#[test]
fn improving_never_makes_the_figure_worse_and_its_tour_is_linked() {
    let crossings = |page: &Page| {
        let score = page.state.solve.tour().unwrap().score.clone().unwrap();
        score.trim_end_matches(" crossings").parse::<u32>().unwrap()
    };
    let mut page = Page::open("#size=6&closed=1");
    page.edit(Edit::Style(Style::FewCrossings));
    page.assert_says("crossings, the best found");
    let before = crossings(&page);
    page.accept_offer("Keep improving");
    assert!(crossings(&page) <= before && !page.state.out.is_busy(Lane::Improve));
    assert_eq!(Page::open(page.address()).squares(), page.squares());
}

use super::{Page, out_of_memory};
use crate::model::{Style, Tour};
use crate::state::question::Edit;
use crate::state::solve::{CountAction, Counting, SolveAction};
use crate::state::view::ViewAction;
use crate::state::{Action, Event, Mode, PlaybackAction};

#[test]
fn a_stale_reply_is_never_shown() {
    let mut page = Page::open("");
    page.send(Event::User(page.pick("a1")));
    page.send(Event::User(page.pick("e4")));
    let (stale, current) = (page.jobs.pop_front().unwrap(), page.jobs.pop_front().unwrap());
    let job = stale.1.job;
    page.send(Event::Failed(stale.0, job, out_of_memory()));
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
    page.send(Event::Failed(lane, request.job, out_of_memory()));
    assert!(page.alert().contains("out of memory"));
    assert_eq!((page.squares(), page.address().to_owned()), before);
}

#[test]
fn a_search_that_runs_out_of_time_is_unknown_and_can_go_on() {
    let mut page = Page::open("");
    page.worker.milliseconds_a_look = 20_000.0;
    page.visit("#size=1200&holes=a1,b1");
    assert_eq!(page.answer(), "unknown");
    // Each try has time for one slice, so only a search that is resumed can finish.
    page.worker.milliseconds_a_look = 1e13;
    for _ in 0..500 {
        if page.answer() == "unknown" {
            page.accept_offer("Keep trying");
        }
    }
    assert_eq!(page.answer(), "tour");
}

#[test]
fn a_style_on_a_large_board_is_given_longer() {
    for (style, limit) in [("spiral", "10 seconds"), ("random", "26 seconds")] {
        let mut page = Page::open("");
        page.worker.milliseconds_a_look = 100_000.0;
        page.visit(&format!("#size=2000&holes=a1,b1&style={style}"));
        page.assert_says(limit);
    }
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
    assert_eq!(sentence.to_string(), "1,728 tours of 5x5, counting every start and direction.");
}

#[test]
fn a_closed_tour_is_counted_from_its_start_if_it_has_an_end() {
    let mut page = Page::open("#size=6&closed=1");
    assert_eq!(page.state.solve.count_offers().len(), 1);
    page.visit("#size=6&closed=1&start=c3&end=e4");
    let sentences = page.state.solve.count_offers().into_iter().map(|offer| {
        page.act(Action::Solve(SolveAction::Count(offer.action)));
        let Counting::Finished(sentence) = &page.state.solve.counting else { panic!() };
        sentence.to_string()
    });
    let [all, from_start] = &sentences.collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(all, "9,862 closed tours of 6x6 ending on e4, counting each loop once.");
    assert_eq!(from_start, "620 closed tours of 6x6 from c3 to e4, counting each loop once.");
}

#[test]
fn the_board_holds_a_legal_tour_all_the_while_that_a_style_is_worked_on() {
    for (first, style) in [(true, Style::FewCrossings), (false, Style::FewTurns)] {
        let mut page = Page::open("#size=12");
        page.worker.milliseconds_a_look = 20.0;
        if first {
            page.begin_visit("#size=12&style=few-crossings");
        } else {
            page.send(Event::User(Action::Edit(Edit::Style(style))));
        }
        let job = page.jobs.pop_front().unwrap();
        let mut tours = Vec::new();
        for reply in [Event::Tick(0.0)].into_iter().chain(page.replies_to(job)) {
            page.send(reply);
            let scene = page.state.scene(0);
            // A link has no tour before the first reply.
            if !first || !tours.is_empty() || !scene.path.squares.is_empty() {
                let question = page.state.question().clone();
                tours.push(Tour::from_indices(question, scene.path.squares.to_vec()).unwrap());
            }
        }
        tours.dedup();
        assert!(tours.len() > 1, "{style:?}");
        assert_eq!((page.answer(), page.state.is_running()), ("tour", false));
    }
}

#[test]
fn cancelling_a_style_keeps_the_best_tour_so_far() {
    let mut page = Page::open("");
    page.begin_visit("#size=12&style=few-crossings");
    let job = page.jobs.pop_front().unwrap();
    let mut replies = page.replies_to(job).into_iter();
    while page.squares().is_empty() {
        page.send(replies.next().unwrap());
    }
    let draft = page.squares();
    page.accept_offer("Cancel");
    assert_eq!((page.squares(), Page::open(page.address()).squares()), (draft.clone(), draft));
}

#[test]
fn a_style_that_was_not_applied_is_owned_up_to_after_a_reload_and_through_the_link() {
    let mut page = Page::open("");
    page.check("a1 b3 c5");
    page.edit(Edit::Style(Style::FewTurns));
    page.accept_offer("Finish");
    page.assert_says("plain tour");
    let status = page.status();
    assert_eq!(Page::open(page.address()).status(), status);
    page.reload();
    assert_eq!(page.status(), status);
}

#[test]
fn quick_clicks_on_another_tour_all_count() {
    let mut page = Page::open("");
    for _ in 0..4 {
        assert!(page.state.solve.offers_another());
        page.send(Event::User(Action::Edit(Edit::AnotherTour)));
        assert_eq!(page.squares().len(), 64);
    }
    page.settle();
    assert_eq!(page.squares(), Page::open("#variant=4").squares());
}

#[test]
fn taking_over_at_the_last_step_leaves_a_game_to_play() {
    let mut page = Page::open("#start=e4");
    page.act(Action::Playback(PlaybackAction::Last));
    page.accept_offer("Take over from the start");
    assert_eq!((page.state.mode, page.squares()), (Mode::Play, vec!["e4".parse().unwrap()]));
}

#[test]
fn the_last_tour_stays_until_new_conditions_have_their_answer() {
    let mut page = Page::open("#size=6&start=a1");
    page.act(Action::Playback(crate::state::playback::PlaybackAction::Last));
    let before = page.squares();
    page.send(Event::User(Action::Edit(Edit::Closed(true))));
    assert_eq!((page.answer(), page.squares()), ("working", before));
    page.settle();
    assert!(page.status().contains("Closed tour") && page.state.is_running());
}

#[test]
fn a_link_that_is_copied_while_the_solver_works_holds_its_tour() {
    let mut page = Page::open("");
    page.begin_visit("#size=8&holes=a1,b1");
    page.send(Event::User(Action::CopyLink));
    assert!(page.clipboard.is_empty());
    page.settle();
    assert!(page.clipboard.contains("#tour="), "{}", page.clipboard);
}

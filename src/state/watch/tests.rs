use super::{Recording, WatchAction};
use crate::drawing::MarkKind;
use crate::jobs::Lane;
use crate::model::{Index, Problem};
use crate::random::Random;
use crate::samples::{all_tours, rectangle};
use crate::state::tests::Page;
use crate::state::view::{Dialog, ViewAction};
use crate::state::{Action, Event, Mode, PlaybackAction};
use crate::textbook::{Method, MoveOrder, Search};

fn watch(page: &mut Page, action: WatchAction) {
    page.act(Action::Watch(action));
    catch_up(page);
}

fn steer(page: &mut Page, action: PlaybackAction) {
    page.act(Action::Playback(action));
    catch_up(page);
}

fn catch_up(page: &mut Page) {
    while page.state.is_running() {
        page.send(Event::Tick(16.0));
    }
    page.settle();
}

fn open(link: &str) -> Page {
    let mut page = Page::open(link);
    catch_up(&mut page);
    page
}

fn search(page: &Page, number: usize) -> &Search {
    &page.state.watch.contest.entrants[number].recording.search
}

/// The headline and the story of a search's doom, or nothing.
fn doom(page: &Page, number: usize) -> String {
    let (watch, wording) = (&page.state.watch, page.state.wording());
    let entrant = &watch.contest.entrants[number];
    let Some(doom) = entrant.doom() else { return String::new() };
    format!("{}. {}", wording.say(&doom), wording.say(watch.story_of(entrant, &doom)))
}

#[test]
fn undo_and_a_visit_to_solve_keep_the_step() {
    let mut page = open("#size=8&start=a8&method=backtracking&step=5000");
    let path = page.squares();
    page.click("d4");
    assert_eq!(page.state.watch.steps(), 0);
    page.click("e4");
    page.act(Action::Undo);
    page.act(Action::Undo);
    catch_up(&mut page);
    assert!(page.squares() == path && page.address().contains("step=5000"));

    page.click("d4");
    page.accept_offer("Undo");
    catch_up(&mut page);
    assert_eq!(page.squares(), path);

    page.act(Action::Switch(Mode::Solve));
    page.edit(crate::state::question::Edit::AnotherTour);
    page.act(Action::Switch(Mode::Watch));
    assert_eq!((page.squares(), page.state.watch.steps()), (path, 5_000));
}

#[test]
fn a_link_names_the_step_that_is_being_caught_up_with() {
    let mut page = Page::open("#size=8x8&start=d4&method=backtracking&step=50000000");
    page.send(Event::Tick(16.0));
    for action in [
        Action::View(ViewAction::Dialog(Some(Dialog::Share))),
        Action::View(ViewAction::Dialog(None)),
        Action::Switch(Mode::Solve),
        Action::Switch(Mode::Watch),
    ] {
        page.send(Event::User(action));
        let names_step = page.address().contains("step=50000000");
        assert!(names_step || page.state.mode == Mode::Solve, "{}", page.address());
    }
    page.assert_says("Catching up");
}

#[test]
fn the_hang_from_e4_is_doomed_since_step_25() {
    let mut page = open("#size=8&start=e4&method=backtracking&step=100000");
    let spent = page.state.wording().number(search(&page, 0).placements() - 24);
    let story = doom(&page, 0);
    assert!(story.starts_with("Doomed since step 25. Step 24, on "), "{story}");
    assert!(story.ends_with(&format!("{spent} placements have been spent since then.")), "{story}");
    let marks = page.state.scene(0).marks;
    let marked = |kind| marks.iter().find(|mark| mark.kind == kind).unwrap().index;
    assert_eq!([MarkKind::LastGood, MarkKind::Fatal].map(marked), search(&page, 0).path()[23..25]);

    let fatal = page.state.watch.contest.entrants[0].doom().unwrap().fatal_search_step;
    watch(&mut page, WatchAction::GoTo(fatal));
    assert!(page.squares().len() == 25 && doom(&page, 0).contains("1 placement has"));
    steer(&mut page, PlaybackAction::Back);
    assert_eq!(doom(&page, 0), "");
}

#[test]
fn doom_agrees_with_brute_force_wherever_the_search_is_taken() {
    let mut page = open("#size=4x5&start=a5&method=backtracking&race=accessibility");
    let problem = page.state.watch.searched().clone();
    let tours = all_tours(problem.board(), problem.start());
    let good_steps = |path: &[Index]| {
        let shared = |tour: &Vec<_>| {
            tour.iter().zip(path).take_while(|&(&it, &at)| problem.size().index(it) == at).count()
        };
        tours.iter().map(shared).max().unwrap()
    };
    let (mut random, mut doomed) = (Random::new(3), 0);
    for _ in 0..300 {
        match random.below(4) {
            0 => watch(&mut page, WatchAction::GoTo(random.below(3_000).into())),
            1 => steer(&mut page, PlaybackAction::Forward),
            _ => steer(&mut page, PlaybackAction::Back),
        }
        for entrant in &page.state.watch.contest.entrants {
            let shown = &entrant.recording.search;
            let good = good_steps(shown.path());
            let mut replay = Search::new(problem.clone(), shown.method());
            while replay.path() != &shown.path()[..good] {
                replay.step();
            }
            let spent = shown.placements() - replay.placements();
            let expected = (good < shown.path().len()).then_some((good as u32, spent));
            assert_eq!(entrant.doom().map(|doom| (doom.last_good_step, doom.spent)), expected);
            doomed += u32::from(expected.is_some());
        }
    }
    assert!(doomed > 100, "{doomed}");
}

#[test]
fn nothing_is_said_of_doom_until_it_is_proven_and_a_failed_job_is_no_alert() {
    let mut page = Page::open("#size=8&start=e4&method=backtracking");
    page.send(Event::User(Action::Watch(WatchAction::GoTo(100))));
    let (lane, request) = page.jobs.pop_front().unwrap();
    assert_eq!((lane, doom(&page, 0)), (Lane::Doom, String::new()));
    page.send(Event::Failed(lane, request.job, crate::model::Message::nothing().into()));
    page.send(Event::User(Action::Playback(PlaybackAction::Forward)));
    assert!(page.jobs.is_empty() && page.state.toast().is_none() && doom(&page, 0).is_empty());
}

#[test]
fn a_finished_search_shades_every_placement_that_is_not_in_its_tour() {
    let mut page = open("#size=5&method=backtracking");
    steer(&mut page, PlaybackAction::Last);
    let wasted = page.state.watch.contest.entrants[0].foresight.wasted();
    let total: u64 = wasted.map(|(placements, _)| placements.end - placements.start).sum();
    assert_eq!(total, search(&page, 0).backtracks());
}

#[test]
fn the_chart_has_the_depth_of_every_placement_in_few_columns() {
    let mut search = Search::new(Problem::from(rectangle(8, 8)), Method::Backtracking);
    let mut recording = Recording::new(search.clone(), false);
    recording.advance_to(150_000);
    recording.jump_to(70_000);
    recording.advance_to(200_000);
    let mut depths = vec![(u32::MAX, 0); recording.columns.len()];
    while search.steps_made() <= 200_000 {
        if search.retreated_from().is_none() {
            let (place, depth) =
                (recording.column_of(search.placements()), search.path().len() as u32);
            let column = recording.columns[place];
            assert_eq!(
                column.first_placement == search.placements(),
                column.step == search.steps_made()
            );
            depths[place] = (depths[place].0.min(depth), depths[place].1.max(depth));
        }
        search.step();
    }
    assert!(recording.columns.iter().map(|it| (it.shallowest, it.deepest)).eq(depths));
    assert!(recording.columns.len() < 600);
}

#[test]
fn going_back_in_a_race_is_quick_and_gives_what_a_link_would() {
    let race = "#size=6&start=c3&method=backtracking&race=warnsdorff";
    let mut page = open(&format!("{race}&step=120000"));
    for step in [110_000, 20, 72_001, 0] {
        page.act(Action::Watch(WatchAction::GoTo(step)));
        assert!(step - page.state.watch.contest.steps() < 36_000);
        catch_up(&mut page);
        let other = open(&format!("{race}&step={step}"));
        for number in 0..2 {
            let view = |page| (search(page, number).path(), search(page, number).placements());
            assert_eq!(view(&page), view(&other));
        }
    }
}

#[test]
fn an_order_goes_in_the_link_the_race_and_the_map() {
    let mut page = open("#size=5&start=c3&method=backtracking&race=warnsdorff&ties=order&map=1");
    let grades = page.state.watch.map.as_ref().unwrap().grades.clone();
    let order = MoveOrder::default().moving(2, 0).moving(7, 1);
    watch(&mut page, WatchAction::Order(order));
    page.reload();
    steer(&mut page, PlaybackAction::Last);
    for (number, method) in page.state.watch.methods().enumerate() {
        let mut expected = Search::with_order(page.state.watch.searched().clone(), method, order);
        expected.step_forward(u64::MAX);
        assert_eq!(search(&page, number).path(), expected.path());
    }
    assert_ne!(page.state.watch.map.as_ref().unwrap().grades, grades);
    page.visit("#method=backtracking&order=2,1,1,2,-1,2,-2,1,-2,-1,-1,-2,1,-2");
    assert!(page.alert().contains("(2,-1) is missing"), "{}", page.alert());
}

#[test]
fn a_search_can_stop_at_its_first_dead_end() {
    let mut page = open("#size=8&start=a8&method=backtracking");
    watch(&mut page, WatchAction::StopAtDeadEnd(true));
    steer(&mut page, PlaybackAction::Last);
    steer(&mut page, PlaybackAction::Forward);
    page.reload();
    let stuck = search(&page, 0);
    assert!(stuck.is_stuck() && stuck.backtracks() == 0);
    page.assert_says("Stopped at the first dead end");
    page.assert_says(&format!("after {} moves", stuck.path().len() - 1));
}

#[test]
fn each_step_of_the_lesson_shows_what_it_says() {
    let mut page = open("#mode=watch");
    let go = |page: &mut Page, step| {
        page.act(Action::Lesson(step));
        catch_up(page);
        assert!(page.state.watch.is_on_lesson_board());
        assert_eq!(open(page.address()).squares(), page.squares());
    };
    go(&mut page, 1);
    steer(&mut page, PlaybackAction::Last);
    page.assert_says("8,840 placements");
    go(&mut page, 2);
    assert!(doom(&page, 0).starts_with("Doomed since step 25"));
    go(&mut page, 3);
    assert!(doom(&page, 0).contains("1 placement has") && !search(&page, 0).is_stuck());
    go(&mut page, 4);
    page.assert_says("Tour found Backtracking: 2,478 placements");
    go(&mut page, 5);
    assert!(search(&page, 1).has_tour() && !doom(&page, 0).is_empty());
    go(&mut page, 6);
    assert_eq!(page.answer(), "none");
    page.click("a1");
    assert!(!page.state.watch.is_on_lesson_board());
    page.back();
    page.back();
    assert_eq!(page.state.watch.watching.lesson, Some(5));
}

#[test]
fn the_lesson_keeps_the_view_and_says_that_it_replaces_the_users_tour() {
    let mut page = open("#lesson=1&embed=1&zero=1");
    page.act(Action::Lesson(2));
    assert!(page.state.view.is_embedded() && page.state.wording().from_zero);

    let mut page = open("");
    page.check("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1");
    let tour = page.squares();
    page.act(Action::Switch(Mode::Watch));
    page.act(Action::Lesson(1));
    page.accept_offer("Undo");
    page.act(Action::Switch(Mode::Solve));
    assert_eq!(page.squares(), tour);
}

#[test]
fn keys_that_other_sites_use_are_no_link_by_themselves() {
    assert_eq!(crate::format::Link::parse("index.html?order=asc&code=x7&until=friday"), Ok(None));
}

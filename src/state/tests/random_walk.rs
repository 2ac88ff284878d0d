//! Seeded sequences of everything that can happen, with jobs finishing late, out of order or not at all.

use super::Page;
use crate::drawing::Point;
use crate::format::ReadOptions;
use crate::model::Shape;
use crate::model::{Size, Tour, check_path};
use crate::random::Random;
use crate::samples::one_of;
use crate::state::{
    Action, CameraMove, CountAction, Delivery, Edit, Event, Export, FileKind, Mode, PlayAction,
    Section, Setting, SolveAction, Speed, Tool, Transport, WatchAction,
};
use crate::textbook::{Method, Ties};

const WORDS: [&str; 12] =
    ["", "0", "1", "3", "5", "8", "a1", "c3", "2,2", "zz9", "-1", "99999999999"];
const TEXTS: [&str; 7] = [
    "1 4 7\n6 . 2\n3 8 5",
    "1 4 7 10\n8 11 2 5\n3 6 9 12",
    "0 3 6 9\n7 11 1 4\n2 5 8 10",
    "2 5 -1\n-1 -1 3\n4 9 9",
    "a1 b3 c5 d7",
    "a1 b3 h8 a1 c2",
    "no tour",
];

fn word(random: &mut Random) -> String {
    one_of(&WORDS, random).into()
}

fn edit(page: &Page, random: &mut Random) -> Edit {
    let mut edits = vec![
        Edit::TypeSize { width: word(random), height: word(random), is_done: random.below(2) == 0 },
        Edit::Resize(Size::new(1 + random.below(7), 1 + random.below(7)).unwrap()),
        Edit::ToggleClosed,
        Edit::TypeStart(word(random)),
        Edit::TypeEnd(word(random)),
        Edit::TypePinStep(word(random)),
        Edit::Choose(one_of(&[Tool::Start, Tool::End, Tool::Holes, Tool::Pins], random)),
        Edit::EndStroke,
        Edit::Cut(one_of(&Shape::ALL, random)),
        Edit::Clear,
        Edit::AnotherTour,
        Edit::Undo,
    ];
    edits.extend(page.state.problem().pins().first().map(|&pin| Edit::RemovePin(pin)));
    one_of(&edits, random)
}

fn play(random: &mut Random) -> PlayAction {
    use PlayAction::*;
    let (id, puzzle) = (random.below(4), NewPuzzle { seed: word(random), spare_seed: 1 });
    let actions = [Hint, Finish, Rescue, Restart, NewGame, TakeOver, Replay, CopyPuzzle];
    one_of(&[&actions[..], &[Resume(id), Forget(id), puzzle]].concat(), random)
}

fn transport(random: &mut Random) -> Transport {
    use Transport::{Back, First, Forward, Last, PlayOrPause, Seek};
    let speed = Transport::Speed(one_of(&[Speed::Auto, Speed::PerSecond(30)], random));
    one_of(&[PlayOrPause, Back, Forward, First, Last, Seek(random.below(70)), speed], random)
}

fn camera(random: &mut Random) -> CameraMove {
    use CameraMove::{Cursor, Fit, Frame, GoTo, Pan, ToggleFollowing};
    let pixel = Point::new((random.below(5) * 200).into(), (random.below(5) * 200).into());
    let moves = vec![Frame(pixel), Pan(pixel), CameraMove::Point(Some(pixel)), GoTo(word(random))];
    one_of(
        &[moves, vec![CameraMove::CLOSER, Fit, ToggleFollowing, Cursor(1, i32::MAX)]].concat(),
        random,
    )
}

fn action(page: &mut Page, random: &mut Random) -> Action {
    use Setting::{Coach, FromZero, Numbers, OnwardCounts};
    page.worker.text = one_of(&TEXTS, random).into();
    let legal = page.state.game().map(|game| game.legal_moves()).unwrap_or_default();
    let method = one_of(&[Method::Backtracking, Method::Warnsdorff(Ties::LookAhead)], random);
    let (area, earlier) = (page.state.problem().size().area(), one_of(&page.history, random));
    let mut watching = vec![WatchAction::Method(method), WatchAction::Seed(word(random))];
    watching.push(WatchAction::Rival((random.below(2) == 0).then_some(method)));
    let exhibit = SolveAction::OpenExhibit(random.below(11) as usize);
    let check = SolveAction::Check(ReadOptions::default());
    let solving = [SolveAction::Cancel, SolveAction::KeepTrying, SolveAction::Finish, exhibit];
    let mut actions = vec![
        Action::Open(earlier[..earlier.len().saturating_sub(random.below(2) as usize)].into()),
        Action::Switch(one_of(&[Mode::Solve, Mode::Watch, Mode::Play], random)),
        Action::Pick(random.below(area + 1)),
        Action::Edit(edit(page, random)),
        Action::Edit(edit(page, random)),
        Action::Transport(transport(random)),
        Action::Camera(camera(random)),
        Action::Solve(one_of(&solving, random)),
        Action::Solve(check),
        Action::Watch(one_of(&watching, random)),
        Action::Play(play(random)),
        Action::Export(Export(one_of(&[FileKind::Svg, FileKind::Json], random), Delivery::Copy)),
        Action::Toggle(one_of(&[Coach, FromZero, Numbers, OnwardCounts], random)),
        Action::Unfold(one_of(&[Section::Facts, Section::Tools], random), random.below(2) == 0),
    ];
    if area <= 20 {
        actions
            .extend([Action::Count(CountAction::FromStart), Action::Watch(WatchAction::ToggleMap)]);
    }
    actions.extend(legal.into_iter().map(Action::Pick));
    actions.extend(page.state.verdict().offers.into_iter().map(|(_, action)| action));
    one_of(&actions, random)
}

fn happen(page: &mut Page, random: &mut Random) {
    // The map of a board that has since grown would take most of the test's time.
    if page.state.problem().size().area() > 20 && page.state.watch.map.is_some() {
        page.jobs.retain(|(lane, _)| *lane != crate::state::work::Lane::Map);
    }
    let job = random.below(page.jobs.len().max(1) as u32) as usize;
    match random.below(20) {
        0 => page.send(Event::Tick(random.below(1000).into())),
        1 => page.send(Event::Paint(random.below(70))),
        2 => {
            if let Some((lane, request)) = page.jobs.remove(job) {
                page.send(Event::Failed(lane, request.job, "the worker died".into()));
            }
        }
        3..6 => page.jobs.remove(job).into_iter().for_each(|job| page.run(job)),
        6..10 => page.settle(),
        _ => {
            let action = action(page, random);
            page.send(Event::User(action));
        }
    }
}

fn assert_valid(page: &Page) {
    let (state, squares) = (&page.state, page.squares());
    let (problem, area) = (state.problem(), state.problem().size().area());
    assert!(!state.title().is_empty() && !state.verdict().headline.is_empty());
    assert_eq!(state.camera.viewport.size(), problem.size());
    assert!(state.camera.cursor < area && state.playback.step() <= state.playback.length());
    assert_eq!(page.history.last(), Some(&state.link));
    for scene in (0..state.pane_count()).map(|pane| state.scene(pane)) {
        assert!(scene.marks.iter().all(|mark| mark.index < area));
        assert!(scene.trail.squares.iter().all(|&index| index < area));
        assert!(scene.may_have_faults || check_path(scene.board, scene.trail.squares).is_ok());
        (0..area).for_each(|index| drop((scene.name_of(index), scene.description_of(index))));
    }
    if page.answer() == "tour" && state.mode != Mode::Watch {
        Tour::new(problem.clone(), squares.iter().copied()).unwrap();
    }
    if page.jobs.is_empty() && (state.shown_tour().is_some() || state.game().is_some()) {
        assert_eq!(Page::open(&state.link).squares(), squares, "{}", state.link);
    }
    if page.jobs.is_empty() && state.mode != Mode::Watch {
        assert_ne!(page.answer(), "working", "nothing is left to end the wait");
    }
}

#[test]
fn random_sequences_keep_the_state_valid() {
    let mut answers = std::collections::BTreeSet::new();
    for seed in 0..300 {
        // Shown only on failure, where the last one is the seed at fault.
        println!("seed {seed}");
        let (mut page, mut random) = (Page::open("#size=5"), Random::new(seed));
        page.worker.milliseconds_a_look = 200.0;
        for _ in 0..300 {
            happen(&mut page, &mut random);
            assert_valid(&page);
            answers.insert(page.answer());
        }
    }
    assert_eq!(answers.len(), 6, "{answers:?}");
}

//! Seeded sequences of everything that can happen, with jobs finishing late, out of order or not at all.

use std::collections::BTreeSet;

use enumset::EnumSet;

use super::random_actions::{action, pixel};
use super::{Page, out_of_memory};
use crate::drawing::Appearance;
use crate::jobs::Lane;
use crate::model::{Problem, Square, Tour, check_path};
use crate::random::Random;
use crate::state::question::{Part, Tool};
use crate::state::solve::SolveAction;
use crate::state::view::Settings;
use crate::state::watch::WatchAction;
use crate::state::{Action, Event, Field, Gesture, Mode};

fn happen(page: &mut Page, random: &mut Random) {
    let job = random.below(page.jobs.len().max(1) as u32) as usize;
    match random.below(24) {
        0 => page.send(Event::Tick(random.below(1000).into())),
        1 => page.send(Event::Gesture(Gesture::Drag(pixel(random), pixel(random)))),
        2 => page.send(Event::Gesture(Gesture::Release)),
        3 => {
            if let Some((lane, request)) = page.jobs.remove(job) {
                page.send(Event::Failed(lane, request.job, out_of_memory()));
            }
        }
        4 => {
            let earlier =
                page.history[random.below(page.history.len() as u32) as usize].link.clone();
            page.begin_visit(&earlier[..earlier.len().saturating_sub(random.below(2) as usize)]);
        }
        5..8 => page.jobs.remove(job).into_iter().for_each(|job| page.run(job)),
        8..12 => page.settle(),
        _ => page.send(Event::User(action(page, random))),
    }
    drop_slow_jobs(page);
}

/// The map of a board that has since grown would take most of the test's time.
pub fn drop_slow_jobs(page: &mut Page) {
    if page.state.solve.question().size().area() > 20 {
        page.jobs.retain(|(lane, _)| *lane != Lane::Map);
    }
}

fn assert_valid(page: &Page) {
    let (state, squares) = (&page.state, page.squares());
    let (question, camera) = (state.question(), &state.view.camera);
    let area = question.size().area();
    assert!(!state.title().is_empty() && !state.verdict().headline.to_string().is_empty());
    assert_eq!(camera.viewport.size(), question.size());
    assert!(camera.cursor < area && state.solve.player.step() <= state.solve.player.length());
    assert_eq!(page.address(), state.link());
    for scene in (0..state.pane_count()).map(|pane| state.scene(pane)) {
        assert!(scene.marks.iter().all(|mark| mark.index < area));
        assert!(scene.path.squares.iter().all(|&index| index < area));
        assert!(scene.may_have_faults || check_path(scene.board, scene.path.squares).is_ok());
        (0..area).for_each(|index| drop((scene.name_of(index), scene.description_of(index))));
    }
    if state.mode == Mode::Watch || state.tools.painted().is_some() {
        return;
    }
    if page.answer() == "tour" {
        Tour::new(question.clone(), squares.iter().copied()).unwrap();
    }
    if page.jobs.is_empty() && (page.answer() == "tour" || state.mode == Mode::Play) {
        assert_eq!(Page::open(state.link()).squares(), squares, "{}", state.link());
    }
    if page.jobs.is_empty() {
        assert_ne!(page.answer(), "working", "nothing is left to end the wait");
    }
}

#[test]
fn random_sequences_keep_the_state_valid() {
    let mut answers = BTreeSet::new();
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

/// What the user has made or chosen.
#[derive(Clone, Debug, PartialEq)]
struct Work {
    mode: Mode,
    question: Problem,
    squares: Vec<Square>,
    appearance: Appearance,
    settings: Settings,
}

impl Work {
    fn of(page: &Page) -> Self {
        let state = &page.state;
        Self {
            mode: state.mode,
            question: state.question().clone(),
            squares: page.squares(),
            appearance: state.appearance(),
            settings: state.view.settings.clone(),
        }
    }

    /// A game's start is only its first move, and a game has no variant.
    fn parts_changed_in(&self, later: &Self) -> EnumSet<Part> {
        let changed = Part::differing(&self.question, &later.question);
        if self.mode == Mode::Play { changed - Part::Start - Part::Variant } else { changed }
    }

    #[track_caller]
    fn assert_same_board(&self, later: &Self, context: &str) {
        assert_eq!(self.parts_changed_in(later), EnumSet::empty(), "{context}");
        assert_eq!((self.mode, &self.squares), (later.mode, &later.squares), "{context}");
    }
}

/// The parts of the question that an action's label speaks of. `None` if it brings a whole question.
fn labelled_parts(page: &Page, action: &Action) -> Option<EnumSet<Part>> {
    Some(match action {
        Action::Edit(edit) => edit.subject(),
        Action::Pick(_) => match page.state.tool() {
            Tool::Start => Part::Start.into(),
            Tool::End => Part::End.into(),
            Tool::Holes => Part::Holes.into(),
            Tool::Pins => Part::Pins.into(),
        },
        Action::Commit(Field::Start, _) => Part::Start.into(),
        Action::Commit(Field::End, _) => Part::End.into(),
        // A size that is being typed is measured against the question before the first key.
        Action::Type(field, _) | Action::Commit(field, _) if Field::SIZE.contains(*field) => {
            return None;
        }
        Action::Check(_) | Action::Solve(SolveAction::OpenExhibit(_) | SolveAction::Reread(_)) => {
            (page.state.mode == Mode::Solve).then_some(Part::Size | Part::Start | Part::Holes)?
        }
        Action::Solve(SolveAction::CutMissed) => Part::Holes.into(),
        Action::Solve(SolveAction::Finish { .. }) => Part::Start.into(),
        Action::Solve(SolveAction::Ask(_) | SolveAction::TakeOver) => return None,
        Action::Switch(_) | Action::Undo | Action::Redo | Action::Play(_) => return None,
        Action::Watch(WatchAction::OpenInSolve) => return None,
        _ => EnumSet::empty(),
    })
}

/// The words that a note on a part must have, if the user had chosen anything there.
fn words_owed(part: Part, before: &Problem) -> Option<&'static str> {
    match part {
        Part::Size => Some("board is now"),
        Part::Holes => (before.board().holes().len() > 0).then_some("hole"),
        Part::Start => before.chosen_start().map(|_| "start"),
        Part::End => before.end().map(|_| "end"),
        Part::Closed => before.is_closed().then_some("Closed"),
        Part::Pins => (!before.pins().is_empty()).then_some("pin"),
        Part::Symmetry => before.symmetry().map(|_| "half turn"),
        Part::Style => Some("style"),
        Part::Variant => None,
    }
}

/// Does a random action to the end, and gives it with the work as it was before.
fn act_at_random(page: &mut Page, random: &mut Random) -> (Action, Option<EnumSet<Part>>, Work) {
    let (action, before) = (action(page, random), Work::of(page));
    let parts = labelled_parts(page, &action);
    page.send(Event::User(action.clone()));
    drop_slow_jobs(page);
    page.settle();
    (action, parts, before)
}

#[test]
fn an_action_changes_only_what_it_says_and_one_undo_brings_back_the_rest() {
    let mut named = 0;
    for seed in 0..150 {
        let (mut page, mut random) = (Page::open("#size=5"), Random::new(seed));
        for _ in 0..120 {
            let (action, parts, before) = act_at_random(&mut page, &mut random);
            let (after, context) = (Work::of(&page), format!("seed {seed}: {action:?}"));
            assert!(
                before.settings == after.settings || matches!(action, Action::View(_)),
                "{context}"
            );
            let Some(parts) = parts else { continue };
            let unasked = before.parts_changed_in(&after) - parts;
            let notes = crate::model::Message::sentences(page.state.verdict().notes).to_string();
            for words in unasked.iter().filter_map(|part| words_owed(part, &before.question)) {
                assert!(notes.contains(words), "{context}: {unasked:?} but {notes:?}");
                named += 1;
            }
            let is_edit = !before.parts_changed_in(&after).is_empty();
            if is_edit && before.mode != Mode::Watch && random.below(2) == 0 {
                page.act(Action::Undo);
                before.assert_same_board(&Work::of(&page), &context);
            }
        }
    }
    assert!(named > 100, "{named}");
}

#[test]
fn nothing_is_lost_by_a_reload_back_or_a_second_tab() {
    let mut modes = Vec::new();
    for seed in 0..150 {
        let (mut page, mut random) = (Page::open("#size=5"), Random::new(seed));
        for _ in 0..80 {
            let (place, was_running) =
                (page.place, page.state.is_running() && page.state.mode == Mode::Watch);
            let (action, _, before) = act_at_random(&mut page, &mut random);
            let (after, context) = (Work::of(&page), format!("seed {seed}: {action:?}"));
            let is_steady = page.state.watch.map.is_none() && page.answer() != "unknown";
            match random.below(6) {
                0 if is_steady => {
                    page.reload();
                    after.assert_same_board(&Work::of(&page), &context);
                    assert_eq!(page.state.view.settings, after.settings, "{context}");
                    modes.push(after.mode);
                }
                1 if page.place > place && is_steady && !was_running => {
                    page.back();
                    before.assert_same_board(&Work::of(&page), &context);
                    assert_eq!(page.state.view.settings, after.settings, "{context}");
                }
                2 if is_steady && page.answer() == "tour" => {
                    let other =
                        Work::of(&Page::open_with_storage(page.address(), page.storage.clone()));
                    assert_eq!(
                        (other.squares, other.settings),
                        (after.squares, after.settings),
                        "{context}"
                    );
                }
                _ => {}
            }
        }
    }
    assert!([Mode::Solve, Mode::Watch, Mode::Play].iter().all(|mode| modes.contains(mode)));
}

//! Seeded choices among everything that a user can do.

use super::Page;
use crate::drawing::{Look, Point};
use crate::jobs::{Text, TextKind};
use crate::model::{Axes, Pin, Shape, Size, Style, Symmetry};
use crate::picture::PictureFormat;
use crate::random::Random;
use crate::samples::one_of;
use crate::state::play::tests::random_play_action;
use crate::state::question::{Edit, Tool};
use crate::state::share::{Format, ShareAction};
use crate::state::solve::{CountAction, SolveAction};
use crate::state::view::{CameraMove, Dialog, Section, Switch, ViewAction};
use crate::state::watch::WatchAction;
use crate::state::{Action, CheckAction, Commit, Delivery, Field, Mode, PlaybackAction, Speed};
use crate::textbook::{Method, MoveOrder, Ties};

const WORDS: [&str; 12] =
    ["", "0", "1", "3", "5", "8", "a1", "c3", "2,2", "zz9", "-1", "99999999999"];
const TEXTS: [&str; 8] = [
    "1 4 7\n6 . 2\n3 8 5",
    "1 4 7 10\n8 11 2 5\n3 6 9 12",
    "0 3 6 9\n7 11 1 4\n2 5 8 10",
    "2 5 -1\n-1 -1 3\n4 9 9",
    "a1 b3 c5 d7",
    "a1 b3 h8 a1 c2",
    "....\n.#..\n....",
    "no tour",
];

fn toss(random: &mut Random) -> bool {
    random.below(2) == 0
}

pub fn edit(page: &Page, random: &mut Random) -> Edit {
    let question = page.state.question();
    let square = question.size().square(random.below(question.size().area()));
    let mut edits = vec![
        Edit::Resize(Size::new(1 + random.below(7), 1 + random.below(7)).unwrap()),
        Edit::Closed(toss(random)),
    ];
    if page.state.mode == Mode::Solve {
        edits.extend([
            Edit::End(Some(square)),
            Edit::AddPin(Pin::new(1 + random.below(12), square)),
            Edit::Cut(one_of(&Shape::ALL, random)),
            Edit::Symmetry(one_of(&[None, None, Some(Symmetry::HalfTurn)], random)),
            Edit::Style(one_of(&[Style::Spiral, Style::Spiral, Style::Random], random)),
            Edit::ClearConditions,
            Edit::AnotherTour,
        ]);
        edits.extend(question.pins().first().map(|&pin| Edit::RemovePin(pin)));
    }
    one_of(&edits, random)
}

fn typing(page: &Page, random: &mut Random) -> Action {
    use Field::{End, GoTo, Height, PinStep, Seed, Start, Width};
    let fields: &[Field] = match page.state.mode {
        Mode::Solve => &[Width, Height, GoTo, Start, End, PinStep],
        Mode::Watch => &[Width, Height, GoTo, Seed],
        Mode::Play if page.state.play.has_size_row() => &[Width, Height, GoTo],
        Mode::Play => &[GoTo],
    };
    let drafted = fields.iter().find(|&&field| page.state.fields.draft(field).is_some());
    match drafted.filter(|_| toss(random)) {
        Some(&field) => Action::Commit(field, one_of(&[Commit::Left, Commit::Entered], random)),
        None => Action::Type(one_of(fields, random), one_of(&WORDS, random).into()),
    }
}

fn playback(random: &mut Random) -> PlaybackAction {
    use PlaybackAction::{Back, First, Forward, Last, PlayOrPause, Seek};
    one_of(&[PlayOrPause, Back, Forward, First, Last, Seek(random.below(70))], random)
}

pub fn pixel(random: &mut Random) -> Point {
    Point::new((random.below(5) * 150).into(), (random.below(5) * 150).into())
}

fn camera(random: &mut Random) -> CameraMove {
    use CameraMove::{Cursor, Fit, Frame, Pan, SeeMoves, ToggleFollowing};
    let pixel = pixel(random);
    let moves = [Frame(pixel), Pan(pixel), CameraMove::Point(Some(pixel)), CameraMove::CLOSER];
    one_of(&[moves, [Fit, SeeMoves, ToggleFollowing, Cursor(1, i32::MAX)]].concat(), random)
}

fn view(random: &mut Random) -> ViewAction {
    let actions = [
        ViewAction::Set(one_of(&[Switch::Numbers, Switch::Path], random), toss(random)),
        ViewAction::FromZero(toss(random)),
        ViewAction::Axes(one_of(&Axes::ALL, random)),
        ViewAction::Look(one_of(&[None, Some(Look::Ink)], random)),
        ViewAction::TourSpeed(one_of(&[Speed::Auto, Speed::PerSecond(30)], random)),
        ViewAction::Unfold(one_of(&[Section::Facts, Section::Conditions], random), toss(random)),
        ViewAction::Dialog((random.below(8) == 0).then_some(Dialog::Share)),
    ];
    one_of(&actions, random)
}

fn own_to_tab(page: &Page, random: &mut Random) -> Action {
    let is_small = page.state.question().size().area() <= 20;
    match page.state.mode {
        Mode::Solve => {
            let exhibit = SolveAction::OpenExhibit(random.below(11) as usize);
            let mut actions = vec![SolveAction::Cancel, SolveAction::TakeOver, exhibit];
            actions.extend(is_small.then_some(SolveAction::Count(CountAction::FromStart)));
            Action::Solve(one_of(&actions, random))
        }
        Mode::Watch => {
            let method =
                one_of(&[Method::Backtracking, Method::Warnsdorff(Ties::LookAhead)], random);
            let (rival, map) = (toss(random).then_some(method), is_small && toss(random));
            let actions = [
                WatchAction::Method(method),
                WatchAction::Rival(rival),
                WatchAction::Map(map),
                WatchAction::Order(MoveOrder::default().moving(0, random.below(8) as usize)),
                WatchAction::StopAtDeadEnd(toss(random)),
                WatchAction::ShowCode(toss(random)),
                WatchAction::GoTo(random.below(100).into()),
            ];
            Action::Watch(one_of(&actions, random))
        }
        Mode::Play => random_play_action(page, random),
    }
}

pub fn action(page: &Page, random: &mut Random) -> Action {
    let (state, verdict) = (&page.state, page.state.verdict());
    let formats =
        [Format::Picture(PictureFormat::Svg), Format::Text(TextKind::Json), Format::Embed];
    let sharing =
        [ShareAction::Choose(one_of(&formats, random)), ShareAction::Deliver(Delivery::Copy)];
    let mut actions = vec![
        Action::Switch(one_of(&[Mode::Solve, Mode::Watch, Mode::Play], random)),
        Action::Pick(random.below(state.question().size().area() + 1)),
        Action::Choose(one_of(&[Tool::Start, Tool::End, Tool::Holes, Tool::Pins], random)),
        Action::Undo,
        Action::Erase,
        Action::Dismiss,
        Action::CopyLink,
        typing(page, random),
        typing(page, random),
        Action::Playback(playback(random)),
        Action::Camera(camera(random)),
        Action::Check(CheckAction::Bring(Text::new("tour.txt", one_of(&TEXTS, random)))),
        Action::Share(one_of(&sharing, random)),
        Action::View(view(random)),
        own_to_tab(page, random),
        own_to_tab(page, random),
    ];
    if state.mode != Mode::Play || state.play.has_size_row() {
        actions.extend([edit(page, random), edit(page, random)].map(Action::Edit));
    }
    let moves = state.scene(0).marks.into_iter().filter(|_| state.mode == Mode::Play);
    actions.extend(moves.map(|mark| Action::Pick(mark.index)));
    let offers = [verdict.fixes, verdict.offers, verdict.faults].into_iter().flatten();
    actions.extend(offers.map(|offer| offer.action));
    one_of(&actions, random)
}

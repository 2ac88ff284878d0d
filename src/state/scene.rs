//! What is on the board, whichever tab put it there.

use super::play::{Advice, Game};
use super::solving::{Outcome, Shown};
use super::{Grade, Mode, Setting, State};
use crate::drawing::{Point, Window};
use crate::model::PathView;
use crate::model::{Board, Index, Problem, Reason, Square};
use crate::solver::Starts;
use crate::textbook::{CandidateState, Search, StartFate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkKind {
    Start,
    End,
    Pin,
    /// A square that a reason or a fault is about.
    Fault,
    /// A legal move, or a search's untried candidate.
    Move,
    /// The search's choice.
    Next,
    Tried,
    /// Where the search has just come back from.
    Retreat,
    Hint,
}

impl MarkKind {
    /// For the style sheet and for screen readers.
    pub fn class_and_meaning(self) -> (&'static str, &'static str) {
        match self {
            Self::Start => ("start", "start"),
            Self::End => ("end", "end"),
            Self::Pin => ("pin", "pinned to step"),
            Self::Fault => ("fault", "at fault"),
            Self::Move => ("move", "legal move"),
            Self::Next => ("next", "next move"),
            Self::Tried => ("tried", "already tried"),
            Self::Retreat => ("retreat", "just left"),
            Self::Hint => ("hint", "hinted move"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub index: Index,
    pub kind: MarkKind,
    /// A pin's step, or a move's onward count.
    pub number: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    /// Placed afresh on every frame.
    Moving,
    Standing,
    /// Out of the way of the last number.
    Aside,
}

pub(crate) struct Scene<'a> {
    pub board: &'a Board,
    /// As far as the step shown.
    pub trail: PathView<'a>,
    /// The step of each square of the trail, where a pasted text has gaps or repeats.
    steps: Option<&'a [u32]>,
    from_zero: bool,
    pub may_have_faults: bool,
    pub knight: Option<Point>,
    pub pose: Pose,
    /// Whether to draw the move from the last square back to the first.
    pub closes: bool,
    pub marks: Vec<Mark>,
    pub starts: Option<&'a Starts>,
    pub fates: &'a [StartFate],
    /// Changes when the trail does between two revisions of the state.
    pub stamp: u32,
}

impl<'a> Scene<'a> {
    /// The number shown on the trail's `position`th square, counted from 1.
    pub fn number(&self, position: u32) -> u32 {
        let step = self.steps.map_or(position, |steps| steps[position as usize - 1]);
        step.saturating_sub(self.from_zero.into())
    }

    /// Whether a move arrives at the trail's `position`th square from the one before.
    pub fn is_joined(&self, position: u32) -> bool {
        self.steps.is_none() || self.number(position - 1) + 1 == self.number(position)
    }

    /// Starts are marked when some work and some do not. Their pattern shows in any corner.
    pub fn marks_starts(&self) -> bool {
        let Some(starts) = self.starts else { return false };
        let (size, mut seen) = (self.board.size(), [false; 2]);
        let corner = Window { size, rows: 0..1, columns: 0..1 }.padded(15);
        for index in corner.indices().filter(|&index| !self.board.is_hole(index)) {
            seen[usize::from(starts.allows(size.square(index)))] = true;
        }
        seen == [true; 2]
    }

    /// `e4`, or `e4, step 12` once visited.
    pub fn name_of(&self, index: Index) -> String {
        let square = self.board.size().square(index);
        match self.trail.step_on(index) {
            Some(position) => format!("{square}, step {}", self.number(position)),
            None => square.to_string(),
        }
    }

    /// In words, what the board shows on a square besides its step.
    pub fn description_of(&self, index: Index) -> String {
        if self.board.is_hole(index) {
            return "hole".into();
        }
        let words = |mark: &Mark| match (mark.kind.class_and_meaning().1, mark.number) {
            (meaning, None) => meaning.to_owned(),
            (meaning, Some(step)) if mark.kind == MarkKind::Pin => format!("{meaning} {step}"),
            (meaning, Some(count)) => format!("{meaning}, {count} onward"),
        };
        let mut parts: Vec<_> =
            self.marks.iter().filter(|it| it.index == index).map(words).collect();
        if let Some(&fate) = self.fates.get(index as usize) {
            parts.push(Grade::of(fate).meaning().into());
        } else if self.starts.is_some_and(|it| !it.allows(self.board.size().square(index))) {
            parts.push("no tour starts here".into());
        }
        parts.join(", ")
    }

    fn mark(&mut self, kind: MarkKind, index: Index, number: Option<u32>) {
        self.marks.push(Mark { index, kind, number });
    }

    fn mark_squares(&mut self, kind: MarkKind, squares: &[Square]) {
        let size = self.board.size();
        for &square in squares.iter().filter(|&&square| size.contains(square)) {
            self.mark(kind, size.index(square), None);
        }
    }

    fn mark_reason(&mut self, reason: &Reason) {
        self.mark_squares(MarkKind::Fault, reason.squares());
    }

    fn mark_conditions(&mut self, problem: &Problem, has_start: bool) {
        if has_start {
            self.mark_squares(MarkKind::Start, &[problem.start()]);
        }
        self.mark_squares(MarkKind::End, problem.end().as_slice());
        for pin in problem.pins() {
            let number = pin.step() - u32::from(self.from_zero);
            self.mark(MarkKind::Pin, problem.size().index(pin.square()), Some(number));
        }
    }

    /// Puts the knight at the end of a trail, and marks the end if that is a whole tour.
    fn lay(&mut self, trail: PathView<'a>) {
        self.trail = trail;
        let (Some(&first), Some(&last)) = (trail.squares.first(), trail.squares.last()) else {
            return;
        };
        self.knight = Some(Point::middle_of(self.board.size(), last));
        if trail.squares.len() == self.board.square_count() as usize && !self.may_have_faults {
            (self.pose, self.closes) = (Pose::Aside, self.board.size().is_leap(last, first));
            if !self.marks.iter().any(|mark| mark.kind == MarkKind::End) {
                self.mark(MarkKind::End, last, None);
            }
        }
    }

    fn lay_search(&mut self, search: &'a Search) {
        self.lay(PathView { squares: search.path(), steps: search.steps() });
        self.stamp = (search.placements() + search.backtracks()) as u32;
        if let Some(left) = search.retreated_from() {
            self.mark(MarkKind::Retreat, left, None);
        }
        for candidate in search.candidates() {
            let kind = match candidate.state {
                CandidateState::Tried => MarkKind::Tried,
                CandidateState::Next => MarkKind::Next,
                CandidateState::Waiting => MarkKind::Move,
            };
            self.mark(kind, candidate.index, Some(candidate.onward.into()));
        }
    }
}

impl State {
    /// How many boards are on show: two in a race.
    pub fn pane_count(&self) -> usize {
        if self.mode == Mode::Watch { self.watch.searches.len().max(1) } else { 1 }
    }

    pub fn scene(&self, pane: usize) -> Scene<'_> {
        let mut scene = Scene {
            board: self.problem().board(),
            trail: PathView::default(),
            steps: None,
            from_zero: self.settings.is_on(Setting::FromZero),
            may_have_faults: false,
            knight: None,
            pose: if self.is_running() { Pose::Moving } else { Pose::Standing },
            closes: false,
            marks: Vec::new(),
            starts: (self.mode != Mode::Play).then_some(&self.starts),
            fates: &[],
            stamp: self.playback.step(),
        };
        if let Some(stroke) = &self.editor.stroke {
            (scene.board, scene.starts) = (&stroke.board, None);
            return scene;
        }
        let has_start = self.game().is_none_or(|game| !game.moves().is_empty());
        scene.mark_conditions(self.problem(), has_start);
        match (self.mode, self.game(), &self.solving.outcome) {
            (_, Some(game), _) => self.lay_game(&mut scene, game),
            (Mode::Watch, ..) => {
                self.watch.impossible.iter().for_each(|reason| scene.mark_reason(reason));
                match (&self.watch.map, self.watch.searches.get(pane)) {
                    (Some(map), Some(search)) if pane == 0 => {
                        (scene.fates, scene.starts) = (&map.fates, None);
                        if search.placements() > 1 {
                            scene.lay_search(search);
                        }
                    }
                    (_, Some(search)) => scene.lay_search(search),
                    _ => {}
                }
            }
            (Mode::Solve, _, Outcome::Path(shown)) => self.lay_shown(&mut scene, shown),
            (Mode::Solve, _, Outcome::None(reason, _)) => scene.mark_reason(reason),
            _ => {}
        }
        scene
    }

    fn lay_shown<'a>(&self, scene: &mut Scene<'a>, shown: &'a Shown) {
        let step = self.playback.step();
        if let Some(review) = &shown.review {
            scene.steps = review.step_numbers.as_deref();
            scene.may_have_faults = review.fault_count > 0;
            scene.mark_squares(MarkKind::Fault, &review.fault_squares);
        }
        shown.dead_end.iter().for_each(|reason| scene.mark_reason(reason));
        scene.lay(shown.trail.view().first(step));
        match (scene.knight, shown.trail.squares().get(step as usize)) {
            (Some(here), Some(&next)) if !self.device.reduces_motion => {
                let next = Point::middle_of(scene.board.size(), next);
                scene.knight = Some(here.towards(next, self.playback.leap()));
            }
            (_, None) => scene.pose = Pose::Aside,
            _ => {}
        }
    }

    fn lay_game<'a>(&self, scene: &mut Scene<'a>, game: &'a Game) {
        scene.lay(game.trail().view());
        let coach = &self.play.coach;
        if let Advice::No(reason) = &coach.advice {
            scene.mark_reason(reason);
        }
        let counts = self.settings.is_on(Setting::OnwardCounts);
        let onward = |index| counts.then(|| game.onward_moves(index) as u32);
        for index in game.legal_moves().into_iter().filter(|&index| Some(index) != coach.hint) {
            scene.mark(MarkKind::Move, index, onward(index));
        }
        if let Some(hint) = coach.hint {
            scene.mark(MarkKind::Hint, hint, onward(hint));
        }
    }
}

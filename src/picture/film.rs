//! What each frame of an animation shows, and for how long.

use std::io::{self, Write};

use super::format::OnProgress;
use super::gif::Gif;
use super::painter::Painter;
use crate::drawing::{MarkKind, Point, Pose, Scene};
use crate::model::PathView;
use crate::textbook::{CandidateState, Search};

const MOST_FRAMES: u32 = 200;
const MOST_FRAMES_A_MOVE: u32 = 4;
/// In hundredths of a second, as all times here.
const LAST_FRAME: u16 = 250;

/// The scene's path being drawn, in about twelve seconds. A short one glides from square to square.
pub(super) fn film_path(
    out: &mut dyn Write,
    painter: &Painter,
    scene: &Scene,
    progress: OnProgress,
) -> io::Result<()> {
    let (size, squares) = (scene.board.size(), scene.path.squares);
    let moves = squares.len().saturating_sub(1) as u32;
    let frames = match MOST_FRAMES / moves.max(1) {
        0 => moves.div_ceil(moves.div_ceil(MOST_FRAMES * 3 / 4)),
        each => moves * each.min(MOST_FRAMES_A_MOVE),
    };
    let delay = (1_200 / frames.max(1)).min(if frames > moves { 7 } else { 12 }) as u16;
    let mut gif = Gif::new(out, painter, scene)?;
    let mut under_way = Scene { closes: false, pose: Pose::Moving, ..scene.clone() };
    under_way.marks.retain(|mark| matches!(mark.kind, MarkKind::Start | MarkKind::Pin));
    for frame in 0..frames {
        let time = u64::from(frame) * u64::from(moves);
        let made = (time / u64::from(frames)) as usize;
        let leap = if frames > moves { (time % u64::from(frames)) as u32 } else { 0 };
        let [here, next] = [made, made + 1].map(|it| Point::middle_of(size, squares[it]));
        under_way.path = scene.path.first(made as u32 + 1);
        under_way.knight = Some(here.towards(next, f64::from(leap) / f64::from(frames)));
        gif.add(&under_way, delay)?;
        progress(frame + 1, frames + 1);
    }
    gif.add(scene, LAST_FRAME)?;
    progress(frames + 1, frames + 1);
    gif.finish()
}

/// The next `steps` steps of a search, or as many as it has left, on the board of `setting`.
pub(super) fn film_search(
    out: &mut dyn Write,
    painter: &Painter,
    setting: &Scene,
    mut search: Search,
    steps: u64,
    progress: OnProgress,
) -> io::Result<()> {
    let taken = |search: &Search| search.placements() + search.backtracks();
    let mut ahead = search.clone();
    ahead.step_forward(steps);
    let steps = taken(&ahead) - taken(&search);
    let steps_a_frame = steps.div_ceil(MOST_FRAMES.into()).max(1);
    let frames = steps.div_ceil(steps_a_frame) as u32;
    // Single steps are slow enough to follow.
    let delay = if steps_a_frame == 1 { (2_000 / frames.max(1)).clamp(20, 60) as u16 } else { 10 };

    let mut setting = Scene { closes: false, pose: Pose::Standing, ..setting.clone() };
    setting
        .marks
        .retain(|mark| matches!(mark.kind, MarkKind::Start | MarkKind::End | MarkKind::Pin));
    let mut gif = Gif::new(out, painter, &setting)?;
    for frame in 0..=frames {
        let mut scene = setting.clone();
        lay_search(&mut scene, if frame < frames { &search } else { &ahead });
        gif.add(&scene, if frame < frames { delay } else { LAST_FRAME })?;
        progress(frame + 1, frames + 1);
        search.step_forward(steps_a_frame);
    }
    gif.finish()
}

/// Shows a search: its path, where it has just come back from, and its candidates.
pub(crate) fn lay_search<'a>(scene: &mut Scene<'a>, search: &'a Search) {
    scene.lay(PathView { squares: search.path(), steps: search.steps() });
    if let Some(left) = search.retreated_from() {
        scene.mark(MarkKind::Retreat, left, None);
    }
    for candidate in search.candidates() {
        let kind = match candidate.state {
            CandidateState::Tried => MarkKind::Tried,
            CandidateState::Next => MarkKind::Next,
            CandidateState::Waiting => MarkKind::Move,
        };
        scene.mark(kind, candidate.index, Some(candidate.onward.into()));
    }
}

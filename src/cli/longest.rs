//! `solve --longest`: the nearest thing to a tour.

use crate::cli::Outcome;
use crate::cli::output::{OutputArguments, print_text};
use crate::cli::work::Deadline;
use crate::drawing::Scene;
use crate::format::write_longest;
use crate::model::{PathView, Problem, Reason};
use crate::solver::{Longest, LongestPath, LongestSearch};
use crate::words::Wording;

/// For a question that has no tour, for this reason.
pub fn find(problem: &Problem, reason: Reason, deadline: &Deadline) -> Outcome<Longest> {
    let mut search = LongestSearch::after_refusal(problem)?;
    let nearest = deadline.run(&mut search).unwrap_or_else(|| search.cut_short());
    Ok(Longest::new(problem, reason, nearest))
}

pub fn print(longest: &LongestPath, output: &OutputArguments, wording: Wording) -> Outcome<()> {
    if let Some(format) = output.format.text() {
        return print_text(output, |out| write_longest(out, longest, format, wording));
    }
    let (board, path) = (longest.problem().board(), longest.as_tour_with_holes().path());
    let mut scene = Scene::new(board);
    scene.appearance = output.picture.appearance(wording);
    scene.lay(PathView { squares: path, steps: &[] });
    scene.mark_longest(path, &board.missed_by(path), longest.problem().is_closed());
    output.print_scene(&scene)
}

//! Cutting a log into its paths, where no word stands between them.

use super::gaps::SHORTEST_TOUR;
use super::pool::MOST_CANDIDATES;
use crate::format::read::groups::{LineStart, MOST_LINES, Place, Series, is_leap, leaps};

/// The paths of a series, if it has several. They are parted by a numbering that begins again, by
/// blank lines or rules, or only by line ends.
pub fn separate_paths(series: &Series, text: &str) -> Option<Vec<Series>> {
    let (items, later) = (&series.items, series.lines.get(1..).filter(|it| it.len() < MOST_LINES)?);
    let numberings = || series.numberings.iter().filter(|numbers| numbers.len() == items.len());
    let restarts = |line: &LineStart| {
        numberings().any(|it| it[line.item] == it[0] && it[line.item - 1] > it[0] + 1 && it[0] <= 1)
    };
    let cut_at = |is_first: &dyn Fn(&LineStart) -> bool| {
        let end = LineStart { item: items.len(), byte: series.span.end, is_set_apart: true };
        let firsts = later.iter().copied().filter(is_first);
        let cuts = Vec::from_iter([series.lines[0]].into_iter().chain(firsts).chain([end]));
        let parts = Vec::from_iter(cuts.windows(2).map(|ends| &items[ends[0].item..ends[1].item]));
        (parts.len() > 1 && parts.iter().all(|part| is_path(part))).then_some((cuts, parts))
    };
    let (cuts, _) = cut_at(&restarts)
        .or_else(|| cut_at(&|line| line.is_set_apart).filter(|it| are_apart(&it.1, true)))
        .or_else(|| cut_at(&|_| true).filter(|it| are_apart(&it.1, false) && overlap(&it.1)))?;
    let path = |ends: &[LineStart]| {
        let (start, end) = (ends[0], ends[1]);
        let written = text[start.byte..end.byte].trim_end_matches(|it: char| !it.is_ascii_digit());
        series.part(start.item..end.item, start.byte..start.byte + written.len())
    };
    Some(cuts.windows(2).take(MOST_CANDIDATES + 1).map(path).collect())
}

/// How many places each tour has, where several of so many squares follow on with no break at all.
pub fn lap_length(places: &[Place], squares: usize) -> usize {
    let is_lap = |&lap: &usize| {
        (SHORTEST_TOUR..places.len()).contains(&lap)
            && places.len().is_multiple_of(lap)
            && (lap == squares || closes(&places[..lap], squares))
            && places.chunks(lap).all(|places| 2 * leaps(places) > lap)
    };
    [squares + 1, squares].into_iter().find(is_lap).unwrap_or(places.len())
}

/// Whether the places go round so many squares, and then name the start again.
pub fn closes(lap: &[Place], squares: usize) -> bool {
    lap.len() == squares + 1 && lap[0] == lap[squares] && is_leap(lap[squares - 1], lap[0])
}

/// A list of moves names a square again where the next move begins.
fn is_path(items: &[Place]) -> bool {
    let sound = items.windows(2).filter(|it| it[0] == it[1] || is_leap(it[0], it[1])).count();
    items.len() > 2 && 2 * sound > items.len()
}

/// Whether the knight mostly does not go on from one part to the next. Where they are set apart,
/// a leap back to a square of the last part begins a new one too, as after a closed tour.
fn are_apart(parts: &[&[Place]], are_set_apart: bool) -> bool {
    let is_joined = |pair: &&[&[Place]]| {
        let (last, next) = (pair[0][pair[0].len() - 1], pair[1][0]);
        last == next || is_leap(last, next) && !(are_set_apart && pair[0].contains(&next))
    };
    // A table may give each move twice on its line.
    parts.iter().any(|part| part[0] != part[2])
        && 2 * parts.windows(2).filter(is_joined).count() < parts.len()
}

/// Whether the parts go over the same squares, as the lines of one path would not.
fn overlap(parts: &[&[Place]]) -> bool {
    let mut squares = parts.concat();
    let steps = squares.len();
    squares.sort_unstable();
    squares.dedup();
    squares.len() + parts.len() <= steps + 1
}

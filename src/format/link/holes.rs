//! The list of holes, in which `c3-f3` stands for a run along a rank.

use std::fmt;

use super::LinkError;
use super::address::refusal;
use crate::model::{Board, Index, ProblemError, Size, Square, list_items};

/// Two squares are no shorter as a run.
const SHORTEST_RUN: usize = 3;

/// The squares and runs of a board's holes, in reading order.
pub(super) fn items(board: &Board) -> impl Iterator<Item = impl fmt::Display> {
    let size = board.size();
    let is_beside =
        move |left: &Index, right: &Index| left + 1 == *right && right % size.width() != 0;
    board.hole_indices().chunk_by(is_beside).map(move |run| {
        let (first, last) = (size.square(run[0]), size.square(run[run.len() - 1]));
        fmt::from_fn(move |out| match run.len() {
            1 => write!(out, "{first}"),
            SHORTEST_RUN.. => write!(out, "{first}-{last}"),
            _ => write!(out, "{first},{last}"),
        })
    })
}

pub(super) fn read(list: &str, size: Size) -> Result<Vec<Index>, LinkError> {
    let index = |name: &str| {
        let square: Square = name.parse()?;
        let off_board = ProblemError::OffBoard { role: "hole", square, size };
        size.contains(square).then(|| size.index(square)).ok_or(LinkError::from(off_board))
    };
    let mut holes = Vec::new();
    // Runs that overlap could otherwise make a short link take any amount of memory.
    let mut room_for_runs = size.area();
    for item in list_items(list) {
        let Some((one, other)) = item.split_once('-') else {
            holes.push(index(item)?);
            continue;
        };
        let (one, other) = (index(one)?, index(other)?);
        if one / size.width() != other / size.width() {
            return Err(refusal("holes", item, "a run along one rank, like c3-f3"));
        }
        let room = room_for_runs.checked_sub(one.abs_diff(other) + 1);
        room_for_runs = room.ok_or_else(|| refusal("holes", item, "runs that do not overlap"))?;
        holes.extend(one.min(other)..=one.max(other));
    }
    Ok(holes)
}

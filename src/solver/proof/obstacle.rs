//! What a search ran into, in words.

use super::colour;
use super::exits::{by_exits, reason};
use crate::model::words::{counted, grouped};
use crate::model::{Reason, ReasonKind};
use crate::solver::cover::{Bits, Cover, Mark, OUT, OUTSIDE, Region, has_end_colour};
use crate::solver::grid::Cell;
use crate::solver::position::Position;

/// Why there is no path.
pub enum Obstacle {
    /// The squares cannot all have two links: see [`Cover::stuck`].
    HallViolation,
    /// The links that every cover must have cut these cells off.
    CutOff(Region),
    /// Every possibility was tried. They failed at these cells.
    Exhausted(Region),
}

/// Puts into words what a search through the whole position ran into.
pub async fn explain(position: &Position, cover: &mut Cover, obstacle: Obstacle) -> Reason {
    // The plainer reasons are looked for only now, so that questions with a tour do not pay for them.
    cover.undo(Mark::default());
    let graph = &cover.graph;
    if let Some(plainer) = by_exits(position, graph, &cover.meter).await {
        return plainer;
    }
    match obstacle {
        Obstacle::HallViolation => hall_violation(position, cover).await,
        Obstacle::CutOff(Region { count, cells }) => {
            let text = format!(
                "Every square needs a way in and a way out, which forces some moves and rules out \
                 others. No move that is left joins the {} to the rest of the board.",
                counted(count, "marked square")
            );
            reason(ReasonKind::CutOff, text, graph, &cells)
        }
        Obstacle::Exhausted(Region { mut cells, .. }) => {
            let pins = position.pins_ahead();
            if cells.is_empty() {
                let size = position.size();
                cells.push(graph.start);
                cells.extend(pins.iter().map(|pin| graph.cell(size.index(pin.square()))));
            }
            let from = match position.is_at_start() {
                true => String::new(),
                false => format!(" from {}", position.knight().square()),
            };
            let or_pin = if pins.is_empty() { "" } else { " or misses a pin" };
            let text = format!(
                "Every possibility{from} was tried, and each leaves out a square{or_pin}. The \
                 trouble is at the marked squares."
            );
            reason(ReasonKind::Exhausted, text, graph, &cells)
        }
    }
}

/// Hall's condition: squares of one colour that need more moves than their neighbours can give.
async fn hall_violation(position: &Position, cover: &Cover) -> Reason {
    let graph = &cover.graph;
    let mut is_stuck = vec![false; graph.len()];
    let (stuck, meter) = (cover.stuck(), &cover.meter);
    meter
        .pass(stuck.len(), |batch| stuck[batch].iter().for_each(|&at| is_stuck[at as Cell] = true))
        .await;
    let (one, other) = (
        Shortage::new(position, cover, &is_stuck, true).await,
        Shortage::new(position, cover, &is_stuck, false).await,
    );
    let is_plainer = other.needed > other.offered && other.squares < one.squares;
    let Shortage { squares, marked, needed, offered } = if is_plainer { other } else { one };
    let text = format!(
        "The {} marked squares are all {}, so no move joins two of them. A tour must make {} to or \
         from them, but their neighbours can take part in only {}: two each at most.",
        grouped(squares),
        colour::name(marked.first().is_some_and(|&cell| graph.square(cell).is_dark())),
        counted(needed, "move"),
        grouped(offered)
    );
    reason(ReasonKind::Exits, text, graph, &marked)
}

#[derive(Default)]
struct Shortage {
    squares: u32,
    marked: Vec<Cell>,
    needed: u32,
    offered: u32,
}

impl Shortage {
    /// Counts for the stuck squares of the end's colour, or for the others of the other colour.
    async fn new(position: &Position, cover: &Cover, is_stuck: &[bool], end_colour: bool) -> Self {
        let graph = &cover.graph;
        let is_member = |cell: Cell| {
            cell != OUTSIDE && has_end_colour(cell) == end_colour && is_stuck[cell] == end_colour
        };
        let end = position.last_square().map(|end| graph.cell(position.size().index(end)));
        let (mut shortage, mut may_end) = (Self::default(), false);
        let mut count = |cell: Cell| {
            let need = graph.need(cell) - u32::from(end == Some(cell));
            if is_member(cell) {
                shortage.squares += 1;
                shortage.needed += need;
                may_end |= end.is_none() && graph.exits(cell) & 1 << OUT != 0;
                if shortage.marked.len() < Reason::MOST_SQUARES {
                    shortage.marked.push(cell);
                }
            } else {
                let members = Bits(graph.leaps(cell))
                    .filter(|&direction| is_member(graph.land(cell, direction)));
                shortage.offered += need.min(members.count() as u32);
            }
        };
        cover
            .meter
            .pass(graph.len(), |cells| cells.filter(|&at| graph.contains(at)).for_each(&mut count))
            .await;
        shortage.needed -= u32::from(may_end);
        shortage
    }
}

//! Squares with too few ways in and out.

use super::{colour, listed};
use crate::model::words::{counted, grouped};
use crate::model::{Reason, ReasonKind, Square};
use crate::solver::cover::{Bits, Cover, Graph, OUT, OUTSIDE, has_end_colour};
use crate::solver::grid::Cell;
use crate::solver::position::{Ending, Position};

/// Why there is no path.
pub enum Obstacle {
    /// The squares cannot all have two links: see [`Cover::stuck`].
    HallViolation,
    /// The links that every cover must have cut these cells off.
    CutOff(Vec<Cell>),
    /// Every possibility was tried. They failed at these cells.
    Exhausted(Vec<Cell>),
}

fn reason(kind: ReasonKind, text: String, graph: &Graph, cells: &[Cell]) -> Reason {
    Reason::new(kind, text).marking(cells.iter().map(|&cell| graph.square(cell)))
}

/// Looks at the squares one at a time, and then at whether they hang together.
pub fn by_exits(position: &Position, graph: &Graph) -> Option<Reason> {
    let mut cells = [graph.start].into_iter().chain(graph.cells());
    let lacking = cells.find(|&cell| graph.exits(cell).count_ones() < graph.need(cell));
    lacking
        .map(|cell| too_few_exits(position, graph, cell))
        .or_else(|| two_dead_ends(graph))
        .or_else(|| cut_off(graph))
        .or_else(|| no_last_square(position, graph))
        .or_else(|| graph.cells().find_map(|cell| overloaded(position, graph, cell)))
}

fn too_few_exits(position: &Position, graph: &Graph, cell: Cell) -> Reason {
    let square = graph.square(cell);
    let only =
        Bits(graph.leaps(cell)).next().map(|direction| graph.square(graph.land(cell, direction)));
    let text = match only {
        None if cell == graph.start => format!("The knight has no move from {square}."),
        None if position.is_at_start() => format!("No knight's move leads to {square}."),
        None => format!("No move leads to {square} any more."),
        Some(only) => {
            let but = match position.ending() {
                Ending::At(end) => format!("the tour must end on {}", position.size().square(end)),
                Ending::Beside(_) => "a closed tour ends a knight's move from its start".into(),
                Ending::Anywhere => format!(
                    "colours take turns, and the last square will be {}",
                    colour::name(!square.is_dark())
                ),
            };
            format!(
                "The only way to {square} is from {only}, and there is no way on. It would have to \
                 be the last square, but {but}."
            )
        }
    };
    reason(ReasonKind::Exits, text, graph, &[cell])
}

fn two_dead_ends(graph: &Graph) -> Option<Reason> {
    let mut dead_ends =
        graph.cells().filter(|&cell| cell != graph.start && graph.leaps(cell).is_power_of_two());
    let cells = [dead_ends.next()?, dead_ends.next()?];
    let text = format!(
        "{} each have one way in and no way on. Only one of them can be the last square.",
        listed(&cells.map(|cell| graph.square(cell)))
    );
    Some(reason(ReasonKind::Exits, text, graph, &cells))
}

fn cut_off(graph: &Graph) -> Option<Reason> {
    let cells = graph.cut_off()?;
    let text = format!(
        "Once the knight has left {}, no move joins the {} to the rest of the board.",
        graph.square(graph.start),
        counted(cells.len(), "marked square")
    );
    Some(reason(ReasonKind::CutOff, text, graph, &cells))
}

fn no_last_square(position: &Position, graph: &Graph) -> Option<Reason> {
    let start = position.problem.start();
    graph.cells().all(|cell| graph.exits(cell) & 1 << OUT == 0).then(|| {
        let text = format!("A closed tour must return to {start}, and no way back to it is left.");
        Reason::new(ReasonKind::Exits, text).marking([start])
    })
}

/// A square that more of its neighbours depend on than it has links for.
fn overloaded(position: &Position, graph: &Graph, cell: Cell) -> Option<Reason> {
    let neighbours = Bits(graph.leaps(cell)).map(|direction| graph.land(cell, direction));
    let mut dependent = neighbours.filter(|&to| graph.exits(to).count_ones() == graph.need(to));
    let square = graph.square(cell);
    let is_an_end = cell == graph.start || position.last_square() == Some(square);
    let (first, second) = (dependent.next()?, dependent.next()?);
    let mut cells = vec![first, second];
    if !is_an_end {
        cells.push(dependent.next()?);
    }
    let squares: Vec<Square> = cells.iter().map(|&cell| graph.square(cell)).collect();
    let but = match is_an_end {
        true if cell == graph.start => format!("only one move can follow {square}"),
        true => "only one move leads to the last square".into(),
        false => "a tour makes only one move to it and one from it".into(),
    };
    let text = format!(
        "{} have so few ways in and out that each needs its move to or from {square}. But {but}.",
        listed(&squares)
    );
    cells.insert(0, cell);
    Some(reason(ReasonKind::Exits, text, graph, &cells))
}

/// Puts into words what a search through the whole position ran into.
pub fn explain(position: &Position, cover: &Cover, obstacle: Obstacle) -> Reason {
    let graph = &cover.graph;
    match obstacle {
        Obstacle::HallViolation => hall_violation(position, cover),
        Obstacle::CutOff(cells) => {
            let text = format!(
                "Every square needs a way in and a way out, which forces some moves and rules out \
                 others. No move that is left joins the {} to the rest of the board.",
                counted(cells.len(), "marked square")
            );
            reason(ReasonKind::CutOff, text, graph, &cells)
        }
        Obstacle::Exhausted(mut cells) => {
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
fn hall_violation(position: &Position, cover: &Cover) -> Reason {
    let graph = &cover.graph;
    let mut is_stuck = vec![false; graph.len()];
    cover.stuck().iter().for_each(|&cell| is_stuck[cell as Cell] = true);
    let (one, other) = (
        Shortage::new(position, graph, &is_stuck, true),
        Shortage::new(position, graph, &is_stuck, false),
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
    fn new(position: &Position, graph: &Graph, is_stuck: &[bool], end_colour: bool) -> Self {
        let is_member = |cell: Cell| {
            cell != OUTSIDE && has_end_colour(cell) == end_colour && is_stuck[cell] == end_colour
        };
        let end = position.last_square().map(|end| graph.cell(position.size().index(end)));
        let (mut shortage, mut may_end) = (Self::default(), false);
        for cell in graph.cells() {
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
        }
        shortage.needed -= u32::from(may_end);
        shortage
    }
}

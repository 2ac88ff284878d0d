//! Squares with too few ways in and out.

use super::colour;
use crate::effort::Meter;
use crate::model::words::counted;
use crate::model::{Reason, ReasonKind, Square};
use crate::solver::cover::{Bits, Graph, OUT, Region};
use crate::solver::grid::Cell;
use crate::solver::position::{Ending, Position};

pub fn reason(kind: ReasonKind, text: String, graph: &Graph, cells: &[Cell]) -> Reason {
    Reason::new(kind, text).marking(cells.iter().map(|&cell| graph.square(cell)))
}

/// Looks at the squares one at a time.
pub async fn by_dead_ends(position: &Position, graph: &Graph, meter: &Meter) -> Option<Reason> {
    let is_lacking = |cell| graph.exits(cell).count_ones() < graph.need(cell);
    if is_lacking(graph.start) {
        return Some(too_few_exits(position, graph, graph.start));
    }
    if let Some(cell) = graph.find_map(meter, |cell| is_lacking(cell).then_some(cell)).await {
        return Some(too_few_exits(position, graph, cell));
    }
    let is_dead_end = |cell| cell != graph.start && graph.leaps(cell).is_power_of_two();
    let dead_ends = graph.region(meter, is_dead_end).await;
    dead_ends.cells.first_chunk().map(|&cells| two_dead_ends(graph, cells))
}

/// Looks at the squares one at a time, and then at how they hang together.
pub async fn by_exits(position: &Position, graph: &Graph, meter: &Meter) -> Option<Reason> {
    if let Some(reason) = by_dead_ends(position, graph, meter).await {
        return Some(reason);
    }
    if let Some(region) = graph.cut_off(meter).await {
        return Some(cut_off(graph, region));
    }
    if graph
        .find_map(meter, |cell| (graph.exits(cell) & 1 << OUT != 0).then_some(()))
        .await
        .is_none()
    {
        return Some(no_last_square(position));
    }
    graph.find_map(meter, |cell| overloaded(position, graph, cell)).await
}

/// The same for a tour that may start anywhere. It takes no notice of the graph's start and end.
pub async fn by_exits_from_any_start(graph: &Graph, meter: &Meter) -> Option<Reason> {
    if let Some(cell) = graph.find_map(meter, |cell| (graph.leaps(cell) == 0).then_some(cell)).await
    {
        let text = format!("No knight's move leads to or from {}.", graph.square(cell));
        return Some(reason(ReasonKind::Exits, text, graph, &[cell]));
    }
    let dead_ends = graph.region(meter, |cell| graph.leaps(cell).is_power_of_two()).await;
    if let Some(cells) = dead_ends.cells.first_chunk::<3>() {
        let text = format!(
            "{} are each joined to only one square, so each would have to be the start or the end.",
            listed(&cells.map(|cell| graph.square(cell)))
        );
        return Some(reason(ReasonKind::Exits, text, graph, cells));
    }
    let region = graph.split(None, meter).await?;
    let text = format!(
        "No knight's move joins the {} to the rest of the board.",
        counted(region.count, "marked square")
    );
    Some(reason(ReasonKind::CutOff, text, graph, &region.cells))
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

fn two_dead_ends(graph: &Graph, cells: [Cell; 2]) -> Reason {
    let text = format!(
        "{} each have one way in and no way on. Only one of them can be the last square.",
        listed(&cells.map(|cell| graph.square(cell)))
    );
    reason(ReasonKind::Exits, text, graph, &cells)
}

fn cut_off(graph: &Graph, region: Region) -> Reason {
    let text = format!(
        "Once the knight has left {}, no move joins the {} to the rest of the board.",
        graph.square(graph.start),
        counted(region.count, "marked square")
    );
    reason(ReasonKind::CutOff, text, graph, &region.cells)
}

fn no_last_square(position: &Position) -> Reason {
    let start = position.problem.start();
    let text = format!("A closed tour must return to {start}, and no way back to it is left.");
    Reason::new(ReasonKind::Exits, text).marking([start])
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

/// "a1", "a1 and b2", "a1, b2 and c3".
fn listed(squares: &[Square]) -> String {
    let names: Vec<String> = squares.iter().map(Square::to_string).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

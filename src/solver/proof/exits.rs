//! Squares with too few ways in and out.

use super::{Proof, first_few};
use crate::effort::Meter;
use crate::model::{Message, Reason, ReasonKind, Square};
use crate::solver::cover::{Bits, Graph, OUT, Region};
use crate::solver::grid::Cell;
use crate::solver::position::{Ending, Position};

fn squares(graph: &Graph, cells: &[Cell]) -> Vec<Square> {
    cells.iter().map(|&cell| graph.square(cell)).collect()
}

/// A reason that names the first few squares of a region, and marks them all.
pub fn about_region(
    kind: ReasonKind,
    graph: &Graph,
    region: &Region,
    proof: impl FnOnce(Message) -> Proof,
) -> Reason {
    let squares = squares(graph, &region.cells);
    Reason::new(kind, proof(first_few(&squares, region.count))).marking(squares)
}

/// A reason about the exits of these squares.
fn about(squares: Vec<Square>, proof: impl FnOnce(Vec<Square>) -> Proof) -> Reason {
    Reason::new(ReasonKind::Exits, proof(squares.clone())).marking(squares)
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
    let cells = dead_ends.cells.get(..2)?;
    Some(about(squares(graph, cells), |squares| Proof::TwoDeadEnds { squares }))
}

/// Looks at the squares one at a time, and then at how they hang together.
pub async fn by_exits(position: &Position, graph: &Graph, meter: &Meter) -> Option<Reason> {
    if let Some(reason) = by_dead_ends(position, graph, meter).await {
        return Some(reason);
    }
    if let Some(region) = graph.cut_off(meter).await {
        let start = graph.square(graph.start);
        let proof = |squares| Proof::CutOffByStart { start, squares };
        return Some(about_region(ReasonKind::CutOff, graph, &region, proof));
    }
    if graph
        .find_map(meter, |cell| (graph.exits(cell) & 1 << OUT != 0).then_some(()))
        .await
        .is_none()
    {
        let start = position.problem.start();
        return Some(Reason::new(ReasonKind::Exits, Proof::NoWayBack { start }).marking([start]));
    }
    graph.find_map(meter, |cell| overloaded(position, graph, cell)).await
}

/// The same for a tour that may start anywhere. It takes no notice of the graph's start and end.
pub async fn by_exits_from_any_start(graph: &Graph, meter: &Meter) -> Option<Reason> {
    if let Some(cell) = graph.find_map(meter, |cell| (graph.leaps(cell) == 0).then_some(cell)).await
    {
        let square = graph.square(cell);
        return Some(Reason::new(ReasonKind::Exits, Proof::Isolated { square }).marking([square]));
    }
    let dead_ends = graph.region(meter, |cell| graph.leaps(cell).is_power_of_two()).await;
    if let Some(cells) = dead_ends.cells.get(..3) {
        return Some(about(squares(graph, cells), |squares| Proof::ThreeDeadEnds { squares }));
    }
    let region = graph.split(None, meter).await?;
    Some(about_region(ReasonKind::CutOff, graph, &region, |squares| Proof::Split { squares }))
}

fn too_few_exits(position: &Position, graph: &Graph, cell: Cell) -> Reason {
    let square = graph.square(cell);
    let reason = |proof| Reason::new(ReasonKind::Exits, proof).marking([square]);
    match Bits(graph.leaps(cell)).next().map(|leap| graph.square(graph.land(cell, leap))) {
        None if cell == graph.start => reason(Proof::NoMoveFrom { square }),
        None if position.is_at_start() => reason(Proof::NoMoveTo { square }),
        None => reason(Proof::NoMoveLeftTo { square }),
        Some(only) => reason(Proof::DeadEnd { square, only }).then(match position.ending() {
            Ending::At(end) => Proof::NotTheEnd { end: position.size().square(end) },
            Ending::Beside(_) => Proof::NotBesideStart,
            Ending::Anywhere => Proof::NotLastColour { dark: !square.is_dark() },
        }),
    }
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
    let but = match is_an_end {
        true if cell == graph.start => Proof::OneMoveFromStart { square },
        true => Proof::OneMoveToEnd,
        false => Proof::TwoMovesEach,
    };
    let proof = Proof::Overloaded { squares: squares(graph, &cells), square };
    cells.insert(0, cell);
    Some(Reason::new(ReasonKind::Exits, proof).then(but).marking(squares(graph, &cells)))
}

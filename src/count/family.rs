//! The tours of a question, as families of cycles or paths through a [`Graph`].
//!
//! A symmetry either shifts a loop along itself or reverses it, and it can only reverse an open
//! path. Folded, a shifted loop is a cycle, and whatever is reversed is a path that stops where the
//! tour turns into its own image: on a fixed square, or on a square a move from its image.

use super::graph::{Graph, Vertex};
use crate::model::{Parts, Problem, Square, Symmetry};

/// Cycles or paths that visit every vertex once.
pub(super) struct Family {
    pub figure: Figure,
    /// How many tours each one stands for.
    pub weight: u32,
}

pub(super) enum Figure {
    Cycle,
    /// A cycle with an odd number of odd edges. It unfolds into one loop, and not several.
    OddCycle,
    /// For each vertex, a bit for each end of the path that it may be. The two ends have the same
    /// vertices to choose from, or none in common.
    Path(Vec<u8>),
}

/// The first and last squares, where they are chosen. A tour can be reversed, so a lone end counts
/// as a start.
#[derive(Clone, Copy)]
pub(super) enum Ends {
    Free,
    One(Square),
    Both(Square, Square),
}

impl Ends {
    /// `None` if the question asks more of the steps than a sweep can see: it knows no step numbers.
    pub fn of(problem: &Problem) -> Option<Self> {
        // A new condition must be swept, or sent on to be listed.
        let Parts {
            mut start,
            symmetry,
            board: _,
            end: _,
            closed: _,
            pins: _,
            style: _,
            variant: _,
        } = problem.parts();
        let mut end = None;
        for pin in problem.required_steps() {
            let chosen = match pin.step() {
                1 => &mut start,
                step if step == problem.board().square_count() => &mut end,
                _ => return None,
            };
            if *chosen.get_or_insert(pin.square()) != pin.square() {
                return None;
            }
        }
        match (start, end) {
            (None, None) => Some(Self::Free),
            (Some(square), None) | (None, Some(square)) => Some(Self::One(square)),
            (Some(start), Some(end)) => symmetry.is_none().then_some(Self::Both(start, end)),
        }
    }
}

/// The families that between them hold each tour once. The graph has two vertices or more.
pub(super) fn families(problem: &Problem, ends: Ends, graph: &Graph) -> Vec<Family> {
    let closed = problem.is_closed();
    let Some(symmetry) = problem.symmetry() else {
        return plain(graph, ends, closed).into_iter().collect();
    };
    // Without `closed`, each way to number a figure is a tour.
    let (loop_weight, path_weight, start) = match ends {
        _ if closed => (1, 0, None),
        Ends::Free => (2 * problem.board().square_count(), 2, None),
        Ends::One(start) | Ends::Both(start, _) => (2, 1, Some(start)),
    };
    let fixed: Vec<Square> =
        graph.vertices.iter().filter(|vertex| vertex.is_fixed()).map(|it| it.square).collect();
    let mut families = Vec::new();
    if fixed.is_empty() {
        families.push(Family { figure: Figure::OddCycle, weight: loop_weight });
    }
    if symmetry == Symmetry::QuarterTurn {
        return families;
    }
    // Every fixed square is a turning point. Moves to an image make up the number.
    let turns = |number: usize, vertex: &Vertex| match fixed.get(number) {
        Some(&square) => vertex.square == square,
        None => vertex.meets_its_image(),
    };
    if fixed.len() <= 2 {
        families.extend(paths(graph, |it| turns(0, it), |it| turns(1, it), loop_weight));
    }
    if fixed.len() <= 1 && !closed {
        // Ends that are a move apart make a loop, and the loops are counted already.
        let is_loose = |vertex: &Vertex| {
            let is_start = |start| start == vertex.square || start == vertex.image;
            !vertex.is_fixed() && !vertex.meets_its_image() && start.is_none_or(is_start)
        };
        families.extend(paths(graph, |it| turns(0, it), is_loose, path_weight));
    }
    families
}

fn plain(graph: &Graph, ends: Ends, closed: bool) -> Option<Family> {
    // Colours alternate, so the ends of a tour are one of each colour, or both of the commoner.
    let dark = graph.vertices.iter().filter(|vertex| vertex.square.is_dark()).count();
    let light = graph.vertices.len() - dark;
    let may_end = |first_is_dark: bool, vertex: &Vertex| {
        vertex.square.is_dark() == (first_is_dark != (dark == light))
    };
    match ends {
        Ends::Both(start, end) if start == end || closed && !start.is_leap_from(end) => None,
        Ends::Both(start, end) => paths(graph, |it| it.square == start, |it| it.square == end, 1),
        _ if closed => Some(Family { figure: Figure::Cycle, weight: 1 }),
        Ends::One(start) => {
            let is_last = |it: &Vertex| it.square != start && may_end(start.is_dark(), it);
            paths(graph, |it| it.square == start, is_last, 1)
        }
        Ends::Free => {
            let is_dark = dark >= light;
            paths(graph, |it| it.square.is_dark() == is_dark, |it| may_end(is_dark, it), 2)
        }
    }
}

/// `None` if no vertex may be one of the ends.
fn paths(
    graph: &Graph,
    is_first: impl Fn(&Vertex) -> bool,
    is_last: impl Fn(&Vertex) -> bool,
    weight: u32,
) -> Option<Family> {
    let bits = |vertex| u8::from(is_first(vertex)) | u8::from(is_last(vertex)) << 1;
    let ends: Vec<u8> = graph.vertices.iter().map(bits).collect();
    let has_both = ends.iter().fold(0, |all, bits| all | bits) == 0b11;
    has_both.then_some(Family { figure: Figure::Path(ends), weight })
}

//! An exact search for narrow boards, which links the squares in turn along the board.
//!
//! What the linked squares mean for the rest is a [`Frontier`], and a strip has few of those. None
//! is tried twice, so the time is linear in the length however far apart a choice and its fault lie.

use std::collections::HashSet;

use crate::solver::cover::{Bits, Cover, Direction, Directions, Graph, OUT, Region};
use crate::solver::grid::Cell;

const WIDEST: u32 = 4;
const MOST_SQUARES: usize = 40_000;
/// The search gives up rather than remember more frontiers: some tens of megabytes.
const MOST_FRONTIERS: usize = 1_800_000;

/// A leap reaches fewer squares ahead than this. A square's slot is its rank modulo this.
const SLOTS: usize = 12;
/// A lower mark is a slot: the square ends a strand whose other end is there.
const UNLINKED: u8 = 13;
const FULL: u8 = 14;
/// The square ends a strand that comes from the start or goes to the end.
const TAIL: u8 = 15;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Frontier {
    /// The rank of the next square to link.
    rank: u16,
    has_end: bool,
    marks: [u8; SLOTS],
}

pub fn is_strip(graph: &Graph) -> bool {
    let size = graph.extent();
    size.width().min(size.height()) <= WIDEST && graph.count <= MOST_SQUARES
}

/// The cells of a tour, or else those that no linking gets past. It may give up.
pub async fn search_strip(mut cover: Cover) -> Option<Result<Vec<u32>, Region>> {
    let strip = Strip::new(&cover.graph);
    cover.meter.spend(4 * cover.graph.count).await;
    let marks = std::array::from_fn(|rank| strip.first_mark(rank));
    let first = Frontier { rank: 0, has_end: false, marks };
    let (mut tried, mut farthest) = (HashSet::new(), 0);
    // Each frontier so far, with its untried choices. The last of those is the one being tried.
    let mut trail = vec![(first, strip.choices(&cover, first))];
    while let Some((frontier, choices)) = trail.last_mut() {
        cover.meter.spend(2).await;
        let Some(&choice) = choices.last() else {
            trail.pop();
            continue;
        };
        match strip.after(&cover.graph, *frontier, choice).filter(|&next| tried.insert(next)) {
            None => drop(choices.pop()),
            Some(next) if usize::from(next.rank) == strip.cells.len() => {
                let chosen = trail.iter().filter_map(|(_, choices)| choices.last().copied());
                cover.relink(strip.cells.iter().copied().zip(chosen));
                return Some(Ok(cover.path().await));
            }
            Some(_) if tried.len() > MOST_FRONTIERS => return None,
            Some(next) => {
                farthest = farthest.max(usize::from(next.rank));
                trail.push((next, strip.choices(&cover, next)));
            }
        }
    }
    let mut region = Region::default();
    strip.cells[farthest..].iter().take(WIDEST as usize).for_each(|&cell| region.add(cell));
    Some(Err(region))
}

struct Strip {
    /// In the order of their linking, in which a square's place is its rank.
    cells: Vec<Cell>,
    ranks: Vec<u16>,
    start: Cell,
}

impl Strip {
    fn new(graph: &Graph) -> Self {
        let mut cells: Vec<Cell> = graph.cells().collect();
        if graph.extent().width() > graph.extent().height() {
            cells.sort_by_key(|&cell| graph.place(cell).1);
        }
        let mut ranks = vec![0; graph.len()];
        cells.iter().enumerate().for_each(|(rank, &cell)| ranks[cell] = rank as u16);
        Self { cells, ranks, start: graph.start }
    }

    fn first_mark(&self, rank: usize) -> u8 {
        match self.cells.get(rank) {
            Some(&cell) if cell == self.start => TAIL,
            Some(_) => UNLINKED,
            None => FULL,
        }
    }

    /// The ways to give the next square the links that it lacks. Those most like the cover's own
    /// come last.
    fn choices(&self, cover: &Cover, frontier: Frontier) -> Vec<Directions> {
        let cell = self.cells[usize::from(frontier.rank)];
        let is_ahead = |&way: &Direction| {
            way == OUT || self.ranks[cover.graph.land(cell, way)] > frontier.rank
        };
        let ways: Directions =
            Bits(cover.graph.exits(cell)).filter(is_ahead).map(|it| 1 << it).sum();
        let mut choices: Vec<Directions> = match frontier.marks[usize::from(frontier.rank) % SLOTS]
        {
            FULL => vec![0],
            UNLINKED => Bits(ways)
                .flat_map(|one| Bits(ways & ((1 << one) - 1)).map(move |two| 1 << one | 1 << two))
                .collect(),
            _ => Bits(ways).map(|one| 1 << one).collect(),
        };
        choices.sort_by_key(|choice| (choice & cover.links(cell)).count_ones());
        choices
    }

    /// The frontier after a choice, unless that overloads a square or closes a piece too soon.
    fn after(&self, graph: &Graph, frontier: Frontier, choice: Directions) -> Option<Frontier> {
        let Frontier { rank, mut has_end, mut marks } = frontier;
        let (cell, rank) = (self.cells[usize::from(rank)], usize::from(rank));
        let mark = std::mem::replace(&mut marks[rank % SLOTS], self.first_mark(rank + SLOTS));
        // The ends of the strand that the square comes to lie on.
        let mut ends = [Some(mark).filter(|&mark| mark != UNLINKED && mark != FULL), None];
        for way in Bits(choice) {
            let end = if way == OUT {
                (!std::mem::replace(&mut has_end, true)).then_some(TAIL)?
            } else {
                let slot = usize::from(self.ranks[graph.land(cell, way)]) % SLOTS;
                match marks[slot] {
                    _ if ends[0] == Some(slot as u8) => return None,
                    FULL => return None,
                    UNLINKED => slot as u8,
                    _ => std::mem::replace(&mut marks[slot], FULL),
                }
            };
            ends[usize::from(ends[0].is_some())] = Some(end);
        }
        match ends {
            [Some(TAIL), Some(TAIL)] if marks != [FULL; SLOTS] => return None,
            [Some(one), Some(other)] => {
                for (end, mate) in [(one, other), (other, one)] {
                    if end != TAIL {
                        marks[usize::from(end)] = mate;
                    }
                }
            }
            _ => {}
        }
        Some(Frontier { rank: rank as u16 + 1, has_end, marks })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::effort::at_once;
    use crate::model::{Problem, Tour};
    use crate::random::Random;
    use crate::samples::{all_tours, one_of, rectangle, squares_of};
    use crate::solver::position::Position;
    use crate::solver::proof::by_counting_from_any_start;

    #[test]
    fn it_agrees_with_brute_force() {
        let (mut random, mut outcomes) = (Random::new(1), [0; 2]);
        while outcomes.iter().any(|&count| count < 150) {
            let (across, along) = (3 + random.below(2), 4 + random.below(4));
            let (width, height) = one_of(&[(across, along), (along, across)], &mut random);
            let whole = rectangle(width, height);
            let (squares, holes) = (squares_of(&whole), whole.square_count().saturating_sub(21));
            let holes = (0..holes + random.below(3)).map(|_| one_of(&squares, &mut random));
            let board = whole.with_holes(holes.collect::<Vec<_>>()).unwrap();
            let mut squares = squares_of(&board);
            let first = random.below(squares.len() as u32) as usize;
            squares.swap(0, first);
            let end = (random.below(3) == 0).then(|| one_of(&squares[1..], &mut random));
            let problem = Problem::new(board.clone(), squares[0]).unwrap().with_end(end).unwrap();
            let problem = problem.with_closed(end.is_none() && random.below(4) == 0);
            // The graph needs colours that add up.
            if by_counting_from_any_start(&problem).is_some() {
                continue;
            }
            let (size, ending) = (board.size(), Position::at_start(problem.clone()).ending());
            let indices: Vec<_> = squares.iter().map(|&square| size.index(square)).collect();
            let found = at_once(async |meter| {
                let graph = Graph::new(size, &indices, ending, meter).await;
                let cover = Cover::new(graph.clone(), &indices, 0, meter).await;
                Some(graph.indices(search_strip(cover).await.unwrap().ok()?, meter).await)
            });
            let mut tours = all_tours(&board, squares[0]).into_iter();
            let exists = tours.any(|tour| Tour::new(problem.clone(), tour).is_ok());
            assert_eq!(found.is_some(), exists, "{problem:?}");
            assert!(found.is_none_or(|path| Tour::from_indices(problem, path).is_ok()));
            outcomes[usize::from(exists)] += 1;
        }
    }
}

//! The reference walk as its specification reads, with no thought for speed.

use std::collections::BTreeSet;

use super::*;
use crate::model::{LEAPS, Size};
use crate::random::Random;
use crate::samples::{one_of, rectangle, squares_of};

struct PlainWalk {
    size: Size,
    free: BTreeSet<Index>,
    /// Twice its row and column.
    pole: (i32, i32),
}

struct Exit {
    square: Index,
    own_exits: usize,
    outwardness: i32,
}

impl PlainWalk {
    /// In the order of the leaps.
    fn exits(&self, from: Index) -> Vec<Exit> {
        let (row, column) = self.size.row_and_column(from);
        let (down, across) = (2 * row as i32 - self.pole.0, 2 * column as i32 - self.pole.1);
        let exit = |leap| {
            let square = self.size.land(from, leap).filter(|to| self.free.contains(to))?;
            let own_exits =
                self.size.neighbours(square).filter(|to| self.free.contains(to)).count();
            Some(Exit { square, own_exits, outwardness: down * leap.rows + across * leap.columns })
        };
        LEAPS.into_iter().filter_map(exit).collect()
    }

    fn best_exit(&self, from: Index) -> Option<Index> {
        let best = self.exits(from).into_iter().min_by_key(|it| (it.own_exits, -it.outwardness));
        best.map(|exit| exit.square)
    }

    fn way_home(&self, from: Index) -> Option<Index> {
        let exits = self.exits(from);
        let inward = exits.iter().min_by_key(|it| it.outwardness).filter(|it| it.outwardness < -5);
        exits.iter().find(|it| it.own_exits == 1).or(inward).map(|exit| exit.square)
    }

    fn take(&mut self, square: Index) -> Index {
        assert!(self.free.remove(&square));
        square
    }
}

fn plain_walk(problem: &Problem, pole: Option<Square>) -> Vec<Index> {
    let size = problem.size();
    let (bottom, right) = (size.height() as i32 - 1, size.width() as i32 - 1);
    let pole = pole.map_or((bottom, right), |pole| {
        (2 * (bottom - i32::from(pole.rank())), 2 * i32::from(pole.file()))
    });
    let free = squares_of(problem.board()).into_iter().map(|square| size.index(square)).collect();
    let mut walk = PlainWalk { size, free, pole };
    let mut path = vec![walk.take(size.index(problem.start()))];

    let end = problem.end().filter(|&end| end != problem.start());
    let mut home: Vec<Index> = end.map(|end| walk.take(size.index(end))).into_iter().collect();
    while let Some(&at) = home.last().or(problem.is_closed().then_some(&path[0]))
        && let Some(next) = walk.way_home(at)
    {
        home.push(walk.take(next));
    }

    while let Some(&first_free) = walk.free.first() {
        let mut behind = (0..=64).step_by(2).filter_map(|back| path.iter().rev().nth(back));
        let next = behind.find_map(|&from| walk.best_exit(from)).unwrap_or(first_free);
        path.push(walk.take(next));
    }
    path.extend(home.iter().rev());
    path
}

fn assert_walks_agree(problem: &Problem, pole: Option<Square>) {
    let (expected, mut pieces) = (plain_walk(problem, pole), Vec::new());
    let start = [problem.size().index(problem.start())];
    reference_walk_in_pieces(problem, &start, pole, &mut |piece| pieces.extend_from_slice(piece));
    assert!(reference_walk_about(problem, pole) == expected, "{problem:?} about {pole:?}");
    assert!(pieces == expected, "{problem:?} about {pole:?}, in pieces");
}

#[test]
fn the_tuned_walk_is_the_plain_one() {
    let mut random = Random::new(1);
    // The last is walked in several pieces, with jumps across their borders.
    for longest_side in [24; 400].into_iter().chain([0]) {
        let mut side = || if longest_side == 0 { 300 } else { 1 + random.below(longest_side) };
        let whole = rectangle(side(), side());
        let (all, share) =
            (squares_of(&whole), if longest_side == 0 { 3 } else { random.below(4) });
        let holes = all[1..].iter().copied().filter(|_| random.below(16) < share);
        let board = whole.with_holes(holes).unwrap();
        let squares = squares_of(&board);
        let problem = Problem::new(board, one_of(&squares, &mut random)).unwrap();
        let end = (random.below(3) == 0).then(|| one_of(&squares, &mut random));
        let problem = problem.with_end(end).unwrap().with_closed(random.below(3) == 0);
        assert_walks_agree(&problem, (random.below(2) == 0).then(|| one_of(&all, &mut random)));
    }
}

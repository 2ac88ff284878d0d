//! Judges tours by their drawn lines alone. It shares no logic with the solver.

use std::collections::HashSet;

use knights_tour::{Answer, Board, Problem, Size, Solver, Square, Symmetry};

/// No question in these tests may take more slices than this.
const MOST_SLICES: usize = 2_000;

pub const SYMMETRIES: [Symmetry; 6] = [
    Symmetry::HalfTurn,
    Symmetry::QuarterTurn,
    Symmetry::LeftRight,
    Symmetry::TopBottom,
    Symmetry::FallingDiagonal,
    Symmetry::RisingDiagonal,
];

pub fn rectangle(width: u32, height: u32) -> Problem {
    Board::new(Size::new(width, height).unwrap()).into()
}

/// Where a symmetry takes a square of a rectangle that it fits.
pub fn image(symmetry: Symmetry, size: Size, square: Square) -> Square {
    let (file, rank) = (square.file(), square.rank());
    let (right, top) = (size.width() as u16 - 1, size.height() as u16 - 1);
    let (file, rank) = match symmetry {
        Symmetry::HalfTurn => (right - file, top - rank),
        Symmetry::QuarterTurn => (rank, right - file),
        Symmetry::LeftRight => (right - file, rank),
        Symmetry::TopBottom => (file, top - rank),
        Symmetry::FallingDiagonal => (top - rank, right - file),
        _ => (rank, file),
    };
    Square::new(file, rank)
}

pub fn is_leap(from: Square, to: Square) -> bool {
    matches!((from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())), (1, 2) | (2, 1))
}

/// The moves without direction, the closing one included if there is one.
pub fn lines(path: &[Square]) -> HashSet<(Square, Square)> {
    let moves = path.iter().copied().zip(path.iter().copied().cycle().skip(1));
    moves.filter(|&(from, to)| is_leap(from, to)).map(|(a, b)| (a.min(b), a.max(b))).collect()
}

pub fn is_symmetric(symmetry: Symmetry, size: Size, path: &[Square]) -> bool {
    let moved: Vec<Square> = path.iter().map(|&square| image(symmetry, size, square)).collect();
    lines(&moved) == lines(path) && (path.len() > 1 || moved == path)
}

/// Whether a whole tour meets every condition of a question but its symmetry.
pub fn meets(problem: &Problem, path: &[Square]) -> bool {
    let (first, last) = (path[0], path[path.len() - 1]);
    problem.chosen_start().is_none_or(|start| start == first)
        && problem.end().is_none_or(|end| end == last)
        && (!problem.is_closed() || is_leap(last, first))
        && problem.pins().iter().all(|pin| path[pin.step() as usize - 1] == pin.square())
}

/// The checked tour, or `None` for a proof that there is none.
pub fn run(solver: &mut Solver, problem: &Problem) -> Option<Vec<Square>> {
    let answer = (0..MOST_SLICES).find_map(|_| solver.advance());
    assert_eq!(solver.fault(), None, "{problem:?}");
    match answer {
        Some(Answer::Tour(tour)) => {
            let (board, path) = (problem.board(), tour.squares().collect::<Vec<_>>());
            let visited: HashSet<_> = path.iter().filter(|&&it| board.contains(it)).collect();
            assert_eq!([visited.len(), path.len()], [board.square_count() as usize; 2]);
            assert!(path.windows(2).all(|pair| is_leap(pair[0], pair[1])) && meets(problem, &path));
            assert!(problem.symmetry().is_none_or(|it| is_symmetric(it, board.size(), &path)));
            Some(path)
        }
        Some(Answer::None(reason)) => {
            assert!(reason.to_string().ends_with('.'), "{reason}");
            assert!(reason.squares().iter().all(|&square| problem.board().contains(square)));
            None
        }
        _ => panic!("no answer to {problem:?}"),
    }
}

pub fn tour_of(problem: &Problem) -> Option<Vec<Square>> {
    run(&mut Solver::new(problem.clone()), problem)
}

pub fn squares_of(board: &Board) -> Vec<Square> {
    let (width, height) = (board.size().width() as u16, board.size().height() as u16);
    let all = (0..height).flat_map(|rank| (0..width).map(move |file| Square::new(file, rank)));
    all.filter(|&square| board.contains(square)).collect()
}

/// Every tour of a small board, from every start.
pub fn every_tour(board: &Board) -> Vec<Vec<Square>> {
    fn extend(path: &mut Vec<usize>, free: u64, exits: &[u64], tours: &mut Vec<Vec<usize>>) {
        if free == 0 {
            tours.push(path.clone());
        }
        let mut options = path.last().map_or(free, |&last| exits[last] & free);
        while options != 0 {
            let next = options.trailing_zeros() as usize;
            options &= options - 1;
            path.push(next);
            extend(path, free ^ 1 << next, exits, tours);
            path.pop();
        }
    }
    let (squares, mut tours) = (squares_of(board), Vec::new());
    let exits = |&from: &Square| {
        (0..).zip(&squares).map(|(place, &to)| u64::from(is_leap(from, to)) << place).sum()
    };
    let exits: Vec<u64> = squares.iter().map(exits).collect();
    extend(&mut Vec::new(), (1 << squares.len()) - 1, &exits, &mut tours);
    tours.iter().map(|tour| tour.iter().map(|&place| squares[place]).collect()).collect()
}

/// Seeded choices, from a linear congruential generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    pub fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// A board with sides in a range, less some squares and their images.
    pub fn board(&mut self, symmetry: Symmetry, sides: &[u32], most_holes: usize) -> Board {
        let (width, height) = (self.one_of(sides), self.one_of(sides));
        let is_square =
            ![Symmetry::HalfTurn, Symmetry::LeftRight, Symmetry::TopBottom].contains(&symmetry);
        let mut board = rectangle(width, if is_square { width } else { height }).board().clone();
        for _ in 0..self.below(most_holes + 1) {
            let (size, hole) = (board.size(), self.one_of(&squares_of(&board)));
            let images = std::iter::successors(Some(hole), |&it| Some(image(symmetry, size, it)));
            board = board.clone().with_holes(images.take(4)).unwrap_or(board);
        }
        board
    }
}

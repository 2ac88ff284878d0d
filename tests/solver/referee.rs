//! Judges answers by the rules alone. It shares no logic with the solver.

use std::collections::HashSet;

use knights_tour::{Answer, Problem, Solver, Square};

/// No question in these tests may take more slices than this, which is about a second's worth.
const MOST_SLICES: usize = 300;

/// Runs a solver to its answer, and checks the tour or the wording of the reason.
pub fn run(mut solver: Solver, problem: &Problem) -> Answer {
    let answer = (0..MOST_SLICES).find_map(|_| solver.advance()).unwrap_or(Answer::Unknown);
    match &answer {
        Answer::Tour(tour) => {
            let path: Vec<Square> = tour.squares().collect();
            assert!(is_whole(problem, &path) && meets(problem, &path), "{}", describe(problem));
        }
        Answer::None(reason) => {
            assert!(reason.to_string().ends_with('.'), "{reason}");
            assert!(reason.squares().iter().all(|&square| problem.board().contains(square)));
        }
        _ => {}
    }
    answer
}

/// The checked tour, or `None` for a proof that there is none.
pub fn tour_of(problem: &Problem) -> Option<Vec<Square>> {
    match run(Solver::new(problem.clone()), problem) {
        Answer::Tour(tour) => Some(tour.squares().collect()),
        Answer::None(_) => None,
        _ => panic!("no answer to {}", describe(problem)),
    }
}

pub fn is_leap(from: Square, to: Square) -> bool {
    let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    matches!((files, ranks), (1, 2) | (2, 1))
}

fn is_whole(problem: &Problem, path: &[Square]) -> bool {
    let (width, height) = (problem.size().width() as usize, problem.size().height() as usize);
    let mut visits = vec![vec![0; width]; height];
    for square in path.iter().copied().chain(problem.board().holes()) {
        visits[usize::from(square.rank())][usize::from(square.file())] += 1;
    }
    visits.iter().flatten().all(|&visits| visits == 1)
        && path.windows(2).all(|pair| is_leap(pair[0], pair[1]))
}

/// Whether a whole tour meets the conditions of a question.
pub fn meets(problem: &Problem, path: &[Square]) -> bool {
    let (first, last) = (path[0], path[path.len() - 1]);
    problem.chosen_start().is_none_or(|start| start == first)
        && problem.end().is_none_or(|end| end == last)
        && (!problem.is_closed() || is_leap(last, first))
        && problem.pins().iter().all(|pin| path[pin.step() as usize - 1] == pin.square())
}

pub fn squares_of(problem: &Problem) -> Vec<Square> {
    let holes: HashSet<Square> = problem.board().holes().collect();
    let (width, height) = (problem.size().width() as u16, problem.size().height() as u16);
    let all = (0..height).flat_map(|rank| (0..width).map(move |file| Square::new(file, rank)));
    all.filter(|square| !holes.contains(square)).collect()
}

/// Every tour that begins with `moves`, whatever the conditions, on a board of up to 64 squares.
pub fn brute_force(problem: &Problem, moves: &[Square]) -> Vec<Vec<Square>> {
    let squares = squares_of(problem);
    let set = |test: &dyn Fn(Square) -> bool| -> u64 {
        (0..squares.len()).filter(|&at| test(squares[at])).map(|at| 1 << at).sum()
    };
    let exits: Vec<u64> = squares.iter().map(|&from| set(&|to| is_leap(from, to))).collect();
    let mut free = set(&|square| !moves.contains(&square));
    let (mut tours, mut path) = (Vec::new(), Vec::new());
    let mut untried = vec![free & set(&|to| is_leap(moves[moves.len() - 1], to))];
    while let Some(options) = untried.pop() {
        if free == 0 {
            tours.push(moves.iter().copied().chain(path.iter().map(|&at| squares[at])).collect());
        }
        if options == 0 {
            free |= path.pop().map_or(0, |at: usize| 1 << at);
        } else {
            let at = options.trailing_zeros() as usize;
            free ^= 1 << at;
            path.push(at);
            untried.extend([options & (options - 1), exits[at] & free]);
        }
    }
    tours
}

/// The question as command line arguments.
pub fn describe(problem: &Problem) -> String {
    let list = |name: &str, items: Vec<String>| match items.is_empty() {
        true => String::new(),
        false => format!(" --{name} {}", items.join(",")),
    };
    format!(
        "{}{} --variant {}{}{}{}{}",
        problem.size(),
        list("start", problem.chosen_start().iter().map(Square::to_string).collect()),
        problem.variant(),
        if problem.is_closed() { " --closed" } else { "" },
        list("end", problem.end().iter().map(Square::to_string).collect()),
        list("pins", problem.pins().iter().map(|pin| pin.to_string()).collect()),
        list("holes", problem.board().holes().map(|hole| hole.to_string()).collect()),
    )
}

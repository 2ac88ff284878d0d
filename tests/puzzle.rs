//! Puzzles, judged by a search that shares no code with the generator, its rules or the solver.

use std::collections::{HashMap, HashSet};

use knights_tour::{Level, Problem, Puzzle, Square};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn is_leap(from: Square, to: Square) -> bool {
    let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    matches!((files, ranks), (1, 2) | (2, 1))
}

fn squares_of(problem: &Problem) -> Vec<Square> {
    let holes: HashSet<Square> = problem.board().holes().collect();
    let (width, height) = (problem.size().width() as u16, problem.size().height() as u16);
    let all = (0..height).flat_map(|rank| (0..width).map(move |file| Square::new(file, rank)));
    all.filter(|square| !holes.contains(square)).collect()
}

/// Plain backtracking over the tours through a question's pins.
struct Referee {
    squares: Vec<Square>,
    neighbours: Vec<Vec<usize>>,
    /// For each step from 0, its square if it is pinned.
    pinned: Vec<Option<usize>>,
    /// How many tours follow from a set of used squares and the last of them.
    known: HashMap<(u64, usize), u64>,
}

impl Referee {
    fn count(problem: &Problem) -> u64 {
        let squares = squares_of(problem);
        let places = || 0..squares.len();
        let beside = |from| places().filter(|&to| is_leap(squares[from], squares[to])).collect();
        let neighbours = places().map(beside).collect();
        let mut pinned = vec![None; squares.len()];
        for pin in problem.pins() {
            pinned[pin.step() as usize - 1] = squares.iter().position(|&it| it == pin.square());
        }
        let start = pinned[0].expect("the first step is a clue");
        let reserved = pinned.iter().flatten().map(|square| 1 << square).sum();
        Self { squares, neighbours, pinned, known: HashMap::new() }.tours_after(0, start, reserved)
    }

    fn tours_after(&mut self, step: usize, here: usize, used: u64) -> u64 {
        if step + 1 == self.squares.len() {
            return 1;
        }
        if let Some(&tours) = self.known.get(&(used, here)) {
            return tours;
        }
        let mut tours = 0;
        for place in 0..self.neighbours[here].len() {
            let next = self.neighbours[here][place];
            if self.pinned[step + 1].map_or(used >> next & 1 == 0, |pinned| pinned == next) {
                tours += self.tours_after(step + 1, next, used | 1 << next);
            }
        }
        self.known.insert((used, here), tours);
        tours
    }
}

fn puzzles(seeds: u32) -> impl Iterator<Item = Puzzle> {
    LEVELS.into_iter().flat_map(move |level| (0..seeds).map(move |seed| Puzzle::new(level, seed)))
}

fn clues(puzzle: &Puzzle) -> String {
    let holes = puzzle.problem().board().holes().map(|hole| hole.to_string());
    let pins = puzzle.problem().pins().iter().map(ToString::to_string);
    holes.chain(pins).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_referee_finds_the_published_304_tours_from_a_corner_of_5x5() {
    let board = knights_tour::Board::new("5".parse().unwrap());
    let problem = Problem::from(board).with_pins(["1:a1".parse().unwrap()]).unwrap();
    assert_eq!(Referee::count(&problem), 304);
}

#[test]
fn every_puzzle_has_a_tour() {
    for puzzle in puzzles(200) {
        let (problem, path) = (puzzle.problem(), puzzle.solution().squares().collect::<Vec<_>>());
        assert_eq!(path.len(), squares_of(problem).len());
        assert!(squares_of(problem).iter().all(|square| path.contains(square)));
        assert!(path.windows(2).all(|pair| is_leap(pair[0], pair[1])));
        assert!(problem.pins().iter().all(|pin| path[pin.step() as usize - 1] == pin.square()));
        assert!(2 * problem.pins().len() < path.len(), "most of {} is to do", puzzle.title());
    }
}

#[test]
fn every_puzzle_has_exactly_one_solution() {
    let dates = (1..=28).map(|day| knights_tour::Date::new(2027, 2, day).unwrap());
    for puzzle in puzzles(30).chain(dates.map(|date| Puzzle::of_date(Level::DAILY, date))) {
        assert_eq!(Referee::count(puzzle.problem()), 1, "{}", puzzle.title());
    }
}

#[test]
fn seeds_give_different_puzzles() {
    let different: HashSet<String> = puzzles(100).map(|puzzle| clues(&puzzle)).collect();
    assert_eq!(different.len(), 300);
}

/// People who compare results may have different releases cached, so these must never change.
#[test]
fn a_date_or_a_seed_always_gives_the_same_puzzle() {
    for line in include_str!("data/puzzles.txt").lines() {
        let [level, origin, expected] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let level = level.parse().unwrap();
        let puzzle = match origin.parse() {
            Ok(date) => Puzzle::of_date(level, date),
            Err(_) => Puzzle::new(level, origin.parse().unwrap()),
        };
        assert_eq!(clues(&puzzle), expected, "{}", puzzle.title());
    }
}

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

#[cfg(feature = "cli")]
mod command_line {
    use std::process::Command;

    use knights_tour::{Linked, Tour, read_link};
    use serde_json::{Value, json};

    use super::*;

    /// The exit status, standard output and standard error.
    fn run(flags: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
        let output = command.arg("puzzle").args(flags.split_whitespace()).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        (output.status.code().unwrap(), out, err)
    }

    fn out(flags: &str) -> String {
        let (status, out, err) = run(flags);
        assert_eq!(status, 0, "{err}");
        out
    }

    fn json(flags: &str) -> Value {
        serde_json::from_str(&out(&format!("{flags} --format json"))).unwrap()
    }

    fn names(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
        items.into_iter().map(|item| item.to_string()).collect()
    }

    #[test]
    fn json_is_the_library_s_puzzle_and_holds_the_answer_only_when_asked() {
        let puzzle = Puzzle::new(Level::Hard, 7);
        let problem = puzzle.problem();
        let mut expected = json!({
            "size": "7x7",
            "holes": names(problem.board().holes()),
            "pins": names(problem.pins()),
            "level": "hard",
            "seed": 7,
        });
        assert_eq!(json("--level hard --seed 7"), expected);
        expected["squares"] = json!(names(puzzle.solution().squares()));
        assert_eq!(json("--level HARD --seed 7 --answer"), expected);
    }

    #[test]
    fn a_date_alone_is_the_daily_puzzle() {
        let puzzle = Puzzle::of_date(Level::DAILY, "2028-02-29".parse().unwrap());
        let daily = json("--date 2028-02-29");
        assert_eq!(daily["pins"], json!(names(puzzle.problem().pins())));
        assert_eq!(daily["date"], "2028-02-29");
    }

    #[test]
    fn the_grid_is_the_answer_with_dots_in_either_numbering() {
        for (flags, first) in [("--level easy", "1"), ("--level easy --from-zero", "0")] {
            let (blank, answer) = (out(flags), out(&format!("{flags} --answer")));
            assert!(blank.lines().map(str::len).eq(answer.lines().map(str::len)));
            let cells = || blank.split_whitespace().zip(answer.split_whitespace());
            assert!(cells().all(|(clue, step)| clue == step || clue == "." && step != "#"));
            let given = cells().filter(|(clue, _)| clue.parse::<u32>().is_ok()).count();
            assert_eq!(given, Puzzle::new(Level::Easy, 0).problem().pins().len());
            assert!(cells().any(|(clue, _)| clue == first));
        }
    }

    #[test]
    fn a_link_holds_the_clues_or_else_the_answer() {
        let puzzle = Puzzle::new(Level::Medium, 3);
        let link = out("--seed 3 --format link --base https://example.org/tour/#old");
        assert_eq!(link, format!("https://example.org/tour/{}\n", puzzle.to_link()));
        let Ok(Linked::Question(problem)) = read_link(&link) else { panic!("{link}") };
        assert_eq!(problem.pins(), puzzle.problem().pins());
        let answer = Tour::from_link(&out("--seed 3 --format link --answer"));
        assert_eq!(answer.as_ref(), Ok(puzzle.solution()));
    }

    #[test]
    fn a_picture_shows_the_clues_or_else_every_step() {
        let puzzle = Puzzle::new(Level::Hard, 1);
        // Smaller numbers also label the ranks.
        let steps = 8..=puzzle.problem().board().square_count();
        let shown = |flags: &str| -> Vec<u32> {
            let svg = out(&format!("--level hard --seed 1 --format svg {flags}"));
            steps.clone().filter(|step| svg.contains(&format!(">{step}</text>"))).collect()
        };
        let clues = puzzle.problem().pins().iter().map(|pin| pin.step());
        assert_eq!(shown(""), clues.filter(|step| steps.contains(step)).collect::<Vec<_>>());
        assert_eq!(shown("--answer"), steps.clone().collect::<Vec<_>>());
    }

    #[test]
    fn a_worksheet_is_the_puzzles_of_the_next_seeds_or_days_with_the_rule_once() {
        for answer in ["", "--answer"] {
            let text =
                out(&format!("--level easy --seed 4294967295 --count 3 --per-page 2 {answer}"));
            for (seed, page) in [(u32::MAX, 0), (0, 0), (1, 1)] {
                let grid = out(&format!("--level easy --seed {seed} {answer}"));
                let page = text.split('\u{c}').nth(page).unwrap();
                assert!(page.contains(&format!("Easy puzzle {seed}\n{grid}")), "{text}");
            }
            assert_eq!(text.matches("Replace each dot").count(), usize::from(answer.is_empty()));
            assert!(text.lines().all(|line| line.len() <= 80));
        }
        let days =
            ["2028-02-29", "2028-03-01"].map(|it| out(&format!("--date {it} --format json")));
        assert_eq!(out("--date 2028-02-29 --count 2 --format json"), days.concat());
        let link = out("--level hard --seed 7 --count 5 --per-page 2 --answer --format link");
        assert_eq!(link, "#worksheet=5&per-page=2&answers=1&seed=7&level=hard\n");
    }

    #[test]
    fn a_worksheet_s_picture_is_black_on_white_and_has_only_the_clues() {
        let svg = out("--level easy --count 5 --per-page 4 --format svg");
        assert!(svg.starts_with(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="180mm" height="480mm">"#
        ));
        assert!(
            svg.split("\"#").skip(1).all(|it| it.starts_with("000\"") || it.starts_with("fff\""))
        );
        let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
        let numbers: Vec<u32> = texts.filter_map(|(_, words)| words.parse().ok()).collect();
        let clues =
            (0..5).flat_map(|seed| Puzzle::new(Level::Easy, seed).problem().pins().to_vec());
        assert_eq!(numbers, clues.map(|pin| pin.step()).collect::<Vec<_>>());
    }

    #[test]
    fn bad_flags_are_refused_with_their_cause() {
        for (flags, cause) in [
            ("--level fiendish", "write easy, medium or hard"),
            ("--date 2027-02-29", "is not a date"),
            ("--seed -1", "--seed"),
            ("--count 0", "1..=120"),
            ("--count 121", "1..=120"),
            ("--count 6 --per-page 3", "1, 2, 4, 6"),
            ("--per-page 4", "--count"),
            ("--seed 1 --date 2027-02-28", "cannot be used with"),
        ] {
            let (status, out, err) = run(flags);
            assert!(status == 2 && out.is_empty() && err.contains(cause), "{flags}: {err}");
        }
    }
}

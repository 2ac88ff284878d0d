//! What public programs and constraint solvers print, beyond a plain grid or list.

use super::*;
use crate::model::{Board, Index, Problem, Shape, Size};
use crate::random::Random;

const SIZES: [&str; 4] = ["6x5", "6x6", "8x8", "10x3"];

fn solved(problem: Problem) -> Tour {
    let Answer::Tour(tour) = crate::solve(&problem, std::time::Duration::MAX) else { panic!() };
    tour
}

fn tours(closed: bool) -> [Tour; 4] {
    SIZES.map(|size| solved(Problem::from(Board::new(size.parse().unwrap())).with_closed(closed)))
}

/// The tour's grid, with `cell` spelling each step and each hole.
fn grid(tour: &Tour, cell: impl Fn(Option<usize>) -> String) -> Vec<String> {
    let size = tour.size();
    let step = |index| tour.path().iter().position(|&at| at == index).map(|before| before + 1);
    let row =
        |row| (0..size.width()).map(|column| cell(step(size.index_at(row, column)))).collect();
    (0..size.height()).map(row).collect()
}

fn with_holes(text: &str, tour: u32) -> Report {
    let options = ReadOptions { gaps_are_holes: true, tour: Some(tour), ..ReadOptions::default() };
    check_text(text, options).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

fn assert_is(report: &Report, tour: &Tour, text: &str) {
    let found = (report.verdict(), report.board(), report.path());
    assert_eq!(found, (Verdict::Tour, tour.problem().board(), tour.path()), "\n{text}");
}

/// The closing move is one of them.
fn moves(path: &[Index], closed: bool) -> Vec<(Index, Index)> {
    let next = path.iter().cycle().skip(1).take(path.len() - usize::from(!closed));
    path.iter().copied().zip(next.copied()).collect()
}

fn lines(moves: Vec<(Index, Index)>) -> Vec<(Index, Index)> {
    let mut lines: Vec<_> =
        moves.into_iter().map(|(one, other)| (one.min(other), one.max(other))).collect();
    lines.sort_unstable();
    lines
}

#[test]
fn the_reported_texts_are_read_as_recorded() {
    let cases = include_str!("../../../../tests/data/reports.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<Value> = cases.filter(|case| case["text"].is_string()).collect();
    assert_eq!(cases.len(), 15);
    for case in cases {
        let has_flag =
            |flag: &str| case["flags"].as_array().is_some_and(|it| it.contains(&flag.into()));
        let (gaps_are_holes, tour) =
            (has_flag("--gaps-are-holes"), has_flag("--tour").then_some(1));
        let options = ReadOptions { gaps_are_holes, tour, ..ReadOptions::default() };
        let report = check_text(case["text"].as_str().unwrap(), options);
        let report = report.unwrap_or_else(|error| panic!("{}: {error}", case["group"]));
        let mut reply: Value =
            serde_json::from_str(&reported(&report, TextFormat::Json, false)).unwrap();
        reply["step"] = reply["faults"][0]["step"].clone();
        for key in ["answer", "size", "closed", "squares", "step"] {
            assert!(
                case[key].is_null() || reply[key] == case[key],
                "{key} of {}: {reply}",
                case["group"]
            );
        }
    }
}

#[test]
fn the_first_and_last_cells_may_be_marked() {
    let marks = [
        ("-1-", ""),
        ("[1]", "end"),
        ("*1*", "END"),
        ("S", "E"),
        ("start", ""),
        ("♞", ""),
        ("", "K"),
    ];
    for tour in tours(false) {
        for (first, last) in marks {
            let cell = |step: Option<usize>| match step.unwrap() {
                1 if !first.is_empty() => format!("{first:>6}"),
                step if step == tour.path().len() && !last.is_empty() => format!("{last:>6}"),
                step => format!("{step:6}"),
            };
            let text = format!("From start to end\n{}", grid(&tour, cell).join("\n"));
            assert_is(&read(&text), &tour, &text);
        }
    }
    let misplaced = GRID.replace("12", "11").replacen("11", "end", 1);
    assert_eq!(read(&misplaced).verdict(), Verdict::Invalid);
    let unknown = check_text(&GRID.replace("12", "oops"), ReadOptions::default());
    assert!(!unknown.is_ok_and(|report| report.verdict() == Verdict::Tour));
}

#[test]
fn each_grid_with_blank_holes_has_its_own_columns() {
    let shaped = |shape: Shape, side| solved(shape.problem(Size::new(side, side).unwrap()));
    let (small, large) = (shaped(Shape::Diamond, 8), shaped(Shape::Cross, 12));
    let blank = |step: Option<usize>| step.map_or(String::new(), |step| step.to_string());
    let right =
        |tour, width: usize| grid(tour, |step| format!("{:>width$}", blank(step))).join("\n");
    let left = |tour| grid(tour, |step| format!("{:4}", blank(step))).join("\n");
    for between in ["\n\n", "\nThe next board:\n"] {
        for [one, other] in [
            [right(&small, 4), right(&large, 4)],
            [right(&small, 3), right(&large, 5)],
            [left(&small), left(&large)],
        ] {
            let text = [one, other].join(between);
            assert_is(&with_holes(&text, 1), &small, &text);
            assert_is(&with_holes(&text, 2), &large, &text);
        }
        for [square, hole, start] in
            [[" 0", "  ", " 1"], ["0", "-", "1"], [" x", " .", " s"], ["  0", " -1", "  1"]]
        {
            let symbol = |step: Option<usize>| {
                step.map_or(hole, |it| if it == 1 { start } else { square }).into()
            };
            let text = [grid(&small, symbol).join("\n"), right(&small, 3)].join(between);
            assert_is(&with_holes(&text, 1), &small, &text);
            assert!(
                read(&text).alternatives().iter().any(|it| it.options.gaps_are_holes),
                "{text}"
            );
        }
    }
}

#[test]
fn grids_side_by_side_are_several_tours() {
    let rows = |tour| grid(tour, |step| format!("{:3}", step.unwrap()));
    let tours =
        [tour_of(5, 5), tour_of(6, 5), solved(Problem::from(rectangle(6, 5)).with_closed(true))];
    for chosen in [&[1, 2][..], &[0, 1], &[1, 0, 2], &[2, 1, 2]] {
        for between in ["    ", " | ", "\t"] {
            let line = |row: usize| {
                chosen
                    .iter()
                    .map(|&it| rows(&tours[it])[row].clone())
                    .collect::<Vec<_>>()
                    .join(between)
            };
            let text = (0..5).map(line).collect::<Vec<_>>().join("\n");
            for (number, &tour) in (1..).zip(chosen) {
                let options = ReadOptions { tour: Some(number), ..ReadOptions::default() };
                assert_is(&check_text(&text, options).unwrap(), &tours[tour], &text);
            }
        }
    }
}

#[test]
fn a_successor_for_each_square_is_read() {
    for closed in [false, true] {
        for tour in tours(closed) {
            for (origin, none) in [(0, -1), (1, 0), (1, i64::from(tour.size().area()) + 1)] {
                let mut next = vec![none; tour.path().len()];
                for (from, to) in moves(tour.path(), closed) {
                    next[from as usize] = i64::from(to) + origin;
                }
                let rows: Vec<_> = next.chunks(tour.size().width() as usize).collect();
                for text in [format!("next = {rows:?};"), format!("x = {next:?}")] {
                    assert_is(&read(&text), &tour, &text);
                }
            }
        }
    }
}

type Spell = fn(Size, Index, Index) -> String;

fn pair(size: Size, index: Index) -> String {
    format!("{},{}", index / size.width() + 1, index % size.width() + 1)
}

const EDGES: [Spell; 5] = [
    |size, from, to| format!("move({},{}) ", pair(size, from), pair(size, to)),
    |size, from, to| format!("({}) -- ({})\n", pair(size, from), pair(size, to)),
    |size, from, to| format!("{}-{}, ", size.square(from), size.square(to)),
    |size, from, to| format!("\"{}\": \"{}\",\n", size.square(from), size.square(to)),
    |_, from, to| format!("{from} -> {to}\n"),
];

#[test]
fn moves_may_come_in_any_order_and_direction() {
    let mut random = Random::new(3);
    for closed in [false, true] {
        for tour in tours(closed) {
            let (size, forward) = (tour.size(), moves(tour.path(), closed));
            let mut shuffled = forward.clone();
            shuffled.sort_by_cached_key(|_| random.next());
            let both_ways =
                shuffled.iter().copied().chain(forward.iter().map(|&(from, to)| (to, from)));
            let mut both_ways: Vec<_> = both_ways.collect();
            both_ways.sort_unstable();
            for edges in [shuffled, lines(forward.clone()), both_ways] {
                for spell in EDGES {
                    let text: String =
                        edges.iter().map(|&(from, to)| spell(size, from, to)).collect();
                    let report = read(&text);
                    assert_eq!(
                        (report.verdict(), report.board().size()),
                        (Verdict::Tour, size),
                        "{text}"
                    );
                    assert_eq!(
                        lines(moves(report.path(), closed)),
                        lines(forward.clone()),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn moves_that_are_not_one_path_are_faults() {
    let fault =
        |text: &str| read(text).faults().first().map(ToString::to_string).unwrap_or_default();
    for tour in tours(true) {
        let (size, edges) = (tour.size(), lines(moves(tour.path(), true)));
        let text = |edges: &[(Index, Index)]| {
            edges.iter().map(|&(from, to)| EDGES[0](size, from, to)).collect::<String>()
        };
        let mut cut = edges.clone();
        cut.retain(|edge| {
            ![3, 17]
                .iter()
                .any(|&at| *edge == lines(vec![(tour.path()[at], tour.path()[at + 1])])[0])
        });
        assert!(fault(&text(&cut)).contains("no move goes on from"), "{}", text(&cut));
        let chord =
            (0..size.area()).flat_map(|from| size.neighbours(from).map(move |to| (from, to)));
        let chord =
            chord.filter(|&(from, to)| from < to).find(|edge| !edges.contains(edge)).unwrap();
        assert!(fault(&text(&[&edges[..], &[chord]].concat())).contains("is in doubt"));
    }
    let successors = |loops: &[&str]| {
        let (size, mut next) = (Size::new(4, 3).unwrap(), [0; 12]);
        for names in loops {
            let squares = crate::model::Square::parse_list(names).unwrap();
            let path: Vec<Index> = squares.into_iter().map(|square| size.index(square)).collect();
            moves(&path, true).into_iter().for_each(|(from, to)| next[from as usize] = to + 1);
        }
        format!("{:?}", next.as_chunks::<4>().0)
    };
    assert_eq!(
        fault(&successors(&["a3 c2 a1 b3 d2 b1", "c3 a2 c1 d3 b2 d1"])),
        "Step 7 closes a loop on a3 too soon, which leaves out 6 more moves."
    );
    assert_eq!(
        fault(&successors(&[NAMES])),
        "Step 13 goes back to the start, but not by a knight's move: d1 to a3."
    );
}

#[test]
fn visits_may_come_in_any_order() {
    for tour in tours(false) {
        let size = tour.size();
        let step = |index| tour.path().iter().position(|&at| at == index).unwrap() + 1;
        let last: String =
            (0..size.area()).map(|at| format!("at({},{}) ", pair(size, at), step(at))).collect();
        let first: String =
            (0..size.area()).map(|at| format!("{},{}\n", step(at), pair(size, at))).collect();
        assert_is(&read(&last), &tour, &last);
        assert_is(&read(&first), &tour, &first);
    }
}

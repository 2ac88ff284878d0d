//! No run of a log is dropped, and a verdict on one says how the others fared.

use super::*;
use crate::model::{Index, Size};

/// A size, and paths from different starts, most of them cut short.
fn runs() -> (Size, Vec<Vec<Index>>) {
    let closed = crate::format::gallery()[4].tour.clone();
    let run = |number: usize| {
        let length = [36, 3, 20, 36, 9, 35, 5][number % 7];
        closed.path().iter().copied().cycle().skip(number).take(length).collect()
    };
    (closed.size(), (0..33).map(run).collect())
}

#[test]
fn every_run_has_its_number() {
    let (size, runs) = runs();
    let grid = |path: &[Index]| {
        let step = |index| path.iter().position(|&at| at == index).map_or(0, |at| at as i64 + 1);
        layouts::numbered_grid(&layouts::GRIDS[0], size, &step)
    };
    let names = |path: &[Index]| layouts::as_list(&["", "{n}", " ", ""], size, path);
    let pairs = |path: &[Index]| layouts::as_list(&["[", "({r}, {c})", ", ", "]"], size, path);
    let by_lines = |item: &'static str| {
        move |path: &[Index]| layouts::as_list(&["", item, "\n", "\n"], size, path)
    };
    let (name_lines, pair_lines, bare_lines) =
        (by_lines("{n}"), by_lines("({r}, {c})"), by_lines("{r} {c}"));
    let (numbered_names, records) = (by_lines("{I}. {n}"), by_lines("{i},{r},{c}"));
    type Layout<'a> = &'a dyn Fn(&[Index]) -> String;
    let layouts: [(Layout, &str); 14] = [
        (&grid, "\n\n"),
        (&grid, "\nNext run\n"),
        (&names, "\n"),
        (&names, "\nNext run\n"),
        (&pairs, "\n"),
        (&pairs, ", "),
        (&names, "\nRun: "),
        (&name_lines, "\n"),
        (&name_lines, "-----\n"),
        (&pair_lines, "\n"),
        (&bare_lines, "\n"),
        (&numbered_names, ""),
        (&records, ""),
        (&records, "\n"),
    ];
    for (write, between) in layouts {
        let text = runs.iter().map(|path| write(path)).collect::<Vec<_>>().join(between);
        let options = ReadOptions { size: Some(size), ..ReadOptions::default() };
        let reports = check_each(&text, &options).unwrap();
        let found = Vec::from_iter(reports.map(|report| report.unwrap().path().to_vec()));
        assert_eq!(found, runs, "\n{text}");
        let eighth = check_text(&text, ReadOptions { tour: Some(8), ..options }).unwrap();
        assert_eq!(eighth.path(), runs[7]);
        let said = [
            "The text has 33 tours; this is number 8.",
            "Of the others, 9 are complete and 23 are unfinished.",
        ];
        assert_eq!(eighth.notes(), said);
    }
}

#[test]
fn a_faulty_run_and_one_that_is_cut_short_are_told_of() {
    let faulty = GRID.replace('9', "5");
    assert!(read(&[GRID, "\n", &faulty].concat()).notes()[1].contains("1 has a fault"));
    assert!(read(&[GRID, "\n", GRID].concat()).notes()[0].contains("2 tours"));
    let grid = written(&tour_of(5, 5), TextFormat::Grid, false);
    let report = read(&format!("{grid}{}", &grid[..grid.len() / 5 * 3]));
    assert_eq!(
        (report.verdict(), &*report.notes()[1]),
        (Verdict::Tour, "Of the others, 1 has a fault.")
    );
}

#[test]
fn two_short_runs_are_parted_by_a_blank_line_and_one_tour_is_not() {
    let report = read("a1\nb3\nc5\ne6\n\na1\nc2\ne3\ng4\n");
    assert_eq!((report.verdict(), &*names(&report)), (Verdict::Partial, "a1 b3 c5 e6"));
    assert!(report.notes().concat().contains("2 tours"));
    let mut path = tour_of(8, 8).path().to_vec();
    for verdict in [Verdict::Tour, Verdict::Invalid] {
        let paragraph = |part| layouts::as_list(&["", "{n}", "\n", "\n\n"], Size::CHESSBOARD, part);
        let report = read(&path.chunks(8).map(paragraph).collect::<String>());
        assert_eq!((report.verdict(), report.path()), (verdict, &path[..]));
        path[16..].reverse();
    }
}

#[test]
fn the_next_run_s_heading_is_no_mistyped_square() {
    let report = read("8x8\nRun 1: a1 b3 c5 e6\nRun 2: a1 c2 e3 g4\n");
    assert!(!report.notes().concat().contains("stops"), "{:?}", report.notes());
}

#[test]
fn a_tour_past_those_that_are_read_is_not_said_to_be_absent() {
    let options = ReadOptions { tour: Some(1_100), ..ReadOptions::default() };
    let error = check_text(&[GRID, "\n"].concat().repeat(1_200), options).unwrap_err();
    assert!(error.to_string().contains("only the first 1,000"), "{error}");
}

//! Tours laid out as programs print them: whole, with two steps swapped, and unfinished.

use super::*;
use crate::model::{Index, Size, file_name};

const SIZES: [(u32, u32); 7] = [(8, 8), (6, 5), (5, 5), (3, 7), (10, 3), (12, 12), (5, 26)];

/// The text before the rows, each row, what parts the rows, each cell, what parts the cells, and
/// the text after. In a row, `@` is the cells, `{r}` and `{R}` its number from 0 and 1, `{rank}`
/// its rank and `{A}` its letter. Before and after, `<…>` is repeated for each column.
pub const GRIDS: &[[&str; 6]] = &[
    ["", "@", "\n", "{3}", " ", ""],
    ["", "@\t", "\n\n", "{}", "\t", ""],
    ["", "\t@", "\r", "{}", "\t\t", ""],
    ["", "@,", "\r\r\n", "\"{}\"", ",", ""],
    ["", "@", "\n", "[{3}]", "", ""],
    ["", "@", "\n", "{}", " - ", ""],
    ["", "* @ *", "\n", "{3}", " * ", ""],
    ["", "@", "\n", "{}", "/", ""],
    ["", "@", " / ", "{}", " ", ""],
    ["", "@", "\u{2028}", "{}", "\u{A0}", ""],
    ["", "@", "\n", "\x1B[1;32m{3}\x1B[0m", " ", ""],
    ["", "@", "\n", "{}.000000e+00", " ", ""],
    ["", "@", "\n", "{}E+00", ",", ""],
    ["array([", "[@]", ",\n       ", "{3}", ", ", "], dtype=int32)"],
    ["[", "[@]", "\n ", "{3}.", "\n  ", "]"],
    ["[", "[@]", ", ", "np.int64({})", ", ", "]"],
    ["[", "[@]", ", ", "Some({})", ", ", "]"],
    [
        "{\n \"n\": 8,\n \"board\": [\n",
        "  [\n   @\n  ]",
        ",\n",
        "{}",
        ",\n   ",
        "\n ],\n \"ms\": 12\n}",
    ],
    ["{\"out\": \"", "@", "\\n", "{}", " ", "\"}"],
    ["{", "{r}: [@]", ", ", "{}", ", ", "}"],
    ["int board[8][8] = {\n", "  {@}", ",\n", "{3}", ", ", "\n};"],
    ["A = [", "@", "; ", "{}", " ", "]"],
    ["   <  {c}>\n", "{r} @", "\n", "{}.0", "  ", "\n\n[8 rows x 8 columns]"],
    ["<,{c}>\n", "{r},@", "\n", "{}", ",", "\n"],
    ["<{c},>\n", "@,", "\n", "{}", ",", "\n"],
    ["0< {C}>\n", "{R} @", "\n", "{}", " ", ""],
    ["< {c}>\n", "{r} @ {r}", "\n", "{}", " ", "\n< {c}>"],
    ["< {a}>\n", "{rank} @ {rank}", "\n", "{3}", " ", "\n< {a}>"],
    ["< {C}>\n", "{A} @", "\n", "{3}", " ", ""],
    ["", "@", "\n", "{3}", " ", "\n----------\n< {C}>"],
    ["< C{c}>\n", "R{r} @", "\n", "{3}", " ", ""],
    ["", "Row {r}: @", "\n", "{}", " ", ""],
    ["|   |< {c} |>\n|--:|<---:|>\n", "| {r} | @ |", "\n", "{3}", " | ", ""],
    ["<--  >\n", "@", "\n", "{3}", " ", "\n<--  >"],
    ["╔<════╤>\n", "║@║", "\n╟<────┼>\n", "{3} ", "│", "\n╚<════╧>"],
    ["\\begin{tabular}{<r>}\n\\hline\n", "@ \\\\", "\n", "{}", " & ", "\n\\end{tabular}"],
    ["", "<tr>\n@\n</tr>", "\n", "<td style=\"width: 30px\">{}</td>", "\n", ""],
    ["Tour,<,>\n,<,>\n", ",@,", "\n", "{}", ",", "\n,<,>"],
    ["```\n", "> @", "\n", "{3}", " ", "\n```"],
    ["", "2024-03-04 12:00:01,123 INFO @", "\n", "{3}", " ", ""],
    ["$ python3 tour.py 8 8\nStart (0, 0) a1\n8 8\n", "@", "\n", "{}", " ", "\n64\nreal\t0m0.012s"],
    ["Board 8 x 8, tries 3 1 4\n", "@", "\n", "{}", " ", "\n1 tour in 0.5 s, 8,250,733 nodes"],
    ["############\n...\n", "@", "\n", "{}", " ", "\n############"],
    ["第 1 个解:\n", "@", "\n", "{}", " ", "\n耗时 3 毫秒"],
    ["[", "@", ", ", "{}", ", ", "]"],
    ["", "@", "\n", "{}", "\n", ""],
    ["", "-- @", "\n", "{3}", " ", ""],
    ["# Found it\n", "# @", "\n", "{}", " ", "\n"],
    ["/**\n", " * @", "\n", "{3}", " ", "\n */"],
    ["Rows:\n", "- @", "\n", "{}", ", ", ""],
    ["", "    --\t@", "\n", "{}", "\t", ""],
    ["", "// @", "\n", "{3}", " ", ""],
];

/// The text before the steps, each step, what parts them, and the text after. `{n}` is a square's
/// name, `{r}` and `{c}` count from 0, `{R}` and `{C}` from 1, and likewise the steps `{i}` and `{I}`.
pub const LISTS: &[[&str; 4]] = &[
    ["", "{n}", "\n", ""],
    ["", "{N}", "", ""],
    ["", "{n}", "-", ""],
    ["", "{n}", " → ", ""],
    ["", "{n}", " then ", "."],
    ["", "♘{n}", ",", ""],
    ["", "{I}.N{n}", " ", " 1-0"],
    ["", "{I}. N{N}", " ", ""],
    ["", "n{n}", " ", ""],
    ["", "S{n}", "-", ""],
    ["", "Move {I}: {n}", "\n", ""],
    ["", "The knight moves to {n}.", "\n", ""],
    ["step,square\n", "{I},{n}", "\n", ""],
    ["", "{n},{I}", "\n", ""],
    ["", "{I}: {n} ({r},{c})", "\n", ""],
    ["{\"start\": \"{n}\", \"end\": \"b2\", \"moves\": [", "\"{n}\"", ", ", "]}"],
    ["From {n} to c2\n", "{n}", " ", "\nBack at {n} after 63 moves"],
    ["Start: {n}\n", "{n}", "\n", "\nc2 is the last"],
    ["Starting from {n}: ", "{n}", " ", ""],
    ["Run1\n", "{n}", " ", "\nutf8"],
    ["", "({r},{c})", "", ""],
    ["", "({R}, {C})", "->", ""],
    ["[", "[{r} {c}]", "\n ", "]"],
    ["path = [", "({r}, {c})", ",\n ", "]"],
    ["[\n", " [\n  {r},\n  {c}\n ]", ",\n", "\n]"],
    ["[", "{\"step\": {I}, \"row\": {r}, \"col\": {c}}", ", ", "]"],
    ["Start: ({r}, {c})\nPath: [", "({r}, {c})", ", ", "]\nEnd: (1, 2)"],
    ["Board 8, attempt 3\n", "{R},{C}", " ", "\n\nTook 12 ms"],
    ["", "Step {i}: ({r}, {c})", "\n", ""],
    ["{", "({r}, {c}): {I}", ", ", "}"],
    ["", "{r} {c}", "\n", ""],
    ["64\n", "{R}\t{C}", "\n", "\n12 ms"],
    ["", "{r},{c}", ",", ""],
    ["", "{r},{c}", ";", ""],
    ["", "{r}-{c}", " ", ""],
    ["", "[{r}][{c}]", " ", ""],
    ["", "{I}. {r} {c}", "\n", ""],
    ["row,col,step\n", "{r},{c},{i}", "\n", ""],
    ["   0  1\n", "{i}  {r}  {c}", "\n", ""],
    ["", "x={r}, y={c}", "\n", ""],
    ["", "{r}.{c}", " ", " #1"],
    ["Path: ", "{R}.{C}", ", ", "\nTook 0.25 s"],
    ["", "{I} {n} {n}", "\n", ""],
    ["", "Move {I}: row {R}, column {C}", "\n", ""],
];

fn filled(template: &str, values: &[(&str, String)]) -> String {
    let fill = |text: String, (key, value): &(&str, String)| text.replace(key, value);
    values.iter().fold(template.into(), fill)
}

fn as_grid(layout: &[&str; 6], size: Size, path: &[Index], first: i64, unvisited: i64) -> String {
    let step =
        |index| path.iter().position(|&at| at == index).map_or(unvisited, |at| at as i64 + first);
    numbered_grid(layout, size, &step)
}

pub fn numbered_grid(layout: &[&str; 6], size: Size, step_on: &dyn Fn(Index) -> i64) -> String {
    let [before, row, between_rows, cell, between_cells, after] = *layout;
    let for_columns = |text: &str| {
        let column = |part: &str, c: u32| {
            let file = file_name(c as u16).to_string();
            filled(part, &[("{c}", c.to_string()), ("{C}", (c + 1).to_string()), ("{a}", file)])
        };
        let parts = text.split(['<', '>']).enumerate();
        let times = |place: usize| if place % 2 == 1 { size.width() } else { 1 };
        parts
            .flat_map(|(place, part)| (0..times(place)).map(move |c| column(part, c)))
            .collect::<String>()
    };
    let cell = |index| {
        let step = step_on(index);
        filled(cell, &[("{}", step.to_string()), ("{3}", format!("{step:3}"))])
    };
    let row = |r: u32| {
        let cells: Vec<_> = (0..size.width()).map(|c| cell(size.index_at(r, c))).collect();
        let numbers = [("{r}", r), ("{R}", r + 1), ("{rank}", size.height() - r)];
        let letter = file_name(r as u16).to_string().to_uppercase();
        let row = filled(row, &numbers.map(|(key, number)| (key, number.to_string())));
        filled(&row, &[("{A}", letter), ("@", cells.join(between_cells))])
    };
    let rows: Vec<_> = (0..size.height()).map(row).collect();
    for_columns(before) + &rows.join(&for_columns(between_rows)) + &for_columns(after)
}

pub fn as_list([before, item, between, after]: &[&str; 4], size: Size, path: &[Index]) -> String {
    let fill = |template, i: usize| {
        let ((r, c), name) = (size.row_and_column(path[i]), size.square(path[i]).to_string());
        let numbers = [
            ("{r}", r),
            ("{c}", c),
            ("{R}", r + 1),
            ("{C}", c + 1),
            ("{i}", i as u32),
            ("{I}", i as u32 + 1),
        ];
        let text = filled(template, &numbers.map(|(key, number)| (key, number.to_string())));
        filled(&text, &[("{N}", name.to_uppercase()), ("{n}", name)])
    };
    let items: Vec<_> = (0..path.len()).map(|i| fill(item, i)).collect();
    fill(before, 0) + &items.join(between) + &fill(after, 0)
}

fn assert_read(text: &str, size: Size, path: &[Index], verdict: Verdict) {
    let report = read(text);
    let found = (report.verdict(), report.board().size(), report.path());
    assert_eq!(found, (verdict, size, path), "\n{text}");
    assert!(report.notes().iter().all(|note| !note.contains("tours")), "\n{text}");
    if verdict == Verdict::Invalid {
        assert_eq!(report.faults()[0].step() as usize, path.len() / 2 + 1, "\n{text}");
    }
}

/// Each tour's size and path, and the path with its middle steps swapped.
fn paths() -> [(Size, Vec<Index>, Vec<Index>); SIZES.len()] {
    SIZES.map(|(width, height)| {
        let tour = tour_of(width, height);
        let path: Vec<Index> = tour.path().iter().rev().copied().collect();
        let mut swapped = path.clone();
        swapped.swap(path.len() / 2, path.len() / 2 + 1);
        (tour.size(), path, swapped)
    })
}

#[test]
fn grids_are_read_in_every_layout() {
    for (size, path, swapped) in paths() {
        let half = &path[..path.len() / 2];
        for layout in GRIDS {
            for first in [0, 1] {
                let text = |path| as_grid(layout, size, path, first, first - 1);
                assert_read(&text(&path), size, &path, Verdict::Tour);
                assert_read(&text(&swapped), size, &swapped, Verdict::Invalid);
                assert_read(&text(half), size, half, Verdict::Partial);
            }
        }
    }
}

#[test]
fn lists_are_read_in_every_layout() {
    for (size, path, swapped) in paths() {
        for layout in LISTS {
            assert_read(&as_list(layout, size, &path), size, &path, Verdict::Tour);
            assert_read(&as_list(layout, size, &swapped), size, &swapped, Verdict::Invalid);
        }
    }
}

#[test]
fn moves_may_name_both_their_squares() {
    for (size, path, _) in paths() {
        for template in [
            "| {I} | {a} | {b} | {a} -> {b} |\n",
            "{a} {b} N{b}\n",
            "{I}. N{a}-{b} ",
            "{a}{b} ",
            "Move {I}: from {p} to {q}\n",
            "{I} {p} {q}\n",
        ] {
            let line = |(at, ends): (usize, &[Index])| {
                let name = |end: usize| size.square(ends[end]).to_string();
                let pair = |end: usize| {
                    format!("{} {}", ends[end] / size.width(), ends[end] % size.width())
                };
                let step = (at + 1).to_string();
                filled(
                    template,
                    &[
                        ("{I}", step),
                        ("{a}", name(0)),
                        ("{b}", name(1)),
                        ("{p}", pair(0)),
                        ("{q}", pair(1)),
                    ],
                )
            };
            let text: String = path.windows(2).enumerate().map(line).collect();
            assert_read(&text, size, &path, Verdict::Tour);
        }
    }
}

#[test]
fn squares_may_be_numbered_in_reading_order() {
    for (size, path, _) in paths() {
        assert_read(&format!("{path:?}"), size, &path, Verdict::Tour);
    }
}

#[test]
fn numbered_squares_may_come_in_any_order() {
    let (size, path, _) = &paths()[1];
    let line = |index: Index| {
        let step = path.iter().position(|&at| at == index).unwrap();
        format!("{}: {step}\n", size.square(index))
    };
    assert_read(&(0..size.area()).map(line).collect::<String>(), *size, path, Verdict::Tour);
}

//! What programs print around a tour, and what students' programs get wrong.

use super::*;

fn pairs(tour: &Tour, first: u32, write: fn(u32, u32) -> String) -> Vec<String> {
    let places = tour.path().iter().map(|&index| tour.size().row_and_column(index));
    places.map(|(row, column)| write(row + first, column + first)).collect()
}

fn assert_reads(text: &str, tour: &Tour) {
    let report = read(text);
    assert_eq!((report.verdict(), report.path()), (Verdict::Tour, tour.path()), "{text}");
}

fn tours() -> [Tour; 3] {
    [tour_of(5, 5), tour_of(8, 8), crate::format::gallery()[4].tour.clone()]
}

#[test]
fn an_empty_board_above_is_no_part_of_the_tour() {
    for tour in tours() {
        let (size, grid) = (tour.size(), written(&tour, TextFormat::Grid, false));
        for (cell, between) in [("  0 ", "\n"), (" -1 ", "Solution:\n"), ("  . ", "\n")] {
            let empty = (cell.repeat(size.width() as usize) + "\n").repeat(size.height() as usize);
            assert_reads(&[&empty, between, &grid].concat(), &tour);
        }
    }
}

#[test]
fn a_number_under_a_grid_is_no_step() {
    let grid = written(&tour_of(8, 8), TextFormat::Grid, false);
    for mark in ["#", ".", "-1"] {
        let grid = grid.replace(" 64", &format!("{mark:>3}"));
        let footers = (0..30).map(|indent| format!("{:indent$}exit code 0", ""));
        for footer in footers.chain(["Took 12 ms", " 63", " 64"].map(String::from)) {
            let report = read(&format!("{grid}{footer}\n"));
            assert_eq!(report.path(), read(&grid).path(), "{grid}{footer}");
        }
    }
}

#[test]
fn a_log_s_prefix_is_no_column() {
    let logged: String = GRID.lines().map(|row| format!("I/System.out(1234): {row}\n")).collect();
    assert_eq!(names(&read(&logged)), NAMES);
}

#[test]
fn a_label_on_a_list_s_first_line_adds_and_takes_no_step() {
    for tour in tours() {
        let bracketed = pairs(&tour, 0, |row, column| format!("({row}, {column})"));
        assert_reads(&format!("Tour from {}: [{}]", bracketed[0], bracketed.join(", ")), &tour);
        let bare = pairs(&tour, 0, |row, column| format!("{row} {column}"));
        assert_reads(&format!("Path: {}", bare.join("\n")), &tour);
    }
    let [.., closed] = tours();
    let squares: Vec<String> = closed.squares().map(|square| square.to_string()).collect();
    let list = squares.join("\n");
    assert_reads(&format!("Path: {list}\n{}", squares[0]), &closed);
    assert_reads(&format!("A tour from {} to {}\n{list}", squares[0], squares[35]), &closed);
}

#[test]
fn a_size_above_bare_pairs_is_no_square() {
    let mut backwards = tour_of(8, 8).path().to_vec();
    backwards.reverse();
    let list: String =
        backwards.iter().map(|at| format!("{} {}\n", 8 - at / 8, 8 - at % 8)).collect();
    assert_eq!(read(&format!("8 8\n{list}")).verdict(), Verdict::Tour);
    assert_eq!(names(&read("6 6\n0 0\n1 2\n2 4\n3 2\n")), "a6 c5 e4 c3");
}

#[test]
fn a_negative_coordinate_is_a_fault_unless_it_is_padding() {
    for (text, step) in [("(0,0) (1,2) (2,0) (0,1) (-1,3)", 5), ("0,0 2,1 0,2 -1,0 1,1 2,3", 4)] {
        let report = read(text);
        assert_eq!(report.faults()[0].step(), step);
        assert!(report.faults()[0].to_string().contains("off the board"));
    }
    assert_eq!(read("(0,0) (1,2) (2,0) (-1,-1) (-1,-1)").verdict(), Verdict::Partial);
}

#[test]
fn a_text_may_say_that_the_column_comes_first() {
    let objects = r#"[{"col":0,"row":0},{"col":2,"row":1},{"col":0,"row":2}]"#;
    for text in [objects, "col,row\n0,0\n2,1\n0,2"] {
        assert_eq!(names(&read(text)), "a8 c7 a6");
    }
    assert_eq!(names(&read("row,col\n0,0\n2,1\n0,2")), "a8 b6 c8");
}

#[test]
fn a_small_faulty_grid_is_not_taken_for_a_list() {
    assert_eq!(read("10 5 12\n7 2 12\n4 11 6\n1 8 3").faults()[0].step(), 9);
}

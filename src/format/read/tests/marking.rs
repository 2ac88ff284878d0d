//! What a marking script relies on, and what helps the student.

use super::*;
use crate::format::OutlookSearch;
use crate::model::{Board, Square};
use crate::random::Random;
use crate::samples::{all_tours, one_of, squares_of};
use crate::solver::Outlook;

fn first_fault(report: &Report) -> (u32, String) {
    report.faults().first().map(|fault| (fault.step(), fault.to_string())).expect("a fault")
}

fn outlook(report: &Report) -> Outlook {
    let mut search = OutlookSearch::new(report).unwrap();
    std::iter::repeat_with(|| search.advance()).flatten().next().unwrap()
}

#[test]
fn whatever_looks_like_a_step_is_used_or_reported() {
    let pairs = "(0,0) (1,2) (2,0) (0,1) (1,3) (2,1) (0,2) (1,0) (2,2) (0,3) (1,1) (2,3)";
    let mut texts: Vec<String> = ["zz99", "a0", "b12345", "e9", "a3", "abc12"]
        .iter()
        .flat_map(|extra| {
            [
                format!("{NAMES} {extra}"),
                format!("{extra} {NAMES}"),
                NAMES.replace("d2", &format!("d2 {extra}")),
            ]
        })
        .collect();
    texts.push(format!("{NAMES} zz99").replace(' ', "\n"));
    texts.push(format!("{NAMES} a1 a2 a3 b1 b2 b3 c1 c2 c3 d1 d2 d3"));
    texts.extend(
        ["(1,2,3)", "(-1,-1) (1,1)", "(9,9)", "(0,-1)"].map(|extra| format!("{pairs} {extra}")),
    );
    texts.push(
        format!("{pairs} (-1,4)").replace(',', " ").replace(") ", "\n").replace(['(', ')'], ""),
    );
    texts.push(format!("{GRID}13 14 15 16"));
    for text in texts {
        let outcome = check_text(&text, ReadOptions::default());
        assert!(!outcome.is_ok_and(|report| report.verdict() != Verdict::Invalid), "{text}");
    }
    let stray = (13, "Step 13 is \"zz99\", which is not a square of the board.".into());
    assert_eq!(first_fault(&read(&format!("{NAMES} zz99"))), stray);
    let refusal = check_text("a0 b2 c4 d6 e8", ReadOptions::default()).unwrap_err().to_string();
    assert_eq!(refusal, "The list begins with \"a0\", which is not a square of the board.");
    for (text, note) in [
        (format!("{NAMES}\nint32"), "\"int32\" was read as a word"),
        (format!("CS101: {NAMES}"), "\"CS101\" was read as a word"),
        (format!("{NAMES} oops e9"), "stops at \"oops\""),
        (format!("{NAMES} 4d"), "followed by \"4d\""),
        (format!("{pairs} e9"), "followed by \"e9\""),
        (format!("{pairs} 7").replace(['(', ',', ')'], " "), "followed by \"7\""),
        (format!("{GRID}13"), "Line 4 has numbers"),
    ] {
        assert!(read(&text).notes().concat().contains(note), "{text}");
    }
}

#[test]
fn a_missed_requirement_is_a_fault() {
    let none = Requirements::default();
    let (square, size) = (|name: &str| name.parse().ok(), |size: &str| size.parse().ok());
    let met = Requirements { size: size("4x3"), start: square("a3"), end: square("d1"), ..none };
    for text in [GRID, NAMES, &read(GRID).tour().unwrap().to_link()] {
        assert_eq!(read(text).requiring(met).verdict(), Verdict::Tour);
        for (requirements, step, cause) in [
            (Requirements { size: size("3x4"), ..met }, 1, "The board is 4x3, but must be 3x4."),
            (Requirements { start: square("a1"), ..met }, 1, "The start is a3, but must be a1."),
            (Requirements { end: square("a1"), ..met }, 12, "The end is d1, but must be a1."),
            (
                Requirements { end: square("h8"), ..met },
                12,
                "The end must be h8, which is not on the board.",
            ),
            (
                Requirements { closed: true, ..met },
                12,
                "The tour must be closed, but d1 to a3 is not a knight's move.",
            ),
        ] {
            let report = read(text).requiring(requirements);
            assert_eq!((report.verdict(), report.tour()), (Verdict::Invalid, None));
            assert_eq!((first_fault(&report), report.fault_count()), ((step, cause.into()), 1));
        }
    }
    let faulty = read("a1 b3 c4").requiring(Requirements { start: square("b1"), ..none });
    assert_eq!(faulty.faults().iter().map(Fault::step).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn an_unfinished_path_takes_the_requirements_as_its_goal() {
    let requirements =
        Requirements { closed: true, end: "c2".parse().ok(), ..Requirements::default() };
    let Outlook::Finishable(tour) = outlook(&read("a1 b3 c5").requiring(requirements)) else {
        panic!()
    };
    assert_eq!((tour.is_closed(), tour.square_at(64)), (true, requirements.end));
    let Outlook::DeadEnd(dead_end) = outlook(&read("a1 b3 d4 c2").requiring(requirements)) else {
        panic!()
    };
    assert_eq!(dead_end.last_good_step(), Some(3));
}

#[test]
fn the_last_good_step_agrees_with_brute_force() {
    let (mut random, mut dead_ends) = (Random::new(4), 0);
    for board in [rectangle(4, 3), rectangle(7, 3), rectangle(5, 4)] {
        for start in squares_of(&board).into_iter().step_by(2) {
            let tours = all_tours(&board, start);
            for length in 1..12 {
                let mut path = vec![start];
                while path.len() < length {
                    let is_exit =
                        |it: &Square| it.is_leap_from(path[path.len() - 1]) && !path.contains(it);
                    let exits: Vec<Square> =
                        squares_of(&board).into_iter().filter(is_exit).collect();
                    if exits.is_empty() {
                        break;
                    }
                    path.push(one_of(&exits, &mut random));
                }
                let shared =
                    |tour: &Vec<Square>| tour.iter().zip(&path).take_while(|(a, b)| a == b).count();
                let kept = tours.iter().map(shared).max();
                let text: String = path.iter().map(|square| format!("{square} ")).collect();
                let options = ReadOptions { size: Some(board.size()), ..ReadOptions::default() };
                match outlook(&check_text(&text, options).unwrap()) {
                    Outlook::Finishable(_) => assert_eq!(kept, Some(path.len()), "{text}"),
                    Outlook::DeadEnd(it) => {
                        assert_eq!(it.last_good_step(), kept.map(|it| it as u32), "{text}");
                        assert!(
                            it.sentence(false)
                                .contains(kept.map_or("from its start", |_| "is the last"))
                        );
                        dead_ends += 1;
                    }
                    Outlook::Unknown => panic!("{text}"),
                }
            }
        }
    }
    assert!(dead_ends > 100, "{dead_ends}");
}

#[test]
fn a_dead_end_is_told_in_the_numbering_of_the_text() {
    let report = read("0 3 -1 -1\n5 -1 1 -1\n2 -1 4 -1");
    assert_eq!(
        report.clone().with_outlook(&outlook(&report)).notes(),
        ["The path is a dead end. Step 3, on b3, is the last from which it could be finished."]
    );
    assert!(OutlookSearch::new(&read(GRID)).is_none());
}

#[test]
fn faults_are_also_put_in_the_terms_of_the_text() {
    assert_eq!(
        first_fault(&read("(0,0) (1,2) (0,1)")).1,
        "Step 3 is not a knight's move: c7 to b8. In the text that is (1,2) to (0,1), a move of (−1,−1)."
    );
    assert!(
        first_fault(&read("col,row\n1,1\n3,2\n4,2"))
            .1
            .ends_with("(3,2) to (4,2), a move of (1,0).")
    );
    assert!(
        first_fault(&read("(1,1) (2,3) (1,1)"))
            .1
            .ends_with("was there. In the text that is (1,1).")
    );
    let numbers = first_fault(&read("[0, 6, 8, 1, 7, 9, 2, 4, 10, 3, 11, 5]")).1;
    assert!(numbers.ends_with("In the text that is 3 to 11, a move of (2,0)."), "{numbers}");
}

#[test]
fn an_unfinished_list_is_read_on_the_board_that_is_showing() {
    let showing = rectangle(6, 6).with_holes(Square::parse_list("b2 f6").unwrap()).unwrap();
    let on = |board: &Board, text| {
        let options = ReadOptions { showing: Some(board.clone()), ..ReadOptions::default() };
        check_text(text, options).unwrap()
    };
    for text in ["a1 b3 c5", "(5,0) (3,1) (1,2)"] {
        let report = on(&showing, text);
        assert_eq!((report.board(), names(&report)), (&showing, "a1 b3 c5".into()));
        assert!(report.notes()[0].contains("the one that is showing"));
    }
    // Too large, on a hole, with a board of its own, complete, and a grid.
    for text in ["a1 b3 c5 d7", "d1 b2 a4", "7x7: a1 b3 c5", NAMES, "1 . .\n. . 2\n. . ."] {
        assert_eq!(on(&showing, text).board(), read(text).board(), "{text}");
    }
    let ring = read("1 4 7\n6 # 2\n3 8 5");
    assert_eq!(on(ring.board(), &names(&ring)).verdict(), Verdict::Tour);
}

#[test]
fn holes_are_offered_only_where_the_squares_look_like_a_board() {
    let offers = |text: &str| read(text).alternatives().iter().any(|it| it.options.gaps_are_holes);
    let tour = tour_of(8, 8);
    let first = |length| {
        let names: Vec<String> =
            tour.squares().take(length).map(|square| square.to_string()).collect();
        reported(&read(&format!("8x8: {}", names.join(" "))), TextFormat::Grid, false)
    };
    assert!([3, 10, 20, 32].into_iter().all(|length| !offers(&first(length))));
    // A knight that is stuck among zeros has gone wrong. Among dots it may have finished.
    let stuck = "1 4 9 6\n10 7 2 .\n3 . 5 8";
    assert!(!offers(&stuck.replace('.', "0")) && offers(stuck));
    assert!(offers("1 4 7\n6 -1 2\n3 8 5"));
}

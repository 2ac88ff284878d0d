//! `count` and `list`.

use std::collections::HashSet;
use std::io::Read;

use serde_json::Value;

use crate::{run, run_with, start};

#[test]
fn a_list_has_each_counted_tour_once() {
    for (question, tours) in [
        ("5", 1_728),
        ("6 --closed", 9_862),
        ("5 --start c3", 64),
        ("5 --pins 25:c3", 64),
        ("3 --holes b2", 16),
        ("6 --closed --symmetry half-turn", 78),
        ("6 --closed --symmetry quarter-turn", 10),
    ] {
        assert_eq!(run(&format!("count {question}")).out, format!("{tours}\n"));
        let list = run(&format!("list {question} --format moves")).expect(0, "no others").out;
        assert_eq!(list.lines().count(), tours, "{question}");
        assert_eq!(list.lines().collect::<HashSet<_>>().len(), tours, "{question}");
    }
}

#[test]
fn every_format_lists_the_same_tours() {
    let list =
        |format| run(&format!("list 6x5 --limit 3 --format {format}")).expect(0, "3 tours").out;
    let objects: Vec<Value> = list("json").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(objects.len(), 3);
    for (format, separator) in
        [("grid", "\n\n"), ("csv", "\n\n"), ("moves", "\n"), ("link --base x.html", "\n")]
    {
        let squares = |text| run_with("check - --format json", text).json()["squares"].take();
        let listed: Vec<Value> = list(format).trim_end().split(separator).map(squares).collect();
        assert!(listed.iter().eq(objects.iter().map(|object| &object["squares"])), "{format}");
    }
    assert!(list("link --base x.html").lines().all(|line| line.starts_with("x.html#tour=")));
    assert_eq!(list("none"), "");
    let ring = run("list 3 --holes b2 --start a3 --end b1 --format moves");
    assert_eq!(ring.out, "a3 c2 a1 b3 c1 a2 c3 b1\n");
}

#[test]
fn a_list_ends_with_the_status_of_its_question() {
    assert_eq!(run("list 5 --start a2").expect(1, "colour").out, "");
    assert_eq!(run("list 5 --limit 0").expect(0, "0 tours").out, "");
    run("list 8 --time-limit 0 --format none").expect(3, "time limit");
    run("list 100 --closed --limit 50 --format none").expect(0, "50 tours");
}

#[test]
fn an_endless_list_stops_with_its_reader() {
    let mut child = start(["list", "8"]);
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn the_chessboard_gets_its_published_figures_but_no_count() {
    let open = run("count 8").expect(3, "19,591,828,170,979,904").expect(3, "OEIS A165134");
    let closed = run("count 8 --closed").expect(3, "13,267,364,410,532").expect(3, "OEIS A001230");
    for reply in [open, closed] {
        assert_eq!(reply.expect(3, "Published").expect(3, "too many").out, "");
    }
    assert!(!run("count 20").expect(3, "too many").err.contains("Published"));
    assert_eq!(run("count 8 --closed --symmetry half-turn").out, "2432932\n");
}

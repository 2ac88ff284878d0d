use std::io::Write;
use std::process::{Command, Stdio};

use super::*;
use crate::random::Random;
use crate::samples::{random_question, rectangle};
use crate::textbook::METHODS;

/// Runs each program by itself, all in one Python, and gives the words that each prints.
fn outputs(programs: &[String]) -> Vec<Vec<String>> {
    let each = "import sys\nfor text in sys.stdin.read().split('\\0'): exec(text, {}); print('~')";
    let mut python = Command::new("python3")
        .args(["-c", each])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 is installed by scripts/install-tools.sh tests");
    python.stdin.take().unwrap().write_all(programs.join("\0").as_bytes()).unwrap();
    let output = python.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    let words = |part: &str| part.split_whitespace().map(|it| it.replace(',', "")).collect();
    text.trim_end().split_terminator('~').map(words).collect()
}

/// What the program should print, from the search that Watch runs.
fn expected(program: Program, from_zero: bool) -> Vec<String> {
    let mut search = Search::with_order(program.problem.clone(), program.method, program.order);
    while !(program.stops_at_dead_end && search.is_stuck()) && search.step() {}
    let cell = |&step: &u32| match step {
        0 => ".".into(),
        u32::MAX => "#".into(),
        _ => (step - u32::from(from_zero)).to_string(),
    };
    let counts = format!(
        "tour: {} placements: {} backtracks: {}",
        if search.has_tour() { "True" } else { "False" },
        search.placements(),
        search.backtracks()
    );
    search.steps().iter().map(cell).chain(counts.split(' ').map(String::from)).collect()
}

#[test]
fn the_python_prints_the_same_tour_and_counts_as_the_search() {
    let mut random = Random::new(24);
    let small = std::iter::repeat_with(|| random_question(&mut random).with_symmetry(None));
    let mut cases: Vec<_> =
        small.take(60).flat_map(|it| METHODS.map(|by| (it.clone(), by))).collect();
    for side in [4, 5] {
        cases.extend(METHODS.map(|method| (rectangle(side, side).into(), method)));
    }
    cases.extend(METHODS[2..5].iter().map(|&method| (rectangle(9, 8).into(), method)));
    // Deeper than Python recurses by default.
    cases.push((rectangle(40, 40).into(), Method::Warnsdorff(Ties::Farthest)));

    let (mut programs, mut wanted) = (Vec::new(), Vec::new());
    for (problem, method) in &cases {
        let is_small = problem.size().area() <= 25;
        let order = MoveOrder::default().moving(random.below(8) as usize, random.below(8) as usize);
        let order = if is_small { order } else { MoveOrder::default() };
        let (stops_at_dead_end, from_zero) = (random.below(4) == 0, random.below(2) == 0);
        let program = Program { problem, method: *method, order, stops_at_dead_end };
        programs.push(program.python(Wording { from_zero, ..Wording::default() }));
        wanted.push(expected(program, from_zero));
    }
    let printed = outputs(&programs);
    assert_eq!(printed.len(), programs.len());
    for ((printed, wanted), program) in printed.iter().zip(&wanted).zip(&programs) {
        assert_eq!(printed, wanted, "{program}");
    }
}

//! Reads one line of a file of cases.

use knights_tour::{Board, Problem, Symmetry};
use serde_json::Value;

pub fn question(case: &Value) -> Problem {
    let words =
        |key: &str| case[key].as_array().into_iter().flatten().map(|word| word.as_str().unwrap());
    let board = Board::new(case["size"].as_str().unwrap().parse().unwrap());
    let board = board.with_holes(words("holes").map(|hole| hole.parse().unwrap())).unwrap();
    let anywhere = Problem::from(board).with_any_start();
    let start = case["start"].as_str().map(|start| start.parse().unwrap());
    start
        .map_or(Ok(anywhere.clone()), |start| anywhere.with_start(start))
        .and_then(|problem| problem.with_end(case["end"].as_str().map(|end| end.parse().unwrap())))
        .and_then(|problem| problem.with_pins(words("pins").map(|pin| pin.parse().unwrap())))
        .unwrap()
        .with_closed(case["closed"] == true)
        .with_symmetry(case["symmetry"].as_str().map(symmetry))
}

fn symmetry(name: &str) -> Symmetry {
    use Symmetry::*;
    let all = [QuarterTurn, HalfTurn, LeftRight, TopBottom, FallingDiagonal, RisingDiagonal];
    all.into_iter().find(|it| it.name() == name).unwrap()
}

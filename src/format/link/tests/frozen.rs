//! What links already made depend on. A failure here is never mended by changing the digest.

use sha2::{Digest, Sha256};

use super::*;
use crate::model::{Board, Size};
use crate::solver::reference_walk;

fn digest(squares: impl Iterator<Item = Square>) -> String {
    let names: Vec<String> = squares.map(|square| square.to_string()).collect();
    format!("{:x}", Sha256::digest(names.join(" ")))
}

#[test]
fn every_fixture_opens_to_the_same_squares() {
    let first = include_str!("../../../../tests/data/links.jsonl");
    let second = include_str!("../../../../tests/data/links-2.jsonl");
    let third = include_str!("../../../../tests/data/links-3.jsonl");
    assert!(first.lines().count() >= 30 && second.lines().count() >= 30 && !third.is_empty());
    for line in [first, second, third].into_iter().flat_map(str::lines) {
        let fixture: serde_json::Value = serde_json::from_str(line).unwrap();
        let (name, text) = (&fixture["name"], fixture["link"].as_str().unwrap());
        let link = parsed(text);
        let mode = match link.content {
            Content::Question | Content::Tour(_) | Content::Longest(_) => "solve",
            Content::Watch(_) => "watch",
            Content::Game { .. } | Content::Puzzle { .. } | Content::Worksheet(_) => "play",
        };
        let sha256 = match read_link(text).unwrap() {
            Linked::Tour(tour) => Some(digest(tour.squares())),
            Linked::Game(_, moves) => Some(digest(moves.into_iter())),
            Linked::Question(_) => None,
        };
        assert_eq!(fixture["mode"], mode, "{name}");
        assert_eq!(fixture["size"], link.problem.size().to_string(), "{name}");
        assert_eq!(fixture["sha256"].as_str(), sha256.as_deref(), "{name}");
    }
}

#[test]
fn the_reference_walk_never_changes() {
    let sides = [1, 2, 3, 4, 5, 7, 8, 13, 40];
    let mut squares = Vec::new();
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        let size = Size::new(width, height).unwrap();
        for case in 0..24 {
            let (start, end) = (case * 37 % size.area(), case * 101 % size.area());
            let is_hole = |&at: &u32| case >= 12 && at * at % 29 < 5 && at != start && at != end;
            let board = Board::from_indices(size, (0..size.area()).filter(is_hole).collect());
            let problem = Problem::new(board.unwrap(), size.square(start)).unwrap();
            let problem = problem.with_end((case % 3 == 0).then(|| size.square(end))).unwrap();
            let walk = reference_walk(&problem.with_closed(case % 2 == 0));
            squares.extend(walk.into_iter().map(|index| size.square(index)));
        }
    }
    assert_eq!(
        digest(squares.into_iter()),
        "db595adf3d7c144e26e74a1d9b429438cc4629238f26886d265098074b78f166"
    );
}

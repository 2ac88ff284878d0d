//! "Another tour".

use std::collections::HashSet;

use knights_tour::Problem;

use crate::dice::rectangle;
use crate::referee::{describe, tour_of};

fn variants(problem: &Problem, count: u32) -> Vec<Vec<knights_tour::Square>> {
    (0..count).map(|variant| tour_of(&problem.clone().with_variant(variant)).unwrap()).collect()
}

#[test]
fn variants_differ() {
    let pinned = rectangle(8, 8).with_pins(["10:e5".parse().unwrap()]).unwrap();
    let centre = rectangle(5, 5).with_start("c3".parse().unwrap()).unwrap();
    let closed = rectangle(6, 6).with_closed(true);
    let large = [(8, 8), (5, 5), (16, 16), (3, 100), (100, 100)]
        .map(|(across, along)| rectangle(across, along));
    for problem in [pinned, centre, closed].iter().chain(&large) {
        let different: HashSet<_> = variants(problem, 24).into_iter().collect();
        assert_eq!(different.len(), 24, "{}", describe(problem));
    }
}

#[test]
fn the_next_variant_differs_even_where_there_are_two_tours() {
    let tours = variants(&rectangle(4, 3), 20);
    assert_eq!(tours.iter().collect::<HashSet<_>>().len(), 2);
    assert!(tours.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_greatest_variant_works() {
    for side in [1, 5, 8, 30] {
        assert!(tour_of(&rectangle(side, side).with_variant(u32::MAX)).is_some());
    }
}

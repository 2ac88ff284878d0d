//! How long the links to the solver's own tours are.

use super::*;

/// The longest link over `count` random starts, each with a random end if one is wanted.
fn longest(question: &str, has_end: bool, count: usize) -> usize {
    let question = parsed(question).problem;
    let (size, mut random) = (question.size(), Random::new(6));
    let lengths = std::iter::repeat_with(|| {
        let [start, end] = [(); 2].map(|()| size.square(random.below(size.area())));
        let question = question.clone().with_start(start).unwrap();
        let question = question.with_end(has_end.then_some(end)).unwrap();
        match crate::solve(&question, std::time::Duration::MAX) {
            Answer::Tour(tour) => Some(tour.to_link().len()),
            _ => None,
        }
    });
    lengths.take(4 * count).flatten().take(count).max().unwrap()
}

#[test]
fn open_tours_take_at_most_100_characters() {
    for (question, count) in [("#size=8", 200), ("#size=1000", 12)] {
        let length = longest(question, false, count);
        assert!(length <= 100, "{question}: {length}");
    }
}

#[test]
fn mended_and_styled_tours_take_at_most_2000_characters() {
    for (question, has_end, count) in [
        ("#size=1000&closed=1", false, 6),
        ("#size=100", true, 100),
        ("#size=3x1000", false, 30),
        ("#size=1000x3", false, 30),
        ("#size=100&closed=1&style=few-turns", false, 2),
    ] {
        let length = longest(question, has_end, count);
        assert!(length <= 2_000, "{question}: {length}");
    }
}

#[test]
fn a_spiral_of_a_million_squares_with_a_pin_takes_at_most_2000_characters() {
    let solve = |question: &Problem| match crate::solve(question, std::time::Duration::MAX) {
        Answer::Tour(tour) => tour,
        answer => panic!("{answer:?}"),
    };
    for link in [
        "#size=1000",
        "#size=1000&closed=1",
        "#size=1000&symmetry=half-turn",
        "#size=1002&symmetry=quarter-turn",
    ] {
        let question = parsed(link).problem;
        for (variant, step) in [(1, 54_374), (2, 723_987)] {
            let square = solve(&question.clone().with_variant(variant)).squares().nth(step - 1);
            let pin = crate::Pin::new(step as u32, square.unwrap());
            let length = solve(&question.clone().with_pins([pin]).unwrap()).to_link().len();
            assert!(length <= 2_000, "{link} with {pin}: {length}");
        }
    }
}

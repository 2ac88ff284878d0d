//! Lists and counts under every condition, against a brute force.

use std::collections::BTreeSet;
use std::task::Poll;

use super::finish;
use crate::count::{CountError, Counter, Tours};
use crate::model::{Board, Pin, Problem, Square, Symmetry};
use crate::random::Random;
use crate::samples::{all_tours, one_of, random_question, rectangle, squares_of};

type Lines = BTreeSet<[Square; 2]>;

/// The moves of a tour without their direction, with the closing move if there is one.
fn lines(path: &[Square]) -> Lines {
    let pairs = path.iter().zip(path.iter().cycle().skip(1));
    pairs.filter(|(a, b)| a.is_leap_from(**b)).map(|(&a, &b)| [a.min(b), a.max(b)]).collect()
}

fn image(board: &Board, symmetry: Symmetry, square: Square) -> Option<Square> {
    let size = board.size();
    symmetry.image(size, size.index(square)).map(|index| size.square(index))
}

fn answers(problem: &Problem, path: &[Square]) -> bool {
    let (board, first, last) = (problem.board(), path[0], path[path.len() - 1]);
    let keeps = |symmetry| {
        let moved: Option<Vec<_>> = path.iter().map(|&at| image(board, symmetry, at)).collect();
        moved.is_some_and(|moved| board.contains(moved[0]) && lines(&moved) == lines(path))
    };
    problem.chosen_start().is_none_or(|start| start == first)
        && problem.end().is_none_or(|end| end == last)
        && (!problem.is_closed() || last.is_leap_from(first))
        && problem.pins().iter().all(|pin| path[pin.step() as usize - 1] == pin.square())
        && problem.symmetry().is_none_or(keeps)
}

fn every_tour(board: &Board) -> Vec<Vec<Square>> {
    squares_of(board).into_iter().flat_map(|start| all_tours(board, start)).collect()
}

/// Holds the list and the count to `every_tour` of the board. Gives their number.
fn check(problem: &Problem, every_tour: &[Vec<Square>]) -> usize {
    let expected: BTreeSet<&Vec<Square>> =
        every_tour.iter().filter(|path| answers(problem, path)).collect();
    let listed: Vec<Vec<Square>> =
        Tours::of(problem.clone()).map(|tour| tour.squares().collect()).collect();
    assert!(listed.iter().all(|path| expected.contains(path)), "{problem:?}");
    if problem.is_closed() {
        let loops: BTreeSet<Lines> = expected.iter().map(|path| lines(path)).collect();
        assert_eq!(
            listed.iter().map(|path| lines(path)).collect::<BTreeSet<_>>(),
            loops,
            "{problem:?}"
        );
        assert_eq!(listed.len(), loops.len(), "{problem:?}");
    } else {
        assert_eq!(listed.iter().collect::<BTreeSet<_>>(), expected, "{problem:?}");
        assert_eq!(listed.len(), expected.len(), "{problem:?}");
    }
    assert_eq!(finish(Counter::of(problem.clone())), Ok(listed.len().to_string()), "{problem:?}");
    listed.len()
}

#[test]
fn lists_and_counts_agree_with_brute_force() {
    let mut random = Random::new(2);
    let (mut several, mut loops, mut none) = (0, 0, 0);
    for _ in 0..1_000 {
        let problem = random_question(&mut random);
        let tours = every_tour(problem.board());
        for problem in [problem.clone().with_any_start(), problem] {
            let found = check(&problem, &tours);
            several += u32::from(found > 1);
            loops += u32::from(found > 0 && problem.is_closed());
            none += u32::from(found == 0);
        }
    }
    assert!(several.min(loops).min(none) > 50, "{several} {loops} {none}");
}

/// The squares of a random walk and of its images, which often have a symmetric tour.
fn symmetric_board(symmetry: Symmetry, random: &mut Random) -> Board {
    let width = 1 + random.below(7).max(random.below(7));
    let is_square = symmetry.motion().0 && random.below(20) > 0;
    let whole = rectangle(width, if is_square { width } else { 3 + random.below(4) });
    let mut rest = squares_of(&whole);
    let (mut exits, fewest_holes) =
        (rest.clone(), rest.len().saturating_sub(1 + random.below(17) as usize));
    while !exits.is_empty() && rest.len() > fewest_holes {
        let next = one_of(&exits, random);
        let images = std::iter::successors(Some(next), |&at| image(&whole, symmetry, at));
        images.take(4).for_each(|taken| rest.retain(|&square| square != taken));
        exits = rest.iter().copied().filter(|square| square.is_leap_from(next)).collect();
    }
    whole.with_holes(rest).unwrap()
}

#[test]
fn symmetric_lists_and_counts_agree_with_brute_force() {
    let mut random = Random::new(3);
    for symmetry in Symmetry::ALL {
        let (mut with_loops, mut with_paths, mut with_conditions) = (0, 0, 0);
        for _ in 0..400 {
            let board = symmetric_board(symmetry, &mut random);
            let (tours, count) = (every_tour(&board), board.square_count());
            let open = Problem::from(board.clone()).with_any_start().with_symmetry(Some(symmetry));
            let loops = check(&open.clone().with_closed(true), &tours);
            with_loops += u32::from(loops > 0 && count > 4);
            with_paths += u32::from(check(&open, &tours) > 2 * count as usize * loops && count > 4);

            let fitting: Vec<_> = tours.iter().filter(|path| answers(&open, path)).collect();
            let squares = squares_of(&board);
            let model = if fitting.is_empty() { &squares } else { one_of(&fitting, &mut random) };
            let step = random.below(count);
            let pins = [Pin::new(step + 1, model[step as usize])];
            let started = open.clone().with_start(model[0]).unwrap();
            for problem in [
                started.clone().with_end(model.last().copied()).unwrap(),
                started.clone().with_pins(pins).unwrap(),
                open.clone().with_end(model.last().copied()).unwrap(),
                open.with_pins(pins).unwrap(),
                started,
            ] {
                let problem = problem.with_closed(random.below(3) == 0);
                with_conditions += u32::from(check(&problem, &tours) > 0);
            }
        }
        let seen = format!("{symmetry:?}: {with_loops} {with_paths} {with_conditions}");
        assert!(with_loops > 2 && with_conditions > 50, "{seen}");
        assert_eq!(with_paths > 2, symmetry != Symmetry::QuarterTurn, "{seen}");
    }
}

/// These are past the brute force, but the list and the count share no search.
#[test]
fn larger_lists_are_as_long_as_their_counts() {
    let holed = |width, height, holes| {
        rectangle(width, height).with_holes(Square::parse_list(holes).unwrap()).unwrap()
    };
    let boards = [
        rectangle(5, 6),
        rectangle(3, 10),
        rectangle(6, 6),
        holed(6, 6, "a1,f1,a6,f6"),
        holed(5, 6, "c2,c3,c4,c5"),
        holed(7, 5, "d1,d2,d4,d5"),
    ];
    let mut with_tours = 0;
    for board in boards {
        for symmetry in Symmetry::ALL.map(Some).into_iter().chain([None]) {
            for closed in [true, false].into_iter().filter(|&closed| closed || symmetry.is_some()) {
                let problem = Problem::from(board.clone()).with_any_start().with_symmetry(symmetry);
                let problem = problem.with_closed(closed);
                let listed = Tours::of(problem.clone()).count();
                assert_eq!(
                    finish(Counter::of(problem.clone())),
                    Ok(listed.to_string()),
                    "{problem:?}"
                );
                with_tours += u32::from(listed > 0);
            }
        }
    }
    assert!(with_tours > 15, "{with_tours}");
}

#[test]
fn the_first_tours_of_a_large_board_come_in_a_few_slices() {
    let board = Problem::from(rectangle(60, 60));
    let far_end = board.clone().with_end(Some("a1".parse().unwrap())).unwrap();
    for problem in [board.clone(), board.with_closed(true), far_end] {
        let mut tours = Tours::of(problem.clone());
        let found = (0..300).filter(|_| matches!(tours.advance(), Poll::Ready(Some(_)))).count();
        assert!(found > 100, "{found} of {problem:?}");
    }
}

#[test]
fn a_list_too_long_to_count_is_given_up() {
    let pinned = Problem::from(rectangle(10, 10)).with_pins(["2:c9".parse().unwrap()]).unwrap();
    assert_eq!(finish(Counter::of(pinned)), Err(CountError::TooLarge));
}

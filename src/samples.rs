//! Seeded small questions, and a brute force to hold searches and counts against.

use crate::model::{Board, Pin, Problem, Size, Square, Tour};
use crate::random::Random;

pub(crate) fn rectangle(width: u32, height: u32) -> Board {
    Board::new(Size::new(width, height).unwrap())
}

/// A question such as `8x5 start=a1 closed holes=d4,e5`. Without a start, any will do.
pub(crate) fn question(text: &str) -> Problem {
    let value = |key: &str| text.split(' ').find_map(|word| word.strip_prefix(key));
    let square = |key| value(key).map(|name| name.parse::<Square>().unwrap());
    let size = text.split(' ').next().unwrap().parse().unwrap();
    let holes = Square::parse_list(value("holes=").unwrap_or("")).unwrap();
    let board = Board::new(size).with_holes(holes).unwrap();
    let problem = match square("start=") {
        Some(start) => Problem::new(board, start).unwrap(),
        None => Problem::from(board).with_any_start(),
    };
    let pins = Pin::parse_list(value("pins=").unwrap_or("")).unwrap();
    let problem = problem.with_pins(pins).unwrap().with_end(square("end=")).unwrap();
    problem.with_closed(value("closed").is_some())
}

pub(crate) fn squares_of(board: &Board) -> Vec<Square> {
    let size = board.size();
    (0..size.area()).map(|index| size.square(index)).filter(|&at| board.contains(at)).collect()
}

pub(crate) fn one_of<T: Clone>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len() as u32) as usize].clone()
}

/// A random path of at most `longest` squares, as a tour of the board that has only those.
/// Its question has a random choice of the conditions that the path meets.
pub(crate) fn random_tour(longest_side: u32, longest: usize, random: &mut Random) -> Tour {
    let mut side = || longest_side - random.below(longest_side).min(random.below(longest_side));
    let whole = rectangle(side(), side());
    let mut rest = squares_of(&whole);
    let (mut path, mut exits) = (Vec::new(), rest.clone());
    while !exits.is_empty() && path.len() < longest {
        let next = one_of(&exits, random);
        path.push(next);
        rest.retain(|&square| square != next);
        exits = rest.iter().copied().filter(|square| square.is_leap_from(next)).collect();
    }
    let last = path[path.len() - 1];
    let steps = (0..random.below(3)).map(|_| random.below(path.len() as u32));
    let pins = steps.map(|step| Pin::new(step + 1, path[step as usize]));
    let problem = Problem::new(whole.with_holes(rest).unwrap(), path[0]).unwrap();
    let problem = problem.with_pins(pins).unwrap();
    let problem = problem.with_end((random.below(3) == 0).then_some(last)).unwrap();
    let closed = last.is_leap_from(path[0]) && random.below(3) > 0;
    Tour::new(problem.with_closed(closed), path).unwrap()
}

/// The question of a small [`random_tour`], often with one condition changed at random.
pub(crate) fn random_question(random: &mut Random) -> Problem {
    let problem = random_tour(6, 20, random).problem().clone();
    let square = one_of(&squares_of(problem.board()), random);
    let pin = Pin::new(1 + random.below(problem.board().square_count()), square);
    match random.below(8) {
        0 => problem.with_start(square).unwrap(),
        1 => problem.with_end(Some(square)).unwrap(),
        2 => problem.clone().with_pins([problem.pins(), &[pin]].concat()).unwrap(),
        3 => problem.with_closed(true),
        _ => problem,
    }
}

/// Every tour of the board from `start`, found with no pruning.
pub(crate) fn all_tours(board: &Board, start: Square) -> Vec<Vec<Square>> {
    fn extend(path: &mut Vec<Square>, rest: &mut [Square], tours: &mut Vec<Vec<Square>>) {
        if rest.is_empty() {
            tours.push(path.clone());
        }
        for next in 0..rest.len() {
            if rest[next].is_leap_from(path[path.len() - 1]) {
                path.push(rest[next]);
                rest.swap(0, next);
                extend(path, &mut rest[1..], tours);
                rest.swap(0, next);
                path.pop();
            }
        }
    }
    let (mut rest, mut tours) = (squares_of(board), Vec::new());
    rest.retain(|&square| square != start);
    extend(&mut vec![start], &mut rest, &mut tours);
    tours
}

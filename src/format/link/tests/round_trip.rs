use super::*;
use crate::model::{Board, Size};
use crate::solver::reference_walk;

#[test]
fn links_of_every_mode_read_back() {
    let mut random = Random::new(1);
    for _ in 0..3_000 {
        let link = random_link(12, &mut random);
        assert_eq!(parsed(&link.to_string()), link);
    }
}

#[test]
fn tours_read_back_in_both_forms() {
    let mut random = Random::new(2);
    let irregular = (0..3_000).map(|_| random_tour(12, usize::MAX, &mut random));
    let whole = [(1, 1), (4, 3), (5, 5), (8, 8), (20, 6), (50, 50)];
    let whole = whole.into_iter().flat_map(|(width, height)| {
        [Ties::Farthest, Ties::LookAhead].map(|ties| textbook_tour(width, height, ties))
    });
    let (mut as_moves, mut as_chains) = (0, 0);
    for tour in irregular.chain(whole) {
        let link = tour.to_link();
        as_moves += u32::from(link.starts_with("#tour=1m"));
        let is_walk = reference_walk(tour.problem()) == tour.path();
        as_chains += u32::from(link.starts_with("#tour=1d") && !is_walk);
        assert_eq!(Tour::from_link(&link), Ok(tour), "{link}");
    }
    assert!(as_moves > 100 && as_chains > 100, "{as_moves} as moves, {as_chains} as chains");
}

#[test]
fn a_million_squares_read_back() {
    let tour = textbook_tour(1000, 1000, Ties::Farthest);
    let end = tour.square_at(1).unwrap();
    let squares: Vec<Square> = tour.squares().collect();
    let question = Problem::new(rectangle(1000, 1000), squares[squares.len() - 1]).unwrap();
    let reversed = Tour::new(question.with_end(Some(end)).unwrap(), squares.into_iter().rev());
    for tour in [tour, reversed.unwrap()] {
        assert_eq!(Tour::from_link(&tour.to_link()), Ok(tour));
    }
}

#[test]
fn no_link_is_longer_than_its_moves() {
    let longest = (0..50).map(|seed| textbook_tour(8, 8, Ties::Random(seed)).to_link().len()).max();
    assert_eq!(longest, Some("#tour=1m".len() + 32 + 8 + "&size=8x8&start=a8".len()));
}

#[test]
fn many_holes_take_few_characters() {
    let length = |side, mut is_hole: Box<dyn FnMut(u32, u32) -> bool>| {
        let size = Size::new(side, side).unwrap();
        let holes = (0..size.area()).filter(|index| is_hole(index / side, index % side));
        let problem = Board::from_indices(size, holes.collect()).unwrap().into();
        let link = Link::new(problem, Content::Question);
        assert_eq!(parsed(&link.to_string()), link);
        link.to_string().len()
    };
    let diamond = length(100, Box::new(|row, column| row.abs_diff(50) + column.abs_diff(50) > 49));
    assert!(diamond < 400, "{diamond}");
    let mut random = Random::new(3);
    let scattered = length(300, Box::new(move |_, _| random.below(50) == 0));
    assert!(scattered < 4_000, "{scattered}");
}

#[test]
fn a_game_starts_where_it_was_played() {
    let content = Content::Game { moves: vec![63, 46] };
    let game = Link::new(rectangle(8, 8).into(), content);
    let Ok(Linked::Game(problem, moves)) = read_link(&game.to_string()) else { panic!() };
    assert_eq!(moves, Square::parse_list("h1 g3").unwrap());
    assert_eq!(problem.start(), moves[0]);
    assert_eq!(parsed("#mode=play&pins=1:c3,9:c5").problem.start().to_string(), "c3");
    assert_eq!(Tour::from_link(&game.to_string()), Err(LinkError::NoTour));
}

//! The keys and forms that the second version adds.

use super::*;
use crate::model::{Facts, Symmetry};
use crate::samples::all_tours;
use crate::solver::{reference_walk_about, variant_pole};

fn asking(tour: &Tour, problem: Problem) -> Tour {
    Tour::new(problem, tour.squares()).unwrap()
}

/// The version and form of a tour's link, once it has been seen to read back.
fn opening(tour: &Tour) -> String {
    let link = tour.to_link();
    assert_eq!(Tour::from_link(&link).as_ref(), Ok(tour), "{link}");
    link["#tour=".len()..][..2].to_owned()
}

#[test]
fn a_new_key_is_sealed_under_version_2_and_cannot_be_added_or_dropped() {
    let plain = crate::format::gallery()[8].tour.clone();
    let styled = asking(&plain, plain.problem().clone().with_style(Style::Star));
    let turned = asking(&plain, plain.problem().clone().with_symmetry(Some(Symmetry::HalfTurn)));
    assert_eq!([&plain, &styled, &turned].map(opening), ["1d", "2d", "2s"]);
    for (tour, key) in [(&styled, "&style=star"), (&turned, "&symmetry=half-turn")] {
        assert_eq!(read_link(&(plain.to_link() + key)), Err(LinkError::Damaged));
        assert_eq!(read_link(&tour.to_link().replace(key, "")), Err(LinkError::Damaged));
        let game = Link::new(tour.problem().clone(), Content::Game { moves: vec![20] });
        assert!(game.to_string().starts_with("#moves=2g"));
    }
}

#[test]
fn version_1_has_none_of_the_new_forms() {
    let tour = crate::format::gallery()[8].tour.clone();
    let tour = asking(&tour, tour.problem().clone().with_symmetry(Some(Symmetry::HalfTurn)));
    let (link, code) = (parsed(&tour.to_link()), TourCode::encode(&tour));
    let [old, new] =
        [seal::Version::One, seal::Version::Two].map(|it| link.checksum(it, code.as_str()));
    let forged = tour.to_link().replace("tour=2", "tour=1").replace(&new, &old);
    assert_eq!(read_link(&forged), Err(LinkError::Damaged));
}

#[test]
fn every_symmetric_tour_of_small_boards_reads_back_from_its_part() {
    let ring =
        |side| rectangle(side, side).with_holes([Square::new(side as u16 / 2, side as u16 / 2)]);
    let mut tours: Vec<Tour> = crate::format::gallery().into_iter().map(|it| it.tour).collect();
    for board in [ring(3).unwrap(), rectangle(4, 3), rectangle(7, 3), rectangle(5, 4)] {
        for start in crate::samples::squares_of(&board).into_iter().take(9) {
            let problem = Problem::new(board.clone(), start).unwrap();
            tours.extend(
                all_tours(&board, start)
                    .into_iter()
                    .map(|it| Tour::new(problem.clone(), it).unwrap()),
            );
        }
    }
    let mut random = Random::new(7);
    tours.extend((0..10_000).map(|_| random_tour(5, 12, &mut random)));
    let mut kinds = std::collections::HashSet::new();
    for tour in tours.iter().filter(|tour| tour.path().len() > 1) {
        for &symmetry in Facts::of(tour).symmetries() {
            let tour = asking(tour, tour.problem().clone().with_symmetry(Some(symmetry)));
            let code = format!("s{}", codes::symmetric::encode(&tour).unwrap().finish());
            assert_eq!(TourCode::new(&code).decode(tour.problem()).as_ref(), Ok(&tour), "{code}");
            kinds.insert((symmetry, tour.is_closed()));
        }
    }
    // Every motion as a loop, and the half turn and two mirrors as an open path.
    assert!(kinds.len() >= Symmetry::ALL.len() + 3, "{kinds:?}");
}

#[test]
fn any_tour_reads_back_as_runs_and_about_any_pole() {
    let mut random = Random::new(8);
    let mut about_a_pole = 0;
    for _ in 0..3_000 {
        let tour = random_tour(12, usize::MAX, &mut random);
        let size = tour.size();
        let runs = codes::runs::encode(tour.path(), size, Default::default(), usize::MAX);
        let polar = codes::differences::encode(&tour, Some(size.square(random.below(size.area()))));
        about_a_pole += u32::from(polar.is_some());
        for (form, code) in [("r", runs), ("p", polar)] {
            let Some(code) = code.map(|code| form.to_owned() + &code.finish()) else { continue };
            assert_eq!(TourCode::new(&code).decode(tour.problem()).as_ref(), Ok(&tour), "{code}");
        }
    }
    assert!(about_a_pole > 100, "{about_a_pole}");
}

#[test]
fn a_variant_keeps_version_1_while_that_is_short() {
    for (side, expected) in [(40, "1"), (100, "2p"), (600, "2p")] {
        let problems =
            (1..).map(|variant| Problem::from(rectangle(side, side)).with_variant(variant));
        let mut walks = problems.filter_map(|problem| {
            let walk = reference_walk_about(&problem, variant_pole(&problem));
            Tour::from_indices(problem, walk).ok()
        });
        assert!(opening(&walks.next().unwrap()).starts_with(expected), "{side}");
    }
}

#[test]
fn view_keys_may_be_added_to_any_sealed_link() {
    let mut random = Random::new(9);
    let view = ViewKeys {
        from_zero: true,
        look: Some(Look::Ink),
        step: Some(12),
        map: true,
        embed: true,
        ..ViewKeys::default()
    };
    let mut versions = std::collections::HashSet::new();
    for link in (0..300).map(|_| random_link(8, &mut random)) {
        let added = format!("{link}&embed=1&step=12&LOOK=Ink&map=yes&zero=1");
        let ViewKeys { axes, language, plain, .. } = link.view;
        let view = ViewKeys { axes, language, plain, ..view };
        assert_eq!(parsed(&added), Link { view, ..link.clone() }, "{added}");
        // They never raise the version, so that the first release still opens what it could.
        assert_eq!(parsed(&added).version(), link.version());
        versions.insert(link.version().digit());
        for (key, cause) in
            [("look=neon", "board, line or ink"), ("step=-1", "whole number"), ("map=2", "1 or 0")]
        {
            let message = Link::parse(&format!("{link}&{key}")).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
    assert_eq!(versions.len(), 2);
}

#[test]
fn a_puzzle_s_link_holds_its_clues_and_no_more() {
    for level in Level::ALL {
        let puzzle = Puzzle::new(level, 42);
        let link = puzzle.to_link();
        assert!(link.starts_with("#moves=2c") && link.contains(&format!("&level={level}&seed=42")));
        assert_eq!(read_link(&link), Ok(Linked::Question(puzzle.problem().clone())));
        assert_eq!(
            parsed(&link).content,
            Content::Puzzle { name: puzzle.name(), entries: Vec::new() }
        );
        assert_eq!(read_link(&format!("{link}&pins=1:a1")), Err(LinkError::Damaged));
    }
}

#[test]
fn a_puzzle_s_numbers_may_not_clash() {
    let pins = |list| Pin::parse_list(list).unwrap();
    let board = rectangle(5, 5).with_holes([Square::new(2, 2)]).unwrap();
    let read = |entries, board: &crate::model::Board| {
        codes::puzzle::decode(
            &codes::puzzle::encode(&pins("1:a1"), &pins(entries), board.size()),
            board,
        )
    };
    assert_eq!(read("3:e5,9:b1", &board), Some((pins("1:a1"), pins("3:e5,9:b1"))));
    for entries in ["1:b1", "2:a1", "2:b1,2:b2", "2:b1,3:b1", "3:b1,2:b2", "2:c3", "25:b1"] {
        assert_eq!(read(entries, &board), None, "{entries}");
    }
    assert_eq!(read("", &rectangle(9, 8)), None);
}

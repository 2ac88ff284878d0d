//! The forms that the third version adds, for spirals with a symmetry or with pins.

use super::*;
use crate::model::Symmetry;

fn solved(question: &str) -> Tour {
    match crate::solve(&parsed(question).problem, std::time::Duration::MAX) {
        Answer::Tour(tour) => tour,
        other => panic!("{question}: {other:?}"),
    }
}

/// Small tours as `w`, which the writer would not choose for them.
fn whorls() -> Vec<(Tour, String)> {
    let questions = [
        "size=18&symmetry=quarter-turn&start=e7",
        "size=21&symmetry=quarter-turn&holes=k11",
        "size=20&symmetry=half-turn&closed=1",
        "size=21x16&symmetry=half-turn&closed=1",
        "size=21&symmetry=half-turn",
        "size=22x15&symmetry=left-right",
        "size=15x22&symmetry=top-bottom",
        "size=34&symmetry=half-turn&pins=10:e31",
    ];
    let tours = questions.iter().flat_map(|question| {
        (0..4).map(move |variant| solved(&format!("#{question}&variant={variant}")))
    });
    let coded = |tour: Tour| {
        let code = codes::whorl::encode(&tour, 0)?.finish();
        Some((tour, format!("w{code}")))
    };
    tours.filter_map(coded).collect()
}

#[test]
fn a_tour_that_fills_one_region_at_a_time_reads_back() {
    let mut kinds = std::collections::HashSet::new();
    for (tour, code) in whorls() {
        assert_eq!(TourCode::new(&code).decode(tour.problem()).as_ref(), Ok(&tour), "{code}");
        kinds.insert((tour.problem().symmetry(), tour.is_closed()));
    }
    assert!(kinds.len() == 5 && kinds.contains(&(Some(Symmetry::HalfTurn), false)), "{kinds:?}");
}

/// Any tour as `o`, with an opening of any length.
fn openings() -> impl Iterator<Item = (Tour, String)> {
    let mut random = Random::new(10);
    (0..3_000).filter_map(move |_| {
        let tour = random_tour(12, usize::MAX, &mut random);
        let (size, moves) = (tour.size(), random.below(tour.path().len() as u32) as usize);
        let pole = (random.below(2) == 0).then(|| size.square(random.below(size.area())));
        let code =
            codes::opening::encode(tour.problem(), tour.path(), pole, moves, Default::default())?;
        Some((tour, format!("o{}", code.finish())))
    })
}

#[test]
fn any_tour_reads_back_after_any_opening() {
    let mut count = 0;
    for (tour, code) in openings() {
        assert_eq!(TourCode::new(&code).decode(tour.problem()).as_ref(), Ok(&tour), "{code}");
        count += 1;
    }
    assert!(count > 100, "{count}");
}

#[test]
fn an_altered_code_gives_a_checked_tour_or_a_refusal() {
    let (mut random, mut refused) = (Random::new(11), 0);
    for (tour, code) in whorls().into_iter().chain(openings().take(100)) {
        for _ in 0..100 {
            let mut code = code.clone().into_bytes();
            let place = 1 + random.below(code.len().min(20) as u32 - 1) as usize;
            code[place] = one_of(b"ABCIJQRZaimz049-_", &mut random);
            let code = TourCode::new(std::str::from_utf8(&code).unwrap());
            refused += u32::from(code.decode(tour.problem()) == Err(LinkError::Damaged));
        }
    }
    assert!(refused > 5_000, "{refused}");
}

#[test]
fn a_large_spiral_with_a_symmetry_or_a_pin_takes_at_most_2000_characters() {
    for question in [
        "#size=1000&symmetry=half-turn",
        "#size=1002&symmetry=quarter-turn&variant=3",
        "#size=1002x999&symmetry=left-right",
        "#size=1000&start=a1&pins=10:e4",
        "#size=1000&start=a1&symmetry=half-turn&pins=10:e4",
    ] {
        let tour = solved(question);
        let link = tour.to_link();
        assert!(link.len() <= 2_000, "{question}: {}", link.len());
        assert!(Tour::from_link(&link) == Ok(tour), "{link}");
    }
}

#[test]
fn a_short_link_keeps_an_earlier_version() {
    for (side, version) in [(30, "#tour=2"), (302, "#tour=3w")] {
        let link = solved(&format!("#size={side}&symmetry=quarter-turn")).to_link();
        assert!(link.starts_with(version), "{link}");
    }
}

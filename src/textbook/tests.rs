use super::explain::Candidate;
use super::*;
use crate::model::{Board, LEAPS, Square, Symmetry};
use crate::random::Random;
use crate::samples::{all_tours, random_question, rectangle, squares_of};
use crate::words::Wording;

fn from_corner(side: u32, method: Method) -> Search {
    Search::new(rectangle(side, side).into(), method)
}

/// Every method on `count` small questions with all kinds of condition.
fn small_searches(seed: u64, count: usize) -> impl Iterator<Item = Search> {
    let mut random = Random::new(seed);
    let questions = std::iter::repeat_with(move || random_question(&mut random)).take(count);
    questions.flat_map(|question| METHODS.map(|method| Search::new(question.clone(), method)))
}

/// Calls `check` at the beginning and after each step, for at most 400 steps.
fn at_each_step(mut search: Search, mut check: impl FnMut(&Search)) {
    check(&search);
    for _ in 0..400 {
        if search.step() {
            check(&search);
        }
    }
}

fn free_neighbours(board: &Board, path: &[Index], from: Index) -> Vec<Index> {
    board.neighbours(from).filter(|to| !path.contains(to)).collect()
}

#[test]
fn backtracking_finds_the_textbook_tours() {
    for (side, grid) in [
        (5, include_str!("../../tests/data/backtracking-5x5.txt")),
        (6, include_str!("../../tests/data/backtracking-6x6.txt")),
        (8, include_str!("../../tests/data/backtracking-8x8.txt")),
    ] {
        let mut search = from_corner(side, Method::Backtracking);
        assert!(matches!(search.advance(u64::MAX), Some(Answer::Tour(_))));
        let steps = grid.split_whitespace().map(|step| step.parse::<u32>().unwrap() + 1);
        assert_eq!(search.steps(), steps.collect::<Vec<_>>());
        if side == 8 {
            assert_eq!(search.placements(), 8_250_733);
        }
    }
}

#[test]
fn every_method_exhausts_4x4_after_2223_placements() {
    for method in METHODS {
        let mut search = from_corner(4, method);
        let Some(Answer::None(reason)) = search.advance(u64::MAX) else { panic!() };
        assert!(reason.to_string().contains("2,223 placements"), "{reason}");
        assert_eq!((search.placements(), search.backtracks()), (2_223, 2_222));
    }
}

#[test]
fn warnsdorff_has_no_depth_limit() {
    for side in [50, 1000] {
        let mut search = from_corner(side, Method::Warnsdorff(Ties::Farthest));
        assert!(matches!(search.advance(2_000_000), Some(Answer::Tour(_))), "{side}");
    }
}

#[test]
fn a_long_search_takes_no_more_memory() {
    for method in METHODS {
        let question = Problem::new(rectangle(51, 51), "a2".parse().unwrap()).unwrap();
        let mut search = Search::new(question, method);
        let capacity = search.trail.capacity();
        assert_eq!(search.advance(300_000), None);
        assert_eq!(search.placements() + search.backtracks(), 300_001);
        assert_eq!(search.trail.capacity(), capacity);
    }
}

#[test]
fn answers_agree_with_brute_force_under_every_condition() {
    let (mut tours, mut refusals) = (0, 0);
    for mut search in small_searches(1, 1_500) {
        let question = search.problem.clone();
        let mut paths = all_tours(question.board(), question.start()).into_iter();
        let exists = paths.any(|path| Tour::new(question.clone(), path).is_ok());
        match search.advance(u64::MAX) {
            Some(Answer::Tour(_)) if exists => tours += 1,
            Some(Answer::None(_)) if !exists => refusals += 1,
            other => panic!("{question:?} by {:?}: {other:?}", search.method),
        }
    }
    assert!(tours > 1_000 && refusals > 1_000, "{tours} tours, {refusals} refusals");
}

#[test]
fn conditions_do_not_change_which_tour_backtracking_meets_first() {
    for mut search in small_searches(2, 1_000).step_by(METHODS.len()) {
        let (question, size) = (search.problem.clone(), search.problem.size());
        let leaps = |tour: &Tour| -> Vec<_> {
            let leap = |pair: &[Index]| {
                LEAPS.iter().position(|&leap| size.land(pair[0], leap) == Some(pair[1]))
            };
            tour.path().windows(2).map(leap).collect()
        };
        let paths = all_tours(question.board(), question.start()).into_iter();
        let tours = paths.filter_map(|path| Tour::new(question.clone(), path).ok());
        if let Some(first) = tours.min_by_key(leaps) {
            assert_eq!(search.advance(u64::MAX), Some(Answer::Tour(first)));
        }
    }
}

#[test]
fn backtracking_meets_first_the_tour_that_its_order_puts_first() {
    let mut random = Random::new(6);
    for _ in 0..500 {
        let question = random_question(&mut random);
        let mut leaps = LEAPS.map(|leap| format!("{},{}", leap.rows, leap.columns));
        (1..8).for_each(|last| leaps.swap(last, random.below(last as u32 + 1) as usize));
        let places = |path: &&Vec<Square>| -> Vec<_> {
            let place = |pair: &[Square]| {
                let down = i32::from(pair[0].rank()) - i32::from(pair[1].rank());
                let across = i32::from(pair[1].file()) - i32::from(pair[0].file());
                leaps.iter().position(|leap| *leap == format!("{down},{across}"))
            };
            path.windows(2).map(place).collect()
        };
        let mut paths = all_tours(question.board(), question.start());
        paths.retain(|path| Tour::new(question.clone(), path.clone()).is_ok());
        for (order, first) in [
            (leaps.join(" ").parse().unwrap(), paths.iter().min_by_key(places)),
            (MoveOrder::NAMES, paths.iter().min()),
        ] {
            let mut search = Search::with_order(question.clone(), Method::Backtracking, order);
            let found = match search.advance(u64::MAX) {
                Some(Answer::Tour(tour)) => Some(tour.squares().collect()),
                _ => None,
            };
            assert_eq!(found.as_ref(), first, "{question:?} {order:?}");
        }
    }
}

#[test]
fn a_symmetry_does_not_change_which_tour_backtracking_meets_first() {
    let holed = |side, holes| rectangle(side, side).with_holes(Square::parse_list(holes).unwrap());
    let boards = [
        rectangle(1, 1),
        rectangle(4, 3),
        rectangle(3, 7),
        holed(3, "b2").unwrap(),
        holed(4, "a4,d4").unwrap(),
    ];
    let mut tours = 0;
    for (board, start) in
        boards.iter().flat_map(|it| squares_of(it).into_iter().map(move |at| (it, at)))
    {
        let paths = all_tours(board, start);
        for symmetry in Symmetry::ALL {
            let question =
                Problem::new(board.clone(), start).unwrap().with_symmetry(Some(symmetry));
            let fitting =
                paths.iter().filter_map(|path| Tour::new(question.clone(), path.clone()).ok());
            let first = fitting.min_by_key(|tour| tour.squares().collect::<Vec<_>>());
            tours += u32::from(first.is_some());
            match Search::with_order(question, Method::Backtracking, MoveOrder::NAMES)
                .advance(u64::MAX)
            {
                Some(Answer::Tour(tour)) => assert_eq!(Some(tour), first),
                _ => assert_eq!(None, first),
            }
        }
    }
    assert!(tours > 20, "{tours}");
}

#[test]
fn each_rule_orders_the_candidates_as_it_says() {
    let holed = rectangle(7, 9).with_holes(Square::parse_list("c3,d5").unwrap()).unwrap();
    for board in [rectangle(4, 5), rectangle(8, 8), holed] {
        let size = board.size();
        for method in METHODS.iter().filter(|method| method.kind() != "random") {
            at_each_step(Search::new(board.clone().into(), *method), |search| {
                let free = |from| free_neighbours(&board, search.path(), from);
                let off_centre = |place: u32, side: u32| (2 * place + 1).abs_diff(side).pow(2);
                let tie_break = |ties, to| match (ties, size.row_and_column(to)) {
                    (Ties::Farthest, (row, column)) => -i64::from(
                        off_centre(row, size.height()) + off_centre(column, size.width()),
                    ),
                    (Ties::LookAhead, _) => free(to).iter().map(|&on| free(on).len() as i64).sum(),
                    _ => 0,
                };
                let mut expected = free(search.trail.head());
                if let Method::Warnsdorff(ties) = *method {
                    expected.sort_by_key(|&to| (free(to).len(), tie_break(ties, to)));
                } else if *method == Method::Accessibility {
                    expected.sort_by_key(|&to| board.neighbours(to).count());
                }
                let shown: Vec<_> = search.candidates().iter().map(|shown| shown.index).collect();
                assert_eq!(shown, expected, "{method:?}");
            });
        }
    }
}

#[test]
fn random_ties_are_fair_and_follow_the_seed() {
    let search = |seed| {
        let centre = Problem::new(rectangle(9, 9), "e5".parse().unwrap()).unwrap();
        Search::new(centre, Method::Warnsdorff(Ties::Random(seed)))
    };
    let mut times_chosen = [0; 8];
    (0..800).for_each(|seed| times_chosen[usize::from(search(seed).next_leap().unwrap())] += 1);
    assert!(times_chosen.iter().all(|times| (60..140).contains(times)), "{times_chosen:?}");
    at_each_step(search(1), |search| {
        assert!(search.candidates().is_sorted_by_key(|candidate| candidate.onward));
    });
    // Links name a search by its seed, so this may never change.
    let mut seeded = search(1);
    seeded.step_forward(11);
    let names = seeded.path().iter().map(|&index| seeded.problem.size().square(index).to_string());
    assert_eq!(names.collect::<Vec<_>>().join(" "), "e5 c4 a3 b1 d2 f1 h2 i4 h6 i8 g9 h7");
}

#[test]
fn stepping_back_retraces_every_step() {
    let view = |search: &Search| {
        let counts = (search.placements(), search.backtracks(), search.retreated_from());
        (counts, search.steps().to_vec(), search.candidates(), search.explain())
    };
    let whole = METHODS.map(|method| from_corner(4, method));
    for mut search in small_searches(3, 300).chain(whole) {
        let mut views = vec![view(&search)];
        while search.step() {
            views.push(view(&search));
        }
        while let Some(expected) = views.pop() {
            assert_eq!(view(&search), expected);
            assert_eq!(search.step_back(), !views.is_empty());
        }
    }
}

#[test]
fn candidates_tell_what_was_tried_and_what_comes_next() {
    for search in small_searches(4, 300) {
        let mut paths_seen = Vec::new();
        at_each_step(search, |search| {
            let (board, path) = (search.problem.board(), search.path());
            paths_seen.push(path.to_vec());
            let mut later = search.clone();
            later.step();
            let candidates = search.candidates();
            for &Candidate { index, onward, state } in &candidates {
                let longer = [path, &[index]].concat();
                assert_eq!(usize::from(onward), free_neighbours(board, path, index).len());
                assert_eq!(state == CandidateState::Tried, paths_seen.contains(&longer));
                assert_eq!(state == CandidateState::Next, later.path() == longer);
            }
            if later.steps_made() > search.steps_made() && later.retreated_from().is_none() {
                let squares = candidates.iter().map(|shown| shown.index).collect();
                assert_eq!(later.last_choice(), (search.head(), squares));
            }
            let has_next = candidates.iter().any(|shown| shown.state == CandidateState::Next);
            assert_eq!(has_next, later.path().len() > path.len());
        });
    }
}

/// Whether each phrase is true of the step just taken, judged from what was shown before it.
fn claims_of_a_move(before: &Search, after: &Search) -> Vec<(String, bool)> {
    let shown = before.candidates();
    let tried = shown.iter().filter(|shown| shown.state == CandidateState::Tried).count();
    let (chosen, rivals) = (shown[tried], &shown[tried + 1..]);
    let tied = 1 + rivals.iter().filter(|rival| rival.onward == chosen.onward).count();
    let (step, here) = (after.path().len() as u32, after.problem.size().square(chosen.index));
    let is_pinned = after.problem.pins().contains(&crate::model::Pin::new(step, here));
    let is_rated =
        !is_pinned && !rivals.is_empty() && matches!(after.method, Method::Warnsdorff(_));
    vec![
        (format!("On to {here},"), true),
        (format!("step {step} must land"), is_pinned),
        ("the only".into(), !is_pinned && rivals.is_empty()),
        ("untried".into(), tried > 0),
        (format!("fewest onward moves ({})", chosen.onward), is_rated),
        (format!("among {tied} "), is_rated && tied > 1),
    ]
}

#[test]
fn explanations_are_true_to_the_step() {
    let whole = METHODS.into_iter().flat_map(|method| [4, 8].map(|side| from_corner(side, method)));
    for search in small_searches(5, 500).chain(whole) {
        let mut before = search.clone();
        at_each_step(search, |after| {
            let (text, size) = (Wording::default().say(after.explain()), after.problem.size());
            let claims = match after.retreated_from() {
                _ if after.has_tour() => vec![("the tour is complete".into(), true)],
                _ if after.is_exhausted() => vec![("is no tour".into(), true)],
                Some(left) => {
                    let exits = free_neighbours(after.problem.board(), after.path(), left);
                    vec![
                        (format!("Back to {},", size.square(after.trail.head())), true),
                        (format!("{} is a dead end", size.square(left)), exits.is_empty()),
                        ("has failed".into(), !before.candidates().is_empty()),
                    ]
                }
                None if after.path().len() == 1 => vec![("starts on".into(), true)],
                None => claims_of_a_move(&before, after),
            };
            for (phrase, is_true) in claims {
                assert_eq!(text.contains(&phrase), is_true, "{phrase:?} in {text:?}");
            }
            before = after.clone();
        });
    }
}

#[test]
fn explanations_name_steps_in_either_numbering() {
    let question = Problem::from(rectangle(8, 8)).with_pins(["2:c7".parse().unwrap()]).unwrap();
    let mut search = Search::new(question, Method::Backtracking);
    search.step();
    let said = |from_zero| Wording { from_zero, ..Wording::default() }.say(search.explain());
    assert_eq!(said(false), "On to c7, where step 2 must land.");
    assert_eq!(said(true), "On to c7, where step 1 must land.");
}

#[test]
fn grades_match_the_search() {
    let grade = |side, method, start: &str, limit| {
        let way = (method, MoveOrder::default());
        Grade::of_start(&rectangle(side, side).into(), way, start.parse().unwrap(), limit)
    };
    assert_eq!(grade(8, Method::Warnsdorff(Ties::Farthest), "a8", 64), Grade::Straight);
    assert_eq!(grade(5, Method::Backtracking, "a5", 8_839), Grade::GaveUp);
    assert_eq!(grade(5, Method::Backtracking, "a5", 8_840), Grade::Many);
    assert_eq!(grade(6, Method::Backtracking, "a6", u64::MAX), Grade::Vast);
    assert_eq!(grade(4, Method::Backtracking, "a4", 2_223), Grade::Impossible);
    assert_eq!(grade(7, Method::Backtracking, "a2", 10), Grade::Impossible);
}

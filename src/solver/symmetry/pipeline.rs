//! Answers a question with a symmetry: splits it into cases, and settles each.

use super::case::Case;
use super::form::{Form, Forms, MOST_SQUARES_TRIED};
use super::part::by_any_part;
use super::route::route_short_gaps;
use super::search::{Searched, search};
use super::statement::{Asymmetry, the};
use crate::effort::{Activity, Effort, Meter, at_once};
use crate::model::{Index, Message, Problem, Reason, ReasonKind, Symmetry, Tour};
use crate::random::Random;
use crate::solver::plain::{self, Finding};
use crate::solver::proof::{self, Starts};
use crate::solver::style::{Design, weave};

/// The cheap proofs of a larger board with holes would make too long a slice.
const LARGEST_AREA_REFUTED: u32 = 250_000;
const LARGEST_AREA_SEARCHED: u32 = 250_000;
/// The exact search settles a smaller board sooner than weaving can fail.
const LARGEST_AREA_SEARCHED_FIRST: u32 = 100;
/// With pins, weaving gets this many times the effort of one part.
const WEAVING_SHARE: Effort = 16;
/// A start has at most this many cases. The reasons of more would be too much to read.
const MOST_REASONS: usize = 4;

/// Why no tour has the question's symmetry, if the cheap proofs show it.
pub(in crate::solver) fn refute(problem: &Problem) -> Option<Reason> {
    let symmetry = problem.symmetry()?;
    let forms = match at_once(async |meter| Forms::of(problem, symmetry, meter).await) {
        Ok(forms) => forms,
        Err(reason) => return Some(reason),
    };
    let start = vec![problem.size().index(problem.chosen_start()?)];
    let refuted = |&form: &Form| {
        let case = Case::new(problem, symmetry, form, start.clone())?;
        Some(Some(case.explain(&proof::refute(&case.relaxed)?)))
    };
    let reasons: Vec<_> = forms.possible.iter().map(refuted).collect::<Option<_>>()?;
    (!reasons.is_empty()).then(|| conclusion(symmetry, &forms, reasons))
}

/// A tour with the symmetry that begins with `moves`, which may be none, or why there is none.
pub(in crate::solver) async fn solve(
    problem: Problem,
    symmetry: Symmetry,
    moves: Vec<Index>,
    meter: &Meter,
) -> Finding {
    meter.report(Activity::Checking);
    let (board, plain) = (problem.board(), problem.clone().with_symmetry(None));
    let is_quick = board.holes().len() == 0 || board.size().area() <= LARGEST_AREA_REFUTED;
    if let Some(reason) = is_quick.then(|| proof::refute(&plain)).flatten() {
        return Err(reason);
    }
    let forms = Forms::of(&problem, symmetry, meter).await?;
    if board.square_count() <= MOST_SQUARES_TRIED {
        return try_every_order(&problem, &moves).ok_or_else(|| exhausted(symmetry));
    }
    let mut random = Random::new(problem.variant().into());
    // Weaving a large board is slow and its link is long, so every form's parts go before it.
    let early = if board.size().area() > LARGEST_AREA_SEARCHED { forms.possible.len() } else { 0 };
    for case in cases(&problem, symmetry, &forms.possible, &moves).take(early).flatten() {
        if case.inner_pins().next().is_some()
            && proof::by_counting(&case.position()).is_none()
            && let Some(path) = by_any_part(&case, &mut random, effort(&case, 0), meter).await
        {
            return Ok(path);
        }
    }
    let mut cases: Box<dyn Iterator<Item = Option<Case>> + Send + Sync> =
        Box::new(cases(&problem, symmetry, &forms.possible, &moves));
    let mut reasons = Vec::new();
    for round in 0.. {
        let mut undecided = Vec::new();
        for case in cases {
            meter.spend(8).await;
            let Some(case) = case else { continue };
            match settle(&case, round, &mut random, meter).await {
                Some(Ok(path)) => return Ok(path),
                Some(Err(reason)) if reasons.len() < MOST_REASONS => reasons.push(reason),
                Some(Err(_)) => reasons.fill(None),
                None => undecided.push(Some(case)),
            }
        }
        if undecided.is_empty() {
            break;
        }
        cases = Box::new(undecided.into_iter());
    }
    if moves.is_empty() && problem.chosen_start().is_none() {
        reasons.retain(|_| forms.possible.iter().all(|&form| is_any_start_alike(&problem, form)));
    }
    Err(conclusion(symmetry, &forms, reasons))
}

/// Whether the tours of a form are the same loops from every start.
fn is_any_start_alike(problem: &Problem, form: Form) -> bool {
    form.is_closed() && problem.required_steps().next().is_none()
}

/// Cases that between them have every tour, with a `None` for each start that is passed over.
fn cases<'a>(
    problem: &'a Problem,
    symmetry: Symmetry,
    forms: &'a [Form],
    moves: &'a [Index],
) -> impl Iterator<Item = Option<Case>> + Send + Sync + 'a {
    let size = problem.size();
    let first = if moves.is_empty() { vec![size.index(problem.start())] } else { moves.to_vec() };
    let is_start_free = moves.is_empty() && problem.chosen_start().is_none();
    let (tried, allowed) = (first[0], Starts::new(problem));
    let steps = problem.board().square_count();
    let (all, by_end) = match problem.required_steps().find(|pin| pin.step() == steps) {
        _ if !is_start_free => (0..0, Vec::new()),
        None => (0..size.area(), Vec::new()),
        Some(last) => {
            let end = size.index(last.square());
            (0..0, symmetry.image(size, end).into_iter().chain(size.neighbours(end)).collect())
        }
    };
    let others = all.chain(by_end).flat_map(move |start| {
        let is_allowed = start != tried && allowed.allows(size.square(start));
        forms.iter().map(move |&form| {
            let is_new = is_allowed && !is_any_start_alike(problem, form);
            is_new.then(|| Case::new(problem, symmetry, form, vec![start]))?
        })
    });
    forms.iter().map(move |&form| Case::new(problem, symmetry, form, first.clone())).chain(others)
}

/// What one try of a method gets in a round.
fn effort(case: &Case, round: u32) -> Effort {
    (100_000 + 30 * Effort::from(case.frame.board.size().area())) << round.min(30)
}

/// Gives each method its turn, for twice as long in each round. A case that has no tour comes with
/// the reason, unless that is a search.
async fn settle(
    case: &Case,
    round: u32,
    random: &mut Random,
    meter: &Meter,
) -> Option<Result<Vec<Index>, Option<Reason>>> {
    let (frame, area) = (&case.frame, case.frame.board.size().area());
    let effort = effort(case, round);
    let has_pins = case.inner_pins().next().is_some();
    meter.spend(100 + frame.board.holes().len()).await;
    // All below rely on the colours adding up, and on the ends agreeing with the pins.
    let position = case.position();
    if let Some(reason) = proof::by_counting(&position) {
        return Some(Err(Some(case.explain(&reason))));
    }
    if (has_pins || !frame.closed || frame.end.is_none())
        && let Some(path) = by_any_part(case, random, effort, meter).await
    {
        return Some(Ok(path));
    }
    // Only pins make one weave so unlike another that a failure is soon worth a second try.
    let is_retried = has_pins && (round > 0 || area > LARGEST_AREA_SEARCHED_FIRST);
    let end = meter.spent() + if is_retried { WEAVING_SHARE * effort } else { 1 };
    let mut attempt = round;
    while meter.spent() < end {
        meter.spend(100 + frame.pins.len()).await;
        let Some(routed) = route_short_gaps(frame, case.symmetry, random, meter) else { continue };
        if let Some(path) = weave(&routed, Design::any(attempt), random.next(), meter).await {
            return Some(Ok(path));
        }
        attempt += 1;
    }
    let mut relaxed = plain::task(position.problem, position.moves);
    if let Some(Err(reason)) = meter.run(&mut relaxed, effort).await {
        return Some(Err(Some(case.explain(&reason))));
    }
    if area > LARGEST_AREA_SEARCHED {
        return None;
    }
    meter.report(Activity::Searching);
    match search(case, random, 8 * effort, meter).await {
        Searched::Tour(path) => Some(Ok(path)),
        Searched::Exhausted => Some(Err(None)),
        Searched::Undecided => None,
    }
}

/// For the smallest boards.
fn try_every_order(problem: &Problem, moves: &[Index]) -> Option<Vec<Index>> {
    let board = problem.board();
    let mut holes = board.hole_indices().iter().peekable();
    let squares: Vec<Index> =
        (0..board.size().area()).filter(|index| holes.next_if_eq(&index).is_none()).collect();
    let count = squares.len();
    let order = |number: usize| -> Vec<Index> {
        (0..count as u32).rev().map(|place| squares[number / count.pow(place) % count]).collect()
    };
    (0..count.pow(count as u32)).map(order).find(|path| {
        let are_leaps = path.windows(2).all(|pair| board.size().is_leap(pair[0], pair[1]));
        are_leaps
            && path.starts_with(moves)
            && Tour::from_indices(problem.clone(), path.clone()).is_ok()
    })
}

/// One reason from those of all the cases.
fn conclusion(symmetry: Symmetry, forms: &Forms, reasons: Vec<Option<Reason>>) -> Reason {
    let mut reasons: Vec<Reason> = reasons.into_iter().collect::<Option<_>>().unwrap_or_default();
    reasons.dedup();
    let reason = match &reasons[..] {
        [only] => only.clone(),
        [closed, open] => open.clone().after(closed).of_kind(ReasonKind::Symmetry),
        _ => exhausted(symmetry),
    };
    reason.after(Message::sentences(forms.argument.clone()))
}

fn exhausted(symmetry: Symmetry) -> Reason {
    Reason::new(ReasonKind::Symmetry, Asymmetry::Exhausted { motion: the(symmetry) })
}

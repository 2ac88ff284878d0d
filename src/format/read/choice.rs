//! Stage 4: which candidates are the text's tours, and which of those is meant.

use super::ReadError;
use super::candidates::{Candidate, Pool, Provenance, Reading, open_link};
use super::remarks::{Note, ReadAs};
use super::tokens::{Lexer, Survey, Token};

/// So many knight's moves do not come by chance, whatever else the text has.
const TELLING_LEAPS: usize = 12;
/// A heading and a footer may have so many numbers between them.
const ITEMS_IN_PASSING: usize = 24;

/// Every run that the text records, in order. There is at least one.
pub fn tours(pool: Pool, text: &str, survey: &Survey) -> Result<Vec<Candidate>, ReadError> {
    let best = pool.candidates.iter().max_by_key(|candidate| candidate.score);
    let (score, kind) = best.map_or((0, None), |best| (best.score, best.kind()));
    let mut tours: Vec<Candidate> = Vec::new();
    for candidate in pool.candidates {
        let is_run = candidate.kind() == kind && (candidate.is_grid() || candidate.is_convincing());
        if !(is_run || candidate.is_full() || candidate.score * 3 > score) {
            continue;
        }
        // Programs often print one tour both as a grid and as a list, or after each move.
        if !tours.last().is_some_and(|last| last.is_printed_again_as(&candidate)) {
            tours.pop_if(|last| last.is_frame_before(&candidate));
            tours.push(candidate);
        }
    }
    let has_moves = |tour: &Candidate| tour.leaps > 0 || tour.reading.is_none();
    if tours.is_empty() || pool.refusal.is_some() && !tours.iter().any(has_moves) {
        return Err(pool.refusal.unwrap_or(ReadError::NoTour));
    }
    let is_slight =
        |it: &Candidate| it.leaps < TELLING_LEAPS && !it.is_full() && it.refusal.is_none();
    if tours.iter().all(is_slight) {
        let items_in = |tour: &Candidate| {
            let tokens = Lexer::within(text, tour.bounds(text));
            let holes = tour.reading.as_ref().map_or(0, |it| it.board.hole_indices().len());
            holes
                + tokens.filter(|token| matches!(token, Token::Number(_) | Token::Name(..))).count()
        };
        let explained: usize = tours.iter().map(items_in).sum();
        if survey.items() > (4 * explained).max(explained + ITEMS_IN_PASSING) {
            return Err(pool.refusal.unwrap_or_else(|| tours[0].not_understood(text, survey)));
        }
    }
    Ok(tours)
}

/// Whether a log counts from 0, where some of its runs show that and others were read otherwise. A
/// short list may lack a 0, and a grid that is one square short of a loop seems to begin with one.
pub fn shared_numbering(tours: &[Candidate]) -> Option<bool> {
    let count = |is_wanted: fn(ReadAs, bool) -> bool| {
        let readings = tours.iter().filter_map(|it| it.reading.as_ref());
        readings.filter(|it| is_wanted(it.description[0], it.is_full())).count()
    };
    let from_zero = count(|it, _| matches!(it, ReadAs::Grid { first: 0, .. }));
    let unfinished = count(|it, is_full| matches!(it, ReadAs::Grid { first: 1, .. }) && !is_full);
    if (1..unfinished).contains(&from_zero) {
        return Some(false);
    }
    let from_zero = count(|it, _| matches!(it, ReadAs::Pairs { first: 0, .. }));
    let unfinished = count(|it, is_full| matches!(it, ReadAs::Pairs { first: 1, .. }) && !is_full);
    (unfinished > 0 && from_zero > 0 && from_zero + unfinished == tours.len()).then_some(true)
}

/// The number of the tour asked for; or else of the first that fills its board; or else the best.
pub fn choose(tours: &[Candidate], asked: Option<u32>) -> Result<usize, ReadError> {
    let best = || (0..tours.len()).rev().max_by_key(|&at| tours[at].score).unwrap_or(0);
    match asked {
        None => Ok(1 + tours.iter().position(Candidate::is_full).unwrap_or_else(best)),
        Some(number) if (1..=tours.len()).contains(&(number as usize)) => Ok(number as usize),
        Some(number) => Err(ReadError::NoSuchTour(number, tours.len())),
    }
}

pub fn open(tour: Candidate, text: &str) -> Result<(Reading, Provenance), ReadError> {
    if let Some(refusal) = tour.refusal.or(tour.odd_row.map(|row| row.refusal(text))) {
        return Err(refusal);
    }
    let Some(mut reading) = tour.reading else { return open_link(&text[tour.span]) };
    reading.notes.extend(tour.row_below.map(|row| Note::RowNotRead { line: row.line(text) }));
    Ok((reading, Provenance::Text))
}

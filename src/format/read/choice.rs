//! Stage 4: which candidates are the text's tours, and which of those is meant.

use super::candidates::{Candidate, MOST_CANDIDATES, Pool, Reading};
use super::remarks::{Note, ReadAs};
use super::tokens::{Lexer, Survey, Token};
use super::{ReadError, ReadOptions};
use crate::model::message;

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
    let has_moves = |tour: &Candidate| tour.leaps > 0 || tour.reading.path.is_empty();
    if tours.is_empty() || pool.refusal.is_some() && !tours.iter().any(has_moves) {
        return Err(pool.refusal.unwrap_or(ReadError::NoTour));
    }
    let is_slight =
        |it: &Candidate| it.leaps < TELLING_LEAPS && !it.is_full() && it.refusal.is_none();
    // A tour's span may be only a share of some bytes, and so may cut a character.
    let whole = |at| text.floor_char_boundary(at);
    let part = |tour: &Candidate| &text[whole(tour.span.start)..whole(tour.span.end)];
    let items_in = |tour: &Candidate| {
        let tokens = Lexer::new(part(tour));
        let items = tokens.filter(|it| matches!(it.0, Token::Number(_) | Token::Name(..)));
        items.count() + tour.reading.board.hole_indices().len()
    };
    let is_little = |it: usize| survey.numbers + survey.names > (4 * it).max(it + ITEMS_IN_PASSING);
    if tours.iter().all(is_slight) && is_little(tours.iter().map(items_in).sum()) {
        return Err(pool.refusal.unwrap_or(survey.not_understood(part(&tours[0]), tours[0].leaps)));
    }
    Ok(tours)
}

/// Whether a log counts from 0, where some of its runs show that and others were read otherwise. A
/// short list may lack a 0, and a grid that is one square short of a loop seems to begin with one.
pub fn shared_numbering(tours: &[Candidate]) -> Option<bool> {
    // For each layout, the runs from 0 and the unfinished ones from 1.
    let (mut grids, mut lists) = ([0; 2], [0; 2]);
    for Candidate { reading, .. } in tours {
        let (counts, first) = match reading.description.first() {
            Some(&ReadAs::Grid { first, .. }) => (&mut grids, first),
            Some(&ReadAs::Pairs { first, .. }) => (&mut lists, first),
            _ => continue,
        };
        counts[first as usize] += usize::from(first == 0 || !reading.is_full());
    }
    let are_from_zero = !lists.contains(&0) && lists[0] + lists[1] == tours.len();
    (1..grids[1]).contains(&grids[0]).then_some(false).or(are_from_zero.then_some(true))
}

/// The tour asked for; or else the first that fills its board; or else the best.
pub fn choose(mut tours: Vec<Candidate>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let count = tours.len();
    let best = || (0..count).rev().max_by_key(|&at| tours[at].score).unwrap_or(0);
    let number = match options.tour {
        None => 1 + tours.iter().position(Candidate::is_full).unwrap_or_else(best),
        Some(number) if (1..=count).contains(&(number as usize)) => number as usize,
        Some(number) => return Err(ReadError::NoSuchTour(number, count)),
    };
    let mut reading = tours.remove(number - 1).open()?;
    if count > 1 {
        // Another reading of this tour may score differently, and must not move on to another tour.
        reading.alternatives.iter_mut().for_each(|(_, options)| options.tour = Some(number as u32));
        reading.notes.push(Note::SeveralTours { count, number, more: count == MOST_CANDIDATES });
        reading.notes.push(how_they_fared(&tours));
    }
    for other in [number - 1, number + 1].into_iter().filter(|other| (1..=count).contains(other)) {
        let label = message!("reread-tour", number = other);
        reading.offer(label, options).tour = Some(other as u32);
    }
    Ok(reading)
}

fn how_they_fared(others: &[Candidate]) -> Note {
    let [mut complete, mut unfinished, mut faulty, mut unread] = [0_usize; 4];
    for other in others {
        match &other.reading {
            _ if other.refusal.is_some() || other.link.is_some() => unread += 1,
            reading if !reading.is_legal() => faulty += 1,
            reading if reading.is_full() => complete += 1,
            _ => unfinished += 1,
        }
    }
    let tallies = [
        (complete > 0).then(|| message!("others-complete", count = complete)),
        (unfinished > 0).then(|| message!("others-unfinished", count = unfinished)),
        (faulty > 0).then(|| message!("others-faulty", count = faulty)),
        (unread > 0).then(|| message!("others-unread", count = unread)),
    ];
    Note::OtherTours { tallies: tallies.into_iter().flatten().collect() }
}

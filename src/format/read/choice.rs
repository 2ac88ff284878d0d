//! Stage 4: choosing one of the candidates.

use super::candidates::{Candidate, MOST_CANDIDATES, Pool, Provenance, Reading, open_link};
use super::{ReadError, ReadOptions};
use crate::model::words::grouped;

/// The tour asked for; or else the first that fills its board; or else the best.
pub fn choose(
    pool: Pool,
    text: &str,
    options: &ReadOptions,
) -> Result<(Reading, Provenance), ReadError> {
    let best = pool.candidates.iter().map(|candidate| candidate.score).max().unwrap_or(0);
    let mut tours: Vec<Candidate> = Vec::new();
    for candidate in pool.candidates {
        let counts = candidate.score == best || candidate.is_full() || candidate.score * 3 > best;
        // Programs often print one tour both as a grid and as a list.
        if counts && !tours.last().is_some_and(|last| last.repeats(&candidate)) {
            tours.push(candidate);
        }
    }
    let has_moves = |candidate: &Candidate| candidate.leaps > 0 || candidate.reading.is_none();
    if let Some(refusal) = pool.refusal.filter(|_| !tours.iter().any(has_moves)) {
        return Err(refusal);
    }
    let count = tours.len();
    let likeliest = tours.iter().position(Candidate::is_full);
    let likeliest = likeliest.or(tours.iter().position(|candidate| candidate.score == best));
    let number = match (likeliest, options.tour) {
        (None, _) => return Err(ReadError::NoTour),
        (Some(position), None) => position + 1,
        (_, Some(number)) if (1..=count).contains(&(number as usize)) => number as usize,
        (_, Some(number)) => return Err(ReadError::NoSuchTour(number, count)),
    };
    let candidate = tours.swap_remove(number - 1);
    drop(tours);
    if let Some(row) = candidate.odd_row {
        return Err(row.refusal(text));
    }
    let (mut reading, provenance) = match candidate.reading {
        Some(reading) => (reading, Provenance::Text),
        None => open_link(&text[candidate.span])?,
    };
    if let Some(row) = candidate.row_below {
        let line = grouped(row.line(text));
        reading.notes.push(format!(
            "Line {line} has numbers that do not fit the grid's rows, and was not read."
        ));
    }
    if count > 1 {
        offer_neighbours(&mut reading, options, number, count);
    }
    Ok((reading, provenance))
}

/// Says which of several tours this is, and offers the one before and the one after.
fn offer_neighbours(reading: &mut Reading, options: &ReadOptions, number: usize, count: usize) {
    // Another reading of this tour may score differently, and must not move on to another tour.
    for alternative in &mut reading.alternatives {
        alternative.options.tour = Some(number as u32);
    }
    let (more, all) = (if count == MOST_CANDIDATES { "at least " } else { "" }, grouped(count));
    reading.notes.push(format!("The text has {more}{all} tours; this is number {number}."));
    for other in [number - 1, number + 1].into_iter().filter(|other| (1..=count).contains(other)) {
        reading.offer(&format!("Read tour {other}"), options, &|it| it.tour = Some(other as u32));
    }
}

//! What a verdict on one of a text's tours says of the others.

use super::faults::Faults;
use crate::format::read::ReadOptions;
use crate::format::read::candidates::{Candidate, MOST_CANDIDATES, Reading};
use crate::format::read::remarks::Note;
use crate::model::message;

/// Says which tour this is and how the others fared, and offers the one before and the one after.
pub fn tell_of_others(
    reading: &mut Reading,
    number: usize,
    others: &[Candidate],
    options: &ReadOptions,
) {
    if others.is_empty() {
        return;
    }
    // Another reading of this tour may score differently, and must not move on to another tour.
    reading.alternatives.iter_mut().for_each(|(_, options)| options.tour = Some(number as u32));
    let [mut complete, mut unfinished, mut faulty, mut unread] = [0_usize; 4];
    for other in others {
        let is_read = other.refusal.is_none() && other.odd_row.is_none();
        match other.reading.as_ref().filter(|_| is_read) {
            None => unread += 1,
            Some(other) if Faults::of(other, options).total > 0 => faulty += 1,
            Some(other) if other.is_full() => complete += 1,
            Some(_) => unfinished += 1,
        }
    }
    let tallies = [
        (complete, message!("others-complete", count = complete)),
        (unfinished, message!("others-unfinished", count = unfinished)),
        (faulty, message!("others-faulty", count = faulty)),
        (unread, message!("others-unread", count = unread)),
    ];
    let tallies = tallies.into_iter().filter(|it| it.0 > 0).map(|it| it.1).collect();
    let count = others.len() + 1;
    reading.notes.push(Note::SeveralTours { count, number, more: count == MOST_CANDIDATES });
    reading.notes.push(Note::OtherTours { tallies });
    for other in [number - 1, number + 1].into_iter().filter(|other| (1..=count).contains(other)) {
        let label = message!("reread-tour", number = other);
        reading.offer(label, options, &|it| it.tour = Some(other as u32));
    }
}

//! Taking out of a series whatever is not one more step. What looked like a step is accounted for.

use std::mem;

use crate::format::read::groups::{NEGATIVE, NO_SQUARE, Place, Series};
use crate::format::read::groups::{coordinates, is_misspelt_name, place};
use crate::format::read::remarks::Note;
use crate::format::read::tokens::{Lexer, Span, Token};
use crate::model::excerpt;

const LETTERS: u32 = 26;

/// Drops padding such as `(-1, -1)` from the end.
pub fn drop_padding(series: &mut Series) {
    let padding = series.items.iter().rev().take_while(|&&it| it == place(NEGATIVE, NEGATIVE));
    series.truncate(series.items.len() - padding.count());
}

/// Where some bytes of the text have words that are spelt like squares.
pub fn names(text: &str, bytes: Span) -> impl Iterator<Item = Span> {
    Lexer::within(text, bytes).filter_map(|(token, span)| match token {
        Token::Name(..) => Some(span),
        Token::Word(_) => is_misspelt_name(&text[span.clone()]).then_some(span),
        _ => None,
    })
}

/// Turns a table's `a1 b3 a1 b3`, or `a1 a1`, into one mention. A copy that differs stays.
pub fn drop_repeats(series: &mut Series) {
    let items = &series.items;
    // For each item of a record, whether it repeats one before it.
    let repeats = |record: &[Place]| {
        (0..record.len())
            .fold(0_u32, |bits, at| bits | u32::from(record[..at].contains(&record[at])) << at)
    };
    let is_pattern = |&stride: &usize| {
        let Some(pattern) = items.get(..stride).map(repeats) else { return false };
        let records = || items.chunks_exact(stride).take(48);
        let alike = || records().filter(|record| repeats(record) == pattern).count();
        let is_one_move = pattern != 0 && stride - pattern.count_ones() as usize <= 2;
        is_one_move && records().len() >= 3 && 4 * alike() > 3 * records().len()
    };
    // Records of four, cut in threes, can look alike too.
    let Some(stride) = (2..=4).rev().find(is_pattern) else { return };
    let pattern = repeats(&items[..stride]);
    let kept = items.chunks(stride).flat_map(|record| {
        let dropped = repeats(record) & pattern;
        (0..record.len()).filter(move |at| dropped >> at & 1 == 0).map(|at| record[at])
    });
    series.items = kept.collect();
    series.numberings = Default::default();
}

/// Turns `a1-b3 b3-c5` into `a1 b3 c5`. If it did, whether the moves were numbered from 1.
pub fn collapse_moves(series: &mut Series) -> Option<bool> {
    let items = &mut series.items;
    let joints = || items[1..].chunks_exact(2);
    let joined = || joints().filter(|joint| joint[0] == joint[1]).count();
    if items.len() < 4 || 2 * joined() <= joints().len() {
        return None;
    }
    let (mut last, mut is_from) = (None, false);
    items.retain(|&item| {
        is_from = !is_from;
        last.replace(item) != Some(item) || !is_from
    });
    Some(mem::take(&mut series.numberings)[0].first() == Some(&1))
}

/// Drops a piece's letter, as in `nb1`.
pub fn drop_piece_letters(series: &mut Series) {
    let first_letter = |&name: &Place| coordinates(name).1 / LETTERS;
    let mut letters = series.items.iter().map(first_letter).filter(|&letter| letter > 0);
    // Files from `aa` are real, and a path that has `ba` but not `aa` is on no likely board.
    if let Some(piece) = letters.next().filter(|letter| (2..=LETTERS).contains(letter))
        && letters.all(|letter| letter == piece)
        && (series.items.iter().filter(|name| first_letter(name) > 0).count() * 3
            > series.items.len())
        && series.size.is_none_or(|(width, _)| u32::from(width) <= piece * LETTERS)
    {
        for name in &mut series.items {
            let (rank, file) = coordinates(*name);
            *name = place(rank, file % LETTERS);
        }
    }
}

/// Deals with a name at either end that lies far off the other squares. One that is set apart and
/// spelt like a word, as `HW3` and `int32` are, is dropped with a note. Any other is a wrong step.
pub fn drop_strays(series: &mut Series, text: &str) -> Vec<Note> {
    let has_capital = |it: &str| it.contains(|letter: char| letter.is_ascii_uppercase());
    let mut notes = Vec::new();
    for is_last in [true, false] {
        let Some(second_last) = series.items.len().checked_sub(2) else { break };
        let (end, next) = if is_last { (second_last + 1, second_last) } else { (0, 1) };
        let [file, next_file] = [end, next].map(|at| coordinates(series.items[at]).1);
        let is_far =
            file > next_file + 2 * LETTERS && series.size.is_none_or(|it| u32::from(it.0) <= file);
        if series.items[next] == NO_SQUARE || !is_far && series.items[end] != NO_SQUARE {
            continue;
        }
        series.items[end] = NO_SQUARE;
        let names = names(text, series.span.clone()).take(if is_last { usize::MAX } else { 2 });
        let [one, other] = names.fold([0..0, 0..0], |[_, last], next| [last, next]);
        let is_apart = text[one.end..other.start].contains(['\n', '\r', ':']);
        let (word, name, rest) = match is_last {
            true => (&text[other], &text[one.clone()], series.span.start..one.end),
            false => (&text[one], &text[other.clone()], other.start..series.span.end),
        };
        let letters = word.bytes().filter(u8::is_ascii_alphabetic).count();
        if is_apart && (letters > 2 || has_capital(word) != has_capital(name)) {
            series.items.remove(end);
            series.span = rest;
            notes.insert(0, Note::WordNotSquare { word: excerpt(word) });
        }
    }
    notes
}

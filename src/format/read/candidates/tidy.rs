//! Taking out of a series whatever is not one more step. What looked like a step is accounted for.

use std::mem;
use std::ops::Range;

use crate::format::read::groups::{
    NEGATIVE, NO_SQUARE, Place, Series, coordinates, is_misspelt_name, place,
};
use crate::format::read::tokens::{Lexer, Token};
use crate::model::excerpt;

const LETTERS: u32 = 26;

pub fn is_square(place: Place) -> bool {
    place != NO_SQUARE && !matches!(coordinates(place), (NEGATIVE, _) | (_, NEGATIVE))
}

/// Drops padding such as `(-1, -1)` from the end.
pub fn drop_padding(series: &mut Series) {
    let padding = series.items.iter().rev().take_while(|&&it| it == place(NEGATIVE, NEGATIVE));
    series.truncate(series.items.len() - padding.count());
}

/// The first item that is spelt like a name but is no square.
pub fn first_misspelt(series: &Series, text: &str) -> Option<String> {
    let place = series.items.iter().position(|&it| it == NO_SQUARE)?;
    names(text, series).nth(place).map(|name| excerpt(&text[name]))
}

/// Where the series has words that are spelt like squares.
fn names<'a>(text: &'a str, series: &Series) -> impl Iterator<Item = Range<usize>> + use<'a> {
    let mut lexer = Lexer::within(text, series.span.clone());
    let tokens = std::iter::from_fn(move || Some((lexer.next()?, lexer.start..lexer.end)));
    tokens.filter_map(|(token, span)| match token {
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
    if items.len() < 4
        || 2 * joints().filter(|joint| joint[0] == joint[1]).count() <= joints().len()
    {
        return None;
    }
    let mut kept = 1;
    for at in 1..items.len() {
        if at % 2 == 1 || items[at] != items[kept - 1] {
            items[kept] = items[at];
            kept += 1;
        }
    }
    items.truncate(kept);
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
/// spelt like a word, as `HW3` and `int32` are, is dropped and returned. Any other is a wrong step.
pub fn drop_strays<'a>(series: &mut Series, text: &'a str) -> Vec<&'a str> {
    let is_stray = |name: Place, next: Place| {
        let file = coordinates(name).1;
        let is_far = file > coordinates(next).1 + 2 * LETTERS
            && series.size.is_none_or(|it| u32::from(it.0) <= file);
        next != NO_SQUARE && (is_far || name == NO_SQUARE)
    };
    let (leads, trails) = match series.items[..] {
        [first, second, ..] => {
            let last_two = &series.items[series.items.len() - 2..];
            (is_stray(first, second), is_stray(last_two[1], last_two[0]))
        }
        _ => (false, false),
    };
    let is_word = |word: &Range<usize>, name: &Range<usize>| {
        let between = &text[word.end.min(name.end)..word.start.max(name.start)];
        let (word, name) = (&text[word.clone()], &text[name.clone()]);
        let has_capital = |it: &str| it.contains(|letter: char| letter.is_ascii_uppercase());
        between.contains(['\n', '\r', ':'])
            && (word.bytes().filter(u8::is_ascii_alphabetic).count() > 2
                || has_capital(word) != has_capital(name))
    };
    let mut words = Vec::new();
    if trails {
        let [name, word] = names(text, series).fold([0..0, 0..0], |[_, last], next| [last, next]);
        series.items.pop();
        if is_word(&word, &name) {
            series.span.end = name.end;
            words.push(&text[word]);
        } else {
            series.items.push(NO_SQUARE);
        }
    }
    if leads && let [word, name] = &names(text, series).take(2).collect::<Vec<_>>()[..] {
        if is_word(word, name) {
            series.items.remove(0);
            series.span.start = name.start;
            words.insert(0, &text[word.clone()]);
        } else {
            series.items[0] = NO_SQUARE;
        }
    }
    words
}

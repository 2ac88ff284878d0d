//! Reading a run of squares as a path, on the board that it implies.

use std::mem;

use super::candidate::Candidate;
use super::frame::{Frame, Notation};
use super::pool::MOST_CANDIDATES;
use super::reader::Reader;
use super::reading::Reading;
use crate::format::read::groups::{
    Items, NEGATIVE, Place, Run, coordinates, each_run, is_leap, leaps, place,
};
use crate::format::read::tokens::{Lexer, Token};

const LETTERS: u32 = 26;
/// The ring of 3x3. Anything shorter could be a few squares mentioned in passing.
const SHORTEST_TOUR: usize = 8;

impl Reader<'_> {
    pub fn find_lists(&mut self, items: Items) {
        let notation = if items == Items::Names { Notation::Names } else { Notation::Pairs };
        // A list waits for the next run, which may be its holes: JSON keys come in any order.
        let (mut waiting, mut holes) = (Run::default(), Vec::new());
        each_run(self.text, self.survey, items, &mut |run: Run| {
            // "A tour with holes: a1 b3 c5 …" is no list of holes.
            let is_holes = run.is_titled_holes()
                && (run.depth > 0 || 2 * leaps(&run.items) <= run.items.len());
            if !(is_holes && run.depth > 0 && run.section == waiting.section) {
                self.read_run(mem::take(&mut waiting), &mut holes, notation);
            }
            if is_holes {
                holes = run.items;
            } else {
                waiting = run;
            }
        });
        self.read_run(waiting, &mut holes, notation);
    }

    /// The holes are used up by the first run that is more than a passing mention.
    fn read_run(&mut self, mut run: Run, holes: &mut Vec<Place>, notation: Notation) {
        if notation == Notation::Names {
            tidy_names(&mut run);
        }
        let length = run.items.len();
        if length > 0 && self.read_list(run, holes, notation) || length >= SHORTEST_TOUR {
            holes.clear();
        }
    }

    /// Adds the paths of a run. False if it is too unlike one to be meant as one.
    pub fn read_list(&mut self, mut run: Run, holes: &[Place], notation: Notation) -> bool {
        let leaves_board = cut_at_negative(&mut run);
        if run.items.is_empty() {
            return false;
        }
        let moves_from_one = collapse_moves(&mut run);
        let (length, leaps) = (run.items.len(), leaps(&run.items));
        let is_plain = !self.survey.has_words && (length > 1 || notation == Notation::Names);
        let is_quoted = self.text[..run.span.start].ends_with('"');
        let is_data = is_quoted && run.depth > 1 && run.size.is_some();
        let is_path = is_plain || is_data || length > 2 && 4 * leaps >= length;
        if !is_path && length < SHORTEST_TOUR {
            return false;
        }
        let frame =
            match Frame::new(&run, holes, notation, self.options, self.survey.names_column_first) {
                Ok(frame) if is_path || frame.board.square_count() as usize == length => frame,
                Err(error) if is_path => {
                    self.pool.refuse(error);
                    return false;
                }
                _ => return false,
            };
        let squares = frame.board.square_count() as usize;
        let closes = |lap: &[Place]| {
            lap.len() == squares + 1 && lap[0] == lap[squares] && is_leap(lap[squares - 1], lap[0])
        };
        // Several tours may follow one another with no word between them.
        let laps = [squares + 1, squares].into_iter().find(|&lap| {
            lap >= SHORTEST_TOUR
                && length % lap == 0
                && (lap == squares || closes(&run.items[..lap]))
        });
        let lap_length = laps.unwrap_or(length);
        let share = run.span.len() / (length / lap_length);
        for (lap, places) in run.items.chunks(lap_length).enumerate().take(MOST_CANDIDATES + 1) {
            let kept = places.len() - usize::from(closes(places));
            let path = places[..kept].iter().map(|&place| frame.index(place)).collect();
            let mut reading = Reading::new(frame.board.clone(), path);
            reading.from_zero = moves_from_one;
            for numbers in run.numberings.iter().filter(|numbers| numbers.len() == length) {
                reading.renumber(&numbers[lap * lap_length..][..kept]);
            }
            reading.leaves_board = leaves_board;
            frame.describe(&mut reading);
            if let Some(word) = self.interruption(&run).filter(|_| !reading.is_full()) {
                reading.notes.push(format!("The list stops at \"{word}\", which is not a square."));
            }
            if kept < places.len() {
                reading.description += ", with the start repeated at the end";
            }
            let start = run.span.start + lap * share;
            let mut candidate = Candidate::new(start..start + share, reading);
            if let Notation::Indices(_) = notation {
                // On a small board, a faulty grid may happen to read as a better list.
                candidate.score -= candidate.score / 3;
            }
            self.pool.add(candidate);
        }
        true
    }

    /// The word that cuts a list of names in two, which is likely a mistyped square.
    fn interruption(&self, run: &Run) -> Option<&str> {
        let rest = &self.text[run.span.end..];
        let mut lexer = Lexer::new(&rest[..rest.floor_char_boundary(40)]);
        let is_solid = |token: &Token| matches!(token, Token::Word(_) | Token::Name(..));
        lexer.find(is_solid).filter(|token| matches!(token, Token::Word(_)))?;
        let word = &rest[lexer.start..lexer.end];
        (run.depth == 0 && matches!(lexer.find(is_solid)?, Token::Name(..))).then_some(word)
    }
}

/// Drops the first pair with a negative number, and all after it. True if that pair is a move off
/// the board, and not padding such as `(-1, -1)`.
fn cut_at_negative(run: &mut Run) -> bool {
    let is_negative = |&place: &Place| matches!(coordinates(place), (NEGATIVE, _) | (_, NEGATIVE));
    let Some(length) = run.items.iter().position(is_negative) else { return false };
    let is_move = run.items[length] != place(NEGATIVE, NEGATIVE);
    run.items.truncate(length);
    run.numberings.iter_mut().for_each(|numbers| numbers.truncate(length));
    is_move
}

/// Turns `a1-b3 b3-c5` into `a1 b3 c5`. True if it did, and the moves were numbered from 1.
fn collapse_moves(run: &mut Run) -> bool {
    let items = &mut run.items;
    let joints = || items[1..].chunks_exact(2);
    if items.len() < 4
        || 2 * joints().filter(|joint| joint[0] == joint[1]).count() <= joints().len()
    {
        return false;
    }
    let mut kept = 1;
    for at in 1..items.len() {
        if at % 2 == 1 || items[at] != items[kept - 1] {
            items[kept] = items[at];
            kept += 1;
        }
    }
    items.truncate(kept);
    mem::take(&mut run.numberings)[0].first() == Some(&1)
}

/// Drops what only looks like a long name: a piece's letter, as in `nb1`, or a word like `int32`.
fn tidy_names(run: &mut Run) {
    let first_letter = |&name: &Place| coordinates(name).1 / LETTERS;
    let mut letters = run.items.iter().map(first_letter).filter(|&letter| letter > 0);
    // Files from `aa` are real, and a path that has `ba` but not `aa` is on no likely board.
    if let Some(piece) = letters.next().filter(|letter| (2..=LETTERS).contains(letter))
        && letters.all(|letter| letter == piece)
        && (run.items.iter().filter(|name| first_letter(name) > 0).count() * 3 > run.items.len())
        && run.size.is_none_or(|(width, _)| u32::from(width) <= piece * LETTERS)
    {
        for name in &mut run.items {
            let (rank, file) = coordinates(*name);
            *name = place(rank, file % LETTERS);
        }
    }
    let is_stray =
        |name: Place, next: Place| coordinates(name).1 > coordinates(next).1 + 2 * LETTERS;
    if let [.., next, last] = run.items[..]
        && is_stray(last, next)
    {
        run.items.pop();
    }
    if let [first, next, ..] = run.items[..]
        && is_stray(first, next)
    {
        run.items.remove(0);
    }
}

//! Reading a run of squares as a path, on the board that it implies.

use std::mem;

use super::candidate::Candidate;
use super::frame::{Frame, Notation};
use super::gaps::SHORTEST_TOUR;
use super::moves::{Direction, Move, are_unordered_moves, traced};
use super::pool::MOST_CANDIDATES;
use super::reader::Reader;
use super::reading::Reading;
use super::tidy;
use crate::format::read::ReadError;
use crate::format::read::groups::{Items, MOST_NUMBERED, Place, Run, each_run, is_leap, leaps};
use crate::format::read::tokens::{Lexer, Token};
use crate::model::words::excerpt;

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
    fn read_run(&mut self, run: Run, holes: &mut Vec<Place>, notation: Notation) {
        let length = run.items.len();
        if length > 0 && self.read_list(run, holes, notation) || length >= SHORTEST_TOUR {
            holes.clear();
        }
    }

    /// Adds the paths of a run. False if it is too unlike one to be meant as one.
    pub fn read_list(&mut self, mut run: Run, holes: &[Place], notation: Notation) -> bool {
        let mut notes = Vec::new();
        if notation == Notation::Names {
            tidy::drop_piece_letters(&mut run);
            let note =
                |word| format!("\"{}\" was read as a word, and not as a square.", excerpt(word));
            notes.extend(tidy::drop_strays(&mut run, self.text).into_iter().map(note));
        }
        let is_like_a_path =
            2 * leaps(&run.items[..run.items.len().min(64)]) > run.items.len().min(64);
        let ending = tidy::cut_at_misfit(&mut run, self.text);
        if run.items.is_empty() {
            if let Some(complaint) = ending.filter(|_| is_like_a_path) {
                self.pool.refuse(ReadError::FirstStep(complaint));
            }
            return false;
        }
        tidy::drop_repeats(&mut run);
        if ending.is_none()
            && run.items.len() <= 2 * MOST_NUMBERED
            && are_unordered_moves(&run.items)
        {
            return self.read_unordered_moves(&run, holes, notation);
        }
        let moves_from_one = tidy::collapse_moves(&mut run);
        let (length, leaps) = (run.items.len(), leaps(&run.items));
        let is_plain = !self.survey.has_words && (length > 1 || notation == Notation::Names);
        let is_quoted = self.text[..run.span.start].ends_with('"');
        let is_data = is_quoted && run.depth > 1 && run.size.is_some();
        let is_shaped = !holes.is_empty() && run.size.is_some();
        let is_path = is_plain || is_data || is_shaped || length > 2 && 4 * leaps >= length;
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
                && (lap == length
                    || run.items.chunks(lap).all(|places| 2 * self::leaps(places) > lap))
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
            (reading.ending, reading.notes) = (ending.clone(), notes.clone());
            frame.describe(&mut reading);
            if let Some(word) = self.interruption(&run, reading.is_full()) {
                reading.notes.push(format!("The list stops at \"{word}\", which is not a square."));
            } else if let Some(rest) = self.leftover(&run).map(excerpt) {
                reading
                    .notes
                    .push(format!("The list is followed by \"{rest}\", which was not read."));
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

    fn read_unordered_moves(&mut self, run: &Run, holes: &[Place], notation: Notation) -> bool {
        let frame = Frame::new(run, holes, notation, self.options, self.survey.names_column_first);
        let Ok(frame) = frame.map_err(|error| self.pool.refuse(error)) else { return false };
        let ends = run.items.as_chunks().0.iter();
        let moves: Vec<Move> =
            ends.clone().map(|&[from, to]| (frame.index(from), frame.index(to))).collect();
        let Some(mut reading) = traced(frame.board.clone(), &moves, Direction::Either) else {
            return false;
        };
        frame.describe(&mut reading);
        reading.description += ", as moves in any order";
        let leaps = ends.filter(|&&[from, to]| is_leap(from, to)).count();
        self.pool.add(Candidate::of_moves(run.span.clone(), reading, leaps));
        true
    }

    /// What follows the list on its last line, if that could be a mangled step.
    fn leftover(&self, run: &Run) -> Option<&str> {
        let rest = &self.text[run.span.end..];
        let line = rest[..rest.floor_char_boundary(40)].lines().next()?;
        let next =
            line.trim_start_matches([')', ',', ';', ' ', '\t', '-', '>']).split(' ').next()?;
        let is_numbering = run.numberings[1].len() == run.items.len();
        let is_like_a_step =
            !next.starts_with([']', '}', '"']) && next.contains(|it: char| it.is_ascii_digit());
        (is_like_a_step && !is_numbering).then_some(next)
    }

    /// The word that cuts a list of names in two, which is likely a mistyped square. A list that
    /// is full may be followed by anything on a later line.
    fn interruption(&self, run: &Run, is_full: bool) -> Option<&str> {
        let rest = &self.text[run.span.end..];
        let rest = &rest[..rest.floor_char_boundary(40)];
        let mut lexer = Lexer::new(rest.lines().next().filter(|_| is_full).unwrap_or(rest));
        let is_solid = |token: &Token| matches!(token, Token::Word(_) | Token::Name(..));
        lexer.find(is_solid).filter(|token| matches!(token, Token::Word(_)))?;
        let word = &rest[lexer.start..lexer.end];
        (run.depth == 0 && matches!(lexer.find(is_solid)?, Token::Name(..))).then_some(word)
    }
}

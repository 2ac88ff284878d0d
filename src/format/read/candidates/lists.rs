//! Reading a series of squares as a path, on the board that it implies.

use std::mem;

use super::candidate::Candidate;
use super::frame::{Frame, Notation};
use super::gaps::SHORTEST_TOUR;
use super::logs::separate_paths;
use super::moves::{Direction, Move, are_unordered_moves, traced};
use super::pool::MOST_CANDIDATES;
use super::reader::Reader;
use super::reading::Reading;
use super::tidy;
use crate::format::read::ReadError;
use crate::format::read::groups::{
    Items, MOST_NUMBERED, NO_SQUARE, Place, Series, coordinates, each_series, is_leap, leaps,
};
use crate::format::read::remarks::{Flaw, Note, ReadAs};
use crate::format::read::tokens::{Lexer, Token};
use crate::model::excerpt;

/// More names than this that are no squares show another way of naming, and not a slip.
const MOST_MISSPELT: usize = 2;

impl Reader<'_> {
    pub fn find_lists(&mut self, items: Items) {
        let notation = if items == Items::Names { Notation::Names } else { Notation::Pairs };
        // A list waits for the next series, which may be its holes: JSON keys come in any order.
        let (mut waiting, mut holes) = (Series::default(), Vec::new());
        let (text, survey) = (self.text, self.survey);
        // The holes are used up by the first series that is more than a passing mention.
        let mut read = |series: Series, holes: &mut Vec<Place>| {
            let length = series.items.len();
            if length > 0 && self.read_lists(series, holes, notation) || length >= SHORTEST_TOUR {
                holes.clear();
            }
        };
        each_series(text, survey, items, &mut |series: Series| {
            // "A tour with holes: a1 b3 c5 …" is no list of holes.
            let is_holes = series.is_titled_holes()
                && (series.depth > 0 || 2 * leaps(&series.items) <= series.items.len());
            if !(is_holes && series.depth > 0 && series.section == waiting.section) {
                read(mem::take(&mut waiting), &mut holes);
            }
            if is_holes { holes = series.items } else { waiting = series }
        });
        read(waiting, &mut holes);
    }

    /// Adds the paths of a series. False if it is too unlike one to be meant as one.
    pub fn read_lists(&mut self, series: Series, holes: &[Place], notation: Notation) -> bool {
        let paths = separate_paths(&series, self.text).unwrap_or_else(|| vec![series]);
        paths.into_iter().fold(false, |any, path| self.read_list(path, holes, notation) | any)
    }

    fn read_list(&mut self, mut series: Series, holes: &[Place], notation: Notation) -> bool {
        let mut notes = Vec::new();
        if notation == Notation::Names {
            tidy::drop_piece_letters(&mut series);
            let note = |word| Note::WordNotSquare { word: excerpt(word) };
            notes.extend(tidy::drop_strays(&mut series, self.text).into_iter().map(note));
        }
        tidy::drop_padding(&mut series);
        let misspelt =
            tidy::first_misspelt(&series, self.text).filter(|_| notation == Notation::Names);
        tidy::drop_repeats(&mut series);
        if series.items.len() <= 2 * MOST_NUMBERED
            && are_unordered_moves(&series.items)
            && series.items.iter().all(|&it| tidy::is_square(it))
        {
            return self.read_unordered_moves(&series, holes, notation);
        }
        let moves_from_one = tidy::collapse_moves(&mut series);
        let first_stays = moves_from_one.is_some() && series.items[0] == series.items[1];
        series.items.drain(..usize::from(first_stays));

        // All of the list is evidence, though it is judged only as far as it stays on the board.
        let (whole, all_leaps) = (series.items.len(), leaps(&series.items));
        let joints = series.items.windows(2).filter(|it| it.iter().all(|&it| tidy::is_square(it)));
        let is_convincing = 2 * all_leaps > joints.count();
        // A table that has lost a column leaves pairs of a step and one coordinate.
        let counts = |pair: &[Place]| coordinates(pair[0]).0 + 1 == coordinates(pair[1]).0;
        let is_foreign = series.items.iter().filter(|&&it| it == NO_SQUARE).count() > MOST_MISSPELT
            || whole > SHORTEST_TOUR.max(all_leaps + 1) && series.items.windows(2).all(counts);
        let span = series.span.clone();
        let refused = |refusal| Candidate::refused(span.clone(), all_leaps, refusal);
        let squares = series.items.iter().take_while(|&&it| tidy::is_square(it)).count();
        let mut misfit = series.items.get(squares).copied();
        series.truncate(squares);
        let is_path = self.is_meant_as_path(&series, whole, all_leaps, holes, notation);
        if whole == 0 || !is_path && whole < SHORTEST_TOUR {
            return false;
        }
        let frame = Frame::new(&series, holes, notation, self);
        let frame = match frame {
            Ok(frame) if is_path || frame.board.square_count() as usize == whole => frame,
            Err(error) if is_path => {
                self.pool.add(refused(error));
                return false;
            }
            _ => return false,
        };
        let is_full = frame.board.square_count() as usize == whole && misfit.is_none();
        misfit = series.items.get(frame.inside).copied().or(misfit);
        series.truncate(frame.inside);
        if is_foreign || whole >= SHORTEST_TOUR && !is_convincing && !is_full {
            let unread = refused(ReadError::NoTour);
            self.pool.add(refused(unread.not_understood(self.text, self.survey)));
            return false;
        }
        let Some(&last) = series.items.last() else {
            let written = misfit.filter(|&it| tidy::is_square(it)).map(|it| frame.written(it));
            let written = written.or(misspelt).unwrap_or_else(|| excerpt(&self.text[span.clone()]));
            if all_leaps > 0 || self.options.size.is_some() {
                self.pool.add(refused(ReadError::FirstStep(written)));
            }
            return false;
        };
        if first_stays {
            let square = frame.board.size().square(frame.index(series.items[0]));
            notes.push(Note::FirstMoveStays { square });
        }
        let ending = |misfit: Place, step| match misspelt.clone() {
            _ if tidy::is_square(misfit) => Flaw::OffBoard { step, written: frame.written(misfit) },
            _ if misfit != NO_SQUARE => Flaw::Negative { step },
            Some(written) => Flaw::NotAName { step, written },
            None => Flaw::NotAPair { step },
        };
        let length = series.items.len();
        let squares = frame.board.square_count() as usize;
        let closes = |lap: &[Place]| {
            lap.len() == squares + 1 && lap[0] == lap[squares] && is_leap(lap[squares - 1], lap[0])
        };
        // Several tours may follow one another with no word between them.
        let laps = [squares + 1, squares].into_iter().find(|&lap| {
            lap >= SHORTEST_TOUR
                && length.is_multiple_of(lap)
                && (lap == squares || closes(&series.items[..lap]))
                && (lap == length
                    || series.items.chunks(lap).all(|places| 2 * self::leaps(places) > lap))
        });
        let lap_length = laps.unwrap_or(length);
        let share = series.span.len() / (length / lap_length);
        for (lap, places) in series.items.chunks(lap_length).enumerate().take(MOST_CANDIDATES + 1) {
            let kept = places.len() - usize::from(closes(places));
            let path = places[..kept].iter().map(|&place| frame.index(place)).collect();
            let mut reading = Reading::new(frame.board.clone(), path);
            reading.from_zero = moves_from_one == Some(true) && !first_stays;
            for numbers in series.numberings.iter().filter(|numbers| numbers.len() == length) {
                reading.renumber(&numbers[lap * lap_length..][..kept]);
            }
            reading.notes.clone_from(&notes);
            if let Some(misfit) = misfit.filter(|_| (lap + 1) * lap_length == length) {
                reading.ending = Some(ending(misfit, reading.next_step()));
                reading.leaps_off =
                    is_leap(last, misfit) || !tidy::is_square(misfit) && misfit != NO_SQUARE;
            }
            frame.describe(&mut reading);
            if let Some(word) = self.interruption(&series, reading.is_full()) {
                reading.notes.push(Note::StopsAt { word: excerpt(word) });
            } else if let Some(rest) = self.leftover(&series).map(excerpt) {
                reading.notes.push(Note::FollowedBy { rest });
            }
            if kept < places.len() {
                reading.description.push(ReadAs::StartRepeated);
            }
            let (start, size) = (series.span.start + lap * share, reading.size());
            let mut candidate = match lap_length == length && length < whole {
                true => Candidate::of_moves(series.span.clone(), reading, all_leaps),
                false => Candidate::new(start..start + share, reading),
            };
            // Where the size is required, another board is a wrong answer, not an unreadable one.
            let asked =
                self.options.size.filter(|&it| it != size && self.options.required.size.is_none());
            candidate.refusal = asked.map(|asked| ReadError::DoesNotFit(size, asked));
            if let Notation::Indices(_) = notation {
                // On a small board, a faulty grid may happen to read as a better list.
                candidate.score -= candidate.score / 3;
            }
            self.pool.add(candidate);
        }
        true
    }

    /// Whether a series of this length is data, and not a few squares that a sentence mentions.
    fn is_meant_as_path(
        &self,
        series: &Series,
        length: usize,
        leaps: usize,
        holes: &[Place],
        notation: Notation,
    ) -> bool {
        let (before, after) = (&self.text[..series.span.start], &self.text[series.span.end..]);
        let is_plain = !self.survey.has_words && (length > 1 || notation == Notation::Names);
        let is_data = before.ends_with('"') && series.depth > 1;
        let after = after.trim_start_matches([' ', ')', ']', '\r']);
        let has_own_lines = before.trim_end_matches([' ', '(', '[']).ends_with('\n')
            && (after.is_empty() || after.starts_with('\n'))
            && leaps + 1 == length
            && (length > 1 || notation == Notation::Names && self.survey.names == 1);
        let has_board = series.size.is_some() && (is_data || !holes.is_empty() || has_own_lines);
        is_plain || has_board || length > 2 && 4 * leaps >= length
    }

    fn read_unordered_moves(
        &mut self,
        series: &Series,
        holes: &[Place],
        notation: Notation,
    ) -> bool {
        let frame = Frame::new(series, holes, notation, self);
        let Ok(frame) = frame.map_err(|error| self.pool.refuse(error)) else { return false };
        let outside = series.items.iter().copied().find(|&place| frame.is_outside(place));
        let ends = series.items.as_chunks::<2>().0.iter();
        let ends = ends.filter(|ends| !ends.iter().any(|&place| frame.is_outside(place)));
        let moves: Vec<Move> =
            ends.clone().map(|&[from, to]| (frame.index(from), frame.index(to))).collect();
        let Some(mut reading) = traced(frame.board.clone(), &moves, Direction::Either) else {
            return false;
        };
        if let Some(written) = outside.map(|place| frame.written(place)) {
            reading.ending = Some(Flaw::OffBoard { step: reading.next_step(), written });
        }
        frame.describe(&mut reading);
        reading.description.push(ReadAs::InAnyOrder);
        let leaps = ends.filter(|&&[from, to]| is_leap(from, to)).count();
        self.pool.add(Candidate::of_moves(series.span.clone(), reading, leaps));
        true
    }

    /// What follows the list on its last line, if that could be a mangled step.
    fn leftover(&self, series: &Series) -> Option<&str> {
        let rest = &self.text[series.span.end..];
        let line = rest[..rest.floor_char_boundary(40)].lines().next()?;
        let next =
            line.trim_start_matches([')', ',', ';', ' ', '\t', '-', '>']).split(' ').next()?;
        let is_numbering = series.numberings[1].len() == series.items.len();
        let is_like_a_step =
            !next.starts_with([']', '}', '"']) && next.contains(|it: char| it.is_ascii_digit());
        (is_like_a_step && !is_numbering).then_some(next)
    }

    /// The word that cuts a list of names in two, which is likely a mistyped square. On a later
    /// line, a longer word is a heading, and anything may follow a list that is full.
    fn interruption(&self, series: &Series, is_full: bool) -> Option<&str> {
        let rest = &self.text[series.span.end..];
        let rest = &rest[..rest.floor_char_boundary(40)];
        let mut lexer = Lexer::new(rest.lines().next().filter(|_| is_full).unwrap_or(rest));
        let is_solid = |token: &Token| matches!(token, Token::Word(_) | Token::Name(..));
        lexer.find(is_solid).filter(|token| matches!(token, Token::Word(_)))?;
        let word = &rest[lexer.start..lexer.end];
        let is_heading = rest[..lexer.start].contains(['\n', '\r']) && word.len() > 2;
        (series.depth == 0 && !is_heading && matches!(lexer.find(is_solid)?, Token::Name(..)))
            .then_some(word)
    }
}

//! Reading a run of squares as a path, on the board that it implies.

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
    Items, MOST_NUMBERED, NO_SQUARE, Place, Run, coordinates, each_run, is_leap, leaps,
};
use crate::format::read::remarks::{Flaw, Note, ReadAs};
use crate::format::read::tokens::{Lexer, Token};
use crate::model::excerpt;

/// More names than this that are no squares show another way of naming, and not a slip.
const MOST_MISSPELT: usize = 2;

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
        if length > 0 && self.read_lists(run, holes, notation) || length >= SHORTEST_TOUR {
            holes.clear();
        }
    }

    /// Adds the paths of a run. False if it is too unlike one to be meant as one.
    pub fn read_lists(&mut self, run: Run, holes: &[Place], notation: Notation) -> bool {
        let paths = separate_paths(&run, self.text).unwrap_or_else(|| vec![run]);
        paths.into_iter().fold(false, |any, path| self.read_list(path, holes, notation) | any)
    }

    fn read_list(&mut self, mut run: Run, holes: &[Place], notation: Notation) -> bool {
        let mut notes = Vec::new();
        if notation == Notation::Names {
            tidy::drop_piece_letters(&mut run);
            let note = |word| Note::WordNotSquare { word: excerpt(word) };
            notes.extend(tidy::drop_strays(&mut run, self.text).into_iter().map(note));
        }
        tidy::drop_padding(&mut run);
        let misspelt =
            tidy::first_misspelt(&run, self.text).filter(|_| notation == Notation::Names);
        tidy::drop_repeats(&mut run);
        if run.items.len() <= 2 * MOST_NUMBERED
            && are_unordered_moves(&run.items)
            && run.items.iter().all(|&it| tidy::is_square(it))
        {
            return self.read_unordered_moves(&run, holes, notation);
        }
        let moves_from_one = tidy::collapse_moves(&mut run);
        let first_stays = moves_from_one.is_some() && run.items[0] == run.items[1];
        run.items.drain(..usize::from(first_stays));

        // The evidence is the whole run's, though it is judged only as far as it stays on the board.
        let (whole, all_leaps) = (run.items.len(), leaps(&run.items));
        let joints = run.items.windows(2).filter(|it| it.iter().all(|&it| tidy::is_square(it)));
        let is_convincing = 2 * all_leaps > joints.count();
        // A table that has lost a column leaves pairs of a step and one coordinate.
        let counts = |pair: &[Place]| coordinates(pair[0]).0 + 1 == coordinates(pair[1]).0;
        let is_foreign = run.items.iter().filter(|&&it| it == NO_SQUARE).count() > MOST_MISSPELT
            || whole > SHORTEST_TOUR.max(all_leaps + 1) && run.items.windows(2).all(counts);
        let span = run.span.clone();
        let refused = |refusal| Candidate::refused(span.clone(), all_leaps, refusal);
        let squares = run.items.iter().take_while(|&&it| tidy::is_square(it)).count();
        let mut misfit = run.items.get(squares).copied();
        tidy::truncate(&mut run, squares);
        let is_path = self.is_meant_as_path(&run, whole, all_leaps, holes, notation);
        if whole == 0 || !is_path && whole < SHORTEST_TOUR {
            return false;
        }
        let frame = Frame::new(&run, holes, notation, self.options, self.survey.names_column_first);
        let frame = match frame {
            Ok(frame) if is_path || frame.board.square_count() as usize == whole => frame,
            Err(error) if is_path => {
                self.pool.add(refused(error));
                return false;
            }
            _ => return false,
        };
        let is_full = frame.board.square_count() as usize == whole && misfit.is_none();
        misfit = run.items.get(frame.inside).copied().or(misfit);
        tidy::truncate(&mut run, frame.inside);
        if is_foreign || whole >= SHORTEST_TOUR && !is_convincing && !is_full {
            let unread = refused(ReadError::NoTour);
            self.pool.add(refused(unread.not_understood(self.text, self.survey)));
            return false;
        }
        let Some(&last) = run.items.last() else {
            let written = misfit.filter(|&it| tidy::is_square(it)).map(|it| frame.written(it));
            let written = written.or(misspelt).unwrap_or_else(|| excerpt(&self.text[span.clone()]));
            if all_leaps > 0 || self.options.size.is_some() {
                self.pool.add(refused(ReadError::FirstStep(written)));
            }
            return false;
        };
        if first_stays {
            let square = frame.board.size().square(frame.index(run.items[0]));
            notes.push(Note::FirstMoveStays { square });
        }
        let ending = |misfit: Place, step| match misspelt.clone() {
            _ if tidy::is_square(misfit) => Flaw::OffBoard { step, written: frame.written(misfit) },
            _ if misfit != NO_SQUARE => Flaw::Negative { step },
            Some(written) => Flaw::NotAName { step, written },
            None => Flaw::NotAPair { step },
        };
        let length = run.items.len();
        let squares = frame.board.square_count() as usize;
        let closes = |lap: &[Place]| {
            lap.len() == squares + 1 && lap[0] == lap[squares] && is_leap(lap[squares - 1], lap[0])
        };
        // Several tours may follow one another with no word between them.
        let laps = [squares + 1, squares].into_iter().find(|&lap| {
            lap >= SHORTEST_TOUR
                && length.is_multiple_of(lap)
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
            reading.from_zero = moves_from_one == Some(true) && !first_stays;
            for numbers in run.numberings.iter().filter(|numbers| numbers.len() == length) {
                reading.renumber(&numbers[lap * lap_length..][..kept]);
            }
            reading.notes.clone_from(&notes);
            if let Some(misfit) = misfit.filter(|_| (lap + 1) * lap_length == length) {
                reading.ending = Some(ending(misfit, reading.next_step()));
                reading.leaps_off =
                    is_leap(last, misfit) || !tidy::is_square(misfit) && misfit != NO_SQUARE;
            }
            frame.describe(&mut reading);
            if let Some(word) = self.interruption(&run, reading.is_full()) {
                reading.notes.push(Note::StopsAt { word: excerpt(word) });
            } else if let Some(rest) = self.leftover(&run).map(excerpt) {
                reading.notes.push(Note::FollowedBy { rest });
            }
            if kept < places.len() {
                reading.description.push(ReadAs::StartRepeated);
            }
            let (start, size) = (run.span.start + lap * share, reading.size());
            let mut candidate = match lap_length == length && length < whole {
                true => Candidate::of_moves(run.span.clone(), reading, all_leaps),
                false => Candidate::new(start..start + share, reading),
            };
            // Where the size is required, another board is a wrong answer, not an unreadable one.
            let asked = self.options.size.filter(|_| self.options.required.size.is_none());
            candidate.refusal = asked
                .filter(|&asked| asked != size)
                .map(|asked| ReadError::DoesNotFit(size, asked));
            if let Notation::Indices(_) = notation {
                // On a small board, a faulty grid may happen to read as a better list.
                candidate.score -= candidate.score / 3;
            }
            self.pool.add(candidate);
        }
        true
    }

    /// Whether a run of this length is data, and not a few squares that a sentence mentions.
    fn is_meant_as_path(
        &self,
        run: &Run,
        length: usize,
        leaps: usize,
        holes: &[Place],
        notation: Notation,
    ) -> bool {
        let (before, after) = (&self.text[..run.span.start], &self.text[run.span.end..]);
        let is_plain = !self.survey.has_words && (length > 1 || notation == Notation::Names);
        let is_data = before.ends_with('"') && run.depth > 1;
        let has_own_lines = before.trim_end_matches([' ', '(', '[']).ends_with('\n')
            && after
                .trim_start_matches([' ', ')', ']', '\r'])
                .chars()
                .next()
                .is_none_or(|it| it == '\n')
            && leaps + 1 == length
            && (length > 1 || notation == Notation::Names && self.survey.names == 1);
        let has_board = run.size.is_some() && (is_data || !holes.is_empty() || has_own_lines);
        is_plain || has_board || length > 2 && 4 * leaps >= length
    }

    fn read_unordered_moves(&mut self, run: &Run, holes: &[Place], notation: Notation) -> bool {
        let frame = Frame::new(run, holes, notation, self.options, self.survey.names_column_first);
        let Ok(frame) = frame.map_err(|error| self.pool.refuse(error)) else { return false };
        let outside = run.items.iter().copied().find(|&place| frame.is_outside(place));
        let ends = run.items.as_chunks::<2>().0.iter();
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

    /// The word that cuts a list of names in two, which is likely a mistyped square. On a later
    /// line, a longer word is a heading, and anything may follow a list that is full.
    fn interruption(&self, run: &Run, is_full: bool) -> Option<&str> {
        let rest = &self.text[run.span.end..];
        let rest = &rest[..rest.floor_char_boundary(40)];
        let mut lexer = Lexer::new(rest.lines().next().filter(|_| is_full).unwrap_or(rest));
        let is_solid = |token: &Token| matches!(token, Token::Word(_) | Token::Name(..));
        lexer.find(is_solid).filter(|token| matches!(token, Token::Word(_)))?;
        let word = &rest[lexer.start..lexer.end];
        let is_heading = rest[..lexer.start].contains(['\n', '\r']) && word.len() > 2;
        (run.depth == 0 && !is_heading && matches!(lexer.find(is_solid)?, Token::Name(..)))
            .then_some(word)
    }
}

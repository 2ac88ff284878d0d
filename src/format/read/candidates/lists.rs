//! Reading a series of squares as a path, on the board that it implies.

use std::mem;
use std::rc::Rc;

use super::candidate::Candidate;
use super::gaps::SHORTEST_TOUR;
use super::logs::{closes, lap_length, separate_paths};
use super::moves::{Direction, are_unordered_moves, leaps_among, traced};
use super::pool::MOST_CANDIDATES;
use super::reading::Reading;
use super::{Reader, tidy};
use crate::format::read::ReadError;
use crate::format::read::groups::{MOST_NUMBERED, NO_SQUARE, Notation, Place, Series};
use crate::format::read::groups::{coordinates, each_series, is_leap, is_square, leaps};
use crate::format::read::remarks::{Flaw, Note, ReadAs};
use crate::format::read::tokens::{Lexer, Span, Token};
use crate::model::excerpt;

/// More names than this that are no squares show another way of naming, and not a slip.
const MOST_MISSPELT: usize = 2;

impl Reader<'_> {
    pub fn find_lists(&mut self, notation: Notation) {
        // A list waits for the next series, which may be its holes: JSON keys come in any order.
        let (mut waiting, mut holes) = (Series::default(), Rc::default());
        let (text, survey) = (self.text, self.survey);
        // The holes are used up by the first series that is more than a passing mention.
        let mut read = |mut series: Series, holes: &mut Rc<[Place]>| {
            let length = series.items.len();
            series.holes = Rc::clone(holes);
            if length > 0 && self.read_lists(series) || length >= SHORTEST_TOUR {
                *holes = Rc::default();
            }
        };
        each_series(text, survey, notation, &mut |series: Series| {
            // "A tour with holes: a1 b3 c5 …" is no list of holes.
            let is_holes = series.is_titled_holes()
                && (series.depth > 0 || 2 * leaps(&series.items) <= series.items.len());
            if !(is_holes && series.depth > 0 && series.section == waiting.section) {
                read(mem::take(&mut waiting), &mut holes);
            }
            if is_holes { holes = series.items.into() } else { waiting = series }
        });
        read(waiting, &mut holes);
    }

    /// Adds the paths of a series. False if it is too unlike one to be meant as one.
    pub fn read_lists(&mut self, series: Series) -> bool {
        let paths = separate_paths(&series, self.text).unwrap_or_else(|| vec![series]);
        paths.into_iter().fold(false, |any, path| self.read_list(path) | any)
    }

    fn read_list(&mut self, mut series: Series) -> bool {
        let (mut notes, mut misspelt) = (Vec::new(), None);
        if series.notation == Notation::Names {
            tidy::drop_piece_letters(&mut series);
            notes = tidy::drop_strays(&mut series, self.text);
            let first = series.items.iter().position(|&it| it == NO_SQUARE);
            let name = first.and_then(|at| tidy::names(self.text, series.span.clone()).nth(at));
            misspelt = name.map(|name| excerpt(&self.text[name]));
        }
        tidy::drop_padding(&mut series);
        tidy::drop_repeats(&mut series);
        if series.items.len() <= 2 * MOST_NUMBERED && are_unordered_moves(&series.items) {
            return self.read_unordered_moves(&series).is_some();
        }
        let moves_from_one = tidy::collapse_moves(&mut series);
        let first_stays = moves_from_one.is_some() && series.items[0] == series.items[1];
        series.items.drain(..usize::from(first_stays));

        // All of the list is evidence, though it is judged only as far as it stays on the board.
        let (whole, all_leaps, span) =
            (series.items.len(), leaps(&series.items), series.span.clone());
        let joints = || series.items.windows(2).filter(|it| is_square(it[0]) && is_square(it[1]));
        let is_convincing = whole < SHORTEST_TOUR || 2 * all_leaps > joints().count();
        let is_foreign = is_foreign(&series.items, all_leaps);
        let misfit = series.items.iter().position(|&it| !is_square(it));
        let misfit = misfit.and_then(|at| series.items.drain(at..).next());
        let is_path = self.is_meant_as_path(&series, whole, all_leaps);
        if whole == 0 || !is_path && whole < SHORTEST_TOUR {
            return false;
        }
        let frame = match self.frame(&series) {
            Ok(frame) if is_path || frame.board.square_count() as usize == whole => frame,
            Err(error) if is_path => return self.refuse_list(span, all_leaps, error),
            _ => return false,
        };
        let (spelling, squares) = (frame.spelling, frame.board.square_count() as usize);
        if is_foreign || !is_convincing && (squares != whole || misfit.is_some()) {
            let refusal = self.survey.not_understood(&self.text[span.clone()], all_leaps);
            return self.refuse_list(span, all_leaps, refusal);
        }
        let misfit = series.items.get(frame.inside).copied().or(misfit);
        let off_board = misfit.filter(|&it| is_square(it)).map(|it| spelling.written(it));
        series.truncate(frame.inside);
        let Some(&last) = series.items.last() else {
            let written = off_board.or(misspelt).unwrap_or(excerpt(&self.text[span.clone()]));
            let is_list = all_leaps > 0 || self.options.size.is_some();
            return is_list && self.refuse_list(span, all_leaps, ReadError::FirstStep(written));
        };
        let (size, start) = (spelling.size, spelling.index(series.items[0]));
        notes.extend(first_stays.then(|| Note::FirstMoveStays { square: size.square(start) }));

        let (length, lap_length) = (series.items.len(), lap_length(&series.items, squares));
        let share = series.span.len() / (length / lap_length);
        for (lap, places) in series.items.chunks(lap_length).enumerate().take(MOST_CANDIDATES + 1) {
            let kept = places.len() - usize::from(closes(places, squares));
            let path = places[..kept].iter().map(|&place| spelling.index(place)).collect();
            let mut reading = Reading::new(frame.board.clone(), path);
            reading.from_zero = moves_from_one == Some(true) && !first_stays;
            for numbers in series.numberings.iter().filter(|numbers| numbers.len() == length) {
                reading.renumber(&numbers[lap * lap_length..][..kept]);
            }
            if let Some(misfit) = misfit.filter(|_| (lap + 1) * lap_length == length) {
                let step = reading.next_step();
                reading.ending = Some(match (off_board.clone(), misspelt.clone()) {
                    (Some(written), _) => Flaw::OffBoard { step, written },
                    _ if misfit != NO_SQUARE => Flaw::Negative { step },
                    (_, Some(written)) => Flaw::NotAName { step, written },
                    _ => Flaw::NotAPair { step },
                });
                reading.leaps_off =
                    is_leap(last, misfit) || !is_square(misfit) && misfit != NO_SQUARE;
            }
            reading.notes.clone_from(&notes);
            self.describe(&frame, &mut reading);
            reading.notes.extend(self.note_on_what_follows(&series, reading.is_full()));
            reading.description.extend((kept < places.len()).then_some(ReadAs::StartRepeated));
            let start = series.span.start + lap * share;
            let mut candidate = match lap_length == length && length < whole {
                true => Candidate::of_moves(start..start + share, reading, all_leaps),
                false => Candidate::new(start..start + share, reading),
            };
            // Where the size is required, another board is a wrong answer, not an unreadable one.
            let asked =
                self.options.size.filter(|&it| it != size && self.options.required.size.is_none());
            candidate.refusal = asked.map(|asked| ReadError::DoesNotFit(size, asked));
            if let Notation::Numbers(_) = series.notation {
                // On a small board, a faulty grid may happen to read as a better list.
                candidate.score -= candidate.score / 3;
            }
            self.pool.add(candidate);
        }
        true
    }

    /// Holds a list's part of the text against worse readings. False, since no path was read.
    fn refuse_list(&mut self, span: Span, leaps: usize, refusal: ReadError) -> bool {
        let (score, refusal) = (4 * leaps + 1, Some(refusal));
        self.pool.add(Candidate { span, leaps, score, refusal, ..Candidate::default() });
        false
    }

    /// Whether a series of this length is data, and not a few squares that a sentence mentions.
    fn is_meant_as_path(&self, series: &Series, length: usize, leaps: usize) -> bool {
        let (before, after) = (&self.text[..series.span.start], &self.text[series.span.end..]);
        let is_names = series.notation == Notation::Names;
        let is_plain = !self.survey.has_words && (length > 1 || is_names);
        let is_data = before.ends_with('"') && series.depth > 1 || !series.holes.is_empty();
        let after = after.trim_start_matches([' ', ')', ']', '\r']);
        let has_own_lines = before.trim_end_matches([' ', '(', '[']).ends_with('\n')
            && (after.is_empty() || after.starts_with('\n'))
            && leaps + 1 == length
            && (length > 1 || is_names && self.survey.names == 1);
        let has_board = series.size.is_some() && (is_data || has_own_lines);
        is_plain || has_board || length > 2 && 4 * leaps >= length
    }

    pub fn read_unordered_moves(&mut self, series: &Series) -> Option<()> {
        let frame = self.frame(series).map_err(|error| self.pool.refuse(error)).ok()?;
        let index =
            |place| (!frame.spelling.is_outside(place)).then(|| frame.spelling.index(place));
        let ends = series.items.chunks_exact(2);
        let moves = Vec::from_iter(ends.filter_map(|ends| index(ends[0]).zip(index(ends[1]))));
        let mut reading = traced(frame.board.clone(), &moves, Direction::Either)?;
        if let Some(written) = series.items.get(frame.inside).map(|&it| frame.spelling.written(it))
        {
            reading.ending = Some(Flaw::OffBoard { step: reading.next_step(), written });
        }
        self.describe(&frame, &mut reading);
        reading.description.push(ReadAs::InAnyOrder);
        let leaps = leaps_among(reading.size(), &moves);
        self.pool.add(Candidate::of_moves(series.span.clone(), reading, leaps));
        Some(())
    }

    /// Names what comes straight after a list, if that could be a mangled step.
    fn note_on_what_follows(&self, series: &Series, is_full: bool) -> Option<Note> {
        let rest = &self.text[series.span.end..self.text.floor_char_boundary(series.span.end + 40)];
        let line = rest.lines().next()?;
        // A word that cuts a list of names in two is likely a mistyped square. On a later line, a
        // longer word is a heading, and anything may follow a list that is full.
        let tokens = Lexer::new(if is_full { line } else { rest });
        let mut solid = tokens.filter(|it| matches!(it.0, Token::Word(_) | Token::Name(..)));
        if let (Some((Token::Word(_), word)), Some((Token::Name(..), _))) =
            (solid.next(), solid.next())
            && series.depth == 0
            && (word.len() <= 2 || !rest[..word.start].contains(['\n', '\r']))
        {
            return Some(Note::StopsAt { word: excerpt(&rest[word]) });
        }
        let next =
            line.trim_start_matches([')', ',', ';', ' ', '\t', '-', '>']).split(' ').next()?;
        let is_numbering = series.numberings[1].len() == series.items.len();
        let is_like_a_step =
            !next.starts_with([']', '}', '"']) && next.contains(|it: char| it.is_ascii_digit());
        (is_like_a_step && !is_numbering).then(|| Note::FollowedBy { rest: excerpt(next) })
    }
}

/// Whether places are written in some other way than they were read.
fn is_foreign(places: &[Place], leaps: usize) -> bool {
    // A table that has lost a column leaves pairs of a step and one coordinate.
    let counts = |pair: &[Place]| coordinates(pair[0]).0 + 1 == coordinates(pair[1]).0;
    places.iter().filter(|&&it| it == NO_SQUARE).count() > MOST_MISSPELT
        || places.len() > SHORTEST_TOUR.max(leaps + 1) && places.windows(2).all(counts)
}

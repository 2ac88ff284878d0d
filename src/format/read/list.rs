//! Reading a run of squares as a path, on the board that it implies.

use super::finds::{Find, MOST_FINDS};
use super::reading::Reading;
use super::runs::{Items, Place, Run, coordinates, each_run, is_leap, place};
use super::{ReadError, Reader};
use crate::model::{Board, Index, Size};

const LETTERS: u32 = 26;
/// The ring of 3x3. Anything shorter could be a few squares mentioned in passing.
const SHORTEST_TOUR: usize = 8;
/// A list is not made into a board that is nearly all holes: a few bytes would cost gigabytes.
const MOST_HOLES_A_STEP: u32 = 100;

/// How a list writes its squares.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notation {
    Names,
    Pairs,
    /// Numbers for the squares in reading order, from this one, already made into pairs from 0.
    Indices(u32),
}

impl Reader<'_> {
    pub(super) fn find_lists(&mut self, items: Items) {
        let mut holes = Vec::new();
        let notation = if items == Items::Names { Notation::Names } else { Notation::Pairs };
        each_run(self.text, self.survey, items, &mut |mut run: Run| {
            // "A tour with holes: a1 b3 c5 …" is no list of holes.
            if run.is_titled_holes && (run.is_bracketed || 2 * leaps(&run.items) <= run.items.len())
            {
                holes = run.items;
            } else if !run.items.is_empty() {
                if notation == Notation::Names {
                    tidy_names(&mut run);
                }
                let is_long = run.items.len() >= SHORTEST_TOUR;
                if self.read_list(run, &holes, notation) || is_long {
                    holes.clear();
                }
            }
        });
    }

    /// Adds the paths of a run. False if it is too unlike one to be meant as one.
    pub(super) fn read_list(&mut self, mut run: Run, holes: &[Place], notation: Notation) -> bool {
        let moves_from_one = collapse_moves(&mut run);
        let (length, leaps) = (run.items.len(), leaps(&run.items));
        let is_plain = !self.survey.has_words && (length > 1 || notation == Notation::Names);
        let is_data =
            run.is_bracketed && run.size.is_some() && (notation == Notation::Names || leaps > 0);
        let is_path = is_plain || is_data || length > 2 && 4 * leaps >= length;
        if !is_path && length < SHORTEST_TOUR {
            return false;
        }
        let frame = match self.frame(&run, holes, notation) {
            Ok(frame) if is_path || frame.board.square_count() as usize == length => frame,
            Err(error) if is_path => {
                self.finds.refuse(error);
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
        for (lap, places) in run.items.chunks(lap_length).enumerate().take(MOST_FINDS + 1) {
            let kept = places.len() - usize::from(closes(places));
            let path = places[..kept].iter().map(|&place| frame.index(place)).collect();
            let mut reading = Reading::new(frame.board.clone(), path);
            reading.from_zero = moves_from_one;
            for numbers in run.numberings.iter().filter(|numbers| numbers.len() == length) {
                reading.renumber(&numbers[lap * lap_length..][..kept]);
            }
            self.describe(&mut reading, &frame, notation);
            if kept < places.len() {
                reading.description += ", with the start repeated at the end";
            }
            let start = run.span.start + lap * share;
            self.finds.add(Find::new(start..start + share, reading));
        }
        true
    }

    /// Settles the board of a list, and where its coordinates lie on it.
    fn frame(&self, run: &Run, holes: &[Place], notation: Notation) -> Result<Frame, ReadError> {
        let swap = self.options.column_first && notation == Notation::Pairs;
        let (mut least, mut rows, mut columns) = (1, 0, 0);
        for &place in run.items.iter().chain(holes) {
            let (row, column) = oriented(place, swap);
            (least, rows, columns) =
                (least.min(row).min(column), rows.max(row), columns.max(column));
        }
        let origin = match (notation, self.options.counts_from_zero) {
            (Notation::Pairs, None | Some(false)) => least,
            _ => 0,
        };
        let tight = Size::new(columns + 1 - origin, rows + 1 - origin)?;
        let holds = |size: &Size| size.width() >= tight.width() && size.height() >= tight.height();
        // Many programs print rows by columns.
        let stated = run.size.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        let stated = stated.filter_map(|(w, h)| Size::new(w.into(), h.into()).ok()).find(holds);
        let covered = (run.items.len() + holes.len()) as u32;
        let is_sparse = tight.area() > 1 && tight.area() < 12 || 2 * covered <= tight.area();
        let chessboard = Some(Size::CHESSBOARD).filter(|size| is_sparse && holds(size));
        let size = match self.options.size {
            Some(size) if !holds(&size) => return Err(ReadError::DoesNotFit(tight, size)),
            chosen => chosen.or(stated).or(chessboard).unwrap_or(tight),
        };
        let is_guess = self.options.size.or(stated).is_none();
        let from_bottom = notation == Notation::Names;
        let could_be_from_zero = notation == Notation::Pairs && least == 1;
        let board = Board::new(size);
        let mut frame =
            Frame { board, tight, origin, swap, from_bottom, is_guess, could_be_from_zero };
        let mut holes: Vec<Index> = holes.iter().map(|&hole| frame.index(hole)).collect();
        if self.options.gaps_are_holes && size.area() / MOST_HOLES_A_STEP <= covered {
            let mut is_visited = vec![false; size.area() as usize];
            run.items.iter().for_each(|&place| is_visited[frame.index(place) as usize] = true);
            holes.extend((0..size.area()).filter(|&index| !is_visited[index as usize]));
        }
        frame.board = Board::from_indices(size, holes)?;
        Ok(frame)
    }

    fn describe(&self, reading: &mut Reading, frame: &Frame, notation: Notation) {
        let (options, size) = (self.options, reading.size());
        let order = if frame.swap { "column then row" } else { "row then column" };
        reading.description = match notation {
            Notation::Names => format!("list of square names on {size}"),
            Notation::Pairs => format!("list of pairs on {size}, {order} from {}", frame.origin),
            Notation::Indices(first) => format!("list of square numbers on {size}, from {first}"),
        };
        if options.gaps_are_holes && reading.is_full() {
            reading.description += ", with the other squares as holes";
            reading.offer("Read the gaps as unvisited", options, &|it| it.gaps_are_holes = false);
        } else if !reading.is_full() || frame.is_guess && size.area() == 1 {
            if frame.is_guess {
                let guess =
                    if size == frame.tight { "the smallest that holds it" } else { "a chessboard" };
                reading
                    .notes
                    .push(format!("The list does not give its board, so it is read on {guess}."));
            }
            for other in [frame.tight, Size::CHESSBOARD] {
                let holds =
                    other.width() >= frame.tight.width() && other.height() >= frame.tight.height();
                if other != size && holds && other.area() >= 8 && reading.alternatives.is_empty() {
                    reading.offer(&format!("Read it on {other}"), options, &|it| {
                        it.size = Some(other)
                    });
                }
            }
            if frame.could_be_from_zero {
                let (other, from_zero) = (1 - frame.origin, frame.origin == 1);
                reading
                    .notes
                    .push(format!("No pair has a 0, so the pairs may also count from {other}."));
                let label = format!("Count rows and columns from {other}");
                reading.offer(&label, options, &|it| it.counts_from_zero = Some(from_zero));
            }
            if !reading.is_full() && 2 * reading.path.len() > reading.board.square_count() as usize
            {
                reading.offer_holes(options);
            }
        }
        if notation == Notation::Pairs {
            let label = if frame.swap { "Read the row first" } else { "Read the column first" };
            reading.offer(label, options, &|it| (it.column_first, it.size) = (!frame.swap, None));
        }
    }
}

struct Frame {
    board: Board,
    /// The smallest board that holds the list.
    tight: Size,
    origin: u32,
    swap: bool,
    from_bottom: bool,
    /// Whether neither the text nor the options give the board.
    is_guess: bool,
    could_be_from_zero: bool,
}

impl Frame {
    fn index(&self, place: Place) -> Index {
        let (size, (row, column)) = (self.board.size(), oriented(place, self.swap));
        let row = if self.from_bottom { size.height() - 1 - row } else { row - self.origin };
        size.index_at(row, column - self.origin)
    }
}

fn oriented(place: Place, swap: bool) -> (u32, u32) {
    coordinates(if swap { place.rotate_left(16) } else { place })
}

pub(super) fn leaps(places: &[Place]) -> usize {
    places.windows(2).filter(|pair| is_leap(pair[0], pair[1])).count()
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
    std::mem::take(&mut run.numberings)[0].first() == Some(&1)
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

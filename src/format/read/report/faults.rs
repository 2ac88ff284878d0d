//! Naming what is wrong with a path, in the numbering that its text used.

use std::fmt;

use crate::format::pair_order::PairOrder;
use crate::format::read::ReadOptions;
use crate::format::read::candidates::Reading;
use crate::format::read::remarks::Flaw;
use crate::model::{Index, Join, Message, Size, Square, Step, Worded, check_path};
use crate::words::Wording;

/// More would not be read, and the later ones mostly follow from the earlier.
const MOST_LISTED: usize = 100;
/// Of the squares that share one step number, only so many are named and tried for a move.
const MOST_SHARING: usize = 8;

/// One thing wrong with a path. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Fault {
    step: u32,
    flaw: Flaw,
    /// The squares as the text wrote them, where that is not how they are named.
    quote: Option<Message>,
    squares: Vec<Square>,
    board: Size,
    from_zero: bool,
}

impl Fault {
    pub(super) fn new(
        step: u32,
        flaw: Flaw,
        squares: &[Square],
        board: Size,
        from_zero: bool,
    ) -> Self {
        Self { step, flaw, quote: None, squares: squares.to_vec(), board, from_zero }
    }

    /// Adds this to a list of which it may come first.
    pub(super) fn insert_in(self, listed: &mut Vec<Self>) {
        listed.insert(listed.partition_point(|other| other.step <= self.step), self);
        listed.truncate(MOST_LISTED);
    }

    /// The step that is wrong or missing, counted from 1 whatever the text counted from.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// What is wrong, as JSON names it: `not-a-leap`, `revisit`, `off-board` and so on.
    pub fn kind(&self) -> &'static str {
        self.flaw.kind()
    }

    /// The squares to mark.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

impl Worded for Fault {
    fn message(&self) -> Message {
        Message::sentences([self.flaw.message()].into_iter().chain(self.quote.clone()))
            .on(self.board)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Wording { from_zero: self.from_zero, ..Wording::default() }.say(self))
    }
}

/// The first faults in the order of their steps, and how many there are in all.
pub struct Faults {
    pub listed: Vec<Fault>,
    pub total: usize,
}

impl Faults {
    pub fn of(reading: &Reading, options: &ReadOptions) -> Self {
        let faults = Self { listed: Vec::new(), total: 0 };
        // The usual case needs a bit a square, where naming faults needs four bytes.
        let is_plain = reading.steps.is_empty() && reading.ending.is_none();
        if is_plain
            && (reading.path.is_empty() || check_path(&reading.board, &reading.path).is_ok())
        {
            return faults;
        }
        let mut audit =
            Audit { reading, order: reading.order.unwrap_or(options.pair_order()), faults };
        let mut visits = vec![UNVISITED; reading.size().area() as usize];
        for &hole in reading.board.hole_indices() {
            visits[hole as usize] = HOLE;
        }
        let (mut position, mut last_step, mut last_squares) = (0, 0, &reading.path[..0]);
        while position < reading.path.len() {
            let step = reading.step(position);
            let sharing = (position..reading.path.len()).take_while(|&at| reading.step(at) == step);
            let count = sharing.count();
            let squares = &reading.path[position..position + count.min(MOST_SHARING)];
            audit.numbering(last_step, last_squares, step, squares, count);
            if step - last_step == 1 && last_step > 0 {
                audit.leap(last_squares, step, squares);
            }
            audit.landing(step, squares[0], &mut visits[squares[0] as usize]);
            (position, last_step, last_squares) = (position + count, step, squares);
        }
        if let Some(flaw) = &reading.ending {
            audit.add(last_step + 1, [last_squares, &[]], &|| flaw.clone());
        }
        audit.faults
    }
}

const UNVISITED: u32 = 0;
const HOLE: u32 = u32::MAX;

struct Audit<'a> {
    reading: &'a Reading,
    order: PairOrder,
    faults: Faults,
}

impl Audit<'_> {
    /// Marks the squares of both lists.
    fn add(&mut self, step: u32, marked: [&[Index]; 2], flaw: &dyn Fn() -> Flaw) {
        self.faults.total += 1;
        if self.faults.listed.len() == MOST_LISTED {
            return;
        }
        let (size, marked, flaw) = (self.reading.size(), marked.concat(), flaw());
        let quote =
            matches!(flaw, Flaw::NotALeap { .. } | Flaw::Revisit { .. } | Flaw::OnHole { .. })
                .then(|| self.reading.spelling.quote(size, self.order, &marked));
        let squares: Vec<_> = marked.into_iter().map(|index| size.square(index)).collect();
        let fault = Fault::new(step, flaw, &squares, size, self.reading.from_zero);
        self.faults.listed.push(Fault { quote: quote.flatten(), ..fault });
    }

    fn numbering(&mut self, last: u32, from: &[Index], step: u32, to: &[Index], count: usize) {
        let (size, total) = (self.reading.size(), self.reading.board.square_count());
        let last_missing = total.min(step - 1);
        if last < last_missing {
            self.add(last + 1, [from, to], &|| match last_missing - last {
                1 => Flaw::Missing { step: Step(last + 1) },
                _ => Flaw::MissingUpTo { step: Step(last + 1), last: Step(last_missing) },
            });
        }
        // Where the steps are simply 1, 2, 3, one too many is a second visit, and is named as that.
        if step > total && !self.reading.steps.is_empty() {
            let square = size.square(to[0]);
            self.add(step, [to, &[]], &|| Flaw::PastTheEnd { step: Step(step), square, total });
        } else if count > 1 {
            self.add(step, [to, &[]], &|| {
                let squares = Join::Commas.list(to.iter().map(|&at| size.square(at)));
                Flaw::Shared { step: Step(step), count, squares, more: count > to.len() }
            });
        }
    }

    fn leap(&mut self, from: &[Index], step: u32, to: &[Index]) {
        let size = self.reading.size();
        if !from.iter().any(|&from| to.iter().any(|&to| size.is_leap(from, to))) {
            let (marked, from, to) =
                ([&from[..1], &to[..1]], size.square(from[0]), size.square(to[0]));
            self.add(step, marked, &|| Flaw::NotALeap { step: Step(step), from, to });
        }
    }

    fn landing(&mut self, step: u32, index: Index, first_visit: &mut u32) {
        if *first_visit == UNVISITED {
            return *first_visit = step;
        }
        let square = self.reading.size().square(index);
        self.add(step, [&[index], &[]], &|| match *first_visit {
            HOLE => Flaw::OnHole { step: Step(step), square },
            first => Flaw::Revisit { step: Step(step), square, first: Step(first) },
        });
    }
}

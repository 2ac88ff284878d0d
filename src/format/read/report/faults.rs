//! Naming what is wrong with a path, in the numbering that its text used.

use std::fmt;

use crate::format::read::candidates::Reading;
use crate::model::words::counted;
use crate::model::{Index, Square, check_path};

/// More would not be read, and the later ones mostly follow from the earlier.
const MOST_LISTED: usize = 100;
/// Of the squares that share one step number, only so many are named and tried for a move.
const MOST_SHARING: usize = 8;

/// One thing wrong with a path. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(super) step: u32,
    pub(super) text: String,
    pub(super) squares: Vec<Square>,
}

impl Fault {
    /// The step that is wrong or missing, counted from 1 whatever the text counted from.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// The squares to mark.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// The first faults in the order of their steps, and how many there are in all.
#[derive(Clone, Debug, Default)]
pub struct Faults {
    pub listed: Vec<Fault>,
    pub total: usize,
}

impl Faults {
    pub fn of(reading: &Reading) -> Self {
        // The usual case needs a bit a square, where naming faults needs four bytes.
        let is_plain = reading.steps.is_empty() && reading.ending.is_none();
        if is_plain
            && (reading.path.is_empty() || check_path(&reading.board, &reading.path).is_ok())
        {
            return Self::default();
        }
        let mut audit = Audit { reading, faults: Self::default() };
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
        if let Some(complaint) = &reading.ending {
            audit.add(last_step + 1, [last_squares, &[]], &|| format!("{complaint}."));
        }
        audit.faults
    }

    /// Adds a fault that may come before those already found.
    pub fn insert(&mut self, fault: Fault) {
        let place = self.listed.partition_point(|listed| listed.step <= fault.step);
        self.listed.insert(place, fault);
        self.listed.truncate(MOST_LISTED);
        self.total += 1;
    }

    fn add(&mut self, step: u32, describe: &dyn Fn() -> (String, Vec<Square>)) {
        self.total += 1;
        if self.listed.len() < MOST_LISTED {
            let (text, squares) = describe();
            self.listed.push(Fault { step, text, squares });
        }
    }
}

const UNVISITED: u32 = 0;
const HOLE: u32 = u32::MAX;

struct Audit<'a> {
    reading: &'a Reading,
    faults: Faults,
}

impl Audit<'_> {
    /// Adds "Step `step` `complaint`", marking the squares of both lists.
    fn add(&mut self, step: u32, marked: [&[Index]; 2], complaint: &dyn Fn() -> String) {
        let (size, shown) = (self.reading.size(), self.shown(step));
        self.faults.add(step, &|| {
            let squares = marked.concat().into_iter().map(|index| size.square(index)).collect();
            (format!("Step {shown} {}", complaint()), squares)
        });
    }

    fn shown(&self, step: u32) -> u32 {
        step - u32::from(self.reading.from_zero)
    }

    fn numbering(&mut self, last: u32, from: &[Index], step: u32, to: &[Index], count: usize) {
        let (size, total) = (self.reading.size(), self.reading.board.square_count());
        let last_missing = total.min(step - 1);
        if last < last_missing {
            let until = self.shown(last_missing);
            self.add(last + 1, [from, to], &|| match last_missing - last {
                1 => "is missing.".into(),
                _ => format!("is missing, and so is every step up to {until}."),
            });
        }
        // Where the steps are simply 1, 2, 3, one too many is a second visit, and is named as that.
        if step > total && !self.reading.steps.is_empty() {
            self.add(step, [to, &[]], &|| {
                let squares = counted(total, "square");
                format!("on {} is past the end: the board has {squares}.", size.square(to[0]))
            });
        } else if count > 1 {
            self.add(step, [to, &[]], &|| {
                let names: Vec<_> = to.iter().map(|&at| size.square(at).to_string()).collect();
                let more = if count > to.len() { " and more" } else { "" };
                format!("is on {}: {}{more}.", counted(count, "square"), names.join(", "))
            });
        }
    }

    fn leap(&mut self, from: &[Index], step: u32, to: &[Index]) {
        let (size, spelling) = (self.reading.size(), self.reading.spelling);
        if !from.iter().any(|&from| to.iter().any(|&to| size.is_leap(from, to))) {
            self.add(step, [&from[..1], &to[..1]], &|| {
                let written = spelling.of_move(size, from[0], to[0]);
                format!(
                    "is not a knight's move: {} to {}.{written}",
                    size.square(from[0]),
                    size.square(to[0])
                )
            });
        }
    }

    fn landing(&mut self, step: u32, index: Index, first_visit: &mut u32) {
        let (size, spelling) = (self.reading.size(), self.reading.spelling);
        let written = || spelling.of_square(size, index);
        match *first_visit {
            UNVISITED => *first_visit = step,
            HOLE => self.add(step, [&[index], &[]], &|| {
                format!("lands on {}, which is a hole.{}", size.square(index), written())
            }),
            first => {
                let first = self.shown(first);
                self.add(step, [&[index], &[]], &|| {
                    format!(
                        "visits {} again: step {first} was there.{}",
                        size.square(index),
                        written()
                    )
                });
            }
        }
    }
}

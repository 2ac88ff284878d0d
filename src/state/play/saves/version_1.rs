//! The games that the first release saved: a header, then a line for each, the latest first.

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::format::{Content, Link};
use crate::state::play::progress::{Credit, Record};

const HEADER: &str = "knights-tour games 1";
const MOST_GAMES: usize = 20;
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The games' lines, the oldest first, each with a checksum to know it by.
pub(super) fn lines(text: &str) -> Vec<(u32, &str)> {
    let mut lines = text.lines();
    if lines.next() != Some(HEADER) {
        return Vec::new();
    }
    let summed = lines.take(MOST_GAMES).map(|line| (CRC.checksum(line.as_bytes()), line));
    let mut lines: Vec<_> = summed.collect();
    lines.reverse();
    lines
}

/// `None` if the line is damaged.
pub(super) fn read(line: &str) -> Option<Record> {
    let mut fields = line.split(' ');
    let mut number = || fields.next()?.parse::<u32>().ok();
    let (_id, hints, solver_steps, steps) = (number()?, number()?, number()?, number()?);
    let Link { problem, content: Content::Game { moves }, .. } =
        Link::parse(fields.next()?).ok()??
    else {
        return None;
    };
    // That release counted the solver's steps, and took them to be the last.
    let known = moves.len() as u32;
    let solver = (solver_steps > 0).then_some((known.saturating_sub(solver_steps) + 1, known));
    let credit = Credit { hints, given: 0, solver: solver.into_iter().collect() };
    Record::read(problem, moves, steps, credit)
}

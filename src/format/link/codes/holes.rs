//! Holes: a few go by name, and many as a mask of run lengths.

use super::digits::{Reader, Writer};
use crate::format::link::error::{DIGITS, LinkError, refusal};
use crate::model::{Index, Size};

/// Part of the format, since the checksum covers the holes as written.
pub const MOST_NAMED: usize = 32;

/// For each run of holes in reading order: how many squares precede it, and its length less one.
pub fn mask(holes: &[Index]) -> String {
    let mut code = Writer::default();
    let mut covered = 0;
    for run in holes.chunk_by(|left, right| left + 1 == *right) {
        code.length(run[0] - covered);
        code.length(run.len() as u32 - 1);
        covered = run[run.len() - 1] + 1;
    }
    code.finish()
}

/// Runs only go forwards, so no mask makes more holes than the board has squares.
pub fn from_mask(mask: &str, size: Size) -> Result<Vec<Index>, LinkError> {
    let mut code = Reader::new(mask);
    let (mut holes, mut covered) = (Vec::new(), 0);
    while !code.is_at_end() {
        let lengths = code.length(size.area()).zip(code.length(size.area()));
        let lengths = lengths.filter(|&(gap, _)| gap > 0 || covered == 0);
        let run = lengths.map(|(gap, extra)| covered + gap..covered + gap + extra + 1);
        let Some(run) = run.filter(|run| run.end <= size.area()) else {
            return Err(refusal("mask", mask, DIGITS));
        };
        covered = run.end;
        holes.extend(run);
    }
    Ok(holes)
}

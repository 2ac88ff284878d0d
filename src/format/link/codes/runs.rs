//! A path as straight runs: a leap, and how many more times it is made.

use super::digits::{Reader, Writer, leaps_of};
use crate::model::{Index, LEAPS, Size};

/// Adds the runs of a legal path to `code`, unless that would reach `too_long` digits.
pub fn encode(path: &[Index], size: Size, mut code: Writer, too_long: usize) -> Option<Writer> {
    let mut leaps = leaps_of(path, size).peekable();
    while code.len() < too_long {
        let Some(leap) = leaps.next() else { return Some(code) };
        code.digit(leap);
        code.length(std::iter::from_fn(|| leaps.next_if_eq(&leap)).count() as u32);
    }
    None
}

/// The path that `count` leaps make from `first`, where they are the rest of the code.
pub fn decode(mut code: Reader, first: Index, count: u32, size: Size) -> Option<Vec<Index>> {
    let (mut path, length) = (vec![first], count as usize + 1);
    while path.len() < length {
        let leap = LEAPS[usize::from(code.digit()?)];
        for _ in 0..=code.length((length - path.len()) as u32)? {
            path.push(size.land(path[path.len() - 1], leap)?);
        }
    }
    code.is_at_end().then_some(path)
}

//! Links among the text.

use std::ops::Range;

use super::pool::Pool;
use super::reading::Reading;
use crate::format::link::{Content, Link, LinkError};
use crate::format::read::ReadError;
use crate::format::read::remarks::ReadAs;
use crate::model::{Problem, Tour};

/// The keys that carry moves, plain and percent-encoded.
const SEALS: [&str; 4] = ["tour=", "moves=", "tour%", "moves%"];
/// Four times the link that spells out every move and hole of the largest board.
const LONGEST_LINK: usize = 68_000_000;

/// Adds every link that carries moves, or once did. Each is decoded only if it is chosen.
pub fn find_links(text: &str, pool: &mut Pool) {
    let (mut searched, whole) = (0, text.trim().len());
    while let Some(span) = next_address(text, searched) {
        searched = span.end;
        let address = &text[span.clone()];
        if address.len() > LONGEST_LINK {
            pool.refuse(ReadError::TooLarge);
        } else if SEALS.iter().any(|seal| address.to_ascii_lowercase().contains(seal)) {
            pool.add_link(span);
        } else if pool.refusal.is_none() {
            // An address in a heading matters only if there is no tour under it.
            match Link::parse(address).map(|link| link.map(|_| LinkError::NoTour)) {
                Ok(None) => {}
                Ok(Some(_)) | Err(_) if address.len() == whole => pool.add_link(span),
                Ok(Some(error)) | Err(error) => pool.refuse(error.into()),
            }
        }
    }
}

/// The next word that has both a letter and a mark that addresses have.
fn next_address(text: &str, mut from: usize) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let is_edge = |byte: &u8| byte.is_ascii_whitespace() || b"\"<>|]".contains(byte);
    let is_mark = |byte: &u8| matches!(byte, b'#' | b'?' | b'&' | b'%');
    loop {
        let mark = from + bytes[from..].iter().position(is_mark)?;
        let start = bytes[from..mark].iter().rposition(is_edge).map_or(from, |at| from + at + 1);
        from = bytes[mark..].iter().position(is_edge).map_or(bytes.len(), |at| mark + at);
        let word = &bytes[start..from];
        // "#t" is a link cut very short only if it is all there is.
        let has_value = word.contains(&b'=') || word.contains(&b'%');
        if word.iter().any(u8::is_ascii_alphabetic) && (has_value || start == 0) {
            return Some(start..from);
        }
    }
}

/// What comes with a reading, if it is of a link.
pub enum Provenance {
    Text,
    Game(Problem),
    /// The tour is checked already. It holds the path, and the reading has none.
    Tour(Tour),
}

pub fn open_link(address: &str) -> Result<(Reading, Provenance), ReadError> {
    let Link { problem, content, view } = Link::parse(address)?.ok_or(LinkError::NotALink)?;
    let (board, size) = (problem.board().clone(), problem.size());
    let (kind, path, provenance) = match content {
        Content::Tour(code) => {
            (ReadAs::TourLink { size }, Vec::new(), Provenance::Tour(code.decode(&problem)?))
        }
        Content::Longest(code) => (
            ReadAs::LongestLink { size },
            code.decode(&problem)?.path().to_vec(),
            Provenance::Game(problem),
        ),
        Content::Game { moves } if !moves.is_empty() => {
            (ReadAs::GameLink { size }, moves, Provenance::Game(problem))
        }
        _ => return Err(LinkError::NoTour.into()),
    };
    let mut reading = Reading::new(board, path);
    reading.from_zero = view.from_zero;
    reading.description.push(kind);
    Ok((reading, provenance))
}

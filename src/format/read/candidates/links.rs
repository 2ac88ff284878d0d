//! Links among the text.

use super::candidate::Candidate;
use super::pool::{MOST_CANDIDATES, Pool};
use super::reading::{Provenance, Reading};
use crate::format::link::{Content, Link, LinkError};
use crate::format::read::ReadError;
use crate::format::read::remarks::ReadAs;
use crate::format::read::tokens::Span;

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
        let is_sealed = || SEALS.iter().any(|seal| address.to_ascii_lowercase().contains(seal));
        let is_alone = || address.len() == whole && !matches!(Link::parse(address), Ok(None));
        if address.len() > LONGEST_LINK {
            pool.refuse(ReadError::TooLarge);
        } else if pool.candidates.len() < MOST_CANDIDATES && (is_sealed() || is_alone()) {
            pool.add(Candidate { span, link: Some(address.into()), ..Candidate::default() });
        } else if pool.refusal.is_none() {
            // An address in a heading matters only if there is no tour under it.
            let link = Link::parse(address).transpose();
            pool.refusal = link.map(|link| link.err().unwrap_or(LinkError::NoTour).into());
        }
    }
}

/// The next word that has both a letter and a mark that addresses have.
fn next_address(text: &str, mut from: usize) -> Option<Span> {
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

pub fn open_link(address: &str) -> Result<Reading, ReadError> {
    let Link { problem, content, view } = Link::parse(address)?.ok_or(LinkError::NotALink)?;
    let (mut reading, size) = (Reading::new(problem.board().clone(), Vec::new()), problem.size());
    let kind;
    (kind, reading.path, reading.provenance) = match content {
        Content::Tour(code) => {
            (ReadAs::TourLink { size }, Vec::new(), Provenance::Tour(code.decode(&problem)?))
        }
        Content::Longest(code) => {
            let path = code.decode(&problem)?.path().to_vec();
            (ReadAs::LongestLink { size }, path, Provenance::Game(problem))
        }
        Content::Game { moves } if !moves.is_empty() => {
            (ReadAs::GameLink { size }, moves, Provenance::Game(problem))
        }
        _ => return Err(LinkError::NoTour.into()),
    };
    Ok(Reading { from_zero: view.from_zero, description: vec![kind], ..reading })
}

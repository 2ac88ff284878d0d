//! Links among the text.

use std::ops::Range;

use super::ReadError;
use super::finds::Finds;
use super::reading::Reading;
use crate::format::{Content, Link, LinkError};
use crate::model::Problem;

/// The keys that carry moves, plain and percent-encoded.
const SEALS: [&str; 4] = ["tour=", "moves=", "tour%", "moves%"];

/// Adds every link that carries moves. Each is decoded only if it is chosen.
pub(super) fn find(text: &str, finds: &mut Finds) {
    let mut searched = 0;
    while let Some(span) = next_address(text, searched) {
        searched = span.end;
        let address = text[span.clone()].to_ascii_lowercase();
        if SEALS.iter().any(|seal| address.contains(seal)) {
            finds.add_link(span);
        } else if !finds.has_refusal() && address.contains("size") {
            read(&text[span]).err().into_iter().for_each(|error| finds.refuse(error));
        }
    }
}

/// The next word that has a mark only an address would have, and a key with a value.
fn next_address(text: &str, mut from: usize) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let is_edge = |byte: &u8| byte.is_ascii_whitespace() || b"\"<>".contains(byte);
    loop {
        let sign = from + bytes[from..].iter().position(|&byte| byte == b'=' || byte == b'%')?;
        let start = bytes[from..sign].iter().rposition(is_edge).map_or(from, |at| from + at + 1);
        from = bytes[sign..].iter().position(is_edge).map_or(bytes.len(), |at| sign + at);
        if bytes[start..from].iter().any(|byte| b"#?&%".contains(byte)) {
            return Some(start..from);
        }
    }
}

pub(super) fn read(address: &str) -> Result<(Reading, Problem), ReadError> {
    let link = Link::parse(address)?.ok_or(LinkError::NotALink)?;
    let (kind, path) = match link.content {
        Content::Tour(code) => ("tour", code.decode(&link.problem)?.path().to_vec()),
        Content::Game { moves } if !moves.is_empty() => ("game", moves),
        _ => return Err(LinkError::NoTour.into()),
    };
    let mut reading = Reading::new(link.problem.board().clone(), path);
    reading.from_zero = link.from_zero;
    reading.description = format!("link to a {kind} on {}", reading.size());
    Ok((reading, link.problem))
}

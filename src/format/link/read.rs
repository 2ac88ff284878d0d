//! From an address to a [`Link`].

use super::address::{Fields, decoded};
use super::seal::{Sealed, has_lost_its_key};
use super::write::{RIVAL_KEYS, SEARCH_KEYS};
use super::{Content, Link, LinkError, TourCode, game_code, holes};
use crate::model::{Board, Pin, Problem, Size, Square};
use crate::textbook::{Method, Ties};

impl Link {
    /// Reads an address, or any tail of it that has the keys. `None` if it has no known key.
    ///
    /// This verifies the checksum, but leaves a tour to [`TourCode::decode`].
    pub fn parse(address: &str) -> Result<Option<Self>, LinkError> {
        let plain = decoded(address);
        let fields = Fields::find(&plain);
        let value = |key| fields.as_ref().and_then(|fields| fields.raw(key));
        let link = match (&fields, value("tour").or(value("moves"))) {
            (Some(fields), Some(value)) => sealed(fields, value)?,
            // A stray `%` takes two more characters with it, so look before decoding as well.
            _ if has_lost_its_key(&plain) || has_lost_its_key(address) => {
                return Err(LinkError::Damaged);
            }
            (Some(fields), None) => typed(fields)?,
            (None, _) => return Ok(None),
        };
        link.starting_as_played().map(Some)
    }

    /// A game starts at its first move, or else at the start given, or else at a pin on step 1.
    fn starting_as_played(mut self) -> Result<Self, LinkError> {
        let Content::Game { moves } = &self.content else { return Ok(self) };
        let first_move = moves.first().map(|&index| self.problem.size().square(index));
        let pinned = self.problem.pinned_start().filter(|_| !self.has_start);
        if let Some(start) = first_move.or(pinned) {
            self.problem = self.problem.with_start(start)?;
        }
        Ok(self)
    }
}

fn typed(fields: &Fields) -> Result<Link, LinkError> {
    let link = question(fields)?;
    let search = method(fields, SEARCH_KEYS)?;
    let content =
        match fields.choice("mode", &["solve", "watch", "play"], "solve, watch or play")? {
            Some("play") => Content::Game { moves: Vec::new() },
            Some("solve") => Content::Question,
            None if search.is_none() => Content::Question,
            _ => {
                let method = search.unwrap_or(Method::Warnsdorff(ties(fields, SEARCH_KEYS)?));
                Content::Watch { method, rival: self::method(fields, RIVAL_KEYS)? }
            }
        };
    Ok(Link { content, ..link })
}

/// Whatever is wrong with a sealed link, the cause is that it is not as it was made.
fn sealed(fields: &Fields, value: &str) -> Result<Link, LinkError> {
    let value = Sealed::open(value).ok_or(LinkError::Damaged)?;
    let link = with_code(fields, value.code);
    value.verify(link.as_ref().map(|link| link.checksum(value.code)))?;
    link.ok_or(LinkError::Damaged)
}

fn with_code(fields: &Fields, code: &str) -> Option<Link> {
    fields.get("size")?;
    let link = question(fields).ok()?;
    let content = match (fields.raw("tour"), fields.raw("moves")) {
        (Some(_), None) if link.has_start => Content::Tour(TourCode::new(code)),
        (None, Some(_)) if fields.get("mode")?.eq_ignore_ascii_case("play") => {
            let moves = game_code::decode(code, link.problem.board())?;
            Content::Game { moves }
        }
        _ => return None,
    };
    Some(Link { content, ..link })
}

fn question(fields: &Fields) -> Result<Link, LinkError> {
    if let Some(key) = fields.repeated {
        return Err(LinkError::Repeated(key));
    }
    let list = |key| fields.get(key).unwrap_or("");
    let size = fields.raw("size").map_or(Ok(Size::CHESSBOARD), str::parse)?;
    let board = Board::from_indices(size, holes::from_mask(list("mask"), size)?)?
        .with_holes(Square::parse_list(list("holes"))?)?;
    let square = |key| fields.get(key).map(|value| size.parse_square(value)).transpose();
    let start = square("start")?;
    let problem = Problem::new(board.clone(), start.unwrap_or_else(|| board.first_square()))?
        .with_end(square("end")?)?
        .with_closed(fields.flag("closed")?)
        .with_pins(Pin::parse_list(list("pins"))?)?
        .with_variant(fields.number("variant")?);
    let (has_start, from_zero) = (start.is_some(), fields.flag("zero")?);
    Ok(Link { problem, has_start, from_zero, content: Content::Question })
}

/// The textbook method that these keys name, if they name one.
fn method(fields: &Fields, keys: [&'static str; 3]) -> Result<Option<Method>, LinkError> {
    let methods = ["auto", "warnsdorff", "backtracking"];
    Ok(match fields.choice(keys[0], &methods, "warnsdorff or backtracking")? {
        Some("backtracking") => Some(Method::Backtracking),
        Some("warnsdorff") => Some(Method::Warnsdorff(ties(fields, keys)?)),
        _ => None,
    })
}

fn ties(fields: &Fields, [_, ties, seed]: [&'static str; 3]) -> Result<Ties, LinkError> {
    let rules = ["order", "farthest", "look-ahead", "random"];
    Ok(match fields.choice(ties, &rules, "order, farthest, look-ahead or random")? {
        Some("order") => Ties::Order,
        Some("look-ahead") => Ties::LookAhead,
        Some("random") => Ties::Random(fields.number(seed)?),
        _ => Ties::Farthest,
    })
}

//! From an address to a [`Link`].

use super::address::{Fields, decoded};
use super::write::{RIVAL_KEYS, SEARCH_KEYS};
use super::{Content, Link, LinkError, TourCode, game_code, holes, seal};
use crate::model::{Board, Index, Pin, Problem, Size};
use crate::solver::{Method, Ties};

impl Link {
    /// Reads an address, or any tail of it that has the keys. `None` if it has no known key.
    ///
    /// This verifies the checksum, but leaves a tour to [`TourCode::decode`].
    pub fn parse(address: &str) -> Result<Option<Self>, LinkError> {
        let address = decoded(address);
        let Some(fields) = Fields::find(&address) else { return Ok(None) };
        let link = match (fields.raw("tour"), fields.raw("moves")) {
            (None, None) if !fields.stops_at_seal => typed(&fields)?,
            (Some(value), None) | (None, Some(value)) => {
                let (code, checksum) = seal::open(value)?;
                let link = sealed(&fields, code).ok().filter(|link| link.checksum() == checksum);
                link.ok_or(LinkError::Damaged)?
            }
            _ => return Err(LinkError::Damaged),
        };
        Ok(Some(link))
    }
}

fn typed(fields: &Fields) -> Result<Link, LinkError> {
    let mut link = question(fields)?;
    match fields.choice("mode", &["solve", "watch", "play"], "solve, watch or play")? {
        Some("watch") => {
            let method = method(fields, SEARCH_KEYS)?;
            let rival = fields.get("race").map(|_| self::method(fields, RIVAL_KEYS));
            link.content = Content::Watch { method, rival: rival.transpose()? };
        }
        Some("play") => link = game(link, Vec::new())?,
        _ => {}
    }
    Ok(link)
}

fn sealed(fields: &Fields, code: &str) -> Result<Link, LinkError> {
    let link = question(fields)?;
    if fields.raw("tour").is_some() {
        let tour = Link { content: Content::Tour(TourCode::new(code)), ..link };
        return if tour.has_start { Ok(tour) } else { Err(LinkError::Damaged) };
    }
    fields.choice("mode", &["play"], "play")?.ok_or(LinkError::Damaged)?;
    let moves = game_code::decode(code, link.problem.board()).ok_or(LinkError::Damaged)?;
    game(link, moves)
}

fn question(fields: &Fields) -> Result<Link, LinkError> {
    if let Some(key) = fields.repeated {
        return Err(LinkError::Repeated(key));
    }
    let size = fields.raw("size").map_or(Ok(Size::CHESSBOARD), str::parse)?;
    let board = Board::from_indices(size, holes::read(fields.get("holes").unwrap_or(""), size)?)?;
    let square = |key| fields.get(key).map(|value| size.parse_square(value)).transpose();
    let start = square("start")?;
    let problem = Problem::new(board.clone(), start.unwrap_or(board.first_square()))?
        .with_end(square("end")?)?
        .with_closed(fields.flag("closed")?)
        .with_pins(Pin::parse_list(fields.get("pins").unwrap_or(""))?)?
        .with_variant(fields.number("variant")?);
    let (has_start, from_zero) = (start.is_some(), fields.flag("zero")?);
    Ok(Link { problem, has_start, from_zero, content: Content::Question })
}

/// With no start given, a game starts at its first move, or at a pin on step 1.
fn game(mut link: Link, moves: Vec<Index>) -> Result<Link, LinkError> {
    let first_move = moves.first().map(|&index| link.problem.size().square(index));
    let first_pin = link.problem.pins().first().filter(|pin| pin.step() == 1);
    if let Some(start) = first_move.or(first_pin.map(|pin| pin.square()))
        && !link.has_start
    {
        link.problem = link.problem.with_start(start)?;
    }
    Ok(Link { content: Content::Game { moves }, ..link })
}

fn method(fields: &Fields, [name, ties, seed]: [&'static str; 3]) -> Result<Method, LinkError> {
    let methods = ["warnsdorff", "backtracking"];
    if fields.choice(name, &methods, "warnsdorff or backtracking")? == Some("backtracking") {
        return Ok(Method::Backtracking);
    }
    let rules = ["order", "farthest", "look-ahead", "random"];
    let ties = match fields.choice(ties, &rules, "order, farthest, look-ahead or random")? {
        Some("order") => Ties::Order,
        Some("look-ahead") => Ties::LookAhead,
        Some("random") => Ties::Random(fields.number(seed)?),
        _ => Ties::Farthest,
    };
    Ok(Method::Warnsdorff(ties))
}

//! From an address to a [`Link`].

use super::address::{Fields, decoded};
use super::codes::longest::{self, LongestCode};
use super::codes::tour::TourCode;
use super::codes::{game, holes, puzzle};
use super::content::{Content, Link, ViewKeys};
use super::error::LinkError;
use super::seal::{Sealed, has_lost_its_key};
use super::watching::{Watching, lesson_board};
use crate::drawing::Look;
use crate::model::{Axes, Board, Naming, Pin, Problem, Size, Square, Style, Symmetry};
use crate::puzzle::{Name, SeedOrDate};
use crate::words::Language;

const SYMMETRIES: &str = "half-turn, quarter-turn, left-right, top-bottom";
const STYLES: &str = "spiral, random, star, few-turns, few-crossings";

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
        Ok(Some(link))
    }

    /// The link to a step of the lesson, if it has that step.
    pub fn of_lesson(step: u8) -> Option<Self> {
        Self::parse(&format!("#lesson={step}")).ok()?
    }

    /// How to show an address's refusal: its `embed` and `lang`, whatever is wrong with the rest.
    pub fn view_of_refused(address: &str) -> ViewKeys {
        let address = decoded(address);
        let Some(fields) = Fields::find(&address) else { return ViewKeys::default() };
        let language = fields.get("lang").and_then(Language::with_tag);
        ViewKeys { embed: fields.flag("embed") == Ok(true), language, ..ViewKeys::default() }
    }
}

fn typed(fields: &Fields) -> Result<Link, LinkError> {
    let fields = &fields.or(lesson_board(fields)?.and_then(Fields::find));
    let problem = question(fields)?;
    if let Some(worksheet) = super::worksheet::read(fields)? {
        return Ok(Link { view: view(fields)?, ..Link::to_worksheet(worksheet) });
    }
    let is_search = Watching::is_implied(fields)?;
    let content = match fields.choice("mode", &["solve", "watch", "play"], "solve, watch, play")? {
        Some("play") => Content::Game { moves: Vec::new() },
        Some("solve") => Content::Question,
        None if !is_search => Content::Question,
        _ => Content::Watch(Watching::read(fields)?),
    };
    Ok(Link { problem, content, view: view(fields)? })
}

/// Whatever is wrong with the keys under a seal, the cause is that they are not as they were made.
fn sealed(fields: &Fields, value: &str) -> Result<Link, LinkError> {
    let value = Sealed::open(value).ok_or(LinkError::Damaged)?;
    let link = with_code(fields, value.code);
    let version = value.verify(|version| Some(link.as_ref()?.checksum(version, value.code)))?;
    let link = link.filter(|link| link.version() <= version).ok_or(LinkError::Damaged)?;
    Ok(Link { view: view(fields)?, ..link })
}

fn with_code(fields: &Fields, code: &str) -> Option<Link> {
    fields.get("size")?;
    let problem = question(fields).ok()?;
    let is_played = fields.get("mode").is_some_and(|mode| mode.eq_ignore_ascii_case("play"));
    let content = match (fields.raw("tour"), fields.raw("moves")) {
        (Some(_), None) if problem.chosen_start().is_some() => Content::Tour(TourCode::new(code)),
        (None, Some(_)) if code.starts_with(longest::FORM) => {
            Content::Longest(LongestCode(code.into()))
        }
        (None, Some(_)) if is_played && code.starts_with(puzzle::FORM) => {
            return with_clues(fields, problem, code);
        }
        (None, Some(_)) if is_played => {
            Content::Game { moves: game::decode(code, problem.board())? }
        }
        _ => return None,
    };
    Some(Link::new(problem, content))
}

/// A puzzle's question is its board and its clues, and nothing else.
fn with_clues(fields: &Fields, problem: Problem, code: &str) -> Option<Link> {
    let origin = match (fields.get("seed"), fields.get("date")) {
        (Some(_), None) => SeedOrDate::Seed(fields.number("seed").ok()?),
        (None, Some(date)) => SeedOrDate::Date(date.parse().ok()?),
        _ => return None,
    };
    let name = Name { level: fields.get("level")?.parse().ok()?, origin };
    let (clues, entries) = puzzle::decode(code, problem.board())?;
    let is_bare = problem == Problem::from(problem.board().clone()).with_any_start();
    let problem = problem.with_pins(clues).ok().filter(|_| is_bare)?;
    Some(Link::new(problem, Content::Puzzle { name, entries }))
}

fn question(fields: &Fields) -> Result<Problem, LinkError> {
    if let Some(key) = fields.repeated {
        return Err(LinkError::Repeated(key));
    }
    let list = |key| fields.get(key).unwrap_or("");
    let size = fields.raw("size").map_or(Ok(Size::CHESSBOARD), str::parse)?;
    let board = Board::from_indices(size, holes::from_mask(list("mask"), size)?)?
        .with_holes(Square::parse_list(list("holes"))?)?;
    let naming = Naming { axes: axes(fields).ok().flatten().unwrap_or_default(), from_one: false };
    let square = |key| fields.get(key).map(|value| naming.read(size, value)).transpose();
    let anywhere = Problem::from(board).with_any_start();
    let problem = match square("start")? {
        Some(start) => anywhere.with_start(start)?,
        None => anywhere,
    };
    let problem = problem
        .with_end(square("end")?)?
        .with_closed(fields.flag("closed")?)
        .with_pins(Pin::parse_list(list("pins"))?)?
        .with_symmetry(fields.named("symmetry", &Symmetry::ALL, Symmetry::name, SYMMETRIES)?)
        .with_style(fields.named("style", Style::ALL, Style::name, STYLES)?.unwrap_or_default())
        .with_variant(fields.number("variant")?);
    Ok(problem)
}

fn view(fields: &Fields) -> Result<ViewKeys, LinkError> {
    Ok(ViewKeys {
        from_zero: fields.flag("zero")?,
        look: fields.named("look", Look::ALL, Look::name, "board, line, ink")?,
        step: fields.count("step")?,
        map: fields.flag("map")?,
        embed: fields.flag("embed")?,
        axes: axes(fields)?,
        // A language that this site lacks is no reason to refuse a tour.
        language: fields.get("lang").and_then(Language::with_tag),
        plain: fields.flag("plain")?,
    })
}

fn axes(fields: &Fields) -> Result<Option<Axes>, LinkError> {
    fields.named("axes", &Axes::ALL, Axes::name, "chess, row-col, x-y")
}

//! From a [`Link`] to its text.

use std::fmt::{self, Write};

use super::{Content, Link, game_code, holes, seal};
use crate::solver::{Method, Ties};

/// The keys for a method, its ties and their seed.
pub(super) const SEARCH_KEYS: [&str; 3] = ["method", "ties", "seed"];
pub(super) const RIVAL_KEYS: [&str; 3] = ["race", "race-ties", "race-seed"];

/// The sealed value comes first and a checked key last, so that any cut after the size shows.
impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (head, tail) = self.canonical_parts();
        write!(out, "#{head}")?;
        if self.is_sealed() {
            out.write_str(&seal::checksum(&head, &tail))?;
        }
        if self.from_zero {
            out.write_str("&zero=1")?;
        }
        out.write_str(&tail)
    }
}

impl Link {
    pub(super) fn checksum(&self) -> String {
        let (head, tail) = self.canonical_parts();
        seal::checksum(&head, &tail)
    }

    fn is_sealed(&self) -> bool {
        match &self.content {
            Content::Tour(_) => true,
            Content::Game { moves } => !moves.is_empty(),
            _ => false,
        }
    }

    /// The text that the checksum covers: what comes before it, and what comes after.
    fn canonical_parts(&self) -> (String, String) {
        let head = fmt::from_fn(|out| self.write_head(out));
        let tail = fmt::from_fn(|out| self.write_mode(out).and_then(|()| self.write_question(out)));
        (head.to_string(), tail.to_string())
    }

    fn write_head(&self, out: &mut dyn Write) -> fmt::Result {
        let (size, version) = (self.problem.size(), seal::VERSION);
        write!(out, "size={size}")?;
        match &self.content {
            Content::Tour(code) => write!(out, "&tour={version}{}", code.as_str()),
            Content::Game { moves } if !moves.is_empty() => {
                write!(out, "&moves={version}{}", game_code::encode(moves, size))
            }
            _ => Ok(()),
        }
    }

    fn write_mode(&self, out: &mut dyn Write) -> fmt::Result {
        match self.content {
            Content::Question | Content::Tour(_) => Ok(()),
            Content::Game { .. } => out.write_str("&mode=play"),
            Content::Watch { method, rival } => {
                out.write_str("&mode=watch")?;
                write_method(out, SEARCH_KEYS, method)?;
                rival.map_or(Ok(()), |rival| write_method(out, RIVAL_KEYS, rival))
            }
        }
    }

    fn write_question(&self, out: &mut dyn Write) -> fmt::Result {
        let problem = &self.problem;
        if self.has_start || matches!(self.content, Content::Tour(_)) {
            write!(out, "&start={}", problem.start())?;
        }
        if let Some(end) = problem.end() {
            write!(out, "&end={end}")?;
        }
        if problem.is_closed() {
            out.write_str("&closed=1")?;
        }
        write_list(out, "holes", holes::items(problem.board()))?;
        write_list(out, "pins", problem.pins().iter())?;
        if problem.variant() != 0 {
            write!(out, "&variant={}", problem.variant())?;
        }
        Ok(())
    }
}

fn write_method(out: &mut dyn Write, [name, ties, seed]: [&str; 3], method: Method) -> fmt::Result {
    let Method::Warnsdorff(rule) = method else { return write!(out, "&{name}=backtracking") };
    write!(out, "&{name}=warnsdorff&{ties}=")?;
    match rule {
        Ties::Order => out.write_str("order"),
        Ties::Farthest => out.write_str("farthest"),
        Ties::LookAhead => out.write_str("look-ahead"),
        Ties::Random(number) => write!(out, "random&{seed}={number}"),
    }
}

/// Writes nothing for an empty list.
fn write_list(
    out: &mut dyn Write,
    key: &str,
    mut items: impl Iterator<Item = impl fmt::Display>,
) -> fmt::Result {
    let Some(first) = items.next() else { return Ok(()) };
    write!(out, "&{key}={first}")?;
    items.try_for_each(|item| write!(out, ",{item}"))
}

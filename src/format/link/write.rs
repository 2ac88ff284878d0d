//! From a [`Link`] to its text.

use std::fmt::{self, Write};

use super::codes::{game, holes, puzzle};
use super::content::{Content, Link, ViewKeys};
use super::seal::{self, Version};
use crate::model::{Parts, Style};
use crate::puzzle::{Name, SeedOrDate};
use crate::words::Language;

/// The sealed value comes first and a checked key last, so that every cut shows.
impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("#")?;
        if let Content::Worksheet(worksheet) = self.content {
            write!(out, "worksheet={}", worksheet.count)?;
            return write_view(out, self.view)
                .and_then(|()| super::worksheet::write(out, worksheet));
        }
        if let Some(head) = self.head() {
            write!(out, "{head}{}&", seal::checksum(&head, &self.checked_keys()))?;
        }
        self.write_keys(out, self.view)
    }
}

impl Link {
    /// The first version that can seal the link.
    pub(super) fn version(&self) -> Version {
        Version::of(&self.problem).max(match &self.content {
            Content::Tour(code) => code.version(),
            Content::Longest(_) | Content::Puzzle { .. } => Version::Two,
            Content::Question
            | Content::Watch(_)
            | Content::Game { .. }
            | Content::Worksheet(_) => Version::One,
        })
    }

    /// The checksum of a sealed link, given the code that its content was read from.
    pub(super) fn checksum(&self, version: Version, code: &str) -> String {
        seal::checksum(&self.head_with(version, code), &self.checked_keys())
    }

    fn head_with(&self, version: Version, code: &str) -> String {
        let key = if matches!(self.content, Content::Tour(_)) { "tour" } else { "moves" };
        format!("{key}={}{code}", version.digit())
    }

    /// The sealed key and its value, up to the checksum.
    fn head(&self) -> Option<String> {
        let (head, size) = (|code: &str| self.head_with(self.version(), code), self.problem.size());
        match &self.content {
            Content::Tour(code) => Some(head(code.as_str())),
            Content::Longest(code) => Some(head(&code.0)),
            Content::Game { moves } => Some(head(&game::encode(moves, size))),
            Content::Puzzle { entries, .. } => {
                Some(head(&puzzle::encode(self.problem.pins(), entries, size)))
            }
            Content::Question | Content::Watch(_) | Content::Worksheet(_) => None,
        }
    }

    /// The checksum leaves out the view's keys, which change no move.
    fn checked_keys(&self) -> String {
        fmt::from_fn(|out| {
            out.write_str("&").and_then(|()| self.write_keys(out, ViewKeys::default()))
        })
        .to_string()
    }

    fn write_keys(&self, out: &mut dyn Write, view: ViewKeys) -> fmt::Result {
        write!(out, "size={}", self.problem.size())?;
        write_view(out, view)?;
        self.write_mode(out)?;
        self.write_question(out)
    }

    fn write_mode(&self, out: &mut dyn Write) -> fmt::Result {
        match self.content {
            Content::Question | Content::Tour(_) | Content::Longest(_) | Content::Worksheet(_) => {
                Ok(())
            }
            Content::Game { .. } => out.write_str("&mode=play"),
            Content::Puzzle { name: Name { level, origin }, .. } => {
                write!(out, "&mode=play&level={level}")?;
                match origin {
                    SeedOrDate::Seed(seed) => write!(out, "&seed={seed}"),
                    SeedOrDate::Date(date) => write!(out, "&date={date}"),
                }
            }
            Content::Watch(watching) => watching.write(out),
        }
    }

    fn write_question(&self, out: &mut dyn Write) -> fmt::Result {
        let Parts { board, start, end, closed, pins, symmetry, style, variant } =
            self.problem.parts();
        write_list(out, "start", start.iter())?;
        write_list(out, "end", end.iter())?;
        write_flag(out, "closed", closed)?;
        match board.holes() {
            few if few.len() <= holes::MOST_NAMED => write_list(out, "holes", few)?,
            _ => write!(out, "&mask={}", holes::mask(board.hole_indices()))?,
        }
        // A puzzle's clues are in its code.
        if !matches!(self.content, Content::Puzzle { .. }) {
            write_list(out, "pins", pins.iter())?;
        }
        write_list(out, "symmetry", symmetry.map(|symmetry| symmetry.name()).iter())?;
        write_list(out, "style", (style != Style::default()).then_some(style.name()).iter())?;
        write_list(out, "variant", (variant != 0).then_some(variant).iter())
    }
}

fn write_view(out: &mut dyn Write, view: ViewKeys) -> fmt::Result {
    let ViewKeys { from_zero, look, step, map, embed, axes, language, plain } = view;
    write_flag(out, "zero", from_zero)?;
    write_list(out, "look", look.map(|look| look.name()).iter())?;
    write_list(out, "axes", axes.map(|axes| axes.name()).iter())?;
    write_flag(out, "plain", plain)?;
    write_list(out, "lang", language.as_ref().map(Language::tag).iter())?;
    write_list(out, "step", step.iter())?;
    write_flag(out, "map", map)?;
    write_flag(out, "embed", embed)
}

fn write_flag(out: &mut dyn Write, key: &str, is_on: bool) -> fmt::Result {
    write_list(out, key, is_on.then_some(1).iter())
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

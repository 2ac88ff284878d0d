//! The keys of a worksheet. They need no seal: a seed or a date gives the same puzzle for good.

use std::fmt::{self, Write};

use super::address::Fields;
use super::error::{DATE, LinkError, PUZZLE_COUNT, refusal};
use crate::puzzle::{Level, Name, SeedOrDate, Worksheet};

const LEVELS: &str = "easy, medium, hard";

/// `None` if the link is to something else.
pub(super) fn read(fields: &Fields) -> Result<Option<Worksheet>, LinkError> {
    let Some(count) = fields.raw("worksheet") else { return Ok(None) };
    let count = (fields.number("worksheet").ok().filter(|it| Worksheet::COUNTS.contains(it)))
        .ok_or_else(|| refusal("worksheet", count, PUZZLE_COUNT))?;
    let level = fields.named("level", &Level::ALL, Level::name, LEVELS)?;
    let origin = match fields.get("date") {
        Some(date) => SeedOrDate::Date(date.parse().map_err(|_| refusal("date", date, DATE))?),
        None => SeedOrDate::Seed(fields.number("seed")?),
    };
    let usual = Worksheet::new(Name { level: level.ok_or(LinkError::Damaged)?, origin }, count);
    let per_page = fields.choice("per-page", &["1", "2", "4", "6"], "1, 2, 4, 6")?;
    let per_page = per_page.and_then(|it| it.parse().ok()).unwrap_or(usual.per_page);
    Ok(Some(Worksheet { per_page, has_answers: fields.flag("answers")?, ..usual }))
}

/// The keys after `worksheet`. The level is needed and comes last, so that every cut shows.
pub(super) fn write(out: &mut dyn Write, worksheet: Worksheet) -> fmt::Result {
    let Worksheet { first: Name { level, origin }, per_page, has_answers, count: _ } = worksheet;
    write!(out, "&per-page={per_page}{}", if has_answers { "&answers=1" } else { "" })?;
    match origin {
        SeedOrDate::Seed(seed) => write!(out, "&seed={seed}&level={level}"),
        SeedOrDate::Date(date) => write!(out, "&date={date}&level={level}"),
    }
}

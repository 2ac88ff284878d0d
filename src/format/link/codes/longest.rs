//! A longest path: its first square, the squares that it misses, and a tour of the others.

use super::holes;
use super::tour::TourCode;
use crate::format::link::error::LinkError;
use crate::model::{Problem, Style, Tour};

pub const FORM: char = 'l';
const SEPARATOR: char = '.';

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct LongestCode(pub(in crate::format::link) String);

impl LongestCode {
    /// `part` is a tour of the squares of `problem` that are not missed.
    pub fn encode(problem: &Problem, part: &Tour) -> Self {
        let missed = holes::mask(&problem.board().missed_by(part.path()));
        let (first, code) = (part.problem().start(), TourCode::encode(part));
        Self(format!("{FORM}{first}{SEPARATOR}{missed}{SEPARATOR}{}", code.as_str()))
    }

    /// The path, checked as a tour of the squares that it does not miss.
    pub fn decode(&self, problem: &Problem) -> Result<Tour, LinkError> {
        let question = || {
            let mut fields = self.0.strip_prefix(FORM)?.splitn(3, SEPARATOR);
            let (first, missed, code) =
                (fields.next()?.parse().ok()?, fields.next()?, fields.next()?);
            let missed =
                holes::from_mask(missed, problem.size()).ok().filter(|it| !it.is_empty())?;
            let part = problem.without(&missed)?.with_style(Style::default());
            let fits =
                problem.pins().is_empty() && problem.chosen_start().is_none_or(|it| it == first);
            Some((part.with_start(first).ok().filter(|_| fits)?, TourCode::new(code)))
        };
        let (part, code) = question().ok_or(LinkError::Damaged)?;
        code.decode(&part)
    }
}

//! A longest path as text. No format can be taken for a tour.

use std::io::{self, Write};

use super::sink::Sink;
use super::{TextFormat, json, write_link, write_path};
use crate::format::link::{Content, LongestCode};
use crate::solver::LongestPath;
use crate::words::Wording;

pub(crate) fn write_longest(
    out: &mut dyn Write,
    longest: &LongestPath,
    format: TextFormat,
    wording: Wording,
) -> io::Result<()> {
    let (problem, part) = (longest.problem(), longest.as_tour_with_holes());
    match format {
        TextFormat::Json => {
            let refusal = (longest.reason(), longest.at_most());
            json::write_longest_json(out, problem.board(), part.path(), refusal, wording)
        }
        TextFormat::Link => {
            let content = Content::Longest(LongestCode::encode(problem, part));
            write_link(Sink::new(out), problem, content, wording.from_zero)
        }
        _ => write_path(out, problem.board(), part.path(), format, wording.from_zero),
    }
}

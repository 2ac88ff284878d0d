//! Stage 3: from groups to readings. Where two overlap, the one with more knight's moves stays.

mod candidate;
mod frame;
mod gaps;
mod grids;
mod links;
mod lists;
mod logs;
mod markers;
mod moves;
mod number_lists;
mod pool;
mod reader;
mod reading;
mod side_by_side;
mod stacks;
mod stated;
mod successors;
mod tables;
mod tidy;

pub use candidate::Candidate;
pub use links::{Provenance, open_link};
pub use pool::{MOST_CANDIDATES, Pool};
use reader::{Reader, Way};
pub use reading::Reading;

use std::ops::Range;

use super::groups::{Items, Layout};
use super::tokens::{Survey, Word, undotted};
use super::{ReadError, ReadOptions};

/// Tries every way to group the text's tokens. Between readings that are equally good, the
/// earlier wins.
pub fn propose(
    text: &str,
    commented: &[Range<usize>],
    survey: &Survey,
    options: &ReadOptions,
) -> Result<Pool, ReadError> {
    let mut reader = Reader { text, commented, survey, options, pool: Pool::default() };
    links::find_links(text, &mut reader.pool);
    if survey.names > 0 {
        reader.find_lists(Items::Names);
    }
    let lines: Way = |it| it.find_grids(Some(Layout::Lines));
    let brackets: Way = |it| it.find_grids(it.survey.has_brackets.then_some(Layout::Brackets));
    let fields: Way = |it| it.find_grids(it.survey.delimiter().map(Layout::Fields));
    let pairs: Way = |it| it.find_lists(Items::Pairs);
    let numbers: Way = |it| it.find_number_lists();
    reader.try_each(&[lines, brackets, pairs, fields, numbers, |it| it.find_aligned_grids()]);
    if let Some(survey) = &survey.with_markers() {
        reader.try_view(text, survey, &[lines, brackets, fields]);
    }
    if survey.count(Word::MEASURE) > 0 && !reader.pool.account_for(survey.numbers.max(survey.names))
    {
        let text = &undotted(text);
        if let Ok(survey) = &Survey::of(text) {
            reader.try_view(text, survey, &[pairs, numbers]);
        }
    }
    let is_sure =
        |it: &Candidate| it.is_sure() && it.reading.as_ref().is_none_or(|it| it.order.is_none());
    if !reader.pool.candidates.iter().any(is_sure)
        && let Some(line) = reader.damaged_line()
    {
        return Err(ReadError::Damaged { line });
    }
    Ok(reader.pool)
}

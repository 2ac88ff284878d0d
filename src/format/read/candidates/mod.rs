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
use reader::Reader;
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
    reader.try_each(&[
        |reader| reader.find_grids(Some(Layout::Lines)),
        |reader| reader.find_grids(reader.survey.has_brackets.then_some(Layout::Brackets)),
        |reader| reader.find_lists(Items::Pairs),
        |reader| reader.find_grids(reader.survey.delimiter().map(Layout::Fields)),
        |reader| reader.find_number_lists(),
        |reader| reader.find_aligned_grids(),
    ]);
    if let Some(survey) = &survey.with_markers() {
        let marked = Reader { survey, pool: Pool::default(), ..reader };
        marked.try_each_beside(
            &mut reader.pool,
            &[
                |reader| reader.find_grids(Some(Layout::Lines)),
                |reader| reader.find_grids(reader.survey.has_brackets.then_some(Layout::Brackets)),
                |reader| reader.find_grids(reader.survey.delimiter().map(Layout::Fields)),
            ],
        );
    }
    if survey.count(Word::MEASURE) > 0 && !reader.pool.account_for(survey.numbers.max(survey.names))
    {
        let text = &undotted(text);
        if let Ok(survey) = &Survey::of(text) {
            let dotted = Reader { text, survey, pool: Pool::default(), ..reader };
            dotted.try_each_beside(
                &mut reader.pool,
                &[|reader| reader.find_lists(Items::Pairs), |reader| reader.find_number_lists()],
            );
        }
    }
    let is_sure = |it: &Candidate| it.is_convincing() && it.refusal.is_none() && !it.is_of_pairs();
    if !reader.pool.candidates.iter().any(is_sure)
        && let Some(line) = reader.damaged_line()
    {
        return Err(ReadError::Damaged { line });
    }
    Ok(reader.pool)
}

//! Stage 3: from groups to readings. Where two overlap, the one with more knight's moves stays.

mod candidate;
mod frame;
mod grids;
mod links;
mod lists;
mod number_lists;
mod pool;
mod reader;
mod reading;
mod stacks;

pub use candidate::Candidate;
pub use links::open_link;
pub use pool::{MOST_CANDIDATES, Pool};
use reader::Reader;
pub use reading::Reading;

use super::ReadOptions;
use super::groups::{Items, Layout};
use super::tokens::Survey;

/// Tries every way to group the text's tokens.
pub fn propose(text: &str, survey: &Survey, options: &ReadOptions) -> Pool {
    let mut reader = Reader { text, survey, options, pool: Pool::default() };
    links::find_links(text, &mut reader.pool);
    if survey.names > 0 {
        reader.find_lists(Items::Names);
    }
    // Between readings that are equally good, the earlier wins.
    let readers_of_numbers: [&dyn Fn(&mut Reader); 6] = [
        &|reader| reader.find_grids(Some(Layout::Lines)),
        &|reader| reader.find_grids(survey.has_brackets.then_some(Layout::Brackets)),
        &|reader| reader.find_lists(Items::Pairs),
        &|reader| reader.find_grids(survey.delimiter().map(Layout::Fields)),
        &|reader| reader.find_number_lists(),
        &|reader| reader.find_grids(Layout::columns(text)),
    ];
    for read in readers_of_numbers {
        if survey.numbers > 0 && !reader.pool.account_for(survey.numbers) {
            read(&mut reader);
        }
    }
    reader.pool
}

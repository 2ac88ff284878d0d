//! What the page shows of a tour's facts.

use crate::model::words::grouped;
use crate::model::{Facts, Tour};

const MOST_SUMS: usize = 50;

/// Each fact in words, after its label.
pub(crate) type FactSheet = Vec<(String, String)>;

pub(super) fn sheet(tour: &Tour, from_zero: bool) -> FactSheet {
    let facts = Facts::of(tour);
    let mut lines = facts.lines(from_zero);
    lines.push(("Row sums", listed(&facts.row_sums(from_zero))));
    lines.push(("Column sums", listed(&facts.column_sums(from_zero))));
    lines.into_iter().map(|(label, words)| (label.into(), words)).collect()
}

fn listed(sums: &[u64]) -> String {
    let mut words: Vec<String> = sums.iter().take(MOST_SUMS).map(grouped).collect();
    if sums.len() > MOST_SUMS {
        words.push(format!("and {} more", grouped(sums.len() - MOST_SUMS)));
    }
    words.join(" · ")
}

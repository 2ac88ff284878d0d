//! What can be said of the tour on the board.

use yew::prelude::*;

use crate::model::words::grouped;
use crate::state::work::Lane;
use crate::state::{Setting, State};
use crate::web::components::controls::{aside, group, progress, text};

const MOST_SUMS: usize = 50;

pub fn facts(state: &State) -> Html {
    let Some(facts) = &state.solving.facts else {
        return if state.is_busy(Lane::Facts) {
            progress("Working out the facts", None)
        } else {
            aside("There is no tour on the board to describe.")
        };
    };
    let from_zero = state.settings.is_on(Setting::FromZero);
    let mut lines = facts.lines(from_zero);
    lines.push(("Row sums", listed(&facts.row_sums(from_zero))));
    lines.push(("Column sums", listed(&facts.column_sums(from_zero))));
    let entries =
        lines.iter().flat_map(|(name, value)| [text("dt", "", name), text("dd", "", value)]);
    group("dl", "facts", entries.collect())
}

fn listed(sums: &[u64]) -> String {
    let mut words: Vec<String> = sums.iter().take(MOST_SUMS).map(grouped).collect();
    if sums.len() > MOST_SUMS {
        words.push(format!("and {} more", grouped(sums.len() - MOST_SUMS)));
    }
    words.join(" · ")
}

//! What can be said of the tour on the board.

use yew::prelude::*;

use crate::state::State;
use crate::state::work::Lane;
use crate::web::components::controls::{aside, group, progress, text};

pub fn facts(state: &State) -> Html {
    let Some(lines) = &state.solving.facts else {
        return if state.is_busy(Lane::Facts) {
            progress("Working out the facts", None)
        } else {
            aside("There is no tour on the board to describe.")
        };
    };
    let entries =
        lines.iter().flat_map(|(name, value)| [text("dt", "", name), text("dd", "", value)]);
    group("dl", "facts", entries.collect())
}

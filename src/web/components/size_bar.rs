//! The size, and open or closed.

use yew::prelude::*;

use super::controls::{button, checkbox, group, text};
use super::field::{number_field, typed_in};
use crate::model::Size;
use crate::state::{Action, Edit, State};

const QUICK_SIDES: [u32; 5] = [5, 8, 16, 50, 1000];

pub fn size_bar(state: &State, _: usize) -> Html {
    let size = state.problem().size();
    let pick = |side: &u32| {
        let square = Size::new(*side, *side).ok()?;
        let resize = Action::Edit(Edit::Resize(square));
        Some(button(&side.to_string(), resize).pressed(square == size).draw())
    };
    let fields = vec![
        number_field("Width", Some(size.width()), read_size),
        text("span", "times", "×"),
        number_field("Height", Some(size.height()), read_size),
    ];
    let picks: Html = QUICK_SIDES.iter().filter_map(pick).collect();
    let parts = vec![
        group("div", "pair", fields),
        html! { <div class="segments" role="group" aria-label="Quick sizes">{picks}</div> },
        checkbox("Closed", state.problem().is_closed(), Action::Edit(Edit::ToggleClosed)),
    ];
    group("div", "size-bar", parts)
}

fn read_size(_: String, is_done: bool) -> Option<Action> {
    let (width, height) = (typed_in("Width"), typed_in("Height"));
    Some(Action::Edit(Edit::TypeSize { width, height, is_done }))
}

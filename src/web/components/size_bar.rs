//! The size, and open or closed.

use yew::prelude::*;

use super::controls::{Button, Checkbox, TextField};
use super::hooks::use_page;
use crate::model::Size;
use crate::state::question::Edit;
use crate::state::{Action, Field};

const QUICK_SIDES: [u32; 5] = [5, 8, 16, 50, 1000];

#[component]
pub fn SizeBar() -> Html {
    let page = use_page();
    let state = page.state();
    let question = state.question();
    let sizes = QUICK_SIDES.into_iter().filter_map(|side| Size::new(side, side).ok());
    html! {
        <div class="size-bar">
            <div class="pair">
                <TextField field={Field::Width} label="Width" numeric=true />
                <span class="times" aria-hidden="true">{"×"}</span>
                <TextField field={Field::Height} label="Height" numeric=true />
            </div>
            <div class="segments" role="group" aria-label="Quick sizes">
                for size in sizes {
                    <Button
                        label={size.width().to_string()}
                        pressed={size == question.size()}
                        onclick={page.send(Action::Edit(Edit::Resize(size)))}
                    />
                }
            </div>
            <div class="closed">
                <Checkbox
                    label="Closed"
                    hint="A closed tour ends a knight's move from its start, so it makes a loop."
                    checked={question.is_closed()}
                    onchange={page.callback(|closed| Action::Edit(Edit::Closed(closed)))}
                />
                <small aria-hidden="true">{"makes a loop"}</small>
            </div>
        </div>
    }
}

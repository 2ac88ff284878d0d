//! The board's size and shape, and open or closed.

use yew::prelude::*;

use super::controls::{Button, Checkbox, Glyph, Icon, TextField};
use super::hooks::use_page;
use super::shapes::Shapes;
use crate::model::{Size, message};
use crate::state::question::Edit;
use crate::state::{Action, Field};

const QUICK_SIDES: [u32; 5] = [5, 8, 16, 50, 1000];

#[component]
pub fn SizeBar() -> Html {
    let (page, shows_shapes) = (use_page(), use_state(|| false));
    let state = page.state();
    let question = state.question();
    let sizes = QUICK_SIDES.into_iter().filter_map(|side| Size::new(side, side).ok());
    let (is_open, shapes) = (*shows_shapes, page.say(message!("page-shapes")));
    let toggle = move |event: MouseEvent| {
        if event.detail() < 2 {
            shows_shapes.set(!is_open);
        }
    };
    html! {
        <div class={classes!("size-bar", is_open.then_some("open"))}>
            <div class="pair">
                <TextField field={Field::Width} label={page.say(message!("page-width"))} numeric=true />
                <span class="times" aria-hidden="true">{"×"}</span>
                <TextField field={Field::Height} label={page.say(message!("page-height"))} numeric=true />
            </div>
            <div class="closed">
                <Checkbox
                    label={page.say(message!("page-closed"))}
                    hint={page.say(message!("page-closed-hint"))}
                    checked={question.is_closed()}
                    onchange={page.callback(|closed| Action::Edit(Edit::Closed(closed)))}
                />
            </div>
            <button type="button" class="shapes-button" title={shapes.clone()} aria-expanded={is_open.to_string()} onclick={toggle}>
                <Icon glyph={Glyph::SHAPES} /><span>{shapes}</span>
            </button>
            <div class="segments quick-sizes" role="group" aria-label={page.say(message!("page-quick-sizes"))}>
                for size in sizes {
                    <Button
                        label={size.width().to_string()}
                        pressed={size == question.size()}
                        onclick={page.send(Action::Edit(Edit::Resize(size)))}
                    />
                }
            </div>
            if is_open { <Shapes /> }
        </div>
    }
}

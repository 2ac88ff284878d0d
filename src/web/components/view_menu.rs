//! The small menu on the board.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDetailsElement, Node};
use yew::prelude::*;

use super::controls::{Button, Checkbox, Glyph, Icon, Select, TextField};
use super::hooks::use_page;
use super::transport::speeds;
use crate::drawing::Look;
use crate::state::view::{CameraMove, Dialog, Switch, ViewAction};
use crate::state::{Action, Field, Mode, Speed};
use crate::web::browser::{document, on};

const LOOKS: [(&str, Option<Look>); 4] = [
    ("Auto", None),
    ("Board", Some(Look::Board)),
    ("Line", Some(Look::Line)),
    ("Ink", Some(Look::Ink)),
];

#[component]
pub fn ViewMenu() -> Html {
    let (page, node) = (use_page(), use_node_ref());
    use_closing(node.clone());
    let state = page.state();
    let (appearance, view) = (state.appearance(), |action| page.send(Action::View(action)));
    let switch = |switch| page.callback(move |is_on| Action::View(ViewAction::Set(switch, is_on)));
    html! {
        <details ref={node} class="view-menu">
            <summary title="View"><Icon glyph={Glyph::VIEW} /><span class="unseen">{"View"}</span></summary>
            <div class="menu stack">
                <div class="segments" role="group" aria-label="Look">
                    for (label, look) in LOOKS {
                        <Button {label} pressed={look == appearance.look} onclick={view(ViewAction::Look(look))} />
                    }
                </div>
                <div class="row">
                    <Checkbox label="Numbers" checked={appearance.numbers} onchange={switch(Switch::Numbers)} />
                    <Checkbox label="Path" checked={appearance.path} onchange={switch(Switch::Path)} />
                    <Checkbox
                        label="From zero"
                        checked={appearance.wording.from_zero}
                        onchange={page.callback(|is_on| Action::View(ViewAction::FromZero(is_on)))}
                    />
                </div>
                if state.mode == Mode::Solve {
                    <Select<Speed>
                        label="Speed"
                        captioned=true
                        choices={[("Auto".into(), Speed::Auto)].into_iter().chain(speeds("Instant")).collect::<Vec<_>>()}
                        value={state.view.settings.tour_speed}
                        onchange={page.callback(|speed| Action::View(ViewAction::TourSpeed(speed)))}
                    />
                }
                <TextField field={Field::GoTo} label="Go to a step or square" placeholder="12, or e4" />
                <div class="row even">
                    <Button label="Zoom in" class="narrow-only" onclick={page.send(Action::Camera(CameraMove::CLOSER))} />
                    <Button label="Present" onclick={view(ViewAction::Present(true))} />
                    <Button label="Help" class="narrow-only" onclick={view(ViewAction::Dialog(Some(Dialog::Help)))} />
                </div>
            </div>
        </details>
    }
}

/// Closes a menu on Escape, and on a press anywhere else.
#[hook]
fn use_closing(menu: NodeRef) {
    use_effect_with(menu, |menu| {
        let close_if = |should: fn(&HtmlDetailsElement, &Event) -> bool| {
            let menu = menu.clone();
            move |event: &Event| {
                let menu = menu.cast::<HtmlDetailsElement>().filter(|menu| should(menu, event));
                menu.iter().for_each(|menu| menu.set_open(false));
            }
        };
        let is_outside =
            close_if(|menu, event| !menu.contains(event.target_dyn_into::<Node>().as_ref()));
        let is_escape = close_if(|_, event| {
            event.dyn_ref::<KeyboardEvent>().is_some_and(|it| it.key() == "Escape")
        });
        let listeners =
            [on(&document(), "pointerdown", is_outside), on(&document(), "keydown", is_escape)];
        || drop(listeners)
    });
}

//! The style of the tour, and the way to another.

use yew::prelude::*;

use crate::model::{Style, message};
use crate::state::Action;
use crate::state::question::Edit;
use crate::web::components::controls::{Button, Glyph, Icon};
use crate::web::components::hooks::use_page;

#[component]
pub fn Styles() -> Html {
    let page = use_page();
    let styles = [
        (Style::Spiral, Glyph::SPIRAL, message!("page-style-spiral")),
        (Style::Random, Glyph::RANDOM, message!("page-style-random")),
        (Style::Star, Glyph::STAR, message!("page-style-star")),
        (Style::FewTurns, Glyph::FEW_TURNS, message!("page-style-few-turns")),
        (Style::FewCrossings, Glyph::FEW_CROSSINGS, message!("page-style-few-crossings")),
    ];
    html! {
        <div class="styles" role="group" aria-label={page.say(message!("page-style"))}>
            for (style, glyph, name) in styles {
                <Button
                    label={page.say(&name)}
                    pressed={style == page.state().question().style()}
                    onclick={page.send(Action::Edit(Edit::Style(style)))}
                >
                    <Icon {glyph} /><span>{page.say(&name)}</span>
                </Button>
            }
        </div>
    }
}

/// These are pressed again and again, so they stand where the verdict cannot move them.
#[component]
pub fn Actions() -> Html {
    let page = use_page();
    let state = page.state();
    html! {
        <div class="row actions">
            <Button
                label={page.say(message!("page-another-tour"))}
                class="another"
                enabled={state.solve.offers_another()}
                repeats=true
                onclick={page.send(Action::Edit(Edit::AnotherTour))}
            />
            <UndoButton />
        </div>
    }
}

#[component]
pub fn UndoButton() -> Html {
    let page = use_page();
    html! {
        <Button
            label={page.say(message!("page-undo"))}
            icon={Glyph::UNDO}
            class="undo"
            enabled={page.state().can_undo()}
            repeats=true
            onclick={page.send(Action::Undo)}
        />
    }
}

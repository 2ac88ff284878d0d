//! The page as functions of the state. Callbacks only dispatch.

mod board;
mod controls;
mod field;
mod header;
mod icons;
mod key_list;
mod panels;
mod part;
mod size_bar;
mod status;
mod transport;

use web_sys::Element;
use yew::prelude::*;

use super::browser::{self, focus, pointer};
use super::store::{redraw_with, with_state};
use crate::state::State;
use part::{View, part};

#[component]
pub fn App() -> Html {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        browser::find::<Element>("#loading").as_ref().map(Element::remove);
        redraw_with(redraw);
        pointer::listen();
    });
    use_effect_with(with_state(|state| state.revision), |_| {
        browser::document().set_title(&with_state(State::title));
        key_list::show_or_hide();
        focus::rescue();
    });
    with_state(page)
}

/// Parts given only the revision stand still while a tour plays or the board is dragged.
fn page(state: &State) -> Html {
    let still = |view: View| part(view, 0, [state.revision, 0, 0, 0, 0, 0]);
    html! {
        <>
            {still(header::header)}
            <main>
                <div id="mode" role="tabpanel" aria-labelledby={header::tab_id(state.mode)}>
                    {still(size_bar::size_bar)}
                    {board::stage(state)}
                    {transport::transport(state)}
                    <div class="report">
                        {still(status::status)}
                        {panels::commentary(state)}
                    </div>
                    {transport::zoom_bar(state)}
                    {still(panels::panels)}
                </div>
                {still(status::messages)}
                {part(key_list::key_list, 0, [0; 6])}
            </main>
        </>
    }
}

//! The way out of an embedded or presented board.

use yew::prelude::*;

use crate::model::message;
use crate::state::Action;
use crate::state::view::ViewAction;
use crate::web::components::controls::{Button, Glyph, Icon};
use crate::web::components::hooks::use_page;

#[component]
pub fn BareBar() -> Html {
    let page = use_page();
    let state = page.state();
    let address = format!("{}{}", state.out.site, state.link());
    let (stop, open) = (Action::View(ViewAction::Present(false)), page.say(message!("embed-open")));
    html! {
        if state.view.is_presenting {
            <Button label={page.say(message!("present-stop"))} icon={Glyph::CLOSE} class="way-out" onclick={page.send(stop)} />
        } else {
            <a class="button symbol way-out" href={address} target="_blank" rel="noopener" aria-label={open.clone()} title={open}>
                <Icon glyph={Glyph::OPEN} />
            </a>
        }
    }
}

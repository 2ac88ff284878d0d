//! The menu beside the playback buttons: how the board is shown.

use yew::prelude::*;

use super::controls::{Button, Checkbox, Glyph, Menu, Select, TextField};
use super::hooks::use_page;
use super::language_picker::LanguagePicker;
use super::transport::speeds;
use crate::drawing::Look;
use crate::model::{Axes, message};
use crate::state::view::{CameraMove, Switch, ViewAction};
use crate::state::{Action, Field, Mode, Speed};

#[component]
pub fn ViewMenu() -> Html {
    let page = use_page();
    let state = page.state();
    let (appearance, view) = (state.appearance(), |action| page.send(Action::View(action)));
    let switch = |switch| page.callback(move |is_on| Action::View(ViewAction::Set(switch, is_on)));
    let looks = [
        (message!("page-look-auto"), None),
        (message!("page-look-board"), Some(Look::Board)),
        (message!("page-look-line"), Some(Look::Line)),
        (message!("page-look-ink"), Some(Look::Ink)),
    ];
    let namings = [
        (message!("page-axes-chess"), Axes::Chess),
        (message!("page-axes-row-col"), Axes::RowCol),
        (message!("page-axes-x-y"), Axes::XY),
    ];
    let auto_speed = (page.say(message!("page-auto-speed")).into(), Speed::Auto);
    html! {
        <Menu label={page.say(message!("page-view"))} glyph={Glyph::VIEW} class="view-menu">
            <div class="segments" role="group" aria-label={page.say(message!("page-look"))}>
                for (label, look) in looks {
                    <Button label={page.say(label)} pressed={look == appearance.look} onclick={view(ViewAction::Look(look))} />
                }
            </div>
            <div class="row switches">
                <Checkbox label={page.say(message!("page-numbers"))} checked={appearance.numbers} onchange={switch(Switch::Numbers)} />
                <Checkbox label={page.say(message!("page-path"))} checked={appearance.path} onchange={switch(Switch::Path)} />
                <Checkbox
                    label={page.say(message!("page-from-zero"))}
                    checked={appearance.wording.from_zero}
                    onchange={page.callback(|is_on| Action::View(ViewAction::FromZero(is_on)))}
                />
            </div>
            <Select<Axes>
                label={page.say(message!("page-axes"))}
                captioned=true
                choices={namings.map(|(name, axes)| (page.say(name).into(), axes)).to_vec()}
                value={appearance.wording.naming.axes}
                onchange={page.callback(|axes| Action::View(ViewAction::Axes(axes)))}
            />
            if state.mode == Mode::Solve {
                <Select<Speed>
                    label={page.say(message!("page-speed"))}
                    captioned=true
                    choices={[auto_speed].into_iter().chain(speeds(&page, message!("page-instant"))).collect::<Vec<_>>()}
                    value={state.view.settings.tour_speed}
                    onchange={page.callback(|speed| Action::View(ViewAction::TourSpeed(speed)))}
                />
            }
            <TextField
                field={Field::GoTo}
                label={page.say(message!("page-go-to"))}
                placeholder={page.say(message!("page-go-to-example", square = state.question().start()))}
            />
            <LanguagePicker />
            <div class="row even">
                <Button label={page.say(message!("page-zoom-in"))} class="narrow-only" onclick={page.send(Action::Camera(CameraMove::CLOSER))} />
                <Button label={page.say(message!("page-present"))} onclick={view(ViewAction::Present(true))} />
            </div>
        </Menu>
    }
}

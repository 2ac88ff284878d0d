//! A button that does one of the Play tab's own actions.

use yew::prelude::*;

use crate::model::Message;
use crate::state::Action;
use crate::state::play::PlayAction;
use crate::web::components::controls::{Button, Glyph};
use crate::web::components::hooks::use_page;

#[derive(PartialEq, Properties)]
pub struct PlayButtonProps {
    pub label: Message,
    pub action: PlayAction,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub icon: Option<Glyph>,
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub repeats: bool,
    /// Shown in place of the label.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn PlayButton(props: &PlayButtonProps) -> Html {
    let PlayButtonProps { ref label, action, ref class, icon, enabled, repeats, ref children } =
        *props;
    let page = use_page();
    let (label, onclick) = (page.say(label), page.send(Action::Play(action)));
    html! { <Button {label} {onclick} class={class.clone()} {icon} {enabled} {repeats} children={children.clone()} /> }
}

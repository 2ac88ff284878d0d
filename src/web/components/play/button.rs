//! A button that does one of the Play tab's own actions.

use yew::prelude::*;

use crate::state::Action;
use crate::state::play::PlayAction;
use crate::web::components::controls::Button;
use crate::web::components::hooks::use_page;

#[derive(PartialEq, Properties)]
pub struct PlayButtonProps {
    pub label: AttrValue,
    pub action: PlayAction,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or(true)]
    pub enabled: bool,
    /// Shown in place of the label.
    #[prop_or_default]
    pub children: Option<Html>,
}

#[component]
pub fn PlayButton(props: &PlayButtonProps) -> Html {
    let PlayButtonProps { label, action, class, enabled, children } = props;
    let onclick = use_page().send(Action::Play(*action));
    html! { <Button {label} {onclick} class={class.clone()} enabled={*enabled} children={children.clone()} /> }
}

//! A section that unfolds.

use yew::prelude::*;

use crate::state::Action;
use crate::state::view::{Section, ViewAction};
use crate::web::components::hooks::use_page;

#[derive(PartialEq, Properties)]
pub struct FoldProps {
    pub section: Section,
    pub title: AttrValue,
    /// What is set inside, shown beside the title.
    #[prop_or_default]
    pub brief: AttrValue,
    pub children: Html,
}

#[component]
pub fn Fold(FoldProps { section, title, brief, children }: &FoldProps) -> Html {
    let (page, section) = (use_page(), *section);
    let open = page.state().view.unfolded.contains(section);
    let dispatcher = page.dispatcher();
    let onclick = move |event: MouseEvent| {
        event.prevent_default();
        if event.detail() < 2 {
            dispatcher.act(Action::View(ViewAction::Unfold(section, !open)));
        }
    };
    html! {
        <details class="fold" {open}>
            <summary {onclick}><span>{title}</span><small>{brief}</small></summary>
            if open { <div class="stack">{children.clone()}</div> }
        </details>
    }
}

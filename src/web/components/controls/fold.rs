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
    let toggle = page.send(Action::View(ViewAction::Unfold(section, !open)));
    fold((title.clone(), brief.clone()), open, toggle, children.clone())
}

/// The same as [`Fold`], for a section that keeps for itself whether it is open.
pub fn fold(
    (title, brief): (AttrValue, AttrValue),
    open: bool,
    toggle: Callback<()>,
    inside: Html,
) -> Html {
    let onclick = move |event: MouseEvent| {
        event.prevent_default();
        if event.detail() < 2 {
            toggle.emit(());
        }
    };
    html! {
        <details class="fold" {open}>
            <summary {onclick}><span>{title}</span><small>{brief}</small></summary>
            if open { <div class="stack">{inside}</div> }
        </details>
    }
}

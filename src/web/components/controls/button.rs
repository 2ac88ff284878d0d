//! A button, with words or an icon.

use yew::prelude::*;

use super::icon::{Glyph, Icon};

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    /// Shown, unless there is an icon or there are children.
    pub label: AttrValue,
    pub onclick: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub icon: Option<Glyph>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or(true)]
    pub enabled: bool,
    /// Whether a double click counts twice. Otherwise its second half is ignored, since it would
    /// repeat the first or land on whatever has taken the button's place.
    #[prop_or_default]
    pub repeats: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let ButtonProps { label, class, icon, pressed, enabled, repeats, children, .. } = props;
    let (act, is_enabled, repeats) = (props.onclick.clone(), *enabled, *repeats);
    let onclick = move |event: MouseEvent| {
        if is_enabled && (repeats || event.detail() < 2) {
            act.emit(());
        }
    };
    let has_children = *children != Html::default();
    let name = (icon.is_some() || has_children).then(|| label.clone());
    // `disabled` would drop the keyboard's focus when Undo reaches the first move.
    html! {
        <button
            type="button"
            class={classes!(class.clone(), icon.map(|_| "symbol"))}
            aria-label={name.clone()}
            title={name}
            aria-pressed={pressed.map(|is_pressed| is_pressed.to_string())}
            aria-disabled={(!enabled).then_some("true")}
            {onclick}
        >
            if has_children {
                {children.clone()}
            } else if let Some(glyph) = *icon {
                <Icon {glyph} />
            } else {
                {label}
            }
        </button>
    }
}

//! Buttons, switches and lists. Every one is built here, which also keeps the download small.

use web_sys::HtmlSelectElement;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::icons::Icon;
use crate::state::{Action, Setting, State};
use crate::web::store::act;

pub fn send(action: Action) -> Callback<MouseEvent> {
    Callback::from(move |_| act(action.clone()))
}

pub fn flag(is_true: bool) -> &'static str {
    if is_true { "true" } else { "false" }
}

/// An element with a class and children, which is most of them.
pub fn group(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element.into()
}

pub fn text(tag: &'static str, class: &'static str, words: &str) -> Html {
    group(tag, class, vec![words.into()])
}

pub fn row(children: Vec<Html>) -> Html {
    group("div", "row", children)
}

/// A line of quiet explanation.
pub fn aside(words: &str) -> Html {
    text("p", "aside", words)
}

/// Yew matches children by their place from the last, so one that is absent must keep its place.
/// A bare `Option` does not, and the elements before it are then rebuilt and lose the focus.
pub fn maybe(html: Option<Html>) -> Html {
    html.unwrap_or_default()
}

pub fn when(holds: bool, html: Html) -> Html {
    maybe(holds.then_some(html))
}

pub struct Button {
    label: AttrValue,
    onclick: Callback<MouseEvent>,
    class: Option<&'static str>,
    icon: Option<Icon>,
    is_pressed: Option<bool>,
    is_enabled: bool,
}

pub fn button(label: &str, action: Action) -> Button {
    Button::new(label, send(action))
}

impl Button {
    pub fn new(label: &str, onclick: Callback<MouseEvent>) -> Self {
        let label = label.to_owned().into();
        Self { label, onclick, class: None, icon: None, is_pressed: None, is_enabled: true }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class: Some(class), ..self }
    }

    /// Shows an icon in place of the label.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn draw(self) -> Html {
        let Self { label, onclick, class, icon, is_pressed, is_enabled } = self;
        let name = icon.map(|_| label.clone());
        // `disabled` would drop the keyboard's focus when Undo reaches the first move.
        html! {
            <button
                type="button"
                class={class.or(icon.map(|_| "plain"))}
                aria-label={name.clone()}
                title={name}
                aria-pressed={is_pressed.map(flag)}
                aria-disabled={(!is_enabled).then_some("true")}
                onclick={is_enabled.then_some(onclick)}
            >
                {icon.map_or_else(|| label.into(), Icon::draw)}
            </button>
        }
    }
}

pub fn checkbox(label: &'static str, checked: bool, action: Action) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" {checked} onclick={send(action)} />
            <span>{label}</span>
        </label>
    }
}

pub fn setting(state: &State, label: &'static str, setting: Setting) -> Html {
    checkbox(label, state.settings.is_on(setting), Action::Toggle(setting))
}

/// A drop-down list. Each choice has its name, whether it is chosen, and what choosing it does.
pub fn choice(label: &'static str, choices: Vec<(&'static str, bool, Action)>) -> Html {
    let option = |&(name, is_chosen, _): &(&'static str, bool, Action)| {
        let mut option = VTag::new("option");
        // The attribute stops counting once the user has chosen; the property does not.
        option.add_property("selected", is_chosen);
        option.add_child(name.into());
        Html::from(option)
    };
    let options: Html = choices.iter().map(option).collect();
    let onchange = move |event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some((.., action)) = choices.get(chosen as usize) {
            act(action.clone());
        }
    };
    html! { <select aria-label={label} {onchange}>{options}</select> }
}

/// A bar that is full at 1, or that only shows activity.
pub fn progress(label: &str, fraction: Option<f32>) -> Html {
    let value = fraction.map(|fraction| ((fraction * 1000.0) as u32).to_string());
    html! { <progress aria-label={label.to_owned()} max="1000" {value} /> }
}

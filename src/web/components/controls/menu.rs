//! A button that opens a small panel over the page.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDetailsElement, HtmlElement};
use yew::prelude::*;

use super::icon::{Glyph, Icon};
use crate::web::browser::{document, find, target_within};

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub label: AttrValue,
    pub glyph: Glyph,
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Menu(MenuProps { label, glyph, class, children }: &MenuProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let listen = |name, capture, handle: fn(&HtmlDetailsElement, &Event)| {
            let (node, mut options) =
                (node.clone(), EventListenerOptions::enable_prevent_default());
            if capture {
                options.phase = gloo_events::EventListenerPhase::Capture;
            }
            EventListener::new_with_options(&document(), name, options, move |event| {
                if let Some(menu) = node.cast::<HtmlDetailsElement>().filter(|menu| menu.open()) {
                    handle(&menu, event);
                }
            })
        };
        let listeners = [
            listen("pointerdown", true, on_press),
            listen("keydown", false, on_key),
            listen("keyup", false, on_entered),
        ];
        || drop(listeners)
    });
    html! {
        <details ref={node} class={class.clone()}>
            <summary title={label}><Icon glyph={*glyph} /><span class="unseen">{label}</span></summary>
            <div class="menu">{children.clone()}</div>
        </details>
    }
}

/// A press anywhere else closes the menu. On the board, that is all it does.
fn on_press(menu: &HtmlDetailsElement, event: &Event) {
    if !menu.contains(event.target_dyn_into().as_ref()) {
        menu.set_open(false);
        if target_within(event, ".stage").is_some() {
            event.stop_propagation();
        }
    }
}

fn on_key(menu: &HtmlDetailsElement, event: &Event) {
    if is_key(event, "Escape") && !event.default_prevented() {
        close(menu);
    }
}

/// What a field has asked for is on the board, so a menu that covers the board makes way.
fn on_entered(menu: &HtmlDetailsElement, event: &Event) {
    let bounds = |element: Option<Element>| element.map(|it| it.get_bounding_client_rect());
    let panel = bounds(
        target_within(event, "[type=text]:not([aria-invalid])").and(menu.last_element_child()),
    );
    if is_key(event, "Enter")
        && let Some((panel, board)) = panel.zip(bounds(find(".stage")))
        && panel.left() < board.right()
        && panel.top() < board.bottom()
    {
        close(menu);
    }
}

fn is_key(event: &Event, key: &str) -> bool {
    event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == key)
}

fn close(menu: &HtmlDetailsElement) {
    menu.set_open(false);
    menu.first_element_child().map(|summary| summary.unchecked_into::<HtmlElement>().focus());
}

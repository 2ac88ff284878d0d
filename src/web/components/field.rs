//! A labelled text field that follows the state without disturbing what is being typed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Action, Toast};
use crate::web::browser::find;
use crate::web::store::{act, with_state};

/// Turns the text into an action, or into none. The flag says that typing is over.
pub type Reader = fn(String, bool) -> Option<Action>;

#[derive(Properties)]
struct FieldProps {
    label: &'static str,
    /// `None` leaves the text to the user.
    value: Option<String>,
    is_numeric: bool,
    read: Reader,
}

/// Any new state may call for the text to be put right.
impl PartialEq for FieldProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

pub fn text_field(label: &'static str, value: Option<String>, read: Reader) -> Html {
    html! { <Field {label} {value} is_numeric=false {read} /> }
}

pub fn number_field(label: &'static str, value: Option<u32>, read: Reader) -> Html {
    html! { <Field {label} value={value.map(|number| number.to_string())} is_numeric=true {read} /> }
}

/// What is now in the field with this label.
pub fn typed_in(label: &str) -> String {
    let input = find::<HtmlInputElement>(&format!("input[name='{label}']"));
    input.map(|input| input.value()).unwrap_or_default()
}

#[component]
fn Field(&FieldProps { label, ref value, is_numeric, read }: &FieldProps) -> Html {
    let (node, written) = (use_node_ref(), use_mut_ref(|| None));
    let (input, value) = (node.clone(), value.clone());
    use_effect(move || {
        let (Some(input), Some(value)) = (input.cast::<HtmlInputElement>(), value) else { return };
        // Refused text stays to be corrected. So do both halves of a size while either has focus.
        let is_refused = with_state(|state| matches!(state.notices.toast, Some(Toast::Alert(_))));
        let is_in_use = input.matches(":focus, .pair:focus-within *").unwrap_or(false);
        let is_new = written.replace(Some(value.clone())).as_ref() != Some(&value);
        let is_due = if is_in_use { is_new && !is_refused } else { is_new || !is_refused };
        if is_due && input.value() != value {
            input.set_value(&value);
        }
    });
    let report = move |event: &Event, is_done| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        if let Some(action) = read(text, is_done) {
            act(action);
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            report(&event, true);
        }
    };
    html! {
        <label class="field">
            <span>{label}</span>
            <input
                ref={node}
                type="text"
                name={label}
                inputmode={is_numeric.then_some("numeric")}
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                oninput={move |event: InputEvent| report(&event, false)}
                onchange={move |event: Event| report(&event, true)}
                {onkeydown}
            />
        </label>
    }
}

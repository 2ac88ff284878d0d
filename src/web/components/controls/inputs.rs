//! A check box, a drop-down list and a progress bar.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub onchange: Callback<bool>,
    /// What it means, for a tooltip and for screen readers.
    #[prop_or_default]
    pub hint: Option<AttrValue>,
}

#[component]
pub fn Checkbox(CheckboxProps { label, checked, onchange, hint }: &CheckboxProps) -> Html {
    let onchange =
        onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="check" title={hint}>
            <input type="checkbox" checked={*checked} aria-description={hint} {onchange} />
            <span>{label}</span>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps<T: PartialEq> {
    pub label: AttrValue,
    /// Each choice's name and value.
    pub choices: Vec<(AttrValue, T)>,
    pub value: T,
    pub onchange: Callback<T>,
    /// Whether the label is in sight.
    #[prop_or_default]
    pub captioned: bool,
}

#[component]
pub fn Select<T: Clone + PartialEq + 'static>(props: &SelectProps<T>) -> Html {
    let SelectProps { label, choices, value, captioned, .. } = props;
    let (node, place) = (use_node_ref(), choices.iter().position(|(_, it)| it == value));
    // The `selected` attribute stops counting once the user has chosen.
    let list = node.clone();
    use_effect(move || {
        let place = place.map_or(-1, |place| place as i32);
        list.cast::<HtmlSelectElement>().iter().for_each(|list| list.set_selected_index(place));
    });
    let (values, choose) = (choices.clone(), props.onchange.clone());
    let onchange = move |event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        values.get(chosen as usize).into_iter().for_each(|(_, value)| choose.emit(value.clone()));
    };
    html! {
        <div class="select">
            if *captioned { <span aria-hidden="true">{label}</span> }
            // A list would cut a long choice short, so its words are written over it, and can wrap.
            <div class="chooser">
                <select ref={node} aria-label={label} {onchange}>
                    for (name, _) in choices { <option>{name}</option> }
                </select>
                <span aria-hidden="true">{place.map(|place| choices[place].0.clone())}</span>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    pub label: AttrValue,
    /// Full at 1. Without it the bar only shows activity.
    #[prop_or_default]
    pub fraction: Option<f32>,
}

#[component]
pub fn ProgressBar(ProgressProps { label, fraction }: &ProgressProps) -> Html {
    let value = fraction.map(|fraction| format!("{fraction:.3}"));
    html! { <progress aria-label={label} {value} /> }
}

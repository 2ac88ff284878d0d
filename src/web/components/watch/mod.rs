//! The Watch tab's panel, and its running commentary.

mod commentary;
mod map;

use yew::prelude::*;

use super::controls::{Checkbox, Select, TextField};
use super::hooks::use_page;
use super::marks::{MarkKey, SEARCH_MARKS};
use crate::state::watch::{METHODS, WatchAction, method_name, method_rule, seed_of};
use crate::state::{Action, Field};
use crate::textbook::Method;
pub use commentary::Commentary;
use map::MapKey;

#[component]
pub fn WatchPanel() -> Html {
    let page = use_page();
    let watch = &page.state().watch;
    let challenger = if watch.method == METHODS[0] { METHODS[2] } else { METHODS[0] };
    html! {
        <div class="stack">
            <MethodChoice
                label="Method"
                method={watch.method}
                seed={(Field::Seed, "Seed")}
                onchange={page.callback(|method| Action::Watch(WatchAction::Method(method)))}
            />
            <div class="row">
                <Checkbox
                    label="Race"
                    hint="Runs a second method beside the first."
                    checked={watch.rival.is_some()}
                    onchange={page.callback(move |is_on: bool| Action::Watch(WatchAction::Rival(is_on.then_some(challenger))))}
                />
                <Checkbox
                    label="Map of starts"
                    hint="Shows how much the method backtracks from each square."
                    checked={watch.map.is_some()}
                    onchange={page.callback(|is_on| Action::Watch(WatchAction::Map(is_on)))}
                />
            </div>
            if let Some(method) = watch.rival {
                <MethodChoice
                    label="Rival"
                    {method}
                    seed={(Field::RivalSeed, "Rival's seed")}
                    onchange={page.callback(|method| Action::Watch(WatchAction::Rival(Some(method))))}
                />
            }
            <MapKey />
            <MarkKey meanings={SEARCH_MARKS} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MethodProps {
    label: &'static str,
    method: Method,
    /// The field for random ties, and its label.
    seed: (Field, &'static str),
    onchange: Callback<Method>,
}

#[component]
fn MethodChoice(&MethodProps { label, method, seed, ref onchange }: &MethodProps) -> Html {
    // The method that is chosen stands for its kind, whatever its seed or order.
    let choice = |listed| if method_name(listed) == method_name(method) { method } else { listed };
    let choices = METHODS.map(|listed| (method_name(listed).into(), choice(listed))).to_vec();
    html! {
        <div class="method">
            <div class="row">
                <Select<Method> {label} {choices} value={method} {onchange} />
                if seed_of(method).is_some() { <TextField field={seed.0} label={seed.1} numeric=true /> }
            </div>
            <p class="aside">{method_rule(method)}</p>
        </div>
    }
}

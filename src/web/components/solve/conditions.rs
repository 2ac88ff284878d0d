//! The board tools, and the conditions that they have set.

use yew::prelude::*;

use crate::model::words::{counted, grouped};
use crate::model::{Pin, Shape, Symmetry};
use crate::state::question::wording::{conditions_in_brief, pin_name};
use crate::state::question::{Edit, Tool};
use crate::state::{Action, Field};
use crate::web::components::controls::{Button, Glyph, Select, TextField};
use crate::web::components::hooks::use_page;

const TOOLS: [(Tool, &str); 4] =
    [(Tool::Start, "Start"), (Tool::End, "End"), (Tool::Holes, "Holes"), (Tool::Pins, "Pins")];
const SYMMETRIES: [Symmetry; 4] =
    [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::LeftRight, Symmetry::TopBottom];
const MOST_PINS_LISTED: usize = 100;

#[component]
pub fn Conditions() -> Html {
    let page = use_page();
    let state = page.state();
    let (question, edit) = (state.question(), |edit| page.send(Action::Edit(edit)));
    // A link may ask for a diagonal too.
    let linked = question.symmetry().filter(|symmetry| !SYMMETRIES.contains(symmetry));
    let symmetries = SYMMETRIES.into_iter().chain(linked).map(|it| (it.title().into(), Some(it)));
    let unlisted = question.pins().len().saturating_sub(MOST_PINS_LISTED);
    html! {
        <>
            <div class="segments" role="group" aria-label="What a click sets">
                for (tool, label) in TOOLS {
                    <Button {label} pressed={tool == state.tools.tool} onclick={page.send(Action::Choose(tool))} />
                }
            </div>
            <div class="row even">
                <TextField field={Field::Start} label="Start square" placeholder="any" />
                <TextField field={Field::End} label="End square" placeholder="any" />
                <TextField field={Field::PinStep} label="Step to pin" numeric=true />
            </div>
            <Select<Option<Symmetry>>
                label="Symmetry"
                captioned=true
                choices={[("None".into(), None)].into_iter().chain(symmetries).collect::<Vec<_>>()}
                value={question.symmetry()}
                onchange={page.callback(|symmetry| Action::Edit(Edit::Symmetry(symmetry)))}
            />
            <div class="row even">
                for shape in Shape::ALL { <Button label={shape.name()} onclick={edit(Edit::Cut(shape))} /> }
                <Button
                    label="Clear all"
                    enabled={!conditions_in_brief(question).is_empty()}
                    onclick={edit(Edit::ClearConditions)}
                />
            </div>
            <ul class="list">
                for &pin in question.pins().iter().take(MOST_PINS_LISTED) { <ListedPin {pin} /> }
            </ul>
            if unlisted > 0 { <p class="aside">{format!("And {}.", counted(unlisted, "more pin"))}</p> }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PinProps {
    pin: Pin,
}

#[component]
fn ListedPin(&PinProps { pin }: &PinProps) -> Html {
    let page = use_page();
    let appearance = page.state().appearance();
    html! {
        <li>
            <span>{format!("Step {} on {}", grouped(appearance.number(pin.step())), pin.square())}</span>
            <Button
                label={format!("Remove pin {}", pin_name(pin, appearance.wording.from_zero))}
                icon={Glyph::CLOSE}
                onclick={page.send(Action::Edit(Edit::RemovePin(pin)))}
            />
        </li>
    }
}

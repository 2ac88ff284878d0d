//! The board tools, and the conditions that they have set.

use yew::prelude::*;

use crate::model::{Message, Pin, Step, Symmetry, message};
use crate::state::question::wording::conditions_in_brief;
use crate::state::question::{Edit, Tool};
use crate::state::{Action, Field};
use crate::web::components::controls::{Button, Glyph, Select, TextField};
use crate::web::components::hooks::use_page;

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
    let symmetries =
        SYMMETRIES.into_iter().chain(linked).map(|it| (page.say(title(it)).into(), Some(it)));
    let unlisted = question.pins().len().saturating_sub(MOST_PINS_LISTED);
    let tools = [
        (Tool::Start, message!("page-tool-start")),
        (Tool::End, message!("page-tool-end")),
        (Tool::Holes, message!("page-tool-holes")),
        (Tool::Pins, message!("page-tool-pins")),
    ];
    html! {
        <>
            <div class="segments" role="group" aria-label={page.say(message!("page-tools"))}>
                for (tool, label) in tools {
                    <Button label={page.say(label)} pressed={tool == state.tools.tool} onclick={page.send(Action::Choose(tool))} />
                }
            </div>
            <div class="row even">
                <TextField field={Field::Start} label={page.say(message!("page-start-square"))} placeholder={page.say(message!("page-any-square"))} />
                <TextField field={Field::End} label={page.say(message!("page-end-square"))} placeholder={page.say(message!("page-any-square"))} />
                <TextField field={Field::PinStep} label={page.say(message!("page-step-to-pin"))} numeric=true />
            </div>
            <div class="row">
                <Select<Option<Symmetry>>
                    label={page.say(message!("page-symmetry"))}
                    captioned=true
                    choices={[(page.say(message!("page-no-symmetry")).into(), None)].into_iter().chain(symmetries).collect::<Vec<_>>()}
                    value={question.symmetry()}
                    onchange={page.callback(|symmetry| Action::Edit(Edit::Symmetry(symmetry)))}
                />
                <Button
                    label={page.say(message!("page-clear-all"))}
                    enabled={conditions_in_brief(question).is_some()}
                    onclick={edit(Edit::ClearConditions)}
                />
            </div>
            <ul class="list">
                for &pin in question.pins().iter().take(MOST_PINS_LISTED) { <ListedPin {pin} /> }
            </ul>
            if unlisted > 0 { <p class="aside">{page.say(message!("page-more-pins", unlisted))}</p> }
        </>
    }
}

fn title(symmetry: Symmetry) -> Message {
    match symmetry {
        Symmetry::QuarterTurn => message!("page-quarter-turn"),
        Symmetry::HalfTurn => message!("page-half-turn"),
        Symmetry::LeftRight => message!("page-left-right"),
        Symmetry::TopBottom => message!("page-top-bottom"),
        Symmetry::FallingDiagonal => message!("page-falling-diagonal"),
        Symmetry::RisingDiagonal => message!("page-rising-diagonal"),
    }
}

#[derive(PartialEq, Properties)]
struct PinProps {
    pin: Pin,
}

#[component]
fn ListedPin(&PinProps { pin }: &PinProps) -> Html {
    let page = use_page();
    let (step, square) = (Step(pin.step()), pin.square());
    html! {
        <li>
            <span>{page.say(message!("page-pin", step, square))}</span>
            <Button
                label={page.say(message!("page-remove-pin", step, square))}
                icon={Glyph::CLOSE}
                onclick={page.send(Action::Edit(Edit::RemovePin(pin)))}
            />
        </li>
    }
}

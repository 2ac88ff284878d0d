//! The verdict, in a box of one height so that nothing below it moves.

use yew::prelude::*;

use super::controls::{Button, ProgressBar};
use super::hooks::{Page, use_page};
use crate::state::{Action, Mode, Offer, Verdict};

#[component]
pub fn Status() -> Html {
    let page = use_page();
    let state = page.state();
    let Verdict { kind, headline, detail, faults, notes, fixes, offers, progress } =
        state.verdict();
    let scene = state.scene(0);
    let has_legend = state.mode != Mode::Play && scene.marks_starts() && !state.view.is_bare();
    let legend = if state.solve.starts.is_exact() { "that works" } else { "not ruled out" };
    html! {
        <div class="verdict">
            // The progress stays outside the status, whose every change is read aloud.
            <div class="words" tabindex="0" role="group" aria-label="Verdict">
                <div role="status" data-answer={kind.name()}>
                    <strong>{page.say(headline)}</strong>
                    {" "}
                    for note in notes { <p class="note">{page.say(note)}</p> }
                    <p>{page.say(detail)}</p>
                    if !faults.is_empty() {
                        <ol class="faults" aria-label="Faults">
                            for fault in faults { <li>{button(&page, fault)}</li> }
                        </ol>
                    }
                </div>
                if let Some(progress) = progress {
                    <div class="row">
                        <ProgressBar label={page.say(&progress.activity)} fraction={progress.fraction} />
                        <span class="aside">{page.say(progress.activity)}</span>
                    </div>
                }
                if has_legend {
                    <p class="aside starts">{format!("A green corner marks each start {legend}.")}</p>
                }
            </div>
            if !fixes.is_empty() {
                <div class="offers fixes" role="group" aria-label="Fixes">
                    for fix in fixes { {button(&page, fix)} }
                </div>
            }
            <div class="offers">for offer in offers { {button(&page, offer)} }</div>
        </div>
    }
}

fn button(page: &Page, Offer { label, action }: Offer<Action>) -> Html {
    html! { <Button label={page.say(label)} onclick={page.send(action)} /> }
}

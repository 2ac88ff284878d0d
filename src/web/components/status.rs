//! The verdict, which is as tall as its words.

use yew::prelude::*;

use super::controls::{Button, ProgressBar};
use super::hooks::{Page, use_page};
use crate::model::message;
use crate::state::{Action, Mode, Offer, VerdictCard};
use crate::web::browser::height::HeightMark;

#[component]
pub fn Status() -> Html {
    let (page, node) = (use_page(), use_node_ref());
    let state = page.state();
    use_effect_with((node.clone(), state.mode, state.view.is_bare()), |(node, ..)| {
        let mark = node.cast().and_then(HeightMark::new);
        || drop(mark)
    });
    let VerdictCard { kind, headline, detail, faults, notes, fixes, offers, progress } =
        state.verdict();
    let scene = state.scene(0);
    let has_legend = state.mode != Mode::Play && scene.marks_starts() && !state.view.is_bare();
    let legend = message!("page-green-corners", exact = state.solve.starts.is_exact());
    html! {
        <div ref={node} class="verdict">
            // The progress stays outside the status, whose every change is read aloud.
            <div class="words" role="group" aria-label={page.say(message!("page-verdict"))}>
                <div role="status" data-answer={kind.name()}>
                    <strong>{page.say(headline)}</strong>
                    {" "}
                    for note in notes { <p class="note">{page.say(note)}</p> }
                    <p>{page.say(detail)}</p>
                    if !faults.is_empty() {
                        <ol class="faults" aria-label={page.say(message!("page-faults"))}>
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
                    <p class="aside starts">{page.say(legend)}</p>
                }
            </div>
            if !fixes.is_empty() {
                <div class="offers fixes" role="group" aria-label={page.say(message!("page-fixes"))}>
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

//! The verdict, alerts, and what is said to screen readers alone.

use yew::prelude::*;

use super::controls::{aside, button, group, maybe, progress, row, text, when};
use super::icons::Icon;
use crate::state::{Action, State, Toast};

pub fn status(state: &State, _: usize) -> Html {
    let verdict = state.verdict();
    let faults: Html = verdict.faults.iter().map(|fault| text("li", "", fault)).collect();
    let notes: Html = verdict.notes.iter().map(|note| text("p", "note", note)).collect();
    let offers = verdict.offers.into_iter().map(|(label, action)| button(&label, action).draw());
    // Outside the status, whose every change is read aloud.
    let activity = verdict.progress.map(|(activity, fraction)| {
        row(vec![progress(&activity, fraction), text("span", "aside", &activity)])
    });
    html! {
        <>
            <div role="status" data-answer={verdict.standing.name()}>
                {text("strong", "", &verdict.headline)}
                {" "}
                {text("p", "", &verdict.detail)}
                if !verdict.faults.is_empty() {
                    <ol class="faults" tabindex="0" aria-label="Faults">{faults}</ol>
                }
                {notes}
            </div>
            {maybe(activity)}
            {row(offers.collect())}
            {prompt(state)}
        </>
    }
}

fn prompt(state: &State) -> Html {
    let Some(prompt) = state.prompt() else { return Html::default() };
    let scene = state.scene(0);
    let legend = if state.starts.is_exact() {
        "A green corner marks each start that works."
    } else {
        "A green corner marks each start not ruled out."
    };
    let has_legend = scene.marks_starts() && scene.fates.is_empty();
    group(
        "div",
        "prompt",
        vec![aside(&prompt), when(has_legend, text("p", "aside starts", legend))],
    )
}

pub fn messages(state: &State, _: usize) -> Html {
    let key = state.notices.toast_count;
    let toast = state.notices.toast.as_ref().map(|toast| {
        let (Toast::Alert(words) | Toast::Done(words)) = toast;
        let is_alert = matches!(toast, Toast::Alert(_));
        html! {
            <div {key} class={if is_alert { "toast alert" } else { "toast done" }}>
                <p role={is_alert.then_some("alert")}>{words.as_str()}</p>
                {when(is_alert, button("Dismiss", Action::Dismiss).icon(Icon::CLOSE).draw())}
            </div>
        }
    });
    html! {
        <>
            <div class="unseen" aria-live="polite">{state.notices.announcement.as_str()}</div>
            {maybe(toast)}
        </>
    }
}

//! The lesson's words, and the way through it.

use yew::prelude::*;

use crate::format::LESSON_STEPS;
use crate::model::message;
use crate::state::Action;
use crate::state::watch::WatchAction;
use crate::web::components::controls::{Button, Glyph};
use crate::web::components::hooks::use_page;

/// Nothing outside the lesson.
#[component]
pub fn Lesson() -> Html {
    let page = use_page();
    let state = page.state();
    let Some(step) = state.watch.watching.lesson else { return Html::default() };
    let open = |step| page.send(Action::Lesson(step));
    let end = page.send(Action::Watch(WatchAction::EndLesson));
    let start = state.watch.searched().start();
    html! {
        <section class="lesson">
            <div class="row">
                <h2>{page.say(message!("lesson-title", step))}</h2>
                <span class="aside">{page.say(message!("lesson-place", step, steps = LESSON_STEPS))}</span>
                <Button label={page.say(message!("lesson-end"))} icon={Glyph::CLOSE} onclick={end} />
            </div>
            if state.watch.is_on_lesson_board() {
                <p>{page.say(message!("lesson-text", step, start))}</p>
            } else {
                <p><Button label={page.say(message!("lesson-restore"))} onclick={open(step)} /></p>
            }
            <div class="row">
                <Button label={page.say(message!("lesson-back"))} enabled={step > 1} onclick={open(step - 1)} />
                <Button label={page.say(message!("lesson-next"))} class="primary" enabled={step < LESSON_STEPS} onclick={open(step + 1)} />
            </div>
        </section>
    }
}

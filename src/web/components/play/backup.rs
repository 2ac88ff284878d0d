//! Saving games, results and settings to a file, and opening one.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::model::message;
use crate::state::Action;
use crate::state::play::MOST_BACKUP_BYTES;
use crate::web::components::controls::Button;
use crate::web::components::hooks::use_page;

#[component]
pub fn Backup() -> Html {
    let page = use_page();
    let (count, dispatcher) = (page.state().play.saves.unread_count(), page.dispatcher());
    let onchange = move |event: Event| {
        let (input, dispatcher) =
            (event.target_unchecked_into::<HtmlInputElement>(), dispatcher.clone());
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                dispatcher.act(Action::OpenBackup(text_of(file).await.unwrap_or_default()));
            });
        }
        input.set_value("");
    };
    html! {
        <section>
            <h2>{page.say(message!("backup-heading"))}</h2>
            <p class="aside">{page.say(message!("backup-aside"))}</p>
            if count > 0 { <p class="set-aside">{page.say(message!("saves-set-aside", count))}</p> }
            <div class="row even">
                <Button label={page.say(message!("backup-save"))} onclick={page.send(Action::SaveBackup)} />
                <label class="button">
                    {page.say(message!("backup-open"))}
                    <input type="file" class="unseen" accept=".json,application/json" {onchange} />
                </label>
            </div>
        </section>
    }
}

/// `None` if it cannot be read, or is too large to be a file of games.
async fn text_of(file: File) -> Option<String> {
    let text = (file.size() <= MOST_BACKUP_BYTES as f64).then(|| file.text())?;
    JsFuture::from(text).await.ok()?.as_string()
}

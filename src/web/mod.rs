//! The page: Yew components over one store, and beside them all that touches the browser.

mod board;
mod browser;
mod components;
mod store;
mod worker;

use crate::model::message;
use crate::words::Wording;
use components::{App, AppProps};
use store::Store;
pub use worker::{work, work_on_files, work_on_first_tour};

/// Shows the app.
pub fn start() {
    let languages = browser::launch::languages();
    // Worded now, since a panic may come in the middle of wording something else.
    let stopped =
        Wording { language: languages.spoken, ..Wording::default() }.say(message!("app-stopped"));
    std::panic::set_hook(Box::new(move |panic| browser::show_crash(&stopped, &panic.to_string())));
    let Some(root) = browser::document().get_element_by_id("app") else { return };
    yew::Renderer::<App>::with_root_and_props(root, AppProps { store: Store::start(languages) })
        .render();
}

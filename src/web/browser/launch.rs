//! What static/start.js has ready when the app begins, and the catalogues that it fetches.

use js_sys::Promise;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Worker;

use super::dom::Dispatcher;
use crate::model::message;
use crate::state::Event;
use crate::state::view::Languages;
use crate::words::Language;

#[wasm_bindgen(js_namespace = launch)]
extern "C" {
    /// Each language's tag, and then its name.
    #[wasm_bindgen(thread_local_v2, js_name = offered)]
    static OFFERED: Vec<String>;
    #[wasm_bindgen(thread_local_v2, js_name = favourite)]
    static FAVOURITE: String;
    #[wasm_bindgen(thread_local_v2, js_name = spoken)]
    static SPOKEN: String;
    #[wasm_bindgen(thread_local_v2, js_name = catalogue)]
    static CATALOGUE: String;

    #[wasm_bindgen(js_name = fetchCatalogue)]
    fn fetch_catalogue(tag: &str) -> Promise;

    /// A worker that was started while the app was on its way.
    #[wasm_bindgen(js_name = takeWorker)]
    pub(super) fn take_worker() -> Option<Worker>;

    /// The rest of the page's module, or its address until it has come.
    #[wasm_bindgen(js_name = restOfModule)]
    pub(in crate::web) fn rest_of_module() -> JsValue;
}

/// Takes the catalogue that came with the app.
pub fn languages() -> Languages {
    let language = |tag: &String| Language::with_tag(tag).unwrap_or_default();
    let spoken = SPOKEN.with(language);
    spoken.learn(CATALOGUE.with(String::clone));
    let offered = OFFERED.with(|all| {
        all.as_chunks().0.iter().map(|[tag, name]| (language(tag), name.clone())).collect()
    });
    Languages::new(offered, FAVOURITE.with(language), spoken)
}

pub(super) fn learn(language: Language, dispatcher: Dispatcher) {
    let fetched = JsFuture::from(fetch_catalogue(language.tag()));
    spawn_local(async move {
        dispatcher.send(match fetched.await.ok().and_then(|source| source.as_string()) {
            Some(source) => {
                language.learn(source);
                Event::Learnt(language)
            }
            None => Event::Refused(message!("language-not-loaded").into()),
        });
    });
}

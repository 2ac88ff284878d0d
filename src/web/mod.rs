//! The page: Yew components, and beside them all that touches the browser.

mod browser;
mod components;
mod store;

pub use browser::worker::work;

/// Shows the app, unless this copy of the module is in a worker.
pub fn start() {
    if web_sys::window().is_none() {
        return;
    }
    std::panic::set_hook(Box::new(|panic| browser::show_crash(&panic.to_string())));
    let Some(root) = browser::document().get_element_by_id("app") else { return };
    browser::listen();
    yew::Renderer::<components::App>::with_root(root).render();
}

//! The board, or the two boards of a race.

use web_sys::Element;
use yew::prelude::*;

use super::hooks::use_frame;
use crate::state::Mode;
use crate::state::question::Tool;
use crate::web::board::{PaneContent, use_pane};
use crate::web::browser::pointer;

#[component]
pub fn Stage() -> Html {
    let (page, node) = (use_frame(), use_node_ref());
    use_effect_with((node.clone(), page.dispatcher()), |(node, dispatcher)| {
        let listening =
            node.cast::<Element>().map(|stage| pointer::listen(&stage, dispatcher.clone()));
        || drop(listening)
    });
    let state = page.state();
    let (camera, is_race) = (&state.view.camera, state.pane_count() > 1);
    let (size, is_zoomed) = (camera.viewport.size(), !camera.viewport.is_fitted());
    // Otherwise a finger on the board may scroll the page.
    let takes_drags = is_zoomed || state.tool() == Tool::Holes;
    let class = classes!(
        "stage",
        is_race.then_some("race"),
        (size.width() > size.height() * 3 / 2).then_some("wide"),
        is_zoomed.then_some("zoomed"),
        takes_drags.then_some("takes-drags"),
    );
    html! {
        <div ref={node} {class}>
            <Pane number=0 />
            if is_race { <Pane number=1 /> }
            if let Some(index) = camera.pointed { <p class="pointed">{page.say(state.scene(0).name_of(index))}</p> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PaneProps {
    number: usize,
}

#[component]
fn Pane(&PaneProps { number }: &PaneProps) -> Html {
    let page = use_frame();
    let state = page.state();
    let (scene, camera) = (state.scene(number), &state.view.camera);
    let method = state.watch.methods().nth(number).filter(|_| state.pane_count() > 1);
    let sight = PaneContent {
        viewport: camera.viewport,
        is_moving: camera.is_moving() || state.mode == Mode::Watch && state.is_running(),
        cursor: (number == 0).then_some(camera.cursor),
        pointed: camera.pointed,
        caption: method.map(|method| page.say(method).into()),
    };
    use_pane(&scene, &sight)
}

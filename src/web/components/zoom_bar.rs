//! The camera's buttons, for boards that need them.

use yew::prelude::*;

use super::controls::{Button, Glyph};
use super::hooks::{use_frame, use_page};
use crate::model::message;
use crate::state::Action;
use crate::state::view::CameraMove;

#[component]
pub fn ZoomBar() -> Html {
    let page = use_frame();
    let camera = &page.state().view.camera;
    html! {
        if camera.needs_zoom() {
            <ZoomButtons
                is_fitted={camera.viewport.is_fitted()}
                is_far={camera.is_far()}
                is_following={camera.is_following}
            />
        }
    }
}

#[derive(PartialEq, Properties)]
struct ZoomProps {
    is_fitted: bool,
    is_far: bool,
    is_following: bool,
}

#[component]
fn ZoomButtons(&ZoomProps { is_fitted, is_far, is_following }: &ZoomProps) -> Html {
    let page = use_page();
    let send = |movement| page.send(Action::Camera(movement));
    html! {
        <>
            <div class={classes!("zoom-bar", is_fitted.then_some("fitted"))}>
                <Button label={page.say(message!("page-zoom-in"))} icon={Glyph::PLUS} repeats=true onclick={send(CameraMove::CLOSER)} />
                <Button label={page.say(message!("page-zoom-out"))} icon={Glyph::MINUS} enabled={!is_fitted} repeats=true onclick={send(CameraMove::FARTHER)} />
                <Button label={page.say(message!("page-fit"))} icon={Glyph::FIT} enabled={!is_fitted} onclick={send(CameraMove::Fit)} />
                <Button label={page.say(message!("page-follow"))} icon={Glyph::FOLLOW} pressed={is_following} onclick={send(CameraMove::ToggleFollowing)} />
            </div>
            if is_far {
                <Button label={page.say(message!("page-see-moves"))} class="see-moves" onclick={send(CameraMove::SeeMoves)} />
            }
        </>
    }
}

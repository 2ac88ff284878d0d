//! Boards that are not rectangles.

use yew::prelude::*;

use super::controls::Button;
use super::hooks::use_page;
use super::tracing::TraceShape;
use crate::model::{Board, Shape, message};
use crate::state::Action;
use crate::state::question::Edit;

#[component]
pub fn Shapes() -> Html {
    let page = use_page();
    let state = page.state();
    let (board, edit) = (state.question().board(), |edit| page.send(Action::Edit(edit)));
    html! {
        <div class="shapes stack">
            <div class="row even">
                for shape in Shape::ALL { <Button label={page.say(shape)} onclick={edit(Edit::Cut(shape))} /> }
                <Button
                    label={page.say(message!("page-no-holes"))}
                    enabled={board.holes().len() > 0}
                    onclick={edit(Edit::Holes(Board::new(board.size())))}
                />
            </div>
            <TraceShape />
        </div>
    }
}

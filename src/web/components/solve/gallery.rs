//! Historic tours, as thumbnails that open on the board.

use std::rc::Rc;

use yew::prelude::*;

use crate::format::{Exhibit, gallery};
use crate::model::Tour;
use crate::state::Action;
use crate::state::solve::SolveAction;
use crate::web::board::Thumbnail;
use crate::web::components::hooks::use_page;

fn open(number: usize) -> Action {
    Action::Solve(SolveAction::OpenExhibit(number))
}

#[hook]
fn use_exhibits() -> Rc<Vec<(Exhibit, Rc<Tour>)>> {
    let shared = |exhibit: Exhibit| (exhibit.clone(), Rc::new(exhibit.tour));
    use_memo((), |()| gallery().into_iter().map(shared).collect())
}

#[component]
pub fn Gallery() -> Html {
    let (page, exhibits) = (use_page(), use_exhibits());
    let dark = page.state().view.device.is_dark;
    html! {
        <ul class="gallery">
            for (number, (exhibit, tour)) in exhibits.iter().enumerate() {
                <li>
                    <button type="button" onclick={page.send(open(number))}>
                        <Thumbnail tour={tour.clone()} {dark} />
                        <span>
                            <strong>{page.say(exhibit.title())}</strong>
                            <span>{page.say(&exhibit.remark)}</span>
                            <small>{page.say(&exhibit.source)}</small>
                        </span>
                    </button>
                </li>
            }
        </ul>
    }
}

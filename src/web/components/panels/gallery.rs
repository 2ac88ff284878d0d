//! Historic tours, as thumbnails that open on the board.

use yew::prelude::*;

use crate::drawing::{Palette, UNIT, Window, outline};
use crate::format::{self, Exhibit};
use crate::state::{Action, SolveAction, State};
use crate::web::components::board::{squares, stroke_elements};
use crate::web::components::controls::{group, send, text};
use crate::web::components::part::part;

pub fn gallery(state: &State) -> Html {
    part(exhibits, 0, [state.device.is_dark.into(), 0, 0, 0, 0, 0])
}

fn exhibits(state: &State, _: usize) -> Html {
    let entry = |(number, Exhibit { name, year, source, remark, tour })| {
        let (size, path) = (crate::model::Tour::size(&tour), tour.path());
        let steps = path.len() as u32;
        let view_box =
            format!("0 0 {} {}", size.width() as i32 * UNIT, size.height() as i32 * UNIT);
        let title = year.map_or(name.to_owned(), |year| format!("{name}, {year}"));
        let words =
            vec![text("strong", "", &title), text("span", "", remark), text("small", "", source)];
        html! {
            <li>
                <button type="button" onclick={send(Action::Solve(SolveAction::OpenExhibit(number)))}>
                    <svg viewBox={view_box} aria-hidden="true">
                        {squares(tour.problem().board(), &Window::whole(size), Palette::new(state.device.is_dark))}
                        {group("g", "line", vec![stroke_elements(outline::strokes(size, path, steps, 2..=steps))])}
                    </svg>
                    {group("span", "", words)}
                </button>
            </li>
        }
    };
    group("ul", "gallery", format::gallery().into_iter().enumerate().map(entry).collect())
}

//! Files and ranks along the edges of what is in view, as many as fit, and a caption above.

use yew::prelude::*;

use super::layers::text_element;
use crate::drawing::{Point, Viewport};
use crate::model::file_name;

pub fn labels(viewport: &Viewport, caption: Option<&str>) -> Html {
    let (size, window) = (viewport.size(), viewport.window());
    let (from, to) = viewport.visible();
    let (from, to) = (viewport.on_screen(from), viewport.on_screen(to));
    let middle =
        |line: u32| viewport.on_screen(Point::new(f64::from(line) + 0.5, f64::from(line) + 0.5));

    let letters = file_name(size.width() as u16 - 1).to_string().len() as f64;
    let every = spacing(viewport, 6.0 + 7.0 * letters * letters.sqrt());
    let files = multiples(window.columns.start, window.columns.end, every).filter_map(|file| {
        let (x, name) = (middle(file).x, file_name(file as u16).to_string());
        (from.x..=to.x).contains(&x).then(|| text_element((x as i32, to.y as i32 + 14), name))
    });

    let (lowest, highest) =
        (size.height() - window.rows.end + 1, size.height() - window.rows.start);
    let every = spacing(viewport, if size.height() > 40 { 26.0 } else { 14.0 });
    let ranks = multiples(lowest, highest + 1, every).filter_map(|rank| {
        let y = middle(size.height() - rank).y;
        let place = (from.x as i32 - 5, y as i32 + 4);
        (from.y..=to.y).contains(&y).then(|| text_element(place, rank.to_string()))
    });
    let above = (from.x.midpoint(to.x) as i32, from.y as i32 - 7);
    html! {
        <svg class="labels" aria-hidden="true">
            <g text-anchor="middle">{files.collect::<Html>()}</g>
            <g class="caption">{caption.map(|name| text_element(above, name.into()))}</g>
            <g text-anchor="end">{ranks.collect::<Html>()}</g>
        </svg>
    }
}

/// The round number of squares that puts labels at least this many pixels apart.
fn spacing(viewport: &Viewport, pixels: f64) -> u32 {
    let round = [1, 10, 100, 1000].into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
    round
        .into_iter()
        .find(|&squares| f64::from(squares) * viewport.scale() >= pixels)
        .unwrap_or(10_000)
}

fn multiples(from: u32, below: u32, of: u32) -> impl Iterator<Item = u32> {
    (from.next_multiple_of(of)..below).step_by(of as usize)
}

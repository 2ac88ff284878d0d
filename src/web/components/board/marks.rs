//! The knight and the marks on squares, which stay visible at any zoom.

use yew::prelude::*;

use super::layers::{path_element, text_element};
use crate::drawing::{Point, UNIT, glyphs};
use crate::model::Index;
use crate::state::{Mark, MarkKind, Pose, Scene, State};
use crate::web::components::controls::maybe;

const MOST_MARKS: usize = 500;
const SMALLEST_MARK_PIXELS: f64 = 12.0;
const SMALLEST_KNIGHT_PIXELS: f64 = 26.0;
const SQUARE: &str = "M-47-47h94v94h-94z";

pub fn marks(state: &State, scene: &Scene) -> Html {
    let viewport = &state.camera.viewport;
    let (size, window) = (viewport.size(), viewport.window());
    let placed = |class: &'static str, at: Point, least_pixels: f64, children: Html| {
        let (x, y) = (at.x * f64::from(UNIT), at.y * f64::from(UNIT));
        let scale = (least_pixels / viewport.scale()).max(1.0);
        html! { <g {class} transform={format!("translate({x:.1} {y:.1}) scale({scale:.2})")}>{children}</g> }
    };
    let on = |class, index: Index, children| {
        placed(class, Point::middle_of(size, index), SMALLEST_MARK_PIXELS, children)
    };
    let in_view = scene.marks.iter().filter(|mark| window.contains(mark.index)).take(MOST_MARKS);
    let marks: Html =
        in_view.map(|it| on(it.kind.class_and_meaning().0, it.index, glyph(it))).collect();
    let outline = |class, index| on(class, index, path_element(SQUARE.into(), "class", "shape"));
    let knight = scene.knight.map(|at| {
        let class = match scene.pose {
            Pose::Moving => "knight",
            Pose::Standing => "knight standing",
            Pose::Aside => "knight aside",
        };
        let figure = html! {
            <g>
                {path_element(glyphs::KNIGHT.into(), "class", "body")}
                {path_element(glyphs::KNIGHT_DETAIL.into(), "class", "detail")}
            </g>
        };
        placed(class, at, SMALLEST_KNIGHT_PIXELS, figure)
    });
    html! {
        <g class="marks">
            {marks}
            {maybe(state.camera.pointed.map(|index| outline("hover", index)))}
            {outline("cursor", state.camera.cursor)}
            {maybe(knight)}
        </g>
    }
}

fn glyph(mark: &Mark) -> Html {
    const DOT: &str = "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0";
    const DISC: &str = "M-27 0a27 27 0 1 0 54 0a27 27 0 1 0-54 0";
    const CROSS: &str = "M-22-22l44 44m0-44l-44 44";
    let shape = match mark.kind {
        MarkKind::Start => glyphs::START,
        MarkKind::End => glyphs::END,
        MarkKind::Pin | MarkKind::Fault => SQUARE,
        MarkKind::Retreat => CROSS,
        MarkKind::Move if mark.number.is_none() => DOT,
        MarkKind::Move | MarkKind::Next | MarkKind::Tried | MarkKind::Hint => DISC,
    };
    // A pin's step sits in a corner, clear of a move's count and of the number when it is reached.
    let place = if mark.kind == MarkKind::Pin { (-41, -20) } else { (0, 12) };
    let number = mark.number.map(|number| text_element(place, number.to_string()));
    html! { <>{path_element(shape.into(), "class", "shape")}{number}</> }
}

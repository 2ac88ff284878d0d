//! The close view: squares, the path and the numbers, in board units.

use std::fmt::Write;

use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::palette;
use crate::drawing::outline::{self, Stroke};
use crate::drawing::{Colour, NumberStyle, Palette, UNIT, Window, centre, glyphs};
use crate::model::{Board, Index};
use crate::state::{Grade, Scene, Setting, State};
use crate::web::components::controls::group;

const MOST_NUMBERS_AT_REST: usize = 1_200;
const MOST_NUMBERS_IN_MOTION: usize = 600;
const SMALLEST_FONT_PIXELS: f64 = 6.0;

/// A path with one more attribute: its class, fill or stroke.
pub fn path_element(data: String, name: &'static str, value: impl ToString) -> Html {
    let mut path = VTag::new("path");
    path.add_attribute("d", data);
    path.add_attribute(name, value.to_string());
    path.into()
}

pub fn text_element((x, y): (i32, i32), words: String) -> Html {
    html! { <text x={x.to_string()} y={y.to_string()}>{words}</text> }
}

pub fn stroke_elements(strokes: impl Iterator<Item = Stroke>) -> Html {
    strokes.map(|stroke| path_element(stroke.data, "stroke", stroke.colour)).collect()
}

pub fn squares(board: &Board, window: &Window, palette: &Palette) -> Html {
    let layers = [
        (outline::all_squares(window), palette.light_square),
        (outline::dark_squares(window), palette.dark_square),
        (outline::holes(board, window), palette.page),
    ];
    group("g", "squares", layers.map(|(data, fill)| path_element(data, "fill", fill)).into())
}

/// The squares, with what is known of each as a start.
pub fn ground(state: &State, pane: usize) -> Html {
    let (scene, window) = (state.scene(pane), state.camera.viewport.window());
    let size = window.size;
    let shapes = |shape: &str, includes: &dyn Fn(Index) -> bool| {
        let mut data = String::new();
        for index in window.indices().filter(|&it| includes(it) && !scene.board.is_hole(it)) {
            let (x, y) = centre(size, index);
            let _ = write!(data, "M{} {}{shape}", x - UNIT / 2, y - UNIT / 2);
        }
        data
    };
    let mut layers = vec![squares(scene.board, &window, palette(state))];
    if let Some(starts) = scene.starts.filter(|_| scene.marks_starts()) {
        let corners = shapes("h26l-26 26z", &|index| starts.allows(size.square(index)));
        layers.push(path_element(corners, "class", "starts"));
    }
    for grade in Grade::ALL.into_iter().filter(|_| !scene.fates.is_empty()) {
        let has_grade =
            |index| scene.fates.get(index as usize).is_some_and(|&it| Grade::of(it) == grade);
        let class = format!("grade-{}", grade as u8);
        layers.push(path_element(shapes("m3 3h94v94h-94z", &has_grade), "class", class));
        layers.push(path_element(shapes(grade.sign(), &has_grade), "class", "sign"));
    }
    group("g", "", layers)
}

pub fn path(state: &State, pane: usize) -> Html {
    if !state.settings.is_on(Setting::Path) {
        return Html::default();
    }
    let (scene, window) = (state.scene(pane), state.camera.viewport.window());
    let (size, path) = (window.size, scene.trail.squares);
    let ends = |step: u32| (path[step as usize - 2], path[step as usize - 1]);
    let mut steps = window.moves_of(scene.trail);
    let mut faults = String::new();
    if scene.may_have_faults {
        steps.retain(|&step| {
            let ((from, to), is_joined) = (ends(step), scene.is_joined(step));
            if is_joined && !size.is_leap(from, to) {
                faults += &outline::line(size, from, to);
            }
            is_joined && size.is_leap(from, to)
        });
    }
    let strokes = outline::strokes(size, path, scene.board.square_count(), steps.into_iter());
    let closing = scene.closes.then(|| outline::line(size, path[path.len() - 1], path[0]));
    html! {
        <g data-layer="path" class="line" stroke-width={line_width(state)}>
            {closing.map(|data| path_element(data, "class", "closing"))}
            {(!faults.is_empty()).then(|| path_element(faults, "class", "broken"))}
            {stroke_elements(strokes)}
        </g>
    }
}

/// The move that the knight is in the middle of.
pub fn leap(state: &State, scene: &Scene) -> Html {
    let (Some(&from), Some(knight), true) =
        (scene.trail.squares.last(), scene.knight, state.settings.is_on(Setting::Path))
    else {
        return Html::default();
    };
    let (x, y) = centre(scene.board.size(), from);
    let units = |squares: f64| (squares * f64::from(UNIT)) as i32;
    let data = format!("M{x} {y}L{} {}", units(knight.x), units(knight.y));
    let colour = Colour::along_tour(scene.trail.squares.len() as u32, scene.board.square_count());
    html! { <g class="line" stroke-width={line_width(state)}>{path_element(data, "stroke", colour)}</g> }
}

/// Whether the numbers in view are few enough to draw at a full frame rate.
pub fn has_room_for_numbers(state: &State) -> bool {
    let most = if state.camera.is_moving() { MOST_NUMBERS_IN_MOTION } else { MOST_NUMBERS_AT_REST };
    state.camera.viewport.window().area() <= most
}

pub fn numbers(state: &State, pane: usize) -> Html {
    let (scene, viewport) = (state.scene(pane), state.camera.viewport);
    let style = NumberStyle::up_to(state.settings.number(scene.board.square_count()));
    let window = viewport.window();
    let pixels = f64::from(style.font_size) * viewport.scale() / f64::from(UNIT);
    if pixels < SMALLEST_FONT_PIXELS || !state.settings.is_on(Setting::Numbers) {
        return Html::default();
    }
    // In the order visited, so that a new step only adds to the list.
    let mut steps: Vec<u32> = window.indices().filter_map(|it| scene.trail.step_on(it)).collect();
    steps.sort_unstable();
    let mut plates = String::new();
    let number = |step: u32| {
        let (x, y) = centre(window.size, scene.trail.squares[step as usize - 1]);
        style.add_plate(&mut plates, (x, y));
        text_element((x, y + style.baseline()), scene.number(step).to_string())
    };
    let numbers: Html = steps.into_iter().map(number).collect();
    html! {
        <>
            <g class="line" stroke-width={style.plate_width().to_string()}>
                {path_element(plates, "stroke", palette(state).plate)}
            </g>
            <g data-layer="numbers" font-size={style.font_size.to_string()}>{numbers}</g>
        </>
    }
}

/// Never much under a pixel, which would wash the colours out.
fn line_width(state: &State) -> String {
    let whole_pixels = (state.camera.viewport.scale() as i32).max(1);
    glyphs::LINE_WIDTH.max(UNIT / whole_pixels).min(30).to_string()
}

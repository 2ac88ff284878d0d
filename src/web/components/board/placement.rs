//! What markup cannot do under the Content-Security-Policy: position the board, paint its canvas.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{HtmlCanvasElement, HtmlElement};
use yew::NodeRef;

use super::{is_far, palette};
use crate::drawing::{Point, Raster};
use crate::state::{Setting, State};
use crate::web::browser::canvas::paint;
use crate::web::components::part::Version;
use crate::web::store::with_state;

/// The canvas is painted again only when this changes.
pub type Painted = Option<Version>;

/// Changes with the state, the squares in view, a doubling of the scale, and `stamp`.
pub fn version(state: &State, stamp: u32) -> Version {
    let viewport = &state.camera.viewport;
    let window = viewport.window();
    let [rows, columns] = [window.rows, window.columns].map(|span| span.start << 16 | span.end);
    [state.revision, rows, columns, viewport.scale() as u32, stride(state), stamp]
}

pub fn place(
    pane: usize,
    board: &NodeRef,
    canvas: &NodeRef,
    painted: &RefCell<Painted>,
) -> Result<(), JsValue> {
    let board: HtmlElement = board.cast().ok_or(JsValue::NULL)?;
    let canvas: HtmlCanvasElement = canvas.cast().ok_or(JsValue::NULL)?;
    with_state(|state| {
        let viewport = &state.camera.viewport;
        let (from, to) = viewport.visible();
        let corner = viewport.on_screen(from);
        set_box(&board, corner, Point::new(to.x - from.x, to.y - from.y), viewport.scale())?;
        if !is_far(state) {
            return Ok(());
        }
        let (scene, stride) = (state.scene(pane), stride(state));
        let window = Raster::aligned(viewport.window(), stride);
        let first =
            viewport.on_screen(Point::new(window.columns.start.into(), window.rows.start.into()));
        let squares = Point::new(window.columns.len() as f64, window.rows.len() as f64);
        set_box(
            &canvas,
            Point::new(first.x - corner.x, first.y - corner.y),
            squares,
            viewport.scale(),
        )?;
        let version = Some(version(state, scene.stamp));
        if painted.replace(version) == version {
            return Ok(());
        }
        let steps = if state.settings.is_on(Setting::Path) { u32::MAX } else { 0 };
        let trail = scene.trail.first(steps);
        paint(&canvas, &Raster::new(scene.board, trail, window, stride, palette(state)))
    })
}

/// Samples about one square for each pixel.
fn stride(state: &State) -> u32 {
    (1.0 / state.camera.viewport.scale()).ceil().min(10_000.0) as u32
}

fn set_box(
    element: &HtmlElement,
    corner: Point,
    squares: Point,
    scale: f64,
) -> Result<(), JsValue> {
    let style = element.style();
    // The thinnest strip still shows as a line.
    let (width, height) = ((squares.x * scale).max(1.0), (squares.y * scale).max(1.0));
    [("left", corner.x), ("top", corner.y), ("width", width), ("height", height)]
        .iter()
        .try_for_each(|(name, pixels)| style.set_property(name, &format!("{pixels:.2}px")))
}

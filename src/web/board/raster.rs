//! The canvas that stands in for the path's SVG when squares are too many.

use std::rc::Rc;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use super::placement::{Placement, use_placement};
use crate::drawing::pixels::{Image, Sampling, Texture};
use crate::drawing::{Detail, Point, Scene, Viewport};
use crate::model::{Board, Index};

/// All that the image depends on.
#[derive(Clone, PartialEq)]
struct Subject {
    sampling: Sampling,
    detail: Detail,
    board: Board,
    path: Option<PathKey>,
}

/// Tells paths apart without reading millions of squares. Another tour is in another place in
/// memory, and differs in the squares sampled; a search or a game changes the end of its path.
#[derive(Clone, PartialEq)]
struct PathKey {
    place: *const [Index],
    samples: Vec<Index>,
}

impl PathKey {
    fn of(squares: &[Index]) -> Self {
        let spread = squares.iter().step_by(squares.len() / 512 + 1);
        Self {
            place: squares,
            samples: spread.chain(squares.iter().rev().take(64)).copied().collect(),
        }
    }
}

/// The canvas, which is hidden if there is no sampling.
#[hook]
pub(super) fn use_raster(
    scene: &Scene<'_>,
    detail: &Detail,
    viewport: &Viewport,
    sampling: Option<Sampling>,
) -> Html {
    // An empty image would cost nearly as much to put on the screen as a full one.
    let has_path = scene.appearance.path && !scene.path.squares.is_empty();
    let sampling = sampling.filter(|_| has_path || scene.board.holes().len() > 0);
    let placement = sampling.as_ref().map(|Sampling { window, .. }| {
        let board = viewport.on_screen(viewport.visible().0);
        let corner = |column: u32, row: u32| {
            let Point { x, y } = viewport.on_screen(Point::new(column.into(), row.into()));
            Point::new(x - board.x, y - board.y)
        };
        let (rows, columns) = (&window.rows, &window.columns);
        Placement::between(corner(columns.start, rows.start), corner(columns.end, rows.end))
    });
    let canvas = use_placement(placement.unwrap_or_default());
    let texture = sampling.as_ref().map(|sampling| sampling.texture);
    let subject = sampling.map(|sampling| Subject {
        sampling,
        detail: *detail,
        board: scene.board.clone(),
        path: scene.appearance.path.then(|| PathKey::of(scene.path.squares)),
    });
    let image: Rc<Option<Image>> = use_memo(subject.clone(), |subject| {
        subject.as_ref().map(|subject| subject.sampling.image(scene, detail))
    });
    let node = canvas.clone();
    use_effect_with(subject, move |_| {
        if let (Some(canvas), Some(image)) = (node.cast(), &*image) {
            // A canvas that the browser has no memory for stays blank until the next change.
            let _ = paint(&canvas, image);
        }
    });
    let is_blocky = texture == Some(Texture::Mosaic { stride: 1 }) && viewport.scale() > 1.5;
    html! {
        <canvas ref={canvas} class={is_blocky.then_some("blocky")} aria-hidden="true" hidden={texture.is_none()} />
    }
}

pub(crate) fn paint(canvas: &HtmlCanvasElement, image: &Image) -> Result<(), JsValue> {
    if (canvas.width(), canvas.height()) != (image.width, image.height) {
        canvas.set_width(image.width);
        canvas.set_height(image.height);
    }
    // A view of our own memory. A copy for each frame would pile up until it was collected.
    let bytes = Clamped(bytemuck::cast_slice(&image.pixels));
    let data = ImageData::new_with_u8_clamped_array(bytes, image.width)?;
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.put_image_data(&data, 0.0, 0.0)
}

//! A scene as a small picture, for a game to choose.

use yew::prelude::*;

use super::figures::{elements, svg};
use crate::drawing::{Appearance, Detail, Layer, Look, Scene, UNIT, Window};

/// The strokes and numbers are those of a board this many pixels wide.
const PIXELS: f64 = 240.0;

pub(crate) fn miniature(scene: Scene, appearance: Appearance) -> Html {
    let appearance =
        Appearance { look: Some(Look::Board), numbers: false, path: true, ..appearance };
    let (size, scene) = (scene.board.size(), Scene { appearance, ..scene });
    let detail = Detail::new(&scene, PIXELS / f64::from(size.width().max(size.height())));
    let window = Window::whole(size);
    let layers = Layer::ALL.into_iter().map(|layer| layer.figures(&scene, &detail, &window));
    let view_box = format!("0 0 {} {}", size.width() as i32 * UNIT, size.height() as i32 * UNIT);
    svg("miniature", view_box.into(), elements(&layers.flatten().collect::<Vec<_>>()))
}

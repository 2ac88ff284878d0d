//! The layers of SVG, for the squares in view.

use std::rc::Rc;

use yew::prelude::*;

use super::figures::{Figures, in_pieces};
use crate::drawing::{Detail, Figure, Layer, Scene, Window, centre};
use crate::model::{Board, Index};

/// When the board is larger than the view, numbers come and go in blocks with this side.
const BLOCK: u32 = 6;

pub(super) struct Layers<'a> {
    pub scene: &'a Scene<'a>,
    pub detail: &'a Detail,
    pub window: Window,
}

impl Layers<'_> {
    /// Under a canvas, holes too small to hatch are left to it: there may be millions.
    pub fn ground(&self, is_under_canvas: bool) -> Html {
        if is_under_canvas && !self.detail.has_patterns() {
            let board = Board::new(self.window.size);
            let scene = Scene { grades: self.scene.grades, ..Scene::new(&board) };
            Layers { scene: &scene, detail: self.detail, window: self.window.clone() }
                .layer(Layer::Ground, 1)
        } else {
            self.layer(Layer::Ground, 1)
        }
    }

    /// A layer in pieces of so many figures.
    pub fn layer(&self, layer: Layer, piece: usize) -> Html {
        let figures = layer.figures(self.scene, self.detail, &self.window);
        html! { <g data-layer={layer.name()}>{in_pieces(figures, piece)}</g> }
    }

    pub fn numbers(&self) -> Html {
        if self.window == Window::whole(self.window.size) || !self.detail.has_numbers {
            return self.layer(Layer::Numbers, 32);
        }
        let block = |block: Window| {
            let figures: Rc<[Figure]> =
                Layer::Numbers.figures(self.scene, self.detail, &block).collect();
            html! { <Figures key={block.row(block.rows.start).start} {figures} /> }
        };
        let blocks: Html = self.window.blocks(BLOCK).map(block).collect();
        html! { <g data-layer={Layer::Numbers.name()}>{blocks}</g> }
    }

    /// The frames round the squares under the pointer and the keyboard.
    pub fn pointers(&self, pointed: Option<Index>, cursor: Option<Index>) -> Html {
        let ink = self.detail.palette.ink;
        let frame = |index: Option<Index>, class, colour, width| {
            let square = Figure::rounded_box((0, 0), (47, 47), 4).stroked(colour, width);
            let size = (self.detail.mark_size * 6 / 10).max(100);
            Some(Figure::group(centre(self.window.size, index?), size, vec![square]).classed(class))
        };
        let frames =
            [frame(cursor, "cursor", ink, 7), frame(pointed, "hover", ink.with_opacity(35), 4)];
        in_pieces(frames.into_iter().flatten(), 1)
    }
}

//! Figures as SVG elements.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::drawing::element::{Element, INHERITED};
use crate::drawing::{Figure, Shape};

#[derive(Properties, PartialEq)]
pub(super) struct FiguresProps {
    pub figures: Rc<[Figure]>,
}

/// The page is touched only when the figures differ from the last ones.
#[component]
pub(super) fn Figures(props: &FiguresProps) -> Html {
    elements(&props.figures)
}

/// In pieces of `size` figures, so that a change to one leaves the other pieces alone.
pub(super) fn in_pieces(figures: impl Iterator<Item = Figure>, size: usize) -> Html {
    let mut figures = figures.peekable();
    let mut pieces = Vec::new();
    while figures.peek().is_some() {
        let piece: Rc<[Figure]> = figures.by_ref().take(size).collect();
        pieces.push(html! { <Figures key={pieces.len()} figures={piece} /> });
    }
    pieces.into_iter().collect()
}

/// A picture that assistive technology passes over.
pub(super) fn svg(class: &'static str, view_box: AttrValue, content: Html) -> Html {
    let mut svg = VTag::new("svg");
    for (name, value) in INHERITED.into_iter().chain([("class", class), ("aria-hidden", "true")]) {
        svg.add_attribute(name, value);
    }
    svg.add_attribute("viewBox", view_box);
    svg.add_child(content);
    svg.into()
}

pub(super) fn elements(figures: &[Figure]) -> Html {
    figures.iter().enumerate().map(|(place, figure)| element(place, figure)).collect()
}

fn element(place: usize, figure: &Figure) -> Html {
    let Element { tag, attributes } = Element::of(figure);
    let mut element = VTag::new(tag);
    // Yew matches children without keys from the last, and these lists grow at the end.
    element.key = Some(place.into());
    for (name, value) in attributes {
        element.add_attribute(name, value);
    }
    match &figure.shape {
        Shape::Text { words, .. } => element.add_child(words.into()),
        Shape::Group { figures, .. } => element.add_child(elements(figures)),
        _ => {}
    }
    element.into()
}

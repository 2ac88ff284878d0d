//! Positioning an element, which markup cannot do under the Content-Security-Policy.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::drawing::Point;

/// In pixels, from the top left of the element's parent.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Placement {
    corner: Point,
    extent: Point,
}

impl Placement {
    /// The thinnest strip still shows as a line.
    pub fn between(from: Point, to: Point) -> Self {
        Self {
            corner: from,
            extent: Point::new((to.x - from.x).max(1.0), (to.y - from.y).max(1.0)),
        }
    }
}

/// Keeps the element that is given this reference in place.
#[hook]
pub(super) fn use_placement(placement: Placement) -> NodeRef {
    let node = use_node_ref();
    use_effect_with((node.clone(), placement), |(node, Placement { corner, extent })| {
        let Some(style) = node.cast::<HtmlElement>().map(|element| element.style()) else { return };
        for (name, pixels) in
            [("left", corner.x), ("top", corner.y), ("width", extent.x), ("height", extent.y)]
        {
            // Only a style that is read-only refuses.
            let _ = style.set_property(name, &format!("{pixels:.2}px"));
        }
    });
    node
}

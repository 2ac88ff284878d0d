//! One board, with its labels.

use yew::prelude::*;

use super::cells::{cell_id, cells};
use super::figures::svg;
use super::labels::{ColourBar, Labels};
use super::layers::Layers;
use super::placement::{Placement, use_placement};
use super::raster::use_raster;
use crate::drawing::pixels::Sampling;
use crate::drawing::{Detail, Layer, Pose, Scene, UNIT, Viewport};
use crate::model::{Index, message};

/// How many squares in view SVG can draw at a full frame rate: at rest, and in motion.
const MOST_SQUARES_WITH_LINES: [usize; 2] = [10_000, 1_200];
const MOST_SQUARES_WITH_NUMBERS: [usize; 2] = [3_000, 600];

/// How a scene is looked at.
pub(crate) struct PaneContent {
    pub viewport: Viewport,
    /// Whether the whole view changes on every frame, as in a drag or a fast search.
    pub is_moving: bool,
    /// The keyboard's square. A pane without one is only a picture, as the rival in a race is.
    pub cursor: Option<Index>,
    /// The square under the pointer.
    pub pointed: Option<Index>,
    /// Written above the board.
    pub caption: Option<AttrValue>,
}

/// The markup of a pane. Its `.frame` is the room that the viewport must be told of.
///
/// It is a hook because a scene is borrowed, which properties cannot be. Every part is a component
/// whose properties are what it shows, so a frame touches only the parts that have changed.
#[hook]
pub(crate) fn use_pane(scene: &Scene<'_>, sight: &PaneContent) -> Html {
    let (viewport, size) = (sight.viewport, scene.board.size());
    // The view may lag a frame behind a new board.
    let viewport = if viewport.size() == size {
        viewport
    } else {
        Viewport::opening(size, viewport.frame(), 0)
    };
    let window = viewport.window();
    let fits = |most: [usize; 2]| window.area() <= most[usize::from(sight.is_moving)];
    let (has_lines, has_room) = (fits(MOST_SQUARES_WITH_LINES), fits(MOST_SQUARES_WITH_NUMBERS));
    let detail = Detail::on_screen(scene, &viewport);
    let detail = Detail { has_numbers: detail.has_numbers && has_room, ..detail };

    let (from, to) = viewport.visible();
    let board = use_placement(Placement::between(viewport.on_screen(from), viewport.on_screen(to)));
    let sampling = (!has_lines).then(|| {
        let density = web_sys::window().map_or(1.0, |window| window.device_pixel_ratio());
        Sampling::of(&viewport, density, sight.is_moving || scene.pose == Pose::Moving)
    });
    let raster = use_raster(scene, &detail, &viewport, sampling);

    // The knight steps aside from the number that is being pointed at.
    let hides_pointed = scene.pose == Pose::Standing
        && sight.pointed.is_some()
        && sight.pointed.as_ref() == scene.path.squares.last();
    let aside = hides_pointed.then(|| Scene { pose: Pose::Aside, ..scene.clone() });
    let layers = Layers { scene: aside.as_ref().unwrap_or(scene), detail: &detail, window };
    let ViewBox { whole, at_origin, shift } = ViewBox::of(&viewport);
    let figures = html! {
        <g transform={shift.clone()}>
            <g>
                if has_lines {
                    {layers.layer(Layer::Path, 1)}
                    {layers.layer(Layer::Leap, 1)}
                }
            </g>
            <g class="marks">{layers.layer(Layer::Marks, 8)}</g>
            {layers.numbers()}
            <g class="marks">
                {layers.pointers(sight.pointed, sight.cursor)}
                {layers.layer(Layer::Knight, 1)}
            </g>
        </g>
    };
    let is_grid = sight.cursor.is_some();
    let name = if is_grid { message!("page-board") } else { message!("page-board-picture") };
    let class = classes!(
        "pane",
        viewport.is_fitted().then_some("fitted"),
        sight.caption.is_some().then_some("captioned"),
        (size.height() > 99).then_some("long-ranks"),
        ColourBar::has_room(size).then_some("barred"),
    );
    html! {
        <div {class}>
            <div class="mount">
                <Labels {viewport} naming={scene.appearance.wording.naming} caption={sight.caption.clone()} bar={ColourBar::of(scene, &detail)} />
                <div class="frame">
                    <div
                        ref={board}
                        class="board"
                        role={if is_grid { "grid" } else { "img" }}
                        aria-label={scene.appearance.wording.say(name)}
                        tabindex={is_grid.then_some("0")}
                        aria-rowcount={is_grid.then(|| size.height().to_string())}
                        aria-colcount={is_grid.then(|| size.width().to_string())}
                        aria-activedescendant={sight.cursor.map(cell_id)}
                    >
                        {svg("ground", whole, layers.ground(!has_lines))}
                        {raster}
                        {svg("figures", at_origin.clone(), figures)}
                        if let Some(cursor) = sight.cursor {
                            <svg viewBox={at_origin} role="presentation">
                                <g transform={shift} role="rowgroup">{cells(scene, cursor)}</g>
                            </svg>
                        }
                    </div>
                </div>
            </div>
        </div>
    }
}

/// What is in view, in board units.
struct ViewBox {
    whole: AttrValue,
    /// The same in two parts. Browsers lay all text out again for a new `viewBox`, but not for a
    /// new `transform`.
    at_origin: AttrValue,
    shift: AttrValue,
}

impl ViewBox {
    fn of(viewport: &Viewport) -> Self {
        let (from, to) = viewport.visible();
        let [x, y, width, height] =
            [from.x, from.y, to.x - from.x, to.y - from.y].map(|squares| squares * f64::from(UNIT));
        Self {
            whole: format!("{x:.2} {y:.2} {width:.2} {height:.2}").into(),
            at_origin: format!("0 0 {width:.2} {height:.2}").into(),
            shift: format!("translate({:.2} {:.2})", -x, -y).into(),
        }
    }
}

//! The board: layers of SVG over a canvas, sized to the part of it that is in view.

mod cells;
mod labels;
mod layers;
mod marks;
mod placement;

use yew::prelude::*;

use super::controls::{group, maybe, text, when};
use super::part::{View, part};
use crate::drawing::{Palette, Point, UNIT};
use crate::state::{Mode, State, Tool, method_name};
pub use layers::{path_element, squares, stroke_elements};

/// How many squares in view SVG can draw at a full frame rate, at rest and in motion.
const MOST_SQUARES_AT_REST: usize = 10_000;
const MOST_SQUARES_IN_MOTION: usize = 2_500;

/// Whether the tour is shown as a picture coloured by step, and not as a line.
fn is_far(state: &State) -> bool {
    let is_moving = state.camera.is_moving() || state.mode == Mode::Watch && state.is_running();
    let most = if is_moving { MOST_SQUARES_IN_MOTION } else { MOST_SQUARES_AT_REST };
    state.camera.viewport.window().area() > most
}

fn palette(state: &State) -> &'static Palette {
    Palette::new(state.device.is_dark)
}

pub fn stage(state: &State) -> Html {
    let (viewport, scene) = (state.camera.viewport, state.scene(0));
    let class = classes!(
        "stage",
        (state.pane_count() > 1).then_some("race"),
        (viewport.size().height() > 99).then_some("long-ranks"),
        // Otherwise a finger on the board may scroll the page.
        (!viewport.is_fitted() || state.editor.tool == Tool::Holes).then_some("takes-drags"),
    );
    let pointed = state.camera.pointed.map(|index| text("p", "pointed", &scene.name_of(index)));
    let is_won = state.game().is_some_and(|game| game.is_finished());
    let confetti = is_won.then(|| group("div", "confetti", vec![text("i", "", ""); 18]));
    let pane = |pane| html! { <Pane {pane} /> };
    html! {
        <div {class}>
            {pane(0)}
            {when(state.pane_count() > 1, pane(1))}
            {maybe(pointed)}
            {maybe(confetti)}
        </div>
    }
}

#[derive(Properties)]
struct PaneProps {
    pane: usize,
}

/// A pane is drawn on every frame. Its layers know when they may stand still.
impl PartialEq for PaneProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
fn Pane(&PaneProps { pane }: &PaneProps) -> Html {
    let (board, canvas) = (use_node_ref(), use_node_ref());
    let painted = use_mut_ref(|| None);
    let nodes = (board.clone(), canvas.clone());
    use_effect(move || drop(placement::place(pane, &nodes.0, &nodes.1, &painted)));
    crate::web::store::with_state(|state| draw_pane(state, pane, board, canvas))
}

fn draw_pane(state: &State, pane: usize, board: NodeRef, canvas: NodeRef) -> Html {
    let (viewport, scene) = (state.camera.viewport, state.scene(pane));
    let layer = |view: View, stamp| part(view, pane, placement::version(state, stamp));
    let near = |html| when(!is_far(state), html);
    let (from, to) = viewport.visible();
    let units = |squares: f64| squares * f64::from(UNIT);
    let extent = Point::new(units(to.x - from.x), units(to.y - from.y));
    let view_box =
        format!("{:.2} {:.2} {:.2} {:.2}", units(from.x), units(from.y), extent.x, extent.y);
    let is_main = pane == 0;
    let caption =
        state.watch.methods().nth(pane).filter(|_| state.pane_count() > 1).map(method_name);
    let cells = part(cells::cells, pane, cells::version(state, &scene));
    html! {
        <div class="pane">
            <div class="mount">
                {labels::labels(&viewport, caption)}
                <div class="frame">
                    <div
                        ref={board}
                        class="board"
                        role={if is_main { "grid" } else { "img" }}
                        aria-label={if is_main { "Board" } else { "The rival search" }}
                        tabindex={is_main.then_some("0")}
                        aria-rowcount={is_main.then(|| viewport.size().height().to_string())}
                        aria-colcount={is_main.then(|| viewport.size().width().to_string())}
                        aria-activedescendant={is_main.then(|| cells::id(state.camera.cursor))}
                    >
                        <canvas ref={canvas} aria-hidden="true" hidden={!is_far(state)} />
                        <svg viewBox={view_box.clone()} preserveAspectRatio="none" aria-hidden="true">
                            {near(layer(layers::ground, 0))}
                            {near(layer(layers::path, scene.stamp))}
                            {near(layers::leap(state, &scene))}
                            {when(layers::has_room_for_numbers(state), layer(layers::numbers, scene.stamp))}
                            {marks::marks(state, &scene)}
                        </svg>
                        if is_main {
                            <svg viewBox={view_box} preserveAspectRatio="none" role="rowgroup">{cells}</svg>
                        }
                    </div>
                </div>
            </div>
        </div>
    }
}

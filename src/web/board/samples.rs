//! Small pictures in the board's own style: for keys and the gallery.

use std::rc::Rc;

use yew::prelude::*;

use super::figures::{elements, svg};
use crate::drawing::layers::{grade_sample, mark_sample};
use crate::drawing::{Detail, Layer, Look, MarkKind, Scene, UNIT, Window};
use crate::model::{PathView, Tour};
use crate::textbook::Grade;

const ONE_SQUARE: &str = "-50 -50 100 100";

#[derive(Properties, PartialEq)]
pub(crate) struct MarkSampleProps {
    pub kind: MarkKind,
    /// A pin's step, or a move's onward count.
    #[prop_or_default]
    pub number: Option<u32>,
}

/// On a light square, which every theme has.
#[component]
pub(crate) fn MarkSample(&MarkSampleProps { kind, number }: &MarkSampleProps) -> Html {
    svg("sample mark", ONE_SQUARE.into(), elements(&mark_sample(kind, number, false)))
}

#[derive(Properties, PartialEq)]
pub(crate) struct GradeSampleProps {
    pub grade: Grade,
}

#[component]
pub(crate) fn GradeSample(&GradeSampleProps { grade }: &GradeSampleProps) -> Html {
    svg("sample", ONE_SQUARE.into(), elements(&grade_sample(grade)))
}

#[derive(Properties, PartialEq)]
pub(crate) struct ThumbnailProps {
    /// Of a small board.
    pub tour: Rc<Tour>,
    pub dark: bool,
}

/// A tour's path alone, with strokes for a picture some 80 pixels wide.
#[component]
pub(crate) fn Thumbnail(ThumbnailProps { tour, dark }: &ThumbnailProps) -> Html {
    let (problem, size) = (tour.problem(), Tour::size(tour));
    let mut scene = Scene { symmetry: problem.symmetry(), ..Scene::new(problem.board()) };
    (scene.appearance.look, scene.appearance.dark) = (Some(Look::Line), *dark);
    scene.lay(PathView { squares: tour.path(), steps: &[] });
    let detail = Detail::new(&scene, 80.0 / f64::from(size.width().max(size.height())));
    let layer = |layer: Layer| layer.figures(&scene, &detail, &Window::whole(size));
    let figures: Vec<_> = layer(Layer::Ground).chain(layer(Layer::Path)).collect();
    let view_box = format!("0 0 {} {}", size.width() as i32 * UNIT, size.height() as i32 * UNIT);
    svg("thumbnail", view_box.into(), elements(&figures))
}

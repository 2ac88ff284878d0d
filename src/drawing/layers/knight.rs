//! The knight.

use crate::drawing::{Detail, Figure, Outline, Palette, Pose, Scene, Spot, UNIT, centre};

/// Facing left, with its base.
const BODY: &str = "M 21 24 C 26 0 23 -26 0 -31 L -5 -41 L -10 -30 C -17 -27 -20 -21 -23 -15 \
    L -33 1 C -35 5 -32 9 -28 10 C -25 12 -22 11 -20 8 L -16 4 C -10 4 -4 1 -1 -4 \
    C -1 7 -16 12 -18 24 C -23 24 -25 27 -25 31 L -25 38 L 28 38 L 28 31 C 28 27 26 24 21 24 Z";
/// The eye, the nostril and the mane.
const FEATURES: &str = "M -12 -16 L -14 -14 M -26 2 L -26 3 M 4 -21 C 13 -15 16 -3 15 12";

/// The piece, about the origin.
pub(crate) fn knight(palette: &Palette) -> Vec<Figure> {
    let body = Figure::outline(Outline::glyph(BODY));
    vec![
        body.clone().stroked(palette.plate, 9),
        body.filled(palette.ink),
        Figure::outline(Outline::glyph(FEATURES)).stroked(palette.plate, 3),
    ]
}

/// The piece where the scene has it.
pub(super) fn placed(scene: &Scene, detail: &Detail) -> Option<Figure> {
    let (class, offset, percent) = match scene.pose {
        Pose::Moving => ("knight", (0, 0), 100),
        Pose::Standing => ("knight standing", (0, 0), 100),
        Pose::Aside => ("knight aside", (30, -33), 44),
    };
    let piece = Figure::group(offset, percent, knight(&detail.palette));
    let size = if detail.mark_size > 100 { detail.mark_size * 13 / 10 } else { 100 };
    Some(Figure::group(spot(scene)?, size, vec![piece]).classed(class))
}

pub(super) fn leap(scene: &Scene, detail: &Detail) -> Option<Figure> {
    let (from, to) = (centre(scene.board.size(), *scene.path.squares.last()?), spot(scene)?);
    let step = scene.step(scene.path.squares.len() as u32).saturating_add(1);
    let line = Figure::outline(Outline::line(from, to));
    (scene.appearance.path && from != to)
        .then(|| line.stroked(detail.colour_of(step), detail.line_width))
}

fn spot(scene: &Scene) -> Option<Spot> {
    let units = |squares: f64| (squares * f64::from(UNIT)).round() as i32;
    scene.knight.map(|at| (units(at.x), units(at.y)))
}

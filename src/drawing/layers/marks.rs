//! The marks on squares. They differ in shape as well as colour, and stay visible at any scale.

use super::numbers::pin_number;
use crate::drawing::{
    Colour, Detail, Figure, Look, Mark, MarkKind, Outline, Scene, Spot, UNIT, Window, centre,
};
use crate::model::{Board, Index, Size};

const ORIGIN: Spot = (0, 0);
/// Where enlarged marks overlap, more than these would hide the board and tell nothing.
const MOST_ENLARGED_MARKS_OF_A_KIND: usize = 500;

/// From the bottom up.
const KINDS: [MarkKind; 14] = {
    use MarkKind::*;
    [
        Evidence, Selected, Start, End, Missed, Fault, LastGood, Fatal, Pin, Retreat, Tried, Move,
        Next, Hint,
    ]
};

pub(super) fn marks(scene: &Scene, detail: &Detail, window: &Window) -> Vec<Figure> {
    let window = window.padded((detail.mark_size / UNIT) as u32);
    let in_view = scene.marks.iter().filter(|mark| window.contains(mark.index));
    let pins = in_view.clone().filter(|mark| mark.kind == MarkKind::Pin);
    let mut pinned: Vec<Index> = pins.map(|pin| pin.index).collect();
    pinned.sort_unstable();
    let most = if detail.mark_size > 100 { MOST_ENLARGED_MARKS_OF_A_KIND } else { usize::MAX };
    let mut figures = Vec::new();
    for kind in KINDS {
        for mark in in_view.clone().filter(|mark| mark.kind == kind).take(most) {
            let glyph = glyph(scene, detail, mark, pinned.binary_search(&mark.index).is_ok());
            let group = Figure::group(centre(window.size, mark.index), detail.mark_size, glyph);
            let is_given = matches!(kind, MarkKind::Start | MarkKind::Pin);
            let position = if is_given { 0 } else { scene.path.squares.len() as u32 };
            figures.push(group.classed(kind.name()).appearing_at(position));
        }
    }
    figures
}

/// A mark as it is on a chessboard, about the origin, for a key.
pub(crate) fn mark_sample(kind: MarkKind, number: Option<u32>, dark: bool) -> Vec<Figure> {
    let board = Board::new(Size::CHESSBOARD);
    let mut scene = Scene::new(&board);
    scene.appearance.dark = dark;
    glyph(&scene, &Detail::new(&scene, 100.0), &Mark { index: 0, kind, number }, false)
}

fn glyph(scene: &Scene, detail: &Detail, mark: &Mark, is_pinned: bool) -> Vec<Figure> {
    let palette = detail.palette;
    let frame = |colour: Colour, tint| {
        let square = Figure::rounded_box(ORIGIN, (46, 46), 8);
        square.filled(colour.with_opacity(tint)).stroked(colour, 6)
    };
    let badged = |colour, sign| {
        let sign = Figure::outline(Outline::glyph(sign)).stroked(palette.plate, 5);
        let badge = vec![Figure::circle(ORIGIN, 16).filled(colour), sign];
        vec![frame(colour, 30), Figure::group((33, -33), 100, badge)]
    };
    let has_number = is_pinned || scene.path.step_on(mark.index).is_some();
    match (mark.kind, mark.number) {
        (MarkKind::Start | MarkKind::End, _) => vec![terminus(scene, detail, mark.kind)],
        (MarkKind::Pin, step) => pin(scene, detail, mark.index, step.unwrap_or(1)),
        (MarkKind::Fault | MarkKind::Missed, _) if detail.mark_size > 100 => vec![
            Figure::circle(ORIGIN, 46).stroked(palette.plate, 34),
            Figure::circle(ORIGIN, 46).stroked(palette.bad, 16),
            Figure::circle(ORIGIN, 12).filled(palette.bad),
        ],
        (MarkKind::Fault, _) => vec![frame(palette.bad, 25)],
        (MarkKind::Missed, _) => {
            let cross = Outline::glyph("M -20 -20 L 20 20 M 20 -20 L -20 20");
            vec![frame(palette.bad, 18), Figure::outline(cross).stroked(palette.bad, 9)]
        }
        (MarkKind::LastGood, _) => badged(palette.good, "M -8 0 L -2 6 L 8 -6"),
        (MarkKind::Fatal, _) => badged(palette.bad, "M 0 -9 L 0 1 M 0 8 L 0 9"),
        (MarkKind::Selected, _) => vec![frame(palette.good, 30)],
        (MarkKind::Evidence, _) => vec![
            Figure::rounded_box(ORIGIN, (48, 48), 4).filled(palette.highlight.with_opacity(60)),
        ],
        (MarkKind::Retreat, _) => {
            let cross = Outline::glyph("M -38 -38 L 38 38 M 38 -38 L -38 38");
            vec![Figure::outline(cross).stroked(palette.bad, 11)]
        }
        (kind, Some(count)) if has_number => {
            vec![Figure::group((16, 32), 62, onward_count(detail, kind, count))]
        }
        (kind, Some(count)) => vec![Figure::group(ORIGIN, 115, onward_count(detail, kind, count))],
        (MarkKind::Hint, None) if has_number => vec![frame(palette.accent, 25)],
        (_, None) if has_number => vec![frame(palette.good, 0)],
        (MarkKind::Hint, None) => vec![
            Figure::circle(ORIGIN, 38).filled(palette.accent.with_opacity(30)),
            Figure::circle(ORIGIN, 22).filled(palette.accent),
        ],
        (_, None) => vec![Figure::circle(ORIGIN, 15).filled(palette.good)],
    }
}

/// The start is a ring and the end a box: round the number, or small and solid on a bare path.
fn terminus(scene: &Scene, detail: &Detail, kind: MarkKind) -> Figure {
    let is_start = kind == MarkKind::Start;
    let colour = detail.colour_of(if is_start { 1 } else { scene.board.square_count() });
    let shape = |reach, corner| match is_start {
        true => Figure::circle(ORIGIN, reach + 1),
        false => Figure::rounded_box(ORIGIN, (reach, reach), corner),
    };
    if detail.look == Look::Board && detail.mark_size == 100 {
        shape(39, 8).stroked(colour, 7)
    } else if detail.mark_size == 100 {
        shape(17, 3).filled(detail.palette.paper).stroked(colour, 10)
    } else {
        shape(23, 4).filled(detail.palette.paper).stroked(detail.palette.ink, 10)
    }
}

/// A solid tile with the step on it.
fn pin(scene: &Scene, detail: &Detail, index: Index, step: u32) -> Vec<Figure> {
    let (palette, lettering) = (detail.palette, detail.lettering);
    let colour = if detail.look == Look::Ink { palette.ink } else { palette.accent };
    if detail.mark_size > 100 {
        let tile = Figure::rounded_box(ORIGIN, (22, 22), 8);
        return vec![tile.filled(colour).stroked(palette.plate, 7)];
    }
    let reach = ((lettering.reach() + 7).max(30), 30);
    let tile = Figure::rounded_box(ORIGIN, reach, 11).filled(colour);
    let number = pin_number(detail, ORIGIN, scene.appearance.number(step));
    match scene.path.step_on(index).filter(|_| detail.has_numbers) {
        None => vec![tile, number],
        // The layer of numbers writes it.
        Some(position) if scene.step(position) == step => vec![tile],
        Some(_) => vec![Figure::group((-32, -33), 55, vec![tile, number])],
    }
}

/// A signpost with the number of moves that lead on. Steps are never on this shape or in green.
fn onward_count(detail: &Detail, kind: MarkKind, count: u32) -> Vec<Figure> {
    let palette = detail.palette;
    let (fill, edge, ink) = match kind {
        MarkKind::Next => (palette.good, palette.good, palette.plate),
        MarkKind::Hint => (palette.accent, palette.accent, palette.plate),
        MarkKind::Tried => (palette.plate, palette.hatching, palette.label),
        _ => (palette.plate, palette.good, palette.good),
    };
    let signpost = Outline::glyph("M -31 -20 L 16 -20 L 36 0 L 16 20 L -31 20 Z");
    let arrow = Outline::glyph("M 5 0 L 21 0 M 14 -7 L 21 0 L 14 7");
    let mut figures = vec![
        Figure::outline(signpost).filled(fill).stroked(edge, 4),
        Figure::outline(arrow).stroked(ink, 4),
        Figure::text((-13, 0), 32, true, count).filled(ink),
    ];
    if kind == MarkKind::Tried {
        figures.push(Figure::outline(Outline::line((-36, 26), (30, -26))).stroked(palette.bad, 4));
    }
    figures
}

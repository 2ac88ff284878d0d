//! The squares and the holes, with what is known of each square as a start.

use super::border::{border, hole_runs};
use crate::drawing::{Colour, Detail, Figure, Look, Outline, Scene, Spot, UNIT, Window, centre};
use crate::model::{Board, Index};
use crate::textbook::Grade;

pub(super) fn ground(scene: &Scene, detail: &Detail, window: &Window) -> Vec<Figure> {
    // The border round a mere window must fall outside it.
    let window = &window.padded(1 + detail.at_least(0, 2.0) as u32 / UNIT as u32);
    let (board, palette) = (scene.board, detail.palette);
    let has_holes = !board.hole_indices().is_empty();
    let faded = |colour| palette.paper.towards(colour, detail.chequers);
    let border = Figure::outline(border(board, window));
    let mut figures = Vec::new();

    if has_holes && detail.has_patterns() {
        let hatching = Figure::outline(hatching(board, detail, window)).classed("holes");
        figures.push(hatching.stroked(palette.hatching, detail.at_least(3, 0.8)));
    } else if has_holes && !detail.is_transparent {
        let mut all = Outline::default();
        let (rows, columns) = (&window.rows, &window.columns);
        all.add_rectangle(corner(rows.start, columns.start), corner(rows.end, columns.end));
        figures.push(Figure::outline(all).filled(palette.hole).classed("holes"));
    }
    let has_paper = detail.chequers > 0 || !detail.is_transparent;
    if has_paper {
        figures.push(border.clone().filled(faded(palette.light_square)).classed("squares"));
    }
    if detail.chequers > 0 {
        let dark = Figure::outline(dark_squares(board, window));
        figures.push(dark.filled(faded(palette.dark_square)).classed("squares"));
    }
    figures.extend(starts(scene, detail, window));
    figures.extend(grades(scene, detail, window));
    if has_holes {
        figures.push(border.stroked(palette.label, detail.at_least(4, 1.0)).classed("border"));
    } else if has_paper {
        let quiet = palette.hatching.towards(palette.page, 40);
        figures.push(border.stroked(quiet, detail.at_least(1, 1.0)).classed("border"));
    }
    figures
}

/// The top left corner of a square.
fn corner(row: u32, column: u32) -> Spot {
    (column as i32 * UNIT, row as i32 * UNIT)
}

/// Crossing stripes under the even-odd rule, which are far fewer than a box for each square.
fn dark_squares(board: &Board, window: &Window) -> Outline {
    let Window { size, rows, columns } = window;
    let mut outline = Outline::default();
    for row in rows.clone() {
        let is_striped = (size.height() - row) % 2 == 1;
        if is_striped {
            outline.add_rectangle(corner(row, columns.start), corner(row + 1, columns.end));
        }
        let holes = hole_runs(board, window, row).flatten();
        for column in holes.filter(|column| (column % 2 == 1) != is_striped) {
            outline.add_rectangle(corner(row, column), corner(row + 1, column + 1));
        }
    }
    for column in columns.clone().filter(|column| column % 2 == 1) {
        outline.add_rectangle(corner(rows.start, column), corner(rows.end, column + 1));
    }
    outline
}

/// Diagonal lines, which no move is parallel to, and which print in black and white.
fn hatching(board: &Board, detail: &Detail, window: &Window) -> Outline {
    let spacing = if detail.scale < 24.0 { UNIT / 2 } else { UNIT / 4 };
    let mut outline = Outline::default();
    for row in window.rows.clone() {
        for run in hole_runs(board, window, row) {
            let ((left, top), (right, bottom)) = (corner(row, run.start), corner(row + 1, run.end));
            for x in (left + spacing..right + UNIT).step_by(spacing as usize) {
                let (upper, lower) = (x.min(right), (x - UNIT).max(left));
                outline.add_line((upper, top + x - upper), (lower, bottom + x - UNIT - lower));
            }
        }
    }
    outline
}

/// A copy of a glyph on each playable square that `includes` picks.
fn stamped(
    board: &Board,
    window: &Window,
    glyph: &str,
    includes: &dyn Fn(Index) -> bool,
) -> Figure {
    let (glyph, mut outline) = (Outline::glyph(glyph), Outline::default());
    for index in window.indices().filter(|&index| includes(index) && !board.is_hole(index)) {
        outline.add_copy(&glyph, centre(window.size, index));
    }
    Figure::outline(outline)
}

/// A corner on each square that a tour can start from. They would spoil a bare path.
fn starts(scene: &Scene, detail: &Detail, window: &Window) -> Option<Figure> {
    let has_room = detail.look == Look::Board || scene.path.squares.is_empty();
    let starts = scene.starts.filter(|_| has_room && detail.has_patterns())?;
    let allows = |index| starts.allows(window.size.square(index));
    scene.marks_starts().then(|| {
        let corners = stamped(scene.board, window, "M -50 -50 L -24 -50 L -50 -24 Z", &allows);
        corners.filled(detail.palette.good).classed("starts")
    })
}

const TILE: &str = "M -47 -47 L 47 -47 L 47 47 L -47 47 Z";
const SIGN_COLOUR: Colour = Colour::hex(0x26231f);
const SIGN_WIDTH: i32 = 8;

fn grades(scene: &Scene, detail: &Detail, window: &Window) -> Vec<Figure> {
    let mut figures = Vec::new();
    for grade in Grade::ALL.into_iter().filter(|_| !scene.grades.is_empty()) {
        let has_grade = |index| scene.grades.get(index as usize) == Some(&grade);
        let (colour, sign) = colour_and_sign(grade);
        figures
            .push(stamped(scene.board, window, TILE, &has_grade).filled(colour).classed("grade"));
        if detail.scale >= 12.0 {
            let signs = stamped(scene.board, window, sign, &has_grade);
            figures.push(signs.stroked(SIGN_COLOUR, SIGN_WIDTH).classed("sign"));
        }
    }
    figures
}

/// One square of a grade, about the origin, for a legend.
pub(crate) fn grade_sample(grade: Grade) -> Vec<Figure> {
    let (colour, sign) = colour_and_sign(grade);
    vec![
        Figure::outline(Outline::glyph(TILE)).filled(colour),
        Figure::outline(Outline::glyph(sign)).stroked(SIGN_COLOUR, SIGN_WIDTH),
    ]
}

/// From blue to orange as backtracking grows, with a sign so that colour is not all that differs.
fn colour_and_sign(grade: Grade) -> (Colour, &'static str) {
    let (colour, sign) = match grade {
        Grade::Straight => (0x7cc1e8, "M -14 1 L -4 11 L 15 -11"),
        Grade::Few => (0xf3e39b, "M 0 0 L 1 0"),
        Grade::Many => (0xf2b366, "M -9 0 L -8 0 M 9 0 L 10 0"),
        Grade::Vast => (0xe8825a, "M -18 0 L -17 0 M 0 0 L 1 0 M 18 0 L 19 0"),
        Grade::GaveUp => {
            (0xc3a9de, "M -11 -12 C -11 -26 11 -26 11 -12 C 11 -3 0 -4 0 6 M 0 20 L 0 21")
        }
        Grade::Impossible => (0x9a968e, "M -12 -12 L 12 12 M 12 -12 L -12 12"),
    };
    (Colour::hex(colour), sign)
}

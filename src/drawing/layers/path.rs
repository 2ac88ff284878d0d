//! The tour's line.

use std::iter;

use crate::drawing::{Detail, Figure, Look, Outline, Scene, Spot, Window, centre};

/// Browsers repaint a whole path when any of it changes, so a growing line must be in pieces.
const MOST_MOVES_A_STROKE: u32 = 256;
/// XML readers refuse an attribute of more than 10 MB.
const MOST_MOVES_UNBROKEN: u32 = 1_000_000;
/// Neighbouring levels of colour share a stroke.
const LEVELS_A_BAND: u8 = 4;
/// A text of random squares has as many wrong moves as squares, each across the whole board.
const MOST_BROKEN_MOVES: usize = 1_000;

pub(super) fn path<'a>(
    scene: &'a Scene,
    detail: &'a Detail,
    window: &Window,
) -> Box<dyn Iterator<Item = Figure> + 'a> {
    if !scene.appearance.path {
        return Box::new(iter::empty());
    }
    let is_sound = move |&position: &u32| {
        !scene.may_have_faults || scene.is_joined(position) && is_leap(scene, position)
    };
    let strokes = strokes(scene, detail, window.arrivals(scene.path).filter(is_sound));
    let closing = closing(scene, detail).filter(|_| !detail.is_unbroken);
    Box::new(closing.into_iter().chain(strokes).chain(broken(scene, detail, window)))
}

fn is_leap(scene: &Scene, position: u32) -> bool {
    let squares = &scene.path.squares[position as usize - 2..];
    scene.board.size().is_leap(squares[0], squares[1])
}

/// The middle of the path's `position`th square.
fn spot(scene: &Scene, position: u32) -> Spot {
    centre(scene.board.size(), scene.path.squares[position as usize - 1])
}

/// The moves that arrive at `positions`, which ascend from 2, in runs of one colour.
fn strokes(
    scene: &Scene,
    detail: &Detail,
    positions: impl Iterator<Item = u32>,
) -> impl Iterator<Item = Figure> {
    let band = |position| match detail.look {
        Look::Ink => 0,
        _ => detail.colouring.level(scene.step(position)) / LEVELS_A_BAND,
    };
    let most_moves = if detail.is_unbroken { MOST_MOVES_UNBROKEN } else { MOST_MOVES_A_STROKE };
    let mut positions = positions.peekable();
    iter::from_fn(move || {
        let first = *positions.peek()?;
        let (mut outline, mut last, mut moves) = (Outline::default(), first, 0);
        while moves < most_moves
            && let Some(position) = positions.next_if(|&position| band(position) == band(first))
        {
            outline.add_line(spot(scene, position - 1), spot(scene, position));
            (last, moves) = (position, moves + 1);
        }
        if detail.is_unbroken && scene.closes && positions.peek().is_none() {
            outline.add_line(spot(scene, last), spot(scene, 1));
        }
        let colour = detail.colour_at(band(first) * LEVELS_A_BAND);
        let stroke = Figure::outline(outline).stroked(colour, detail.line_width);
        Some(Figure { during: first - 1..last, ..stroke })
    })
}

/// Dotted among numbers, where it is no step. In a bare or symmetric picture a gap would be a flaw.
fn closing(scene: &Scene, detail: &Detail) -> Option<Figure> {
    let last = scene.path.squares.len() as u32;
    let line = scene.closes.then(|| Outline::line(spot(scene, last), spot(scene, 1)))?;
    let (line, width) = (Figure::outline(line).classed("closing"), detail.line_width);
    let line = if detail.look == Look::Board && !detail.colouring.repeats() {
        line.stroked(detail.palette.ink, width).dashed(1, 2 * width)
    } else {
        let level = detail.colouring.level(last + 1);
        line.stroked(detail.colour_at(level - level % LEVELS_A_BAND), width)
    };
    Some(line.appearing_at(last))
}

/// The moves that are not a knight's.
fn broken(scene: &Scene, detail: &Detail, window: &Window) -> Option<Figure> {
    if !scene.may_have_faults {
        return None;
    }
    let is_broken = |&position: &u32| scene.is_joined(position) && !is_leap(scene, position);
    let mut outline = Outline::default();
    for position in window.arrivals(scene.path).filter(is_broken).take(MOST_BROKEN_MOVES) {
        outline.add_line(spot(scene, position - 1), spot(scene, position));
    }
    let width = detail.mark_size * 9 / 100;
    let line = Figure::outline(outline).stroked(detail.palette.bad, width).classed("broken");
    let line = line.dashed(2 * width, 2 * width).appearing_at(scene.path.squares.len() as u32);
    (!line.is_empty()).then_some(line)
}

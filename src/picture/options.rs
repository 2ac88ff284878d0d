//! The library's pictures of a tour or a puzzle.

use std::io::{self, Write};

use super::export::PictureExport;
use super::format::PictureFormat;
use super::snapshot::Picture;
use crate::drawing::{Appearance, Look, MarkKind, Scene};
use crate::model::{Index, PathView, Problem, Tour};

/// What [`write_svg`] and [`write_tikz`] draw. The default is a light picture whose look suits the
/// size of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct SvgOptions {
    look: Option<Look>,
    from_zero: bool,
}

impl SvgOptions {
    /// Numbers the start 0 and not 1.
    pub fn with_from_zero(self, from_zero: bool) -> Self {
        Self { from_zero, ..self }
    }

    /// Draws in this look, or with `None` in the one that suits the size of the board.
    pub fn with_look(self, look: impl Into<Option<Look>>) -> Self {
        Self { look: look.into(), ..self }
    }

    fn appearance(self) -> Appearance {
        let wording = crate::words::Wording { from_zero: self.from_zero, ..Default::default() };
        Appearance { look: self.look, wording, ..Appearance::default() }
    }
}

/// Writes a picture of the tour that needs no other file. Memory use does not grow with the path.
///
/// ```
/// use knights_tour::{Board, Look, Size, Square, SvgOptions, Tour, write_svg};
///
/// let squares = Square::parse_list("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1")?;
/// let tour = Tour::new(Board::new(Size::new(4, 3)?).into(), squares)?;
/// let mut svg = Vec::new();
/// write_svg(&mut svg, &tour, SvgOptions::default().with_look(Look::Ink))?;
/// assert!(svg.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_svg(out: &mut dyn Write, tour: &Tour, options: SvgOptions) -> io::Result<()> {
    write(out, &tour_scene(tour, options.appearance()), PictureFormat::Svg)
}

/// Writes the tour as a `tikzpicture` for LaTeX.
///
/// A board of more than 10,000 squares is refused before anything is written, with
/// [`io::ErrorKind::InvalidInput`] and a message that names the limit.
pub fn write_tikz(out: &mut dyn Write, tour: &Tour, options: SvgOptions) -> io::Result<()> {
    write(out, &tour_scene(tour, options.appearance()), PictureFormat::Tikz)
}

/// Writes the board as SVG with no path: the start, the end and the pins are numbered clues.
pub fn write_puzzle_svg(
    out: &mut dyn Write,
    puzzle: &Problem,
    options: SvgOptions,
) -> io::Result<()> {
    write(out, &puzzle_scene(puzzle, options.appearance()), PictureFormat::Svg)
}

/// The start, the end and the pins as numbered clues.
pub(crate) fn puzzle_scene(puzzle: &Problem, appearance: Appearance) -> Scene<'_> {
    let mut scene = Scene { appearance, ..Scene::new(puzzle.board()) };
    let size = puzzle.size();
    let start = puzzle.chosen_start().map(|start| (size.index(start), 1));
    let others = puzzle.required_steps().map(|pin| (size.index(pin.square()), pin.step()));
    let mut clues: Vec<_> = start.into_iter().chain(others).collect();
    clues.sort_unstable();
    clues.dedup();
    for (index, step) in clues {
        scene.mark(MarkKind::Pin, index, Some(step));
    }
    scene
}

pub(crate) fn tour_scene(tour: &Tour, appearance: Appearance) -> Scene<'_> {
    Scene {
        symmetry: tour.problem().symmetry(),
        ..path_scene(tour.problem(), tour.path(), appearance)
    }
}

/// A legal path of at least one square, finished or not.
pub(crate) fn path_scene<'a>(
    problem: &'a Problem,
    path: &'a [Index],
    appearance: Appearance,
) -> Scene<'a> {
    let mut scene = Scene { appearance, ..Scene::new(problem.board()) };
    scene.mark(MarkKind::Start, path[0], None);
    scene.mark_conditions(problem, false);
    scene.lay(PathView { squares: path, steps: &[] });
    scene
}

fn write(out: &mut dyn Write, scene: &Scene, format: PictureFormat) -> io::Result<()> {
    let export = PictureExport::from(format);
    Ok(export.write(out, &Picture::of(scene), scene.path.squares, &mut |_, _| {})?)
}

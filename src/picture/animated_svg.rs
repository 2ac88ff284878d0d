//! SVG in which the path is drawn again and again. A viewer that does not animate shows it whole.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::layout::Layout;
use super::svg;
use crate::drawing::element::Element;
use crate::drawing::layers::knight;
use crate::drawing::{Figure, Scene, centre};

/// The path is drawn in the first five sixths of each round, and then stands.
const ROUND: &str = r#"dur="12s" repeatCount="indefinite""#;
const DRAWING: f64 = 5.0 / 6.0;
/// A knight's move is √5 squares long.
const MOVE_LENGTH: u32 = 224;

pub(super) fn write(out: &mut dyn Write, layout: &Layout, scene: &Scene) -> io::Result<()> {
    let length = scene.path.squares.len() as u32;
    if length < 2 {
        return svg::write(out, layout, scene);
    }
    // The moving knight takes the place of a standing one.
    let scene = &Scene { knight: None, ..scene.clone() };
    let time = |position: u32| f64::from(position - 1) / f64::from(length - 1) * DRAWING;
    let animate = |figure: &Figure, element: &mut Element| {
        let (during, mut inside) = (&figure.during, String::new());
        if during.start > 1 {
            inside += &appearance(time(during.start));
        }
        if !during.is_empty() {
            let dash = during.len() as u32 * MOVE_LENGTH;
            let (from, to) = (time(during.start), time(during.end));
            element.set("stroke-dasharray", &dash);
            let _ = write!(
                inside,
                r#"<animate attributeName="stroke-dashoffset" values="{dash};{dash};0;0" keyTimes="0;{from:.5};{to:.5};1" {ROUND}/>"#
            );
        }
        inside
    };
    let detail = svg::detail(layout, scene);
    svg::write_open(out, layout, scene, &detail, &animate)?;

    write!(out, r#"<g opacity="0"><animate attributeName="opacity" calcMode="discrete""#)?;
    writeln!(out, r#" values="1;0" keyTimes="0;{DRAWING:.5}" {ROUND}/>"#)?;
    write!(out, r#"<animateMotion calcMode="linear" keyPoints="0;1;1""#)?;
    write!(out, r#" keyTimes="0;{DRAWING:.5};1" {ROUND} path="M"#)?;
    for &index in scene.path.squares {
        let (x, y) = centre(layout.size(), index);
        write!(out, " {x} {y}")?;
    }
    writeln!(out, r#""/>"#)?;
    let piece = Figure::group((0, 0), detail.mark_size, knight(&detail.palette));
    svg::write_figure(out, &piece, &animate)?;
    writeln!(out, "</g>")?;
    svg::write_close(out)
}

/// Hides an element until a share of each round.
fn appearance(time: f64) -> String {
    format!(
        r#"<animate attributeName="visibility" calcMode="discrete" values="hidden;visible" keyTimes="0;{time:.5}" {ROUND}/>"#
    )
}

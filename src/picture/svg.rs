//! A picture as SVG that needs no other file.

use std::io::{self, Write};

use super::layout::{Layout, layers, title};
use crate::drawing::element::{Element, Hundredths, INHERITED};
use crate::drawing::{Detail, Figure, Look, Scene, Shape, UNIT, Window};

/// Makes an element move: it may set attributes, and gives the markup to put inside it.
pub(super) type Animate<'a> = &'a dyn Fn(&Figure, &mut Element) -> String;

pub(super) fn write(out: &mut dyn Write, layout: &Layout, scene: &Scene) -> io::Result<()> {
    let detail = detail(layout, scene);
    let detail = Detail { is_unbroken: detail.look == Look::Ink, ..detail };
    write_open(out, layout, scene, &detail, &|_, _| String::new())?;
    write_close(out)
}

pub(super) fn write_close(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "</g>\n</svg>")
}

/// The width and height that the file asks to be shown at.
pub(super) fn pixel_size(layout: &Layout) -> (u32, u32) {
    let pixels =
        |units| ((f64::from(units) * scale(layout) / f64::from(UNIT)).round() as u32).max(1);
    (pixels(layout.extent().0), pixels(layout.extent().1))
}

fn scale(layout: &Layout) -> f64 {
    // Some viewers refuse a side of more than 32,767 pixels.
    layout.natural_scale(4_000.0, 32_000.0)
}

pub(super) fn detail(layout: &Layout, scene: &Scene) -> Detail {
    layout.detail(scene, scale(layout))
}

/// For XML's text, or an attribute in double quotes.
pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

/// All but the closing tags.
pub(super) fn write_open(
    out: &mut dyn Write,
    layout: &Layout,
    scene: &Scene,
    detail: &Detail,
    animate: Animate,
) -> io::Result<()> {
    let (margin, (width, height)) = (layout.margin, layout.extent());
    let [across, down] = match layout.millimetres() {
        Some((across, down)) => {
            [across, down].map(|it| format!("{}mm", Hundredths((it * 100.0).ceil() as i32)))
        }
        None => <[u32; 2]>::from(pixel_size(layout)).map(|pixels| pixels.to_string()),
    };
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}""#)?;
    writeln!(out, r#" viewBox="-{margin} -{margin} {width} {height}">"#)?;
    writeln!(out, "<title>{}</title>", escaped(&scene.appearance.wording.say(title(scene))))?;
    write!(out, r#"<g font-family="Helvetica, Arial, sans-serif""#)?;
    INHERITED.iter().try_for_each(|(name, value)| write!(out, r#" {name}="{value}""#))?;
    writeln!(out, ">")?;
    write_layer(out, "backdrop", &mut layout.backdrop(detail).into_iter(), animate)?;
    for layer in layers(scene, detail) {
        let mut figures = layer.figures(scene, detail, &Window::whole(layout.size()));
        write_layer(out, layer.name(), &mut figures, animate)?;
    }
    Ok(())
}

fn write_layer(
    out: &mut dyn Write,
    name: &str,
    figures: &mut dyn Iterator<Item = Figure>,
    animate: Animate,
) -> io::Result<()> {
    let mut figures = figures.peekable();
    if figures.peek().is_none() {
        return Ok(());
    }
    writeln!(out, r#"<g data-layer="{name}">"#)?;
    figures.try_for_each(|figure| write_figure(out, &figure, animate))?;
    writeln!(out, "</g>")
}

pub(super) fn write_figure(
    out: &mut dyn Write,
    figure: &Figure,
    animate: Animate,
) -> io::Result<()> {
    let mut element = Element::of(figure);
    let inside = animate(figure, &mut element);
    let Element { tag, attributes } = element;
    write!(out, "<{tag}")?;
    attributes.iter().try_for_each(|(name, value)| write!(out, r#" {name}="{value}""#))?;
    match &figure.shape {
        Shape::Text { words, .. } => writeln!(out, ">{words}{inside}</text>"),
        Shape::Group { figures, .. } => {
            writeln!(out, ">{inside}")?;
            figures.iter().try_for_each(|figure| write_figure(out, figure, animate))?;
            writeln!(out, "</g>")
        }
        _ if inside.is_empty() => writeln!(out, "/>"),
        _ => writeln!(out, ">{inside}</{tag}>"),
    }
}

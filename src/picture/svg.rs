//! A picture as SVG that needs no other file.

use std::io::{self, Write};

use super::sheet::{Sheet, title};
use crate::drawing::element::{Element, INHERITED};
use crate::drawing::{Detail, Figure, Layer, Scene, Shape, UNIT, Window};

/// Makes an element move: it may set attributes, and gives the markup to put inside it.
pub(super) type Animate<'a> = &'a dyn Fn(&Figure, &mut Element) -> String;

pub(super) fn write(out: &mut dyn Write, sheet: &Sheet, scene: &Scene) -> io::Result<()> {
    write_open(out, sheet, scene, &|_, _| String::new())?;
    write_close(out)
}

pub(super) fn write_close(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "</g>\n</svg>")
}

/// The width and height that the file asks to be shown at.
pub(super) fn pixel_size(sheet: &Sheet) -> (u32, u32) {
    let pixels =
        |units| ((f64::from(units) * scale(sheet) / f64::from(UNIT)).round() as u32).max(1);
    (pixels(sheet.extent().0), pixels(sheet.extent().1))
}

fn scale(sheet: &Sheet) -> f64 {
    // Some viewers refuse a side of more than 32,767 pixels.
    sheet.natural_scale(4_000.0, 32_000.0)
}

/// All but the closing tags. Gives the rules that it drew by.
pub(super) fn write_open(
    out: &mut dyn Write,
    sheet: &Sheet,
    scene: &Scene,
    animate: Animate,
) -> io::Result<Detail> {
    let ((across, down), (width, height)) = (pixel_size(sheet), sheet.extent());
    let (margin, detail) = (sheet.margin, sheet.detail(scene, scale(sheet)));
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}""#)?;
    writeln!(out, r#" viewBox="-{margin} -{margin} {width} {height}">"#)?;
    writeln!(out, "<title>{}</title>", title(scene))?;
    write!(out, r#"<g font-family="Helvetica, Arial, sans-serif""#)?;
    INHERITED.iter().try_for_each(|(name, value)| write!(out, r#" {name}="{value}""#))?;
    writeln!(out, ">")?;
    write_layer(out, "backdrop", &mut sheet.backdrop(&detail).into_iter(), animate)?;
    for layer in Layer::ALL {
        let mut figures = layer.figures(scene, &detail, &Window::whole(sheet.size()));
        write_layer(out, layer.name(), &mut figures, animate)?;
    }
    Ok(detail)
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

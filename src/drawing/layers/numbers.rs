//! The step numbers, and the plates that keep them readable where lines cross.

use crate::drawing::{Detail, Figure, MarkKind, Scene, Spot, Window, centre};

pub(super) fn numbers(scene: &Scene, detail: &Detail, window: &Window) -> Vec<Figure> {
    if !detail.has_numbers {
        return Vec::new();
    }
    let mut positions: Vec<u32> =
        window.indices().filter_map(|it| scene.path.step_on(it)).collect();
    // In the order visited, so that a new step only adds to the list.
    positions.sort_unstable();
    let pins = scene.marks.iter().filter(|mark| mark.kind == MarkKind::Pin);
    let met_pins = pins.filter_map(|pin| {
        scene.path.step_on(pin.index).filter(|&position| Some(scene.step(position)) == pin.number)
    });
    let mut pinned: Vec<u32> = met_pins.collect();
    pinned.sort_unstable();

    let (palette, lettering) = (detail.palette, detail.lettering);
    let mut figures = Vec::new();
    for position in positions {
        let centre = centre(window.size, scene.path.squares[position as usize - 1]);
        let number = scene.number(position);
        if pinned.binary_search(&position).is_ok() {
            // The pin's mark is its plate.
            figures.push(pin_number(detail, centre, number));
        } else {
            let size = lettering.fitted(lettering.font_size, number);
            let text = Figure::text(centre, size, !lettering.is_light, number);
            let both = [plate(detail, centre, number), text.filled(palette.ink)];
            figures.extend(both.map(|figure| figure.appearing_at(position)));
        }
    }
    figures
}

fn plate(detail: &Detail, centre: Spot, number: u32) -> Figure {
    let (palette, lettering) = (detail.palette, detail.lettering);
    if lettering.is_light {
        // The colour of the ground, so that it only looks as if the lines made room.
        let ground = palette.light_square.towards(palette.dark_square, 25);
        let colour = palette.paper.towards(ground, detail.chequers).with_opacity(88);
        let down = lettering.font_size / 2;
        let across = (lettering.reach_of(number) + 4).max(down);
        Figure::rounded_box(centre, (across, down), down).filled(colour)
    } else {
        let radius = if lettering.digits < 3 { 27 } else { 24 };
        let across = (lettering.reach() + 6).max(radius);
        Figure::rounded_box(centre, (across, radius), radius).filled(palette.plate)
    }
}

pub(super) fn pin_number(detail: &Detail, centre: Spot, number: u32) -> Figure {
    let lettering = detail.lettering;
    let size = if lettering.digits < 3 { 34 } else { lettering.font_size };
    Figure::text(centre, lettering.fitted(size, number), true, number).filled(detail.palette.plate)
}

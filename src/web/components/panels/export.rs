//! The ways to take a tour away.

use yew::prelude::*;

use crate::state::work::Lane;
use crate::state::{Action, Delivery, Export, FileKind, State};
use crate::web::components::controls::{aside, button, group, progress, text, when};
use crate::web::components::icons::Icon;

const KINDS: [(FileKind, &str); 7] = [
    (FileKind::Svg, "SVG picture"),
    (FileKind::AnimatedSvg, "Animated SVG"),
    (FileKind::Png, "PNG picture"),
    (FileKind::Grid, "Number grid"),
    (FileKind::Moves, "Move list"),
    (FileKind::Csv, "CSV"),
    (FileKind::Json, "JSON"),
];

pub fn export(state: &State) -> Html {
    if state.shown_tour().is_none() {
        return aside("There is no tour on the board to export.");
    }
    let entry = |(kind, name): (FileKind, &str)| {
        let control = |verb: &str, delivery, icon| {
            button(&format!("{verb} {name}"), Action::Export(Export(kind, delivery)))
                .icon(icon)
                .draw()
        };
        let download = control("Download", Delivery::Download, Icon::DOWNLOAD);
        group(
            "li",
            "",
            vec![text("span", "", name), control("Copy", Delivery::Copy, Icon::COPY), download],
        )
    };
    let parts = vec![
        group("ul", "list", KINDS.map(entry).into()),
        when(state.is_busy(Lane::Export), progress("Writing the file", None)),
    ];
    group("div", "stack", parts)
}

//! The board as assistive technology sees it: rows of named, invisible cells.

use yew::prelude::*;

use crate::drawing::{UNIT, Window};
use crate::model::Index;
use crate::state::{Scene, State};
use crate::web::components::part::Version;

/// A larger board has one cell, which moves with the cursor.
const MOST_CELLS: u32 = 32 * 32;

pub fn id(index: Index) -> String {
    format!("square-{index}")
}

pub fn version(state: &State, scene: &Scene) -> Version {
    let is_whole = scene.board.size().area() <= MOST_CELLS;
    let cursor = if is_whole { 0 } else { state.camera.cursor };
    [state.revision, scene.stamp, cursor, 0, 0, 0]
}

pub fn cells(state: &State, pane: usize) -> Html {
    let scene = state.scene(pane);
    let size = scene.board.size();
    let (row, column) = size.row_and_column(state.camera.cursor);
    let window = if size.area() <= MOST_CELLS {
        Window::whole(size)
    } else {
        Window { size, rows: row..row + 1, columns: column..column + 1 }
    };
    let cell = |row: u32, column: u32| {
        let index = size.index_at(row, column);
        let description = Some(scene.description_of(index)).filter(|words| !words.is_empty());
        html! {
            <rect
                role="gridcell"
                id={id(index)}
                aria-colindex={(column + 1).to_string()}
                aria-label={scene.name_of(index)}
                aria-description={description}
                x={(column * UNIT as u32).to_string()}
                y={(row * UNIT as u32).to_string()}
                width="100"
                height="100"
            />
        }
    };
    let line = |row: u32| {
        let cells: Html = window.columns.clone().map(|column| cell(row, column)).collect();
        html! { <g role="row" aria-rowindex={(row + 1).to_string()}>{cells}</g> }
    };
    window.rows.clone().map(line).collect()
}

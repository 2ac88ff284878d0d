//! The board as assistive technology sees it: rows of named, invisible cells.

use yew::prelude::*;

use crate::drawing::{Scene, UNIT, Window, square_name};
use crate::model::{Index, Message, Step};
use crate::words::Wording;

/// A larger board has one cell, which moves with the cursor.
const MOST_CELLS: u32 = 32 * 32;
const ID_PREFIX: &str = "square-";

pub(super) fn cell_id(index: Index) -> String {
    format!("{ID_PREFIX}{index}")
}

/// The square of the `gridcell` with this id.
pub(crate) fn square_of_cell(id: &str) -> Option<Index> {
    id.strip_prefix(ID_PREFIX)?.parse().ok()
}

pub(super) fn cells(scene: &Scene, cursor: Index) -> Html {
    let size = scene.board.size();
    let window = if size.area() <= MOST_CELLS {
        Window::whole(size)
    } else {
        let (row, column) = size.row_and_column(cursor.min(size.area() - 1));
        Window { size, rows: row..row + 1, columns: column..column + 1 }
    };
    let cell = |index| GridCell {
        index,
        step: scene.path.step_on(index).map(|position| Step(scene.step(position))),
        description: scene.description_of(index),
    };
    let wording = scene.appearance.wording.on(size);
    let row = |row| html! { <Row {wording} {row} cells={window.row(row).map(cell).collect::<Vec<_>>()} /> };
    window.rows.clone().map(row).collect()
}

#[derive(PartialEq)]
struct GridCell {
    index: Index,
    step: Option<Step>,
    description: Option<Message>,
}

#[derive(Properties, PartialEq)]
struct RowProps {
    wording: Wording,
    row: u32,
    cells: Vec<GridCell>,
}

#[component]
fn Row(&RowProps { wording, row, ref cells }: &RowProps) -> Html {
    let size = wording.board;
    let cell = |cell: &GridCell| {
        let (_, column) = size.row_and_column(cell.index);
        html! {
            <rect
                role="gridcell"
                id={cell_id(cell.index)}
                aria-colindex={(column + 1).to_string()}
                aria-label={wording.say(square_name(size.square(cell.index), cell.step))}
                aria-description={cell.description.as_ref().map(|it| wording.say(it))}
                x={(column as i32 * UNIT).to_string()}
                y={(row as i32 * UNIT).to_string()}
                width="100"
                height="100"
            />
        }
    };
    let cells: Html = cells.iter().map(cell).collect();
    html! { <g role="row" aria-rowindex={(row + 1).to_string()}>{cells}</g> }
}

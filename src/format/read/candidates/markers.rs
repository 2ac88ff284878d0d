//! Cells that hold a word or a picture, such as `end` or `♞`, in place of the first or last step.

use crate::format::read::groups::{Grid, is_leap, place};
use crate::format::read::tokens::{CellValue, FIRST, GAP, KNIGHT, LAST};

/// The grid's cells with a number for each marker, if it has any. The moves are checked as usual.
pub fn numbered(grid: Grid) -> Option<Vec<CellValue>> {
    grid.cells().find(|cell| [FIRST, LAST, KNIGHT].contains(cell))?;
    let mut cells: Vec<CellValue> = grid.cells().collect();
    let has_one = cells.contains(&1);
    let steps = cells.iter().copied().filter(|&cell| cell < GAP && cell as usize <= cells.len());
    let (first, last) = (CellValue::from(!has_one), steps.max().unwrap_or(0).max(1) + 1);
    // A knight is drawn where it began or where it stands.
    let place_of = |wanted| {
        let at = cells.iter().position(|&cell| cell == wanted)?;
        Some(place((at / grid.width) as u32, (at % grid.width) as u32))
    };
    let comes_last = place_of(KNIGHT).zip(place_of(last - 1)).is_some_and(|it| is_leap(it.0, it.1));
    let knight = if comes_last && (has_one || cells.contains(&FIRST)) { last } else { first };
    for cell in &mut cells {
        *cell = match *cell {
            FIRST => first,
            LAST => last,
            KNIGHT => knight,
            other => other,
        };
    }
    Some(cells)
}

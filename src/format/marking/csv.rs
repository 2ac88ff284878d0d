//! The marks as CSV, which a spreadsheet must show as they are.

use std::io::{self, Write};

use super::{MARK_COLUMNS, MarkRow};
use crate::words::Wording;

/// Writes the rows, each with its file's name.
pub(crate) fn write_marks_csv<'a>(
    out: &mut dyn Write,
    mut rows: impl Iterator<Item = (&'a str, &'a MarkRow)>,
    wording: Wording,
) -> io::Result<()> {
    write_csv_row(out, &MARK_COLUMNS)?;
    rows.try_for_each(|(file, row)| write_csv_row(out, &row.cells(&as_text_cell(file), wording)))
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula.
fn write_csv_row(out: &mut dyn Write, cells: &[impl AsRef<str>]) -> io::Result<()> {
    let quoted = |cell: &str| {
        let is_formula =
            cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
        let cell = format!("{}{cell}", if is_formula { "'" } else { "" });
        // A spreadsheet may part its fields by semicolons or tabs as well.
        match cell.contains([',', ';', '"', '\t', '\n', '\r']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell,
        }
    };
    let cells: Vec<String> = cells.iter().map(|cell| quoted(cell.as_ref())).collect();
    writeln!(out, "{}", cells.join(","))
}

/// A file's cell in CSV. A name that is all a number or a date, as `007` is, would not stay text.
fn as_text_cell(name: &str) -> String {
    let is_number = name.starts_with(|it: char| it.is_ascii_digit() || it == '.')
        && name.chars().all(|it| it.is_ascii_digit() || "eE.,:/-+% ".contains(it));
    format!("{}{name}", if is_number { "'" } else { "" })
}

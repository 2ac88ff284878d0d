//! `knights-tour mark`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueEnum};

use crate::cli::assignment::AssignmentArguments;
use crate::cli::output::{has_file, print, say};
use crate::cli::work::Deadline;
use crate::cli::{Outcome, Status, input};
use crate::effort::{Work, WorkStatus};
use crate::format::write_marks_csv;
use crate::format::{JsonObject, MARK_COLUMNS, MarkRow, Marker, Report, Requirements};
use crate::model::{Message, Size, message};
use crate::words::Wording;

const EXAMPLES: &str = "\
There is a row for every tour in every file. Its answer is tour, partial, invalid, or no-tour for a
file that holds none. The exit status is 0 if every row is right, and otherwise 1. no-tour is right
only where the requirements are proven to have no tour, and never for an empty file.

Examples:
  knights-tour mark answers/*.txt --size 8 --start a1
  knights-tour mark answers --size 6 --closed --output marks.csv";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct MarkArguments {
    /// Text files, or folders of them; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// What to write
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Table)]
    format: Format,
    #[command(flatten)]
    assignment: AssignmentArguments,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Aligned columns
    Table,
    /// The same for a spreadsheet
    Csv,
    /// One object a line
    Json,
}

pub fn run(MarkArguments { files, format, assignment }: &MarkArguments) -> Outcome<Status> {
    let mut options = assignment.options();
    // Flags that name no square on any board are refused before the first file is read.
    let largest = Size::new(Size::LARGEST_AREA.isqrt(), Size::LARGEST_AREA.isqrt())?;
    let (required, note) = assignment.requirements(options.size.unwrap_or(largest))?;
    let is_sized = options.size.is_some();
    if is_sized {
        options.required = required;
    }
    let files = with_folders_opened(files);
    let mut class = Class {
        files: &files,
        done: 0,
        marker: Marker::new(options),
        unsized_assignment: (!is_sized).then_some(assignment),
        rows: Vec::new(),
    };
    Deadline::after(Duration::MAX).run(&mut class);
    let (rows, wording) = (class.rows, assignment.wording());
    print(|out| match format {
        Format::Table => write_table(out, &rows, wording),
        Format::Csv => write_csv(out, &rows, wording),
        Format::Json => rows.iter().try_for_each(|(file, row)| write_json(out, file, row, wording)),
    })?;
    let right = rows.iter().filter(|(_, row)| row.is_right).count();
    say(wording.say(message!("mark-summary", right, rows = rows.len(), files = files.len())));
    note.filter(|_| is_sized).into_iter().for_each(|note| say(wording.say(note)));
    Ok(if right == rows.len() { Status::Found } else { Status::NoTour })
}

/// A folder stands for the files in it and under it, by name, but for hidden ones. One that gives
/// none stays, and gets a row that says so.
fn with_folders_opened(paths: &[PathBuf]) -> Vec<PathBuf> {
    let (mut files, mut waiting) = (Vec::new(), Vec::from_iter(paths.iter().rev().cloned()));
    while let Some(path) = waiting.pop() {
        let entries = path.read_dir().into_iter().flatten().flatten();
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        // A link to a folder could lead round in a circle, and a pipe might never end.
        let is_plain = |entry: &std::fs::DirEntry| {
            entry.path().is_file() || entry.file_type().is_ok_and(|it| it.is_dir())
        };
        let mut inside: Vec<PathBuf> = shown.filter(is_plain).map(|entry| entry.path()).collect();
        inside.sort_unstable_by(|one, other| other.cmp(one));
        if inside.is_empty() { files.push(path) } else { waiting.extend(inside) }
    }
    files
}

/// Marks a file in each slice.
struct Class<'a> {
    files: &'a [PathBuf],
    done: usize,
    marker: Marker,
    /// An assignment with no size, whose squares are found on each tour's own board.
    unsized_assignment: Option<&'a AssignmentArguments>,
    rows: Vec<(String, MarkRow)>,
}

impl Class<'_> {
    fn mark(&mut self, path: &Path) -> Result<Vec<MarkRow>, Message> {
        if path.read_dir().is_ok() {
            return Err(message!("mark-empty-folder"));
        }
        let require = |report: Report| {
            let Some(assignment) = self.unsized_assignment else { return Ok(report) };
            let size = report.board().size();
            let required: Requirements = assignment
                .requirements(size)
                .map_err(|_| message!("mark-squares-off-board", size))?
                .0;
            Ok(report.requiring(required))
        };
        Ok(self.marker.mark(&input::read_text(path)?, &require))
    }
}

impl Work for Class<'_> {
    type Result = ();

    fn slice(&mut self) -> Option<()> {
        let Some(path) = self.files.get(self.done) else { return Some(()) };
        let rows = self.mark(path).unwrap_or_else(|cause| vec![MarkRow::unread(None, cause)]);
        self.rows.extend(rows.into_iter().map(|row| (path.display().to_string(), row)));
        self.done += 1;
        None
    }

    fn status(&self) -> Option<WorkStatus> {
        let fraction = self.done as f32 / self.files.len() as f32;
        Some(WorkStatus::new(message!("mark-working"), Some(fraction)))
    }
}

fn write_table(
    out: &mut dyn Write,
    rows: &[(String, MarkRow)],
    wording: Wording,
) -> io::Result<()> {
    // A file's name must not move the cursor or begin a row of its own.
    let cells =
        |(file, row): &(String, MarkRow)| row.cells(&file.replace(char::is_control, "?"), wording);
    let lines: Vec<_> =
        [MARK_COLUMNS.map(String::from)].into_iter().chain(rows.iter().map(cells)).collect();
    let width =
        |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let [a, b, c, d, e] = std::array::from_fn(width);
    lines.iter().try_for_each(|[file, tour, answer, size, steps, note]| {
        let line = format!("{file:a$}  {tour:>b$}  {answer:c$}  {size:d$}  {steps:>e$}  {note}");
        writeln!(out, "{}", line.trim_end())
    })
}

fn write_csv(out: &mut dyn Write, rows: &[(String, MarkRow)], wording: Wording) -> io::Result<()> {
    let mut bytes = Vec::new();
    write_marks_csv(&mut bytes, rows.iter().map(|(file, row)| (&**file, row)), wording)?;
    // Without a byte-order mark, Excel takes other letters for its own code page.
    if has_file() && !bytes.is_ascii() {
        out.write_all("\u{FEFF}".as_bytes())?;
    }
    out.write_all(&bytes)
}

fn write_json(out: &mut dyn Write, file: &str, row: &MarkRow, wording: Wording) -> io::Result<()> {
    let mut object = JsonObject::new(out, "file", file)?;
    object.field("tour", row.tour)?;
    object.field("answer", row.answer())?;
    object.field("size", row.size.map(|size| size.to_string()))?;
    object.field("steps", row.steps)?;
    object.field("note", row.note_in(wording))?;
    object.close()
}

//! One JSON object for every kind of answer.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::sink::Sink;
use crate::format::read::{Fault, Report, Verdict};
use crate::model::{Answer, Board, Index, Size, Tour};
use crate::solver::LongestPath;
use crate::words::Wording;

/// Writes what the solver said about `board` as one line of JSON.
pub fn write_answer_json(out: &mut dyn Write, board: &Board, answer: &Answer) -> io::Result<()> {
    Object::of_answer(Sink::new(out), board, answer)?.close()
}

/// Writes the answer of a textbook search as [`write_answer_json`] does, and the work it took.
pub fn write_search_json(
    out: &mut dyn Write,
    board: &Board,
    answer: &Answer,
    placements: u64,
    backtracks: u64,
) -> io::Result<()> {
    let mut object = Object::of_answer(Sink::new(out), board, answer)?;
    object.field("placements", placements)?;
    object.field("backtracks", backtracks)?;
    object.close()
}

pub(super) fn write_tour(sink: Sink, tour: &Tour) -> io::Result<()> {
    Object::of_tour(sink, tour)?.close()
}

pub(super) fn write_longest(sink: Sink, longest: &LongestPath, wording: Wording) -> io::Result<()> {
    let (part, reason) = (longest.as_tour_with_holes(), longest.reason());
    let mut object = Object::open(sink, "longest", longest.problem().board())?;
    object.field("closed", part.is_closed() && part.path().len() > 2)?;
    object.squares("squares", part.size(), part.path())?;
    object.field("at_most", longest.at_most())?;
    object.field("reason", ReasonJson { kind: reason.kind().name(), text: wording.say(reason) })?;
    object.close()
}

pub(super) fn write_report(sink: Sink, report: &Report) -> io::Result<()> {
    let board = report.board();
    let mut object;
    if let Some(tour) = report.tour() {
        object = Object::of_tour(sink, tour)?;
    } else if report.verdict() == Verdict::Partial {
        object = Object::open(sink, "partial", board)?;
        object.squares("squares", board.size(), report.path())?;
    } else {
        let json = |fault: &Fault| FaultJson { step: fault.step(), text: fault.to_string() };
        object = Object::open(sink, "invalid", board)?;
        object.field("faults", report.faults().iter().map(json).collect::<Vec<_>>())?;
        object.field("fault_count", report.fault_count())?;
    }
    object.field("reading", report.reading())?;
    object.field("notes", report.notes())?;
    object.close()
}

#[derive(Serialize)]
struct ReasonJson {
    kind: &'static str,
    text: String,
}

#[derive(Serialize)]
struct FaultJson {
    step: u32,
    text: String,
}

/// An object that is written a field at a time, so that millions of squares are never held as text.
struct Object<'a>(Sink<'a>);

impl<'a> Object<'a> {
    fn open(sink: Sink<'a>, answer: &str, board: &Board) -> io::Result<Self> {
        let mut object = Self(sink);
        object.0.text(r#"{"answer": "#);
        object.value(answer)?;
        object.field("size", board.size().to_string())?;
        if !board.hole_indices().is_empty() {
            object.squares("holes", board.size(), board.hole_indices())?;
        }
        Ok(object)
    }

    fn of_tour(sink: Sink<'a>, tour: &Tour) -> io::Result<Self> {
        let mut object = Self::open(sink, "tour", tour.problem().board())?;
        object.field("closed", tour.is_closed())?;
        object.squares("squares", tour.size(), tour.path())?;
        Ok(object)
    }

    fn of_answer(sink: Sink<'a>, board: &Board, answer: &Answer) -> io::Result<Self> {
        match answer {
            Answer::Tour(tour) => Self::of_tour(sink, tour),
            Answer::None(reason) => {
                let mut object = Self::open(sink, "none", board)?;
                let (kind, text) = (reason.kind().name(), reason.to_string());
                object.field("reason", ReasonJson { kind, text })?;
                Ok(object)
            }
            Answer::Unknown => Self::open(sink, "unknown", board),
        }
    }

    fn key(&mut self, key: &str) -> io::Result<()> {
        self.0.text(", ");
        self.value(key)?;
        self.0.text(": ");
        Ok(())
    }

    fn value(&mut self, value: impl Serialize) -> io::Result<()> {
        Ok(value.serialize(&mut Serializer::with_formatter(&mut self.0, Spaced))?)
    }

    fn field(&mut self, key: &str, value: impl Serialize) -> io::Result<()> {
        self.key(key)?;
        self.value(value)
    }

    /// `squares` is not empty. Names need no escaping, so they go straight to the sink.
    fn squares(&mut self, key: &str, size: Size, squares: &[Index]) -> io::Result<()> {
        // With the spaces, the largest boards would pass the limit on text that can be read back.
        let separator = if size.area() > 1_000_000 { r#"",""# } else { r#"", ""# };
        self.key(key)?;
        self.0.text(r#"[""#);
        self.0.squares(size, squares, |_| separator)?;
        self.0.text(r#""]"#);
        Ok(())
    }

    fn close(mut self) -> io::Result<()> {
        self.0.text("}\n");
        self.0.finish()
    }
}

/// One line, with a space after each comma and colon.
struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

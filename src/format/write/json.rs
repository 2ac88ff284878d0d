//! One JSON object for every kind of answer.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::sink::Sink;
use crate::format::causes::Cause;
use crate::format::read::{Fault, Report, Verdict};
use crate::model::{Answer, Board, Index, Reason, Size, Tour};
use crate::words::Wording;

/// Writes what the solver said about `board` as one line of JSON.
pub fn write_answer_json(out: &mut dyn Write, board: &Board, answer: &Answer) -> io::Result<()> {
    JsonObject::of_answer(out, board, answer, Wording::default())?.close()
}

/// Writes the answer of a textbook search as [`write_answer_json`] does, and the work it took.
pub fn write_search_json(
    out: &mut dyn Write,
    board: &Board,
    answer: &Answer,
    placements: u64,
    backtracks: u64,
) -> io::Result<()> {
    let mut object = JsonObject::of_answer(out, board, answer, Wording::default())?;
    object.field("placements", placements)?;
    object.field("backtracks", backtracks)?;
    object.close()
}

/// `at_most` is the bound on the path's length, and `reason` why the board has no tour.
pub(crate) fn write_longest_json(
    out: &mut dyn Write,
    board: &Board,
    path: &[Index],
    (reason, at_most): (&Reason, u32),
    wording: Wording,
) -> io::Result<()> {
    let is_loop = matches!(*path, [first, _, .., last] if board.size().is_leap(last, first));
    let mut object = JsonObject::open(out, "longest", board)?;
    object.field("closed", is_loop)?;
    object.squares("squares", board.size(), path)?;
    object.field("at_most", at_most)?;
    object
        .field("reason", Explanation { kind: reason.kind().name(), text: wording.say(reason) })?;
    object.close()
}

pub(super) fn write_report(
    out: &mut dyn Write,
    report: &Report,
    wording: Wording,
) -> io::Result<()> {
    let (board, review, wording) = (report.board(), report.review(), report.wording(wording));
    let mut object;
    if let Some(tour) = report.tour() {
        object = JsonObject::of_tour(out, tour)?;
    } else if report.verdict() == Verdict::Partial {
        object = JsonObject::of_unfinished(out, board, report.path())?;
    } else {
        let json =
            |it: &Fault| FaultJson { step: it.step(), kind: it.kind(), text: wording.say(it) };
        object = JsonObject::open(out, "invalid", board)?;
        object.field("faults", review.faults.iter().map(json).collect::<Vec<_>>())?;
        object.field("fault_count", review.fault_count)?;
    }
    let json = |cause: &Cause| Explanation { kind: cause.kind(), text: wording.say(cause) };
    object.field("reading", wording.say(&review.reading))?;
    object.field("notes", review.notes.iter().map(|note| wording.say(note)).collect::<Vec<_>>())?;
    object.field("causes", review.causes.iter().map(json).collect::<Vec<_>>())?;
    object.close()
}

#[derive(Serialize)]
struct Explanation {
    kind: &'static str,
    text: String,
}

#[derive(Serialize)]
struct FaultJson {
    step: u32,
    kind: &'static str,
    text: String,
}

/// An object that is written a field at a time, so that millions of squares are never held as text.
pub(crate) struct JsonObject<'a>(Sink<'a>);

impl<'a> JsonObject<'a> {
    /// An object whose first field is this.
    pub fn new(out: &'a mut dyn Write, key: &str, value: &str) -> io::Result<Self> {
        let mut object = Self(Sink::new(out));
        object.0.text("{");
        object.value(key)?;
        object.0.text(": ");
        object.value(value)?;
        Ok(object)
    }

    pub fn open(out: &'a mut dyn Write, answer: &str, board: &Board) -> io::Result<Self> {
        let mut object = Self::new(out, "answer", answer)?;
        object.field("size", board.size().to_string())?;
        if !board.hole_indices().is_empty() {
            object.squares("holes", board.size(), board.hole_indices())?;
        }
        Ok(object)
    }

    pub fn of_unfinished(
        out: &'a mut dyn Write,
        board: &Board,
        path: &[Index],
    ) -> io::Result<Self> {
        let mut object = Self::open(out, "partial", board)?;
        object.squares("squares", board.size(), path)?;
        Ok(object)
    }

    pub fn of_tour(out: &'a mut dyn Write, tour: &Tour) -> io::Result<Self> {
        let mut object = Self::open(out, "tour", tour.problem().board())?;
        object.field("closed", tour.is_closed())?;
        object.squares("squares", tour.size(), tour.path())?;
        Ok(object)
    }

    pub fn of_answer(
        out: &'a mut dyn Write,
        board: &Board,
        answer: &Answer,
        wording: Wording,
    ) -> io::Result<Self> {
        match answer {
            Answer::Tour(tour) => Self::of_tour(out, tour),
            Answer::None(reason) => {
                let mut object = Self::open(out, "none", board)?;
                let (kind, text) = (reason.kind().name(), wording.on(board.size()).say(reason));
                object.field("reason", Explanation { kind, text })?;
                Ok(object)
            }
            Answer::Unknown => Self::open(out, "unknown", board),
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

    pub fn field(&mut self, key: &str, value: impl Serialize) -> io::Result<()> {
        self.key(key)?;
        self.value(value)
    }

    /// Names need no escaping, so they go straight to the sink.
    pub fn squares(&mut self, key: &str, size: Size, squares: &[Index]) -> io::Result<()> {
        // With the spaces, the largest boards would pass the limit on text that can be read back.
        let separator = if size.area() > 1_000_000 { r#"",""# } else { r#"", ""# };
        self.key(key)?;
        if squares.is_empty() {
            return self.value(squares);
        }
        self.0.text(r#"[""#);
        self.0.squares(size, squares, |_| separator)?;
        self.0.text(r#""]"#);
        Ok(())
    }

    pub fn close(mut self) -> io::Result<()> {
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

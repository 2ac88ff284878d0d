//! One JSON object for every kind of answer.

use std::io::{self, Write};

use super::Sink;
use crate::format::{Report, Verdict};
use crate::model::{Answer, Board, Index, Size, Tour};

/// Writes what the solver said about `board` as one line of JSON.
pub fn write_answer_json(out: &mut dyn Write, board: &Board, answer: &Answer) -> io::Result<()> {
    let mut sink = Sink::new(out);
    match answer {
        Answer::Tour(tour) => open_tour(&mut sink, tour)?,
        Answer::None(reason) => {
            open(&mut sink, "none", board)?;
            sink.text(&format!(r#", "reason": {{"kind": "{}", "text": "#, reason.kind().name()));
            string(&mut sink, &reason.to_string());
            sink.text("}");
        }
        Answer::Unknown => open(&mut sink, "unknown", board)?,
    }
    close(sink)
}

pub(super) fn write_tour(mut sink: Sink, tour: &Tour) -> io::Result<()> {
    open_tour(&mut sink, tour)?;
    close(sink)
}

pub(super) fn write_report(mut sink: Sink, report: &Report) -> io::Result<()> {
    let board = report.board();
    if let Some(tour) = report.tour() {
        open_tour(&mut sink, tour)?;
    } else if report.verdict() == Verdict::Partial {
        open(&mut sink, "partial", board)?;
        square_list(&mut sink, "squares", board.size(), report.path())?;
    } else {
        open(&mut sink, "invalid", board)?;
        list(&mut sink, "faults", report.faults().len(), &|sink, at| {
            let fault = &report.faults()[at];
            sink.text(&format!(r#"{{"step": {}, "text": "#, fault.step()));
            string(sink, &fault.to_string());
            sink.text("}");
        });
        sink.text(&format!(r#", "fault_count": {}"#, report.fault_count()));
    }
    sink.text(r#", "reading": "#);
    string(&mut sink, report.reading());
    list(&mut sink, "notes", report.notes().len(), &|sink, at| string(sink, &report.notes()[at]));
    close(sink)
}

fn open_tour(sink: &mut Sink, tour: &Tour) -> io::Result<()> {
    open(sink, "tour", tour.problem().board())?;
    sink.text(&format!(r#", "closed": {}"#, tour.is_closed()));
    square_list(sink, "squares", tour.size(), tour.path())
}

fn open(sink: &mut Sink, answer: &str, board: &Board) -> io::Result<()> {
    sink.text(&format!(r#"{{"answer": "{answer}", "size": "{}""#, board.size()));
    match board.hole_indices() {
        [] => Ok(()),
        holes => square_list(sink, "holes", board.size(), holes),
    }
}

fn close(mut sink: Sink) -> io::Result<()> {
    sink.text("}\n");
    sink.finish()
}

fn list(sink: &mut Sink, key: &str, length: usize, item: &dyn Fn(&mut Sink, usize)) {
    sink.text(&format!(r#", "{key}": ["#));
    for at in 0..length {
        sink.text(if at > 0 { ", " } else { "" });
        item(sink, at);
    }
    sink.text("]");
}

/// `squares` is not empty.
fn square_list(sink: &mut Sink, key: &str, size: Size, squares: &[Index]) -> io::Result<()> {
    // With the spaces, the largest boards would pass the limit on text that can be read back.
    let separator = if size.area() > 1_000_000 { r#"",""# } else { r#"", ""# };
    sink.text(&format!(r#", "{key}": [""#));
    sink.squares(size, squares, &|_| separator)?;
    sink.text("\"]");
    Ok(())
}

fn string(sink: &mut Sink, text: &str) {
    sink.text("\"");
    for character in text.chars() {
        match character {
            '"' => sink.text("\\\""),
            '\\' => sink.text("\\\\"),
            '\0'..' ' => sink.text(&format!("\\u{:04x}", character as u32)),
            _ => sink.text(character.encode_utf8(&mut [0; 4])),
        }
    }
    sink.text("\"");
}

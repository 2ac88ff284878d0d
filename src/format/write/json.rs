//! One JSON object for every kind of answer.

use std::io::{self, Write};

use super::Sink;
use crate::model::{Answer, Board, Index, Size};

/// Writes what the solver said about `board` as one line of JSON.
pub fn write_answer_json(out: &mut dyn Write, board: &Board, answer: &Answer) -> io::Result<()> {
    let mut sink = Sink::new(out);
    match answer {
        Answer::Tour(tour) => write_path(&mut sink, tour.problem().board(), tour.path())?,
        Answer::None(reason) => {
            open(&mut sink, "none", board)?;
            sink.text(&format!(r#", "reason": {{"kind": "{}", "text": "#, reason.kind().name()));
            string(&mut sink, &reason.to_string());
            sink.text("}}\n");
        }
        Answer::Unknown => {
            open(&mut sink, "unknown", board)?;
            sink.text("}\n");
        }
    }
    sink.finish()
}

/// Writes a legal path: a `tour` if it covers the board, and otherwise `partial`.
pub(super) fn write_path(sink: &mut Sink, board: &Board, path: &[Index]) -> io::Result<()> {
    match (path.first(), path.last()) {
        (Some(&first), Some(&last)) if path.len() == board.square_count() as usize => {
            open(sink, "tour", board)?;
            sink.text(&format!(r#", "closed": {}"#, board.size().is_leap(first, last)));
        }
        _ => open(sink, "partial", board)?,
    }
    square_list(sink, "squares", board.size(), path)?;
    sink.text("}\n");
    Ok(())
}

fn open(sink: &mut Sink, answer: &str, board: &Board) -> io::Result<()> {
    sink.text(&format!(r#"{{"answer": "{answer}", "size": "{}""#, board.size()));
    match board.hole_indices() {
        [] => Ok(()),
        holes => square_list(sink, "holes", board.size(), holes),
    }
}

fn square_list(sink: &mut Sink, key: &str, size: Size, squares: &[Index]) -> io::Result<()> {
    // With the spaces, the largest boards would pass the limit on text that can be read back.
    let separator = if size.area() > 1_000_000 { r#"",""# } else { r#"", ""# };
    let quote = if squares.is_empty() { "" } else { "\"" };
    sink.text(&format!(r#", "{key}": [{quote}"#));
    sink.squares(size, squares, &|_| separator)?;
    sink.text(quote);
    sink.text("]");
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

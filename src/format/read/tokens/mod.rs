//! Stage 1: from bytes to tokens, and a count of what the text has.

mod comments;
mod decode;
mod lexer;
mod survey;
mod token;

pub use comments::{uncommented, without_notes};
pub use decode::{decode_text, narrowed, undotted};
pub use lexer::Lexer;
pub use survey::{MOST_CELLS, Survey};
pub use token::{Cell, FIRST, GAP, HOLE, KNIGHT, LAST, Token, UNVISITED, Word};

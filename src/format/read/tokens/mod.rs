//! Stage 1: from bytes to tokens, and a count of what the text has.

mod decode;
mod lexer;
mod survey;
mod token;

pub use decode::{decode_text, narrowed};
pub use lexer::Lexer;
pub use survey::{MOST_CELLS, Survey};
pub use token::{Cell, GAP, HOLE, Token, UNVISITED, Word};

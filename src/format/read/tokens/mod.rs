//! Stage 1: from text to tokens, and a count of what the text has.

mod comments;
mod lexer;
mod rewrite;
mod survey;
mod token;

pub use comments::uncommented;
pub use lexer::Lexer;
pub use rewrite::{narrowed, undotted, with_start_of_game, without_prose};
pub use survey::{MOST_CELLS, Survey};
pub use token::{CellValue, FIRST, GAP, HOLE, KNIGHT, LAST, Span, Token, UNVISITED, Word};

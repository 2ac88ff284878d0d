//! Which of a drawing's symbols is the square.

use super::error::MaskError;
use super::rows::{Drawing, is_filler, lines};
use super::tidy::PIN;
use crate::model::{Board, LEAPS, Problem, Square};
use crate::solver::refute;

/// A `1` marks the start only if there is no other.
const STARTS: [char; 7] = ['1', 's', 'S', 'K', 'N', '♘', '♞'];
const ENDS: [char; 3] = ['e', 'E', 'F'];
/// The ring of 3x3 is the smallest board on which the knight moves and has a tour.
const FEWEST_SQUARES: u32 = 8;

/// What people mean by a symbol.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Square,
    Dot,
    Cross,
    Dash,
    Hole,
}

impl Habit {
    fn of(symbol: char) -> Option<Self> {
        Some(match symbol {
            '0' | '1' | '□' | '⬜' | '◻' => Self::Square,
            '.' | '·' => Self::Dot,
            'x' | 'X' | '*' => Self::Cross,
            '-' | '_' => Self::Dash,
            '#' | '█' | '■' | '⬛' | '◼' => Self::Hole,
            _ => return None,
        })
    }

    /// Whether, in a drawing that has both, the other is surely no square.
    fn rules_out(self, other: Self) -> bool {
        self != other
            && matches!(
                (self, other),
                (Self::Square, _) | (_, Self::Hole) | (Self::Dot, Self::Dash)
            )
    }
}

pub struct Alphabet {
    /// Those for squares and holes, in the order that they first appear.
    pub symbols: Vec<char>,
    pub start: Option<char>,
    pub end: Option<char>,
}

impl Alphabet {
    pub fn of(text: &str) -> Result<Self, MaskError> {
        let has_one_one = text.matches('1').take(2).count() == 1;
        let mut alphabet = Self { symbols: Vec::new(), start: None, end: None };
        for (number, line) in lines(text) {
            for symbol in line.chars().filter(|&character| !is_filler(character)) {
                if symbol == PIN || alphabet.symbols.contains(&symbol) {
                    continue;
                } else if ENDS.contains(&symbol) {
                    alphabet.end.replace(symbol).map_or(Ok(()), |_| Err(MaskError::SeveralEnds))?;
                } else if STARTS.contains(&symbol) && (symbol != '1' || has_one_one) {
                    alphabet
                        .start
                        .replace(symbol)
                        .map_or(Ok(()), |_| Err(MaskError::SeveralStarts))?;
                } else {
                    Habit::of(symbol).ok_or(MaskError::Symbol(number, symbol))?;
                    alphabet.symbols.push(symbol);
                }
            }
        }
        Ok(alphabet)
    }

    /// The board whose squares are this symbol, and those that are marked.
    pub fn board(&self, drawing: &Drawing, square: char) -> Result<Board, MaskError> {
        let squares = [Some(square), Some(PIN), self.start, self.end];
        let drawn = drawing.cells().filter(|&(_, it)| squares.contains(&Some(it)));
        let mut holes = Vec::new();
        let after_last = drawn.fold(0, |next, (index, _)| {
            holes.extend(next..index);
            index + 1
        });
        holes.extend(after_last..drawing.size.area());
        Ok(Board::from_indices(drawing.size, holes)?)
    }

    /// The other of two symbols, if habit took it for the holes.
    pub fn other_than(&self, square: char) -> Option<char> {
        let is_swappable = self.symbols.len() == 2 && self.symbols.contains(&square);
        self.symbols.iter().copied().find(|&symbol| is_swappable && symbol != square)
    }

    /// The symbol for a square, and the board that it draws.
    pub fn choose(
        &self,
        drawing: &Drawing,
        start: Option<Square>,
        has_pins: bool,
    ) -> Result<(char, Board), MaskError> {
        let board = |square: char| Ok((square, self.board(drawing, square)?));
        let is_ruled_out = |symbol: char| {
            let mut pairs =
                self.symbols.iter().filter_map(|&it| Habit::of(it).zip(Habit::of(symbol)));
            pairs.any(|(other, habit)| other.rules_out(habit))
        };
        let likely: Vec<char> =
            self.symbols.iter().copied().filter(|&it| !is_ruled_out(it)).collect();
        let is_lone_hole = |symbol| {
            let is_hole = matches!(Habit::of(symbol), Some(Habit::Dash | Habit::Hole));
            is_hole && self.symbols.len() == 1 && !drawing.has_blanks()
        };
        // With three symbols, a dot or a cross beside the squares may be a second kind of square.
        let is_doubtful =
            |&&symbol: &&char| matches!(Habit::of(symbol), Some(Habit::Dot | Habit::Cross));
        match (&likely[..], self.start) {
            // Among step numbers, a blank could as well be a square.
            ([] | ['#'], _) if has_pins && drawing.has_blanks() => Err(MaskError::Misaligned),
            ([] | ['#'], _) if has_pins => board('.'),
            (&[only], _) if has_pins && self.symbols.len() == 1 => board(only),
            ([], mark) => board(mark.or(self.end).ok_or(MaskError::Empty)?),
            (&[only], Some(mark)) if is_lone_hole(only) && only != '#' => {
                Err(MaskError::Ambiguous(only, mark))
            }
            (&[only], mark) if is_lone_hole(only) => board(mark.unwrap_or('.')),
            (&[only], _) => match self.symbols.iter().filter(is_doubtful).find(|&&it| it != only) {
                Some(&other) if self.symbols.len() > 2 => Err(MaskError::Ambiguous(only, other)),
                _ => board(only),
            },
            (&[one, other], _) if self.symbols.len() == 2 => {
                likelier([board(one)?, board(other)?], start)
                    .ok_or(MaskError::Ambiguous(one, other))
            }
            (&[one, other, ..], _) => Err(MaskError::Ambiguous(one, other)),
        }
    }
}

/// Where habit does not tell, the knight may: of a board and its negative, often only one is of use.
fn likelier(boards: [(char, Board); 2], start: Option<Square>) -> Option<(char, Board)> {
    let may_have_tour = |board: &Board| {
        let problem = start.and_then(|start| Problem::new(board.clone(), start).ok());
        problem.is_none_or(|problem| refute(&problem).is_none())
    };
    let signs: [&dyn Fn(&Board) -> bool; 3] =
        [&is_one_piece, &Board::reaches_every_side, &may_have_tour];
    let [one, other] = boards;
    for sign in signs {
        match (sign(&one.1), sign(&other.1)) {
            (true, true) => {}
            (true, false) => return Some(one),
            (false, true) => return Some(other),
            (false, false) => break,
        }
    }
    None
}

pub fn is_one_piece(board: &Board) -> bool {
    let (first, squares) = (board.size().index(board.first_square()), board.square_count());
    squares >= FEWEST_SQUARES && board.count_reached(first, &LEAPS) == squares
}

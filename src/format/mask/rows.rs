//! Where each symbol of a drawing stands on the board.

use num_integer::gcd;

use super::error::MaskError;
use crate::model::{Index, Size, Square};

/// What parts the fields of a spreadsheet, where an empty field is a blank.
const DELIMITERS: [char; 7] = [',', ';', '\t', '|', '│', '┃', '║'];

/// Short lines are filled up with holes, which must not outgrow the text by much.
const MOST_CELLS_A_BYTE: usize = 50;

/// Whether a character only stands between the symbols, as in an array or a table.
#[inline]
pub fn is_filler(character: char) -> bool {
    // This is asked several times of each of millions of cells, so the usual ones go first.
    !matches!(character, '#' | '.' | '0' | '1')
        && (character.is_whitespace()
            || matches!(character, '[' | ']' | '"' | '\'' | '\u{FEFF}')
            || DELIMITERS.contains(&character))
}

/// The lines that draw something, numbered from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.split('\n')).filter(|(_, line)| !line.chars().all(is_filler))
}

/// How far along its line a symbol is.
#[derive(Clone, Copy, PartialEq)]
enum Ruler {
    /// By the symbols before it, so that there are no blanks.
    Symbols,
    Characters,
    Fields,
}

impl Ruler {
    fn measure(self, line: &str) -> impl Iterator<Item = (usize, char)> {
        let mut place = 0;
        line.chars().filter_map(move |character| {
            let (here, is_symbol) = (place, !is_filler(character));
            place += usize::from(match self {
                Self::Symbols => is_symbol,
                Self::Characters => true,
                Self::Fields => DELIMITERS.contains(&character),
            });
            is_symbol.then_some((here, character))
        })
    }

    fn places(self, line: &str) -> impl Iterator<Item = usize> {
        self.measure(line).map(|(place, _)| place)
    }

    /// The least distance between neighbours in a line.
    fn closest(self, text: &str) -> Option<usize> {
        let gaps = |(_, line)| self.places(line).zip(self.places(line).skip(1));
        lines(text).flat_map(gaps).map(|(left, right)| right - left).min()
    }
}

pub struct Drawing<'a> {
    text: &'a str,
    pub size: Size,
    ruler: Ruler,
    /// The place of the first column, and the distance to the next.
    first: usize,
    pitch: usize,
    is_aligned: bool,
}

impl<'a> Drawing<'a> {
    /// Blanks are holes only where the drawing has no other symbol for one.
    pub fn new(text: &'a str, symbols: &[char]) -> Result<Self, MaskError> {
        let (_, top) = lines(text).next().ok_or(MaskError::Empty)?;
        let has_fields = text.contains(DELIMITERS) && Ruler::Fields.closest(text) > Some(0);
        let ruler = if has_fields { Ruler::Fields } else { Ruler::Characters };
        let width = |line| Ruler::Symbols.places(line).count();
        let expected = width(top);
        let odd_line = lines(text).find(|&(_, line)| width(line) != expected);
        let columns: Vec<usize> = ruler.places(top).collect();
        let is_aligned = lines(text).all(|(_, line)| {
            ruler.places(line).zip(&columns).all(|(place, &above)| place == above)
        });
        // Spaces may stand anywhere among dots, and a short row of them is likelier a slip.
        let is_dotted = symbols == ['.'];
        match odd_line {
            None if symbols.len() > 1 || is_aligned || is_dotted => {
                let size = size(expected, lines(text).count())?;
                Ok(Self { text, size, ruler: Ruler::Symbols, first: 0, pitch: 1, is_aligned })
            }
            Some((line, row)) if symbols.len() > 1 || is_aligned && is_dotted => {
                Err(MaskError::Ragged { line, found: width(row), expected })
            }
            _ => Self::with_blanks(text, ruler),
        }
    }

    fn with_blanks(text: &'a str, ruler: Ruler) -> Result<Self, MaskError> {
        let places = || lines(text).flat_map(|(_, line)| ruler.places(line));
        let (first, last) = (places().min().unwrap_or(0), places().max().unwrap_or(0));
        let pitch = places().fold(0, |pitch, place| gcd(pitch, place - first)).max(1);
        let numbers = || lines(text).map(|(number, _)| number);
        let mut spacings = numbers().zip(numbers().skip(1)).map(|(above, below)| below - above);
        // An empty line between only some of the rows could be a row of holes.
        let is_evenly_spaced = spacings.next().is_none_or(|first| spacings.all(|it| it == first));
        let has_tabs = ruler == Ruler::Characters && text.contains('\t');
        if has_tabs || !is_evenly_spaced || ruler.closest(text).is_some_and(|gap| gap != pitch) {
            return Err(MaskError::Misaligned);
        }
        let size = size((last - first) / pitch + 1, lines(text).count())?;
        if size.area() as usize > MOST_CELLS_A_BYTE * text.len() {
            return Err(MaskError::Misaligned);
        }
        Ok(Self { text, size, ruler, first, pitch, is_aligned: true })
    }

    pub fn has_blanks(&self) -> bool {
        self.ruler != Ruler::Symbols
    }

    pub fn ignores_uneven_spaces(&self) -> bool {
        !self.is_aligned
    }

    /// Every symbol, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Index, char)> {
        lines(self.text).zip(0..).flat_map(move |((_, line), row)| {
            self.ruler.measure(line).map(move |(place, symbol)| {
                (self.size.index_at(row, ((place - self.first) / self.pitch) as u32), symbol)
            })
        })
    }

    pub fn find(&self, mark: char) -> Option<Square> {
        self.cells().find(|&(_, symbol)| symbol == mark).map(|(index, _)| self.size.square(index))
    }
}

fn size(width: usize, height: usize) -> Result<Size, MaskError> {
    let side = |side: usize| u32::try_from(side).unwrap_or(u32::MAX);
    Ok(Size::new(side(width), side(height))?)
}

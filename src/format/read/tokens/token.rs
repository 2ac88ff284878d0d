//! The pieces that a text is cut into.

/// Some bytes of the text.
pub type Span = std::ops::Range<usize>;

/// What a cell of a grid holds: a step number as written, or one of the marks below.
pub type CellValue = u32;

/// Larger numbers are read as this, which is past every limit.
pub const LARGEST_NUMBER: CellValue = 999_999_999;
/// A dot, a dash or an empty cell: unvisited, or perhaps a hole.
pub const GAP: CellValue = CellValue::MAX - 5;
/// A word in place of the first step, of the last, or of either.
pub const FIRST: CellValue = CellValue::MAX - 4;
pub const LAST: CellValue = CellValue::MAX - 3;
pub const KNIGHT: CellValue = CellValue::MAX - 2;
/// A negative number.
pub const UNVISITED: CellValue = CellValue::MAX - 1;
pub const HOLE: CellValue = CellValue::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u32),
    /// [`GAP`], [`UNVISITED`] or [`HOLE`].
    Mark(CellValue),
    /// Two or more dashes: a gap in a padded grid, or part of a ruled line.
    Dashes,
    /// A square's name, as its rank and file from 0.
    Name(u16, u16),
    /// `8x5`.
    Size(u16, u16),
    Word(Word),
    /// Any kind of bracket.
    Open,
    Close,
    /// One of `,`, `;`, `|`, `&`, `/` and the tab.
    Delimiter(u8),
    /// A character that ruled lines have and empty rows do not.
    Rule,
    LineEnd,
}

/// A word is known only by a hash of its lower-case letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word(pub u32);

/// The words that may stand in a grid for a step.
pub const MARKERS: [(Word, CellValue); 10] = [
    (Word::of(b"start"), FIRST),
    (Word::of(b"begin"), FIRST),
    (Word::of(b"s"), FIRST),
    (Word::of(b"end"), LAST),
    (Word::of(b"finish"), LAST),
    (Word::of(b"e"), LAST),
    (Word::of(b"f"), LAST),
    (Word::of(b"k"), KNIGHT),
    (Word::of(b"n"), KNIGHT),
    (Word::KNIGHT, KNIGHT),
];

impl Word {
    /// A time, a fraction or the like: a number that cannot be a step.
    pub const MEASURE: Self = Self(0);
    /// The chess piece, of either colour.
    pub const KNIGHT: Self = Self('♞' as u32);

    pub const fn of(letters: &[u8]) -> Self {
        let (mut hash, mut at) = (0x811C_9DC5_u32, 0);
        while at < letters.len() {
            hash = (hash ^ letters[at].to_ascii_lowercase() as u32).wrapping_mul(0x0100_0193);
            at += 1;
        }
        Self(hash)
    }
}

//! Cutting text into tokens. Spaces, quotes, arrows, colours and markup leave none.

use super::token::{GAP, HOLE, LARGEST_NUMBER, Span, Token, UNVISITED, Word};
use crate::model::Size;

/// Languages' words for an empty cell.
const NULLS: [Word; 5] =
    [Word::of(b"none"), Word::of(b"null"), Word::of(b"nil"), Word::of(b"nan"), Word::of(b"na")];
const MEASURE: Token = Token::Word(Word::MEASURE);
const LONGEST_TAG: usize = 300;

pub struct Lexer<'a> {
    text: &'a str,
    /// Where the last token starts and ends.
    start: usize,
    end: usize,
    /// The next closing bracket belongs to a wrapper such as `np.int64(`.
    in_wrapper: bool,
    /// Where the last escape ended. Its final letter is no part of a word.
    after_escape: usize,
}

impl Iterator for Lexer<'_> {
    type Item = (Token, Span);

    // A token that is handed back through memory costs as much again as finding it.
    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            // Quotes are passed over with the spaces only because JSON has so many.
            self.skip(|byte| byte == b' ' || byte == b'"');
            self.start = self.end;
            let token = match self.text.as_bytes().get(self.end)? {
                b'0'..=b'9' => Some(self.number()),
                b'a'..=b'z' | b'A'..=b'Z' => self.word(),
                b',' => self.take(",").then_some(Token::Delimiter(b',')),
                _ => self.symbol(),
            };
            if let Some(token) = token {
                return Some((token, self.start..self.end));
            }
        }
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::within(text, 0..text.len())
    }

    /// Reads only a part, and still gives positions in the whole.
    pub fn within(text: &'a str, Span { start, end }: Span) -> Self {
        Self { text: &text[..end], start, end: start, in_wrapper: false, after_escape: start }
    }

    /// The byte at a position, or 0 beyond either end.
    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    fn before(&self, distance: usize) -> u8 {
        let is_in_text = self.start != self.after_escape;
        if is_in_text { self.byte(self.start.wrapping_sub(distance)) } else { 0 }
    }

    /// Returns what it skipped.
    fn skip(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = &self.text.as_bytes()[self.end..];
        let length = rest.iter().take_while(|&&byte| wanted(byte)).count();
        self.end += length;
        &rest[..length]
    }

    fn take(&mut self, expected: &str) -> bool {
        let is_next = self.text.as_bytes()[self.end..].starts_with(expected.as_bytes());
        self.end += if is_next { expected.len() } else { 0 };
        is_next
    }

    /// Whether the text goes on like `pattern`, in which `0` stands for any digit.
    fn is_next(&self, pattern: &str) -> bool {
        let fits = |(at, wanted)| match self.byte(self.end + at) {
            b'0'..=b'9' => wanted == b'0',
            byte => wanted == byte,
        };
        pattern.bytes().enumerate().all(fits)
    }

    fn digits(&mut self) -> u32 {
        let mut value = 0;
        while let digit @ b'0'..=b'9' = self.byte(self.end) {
            value = (value * 10 + u64::from(digit - b'0')).min(LARGEST_NUMBER.into());
            self.end += 1;
        }
        value as u32
    }

    fn number(&mut self) -> Token {
        let value = self.digits();
        let end = self.end;
        let longer = match (self.byte(end), self.byte(end + 1)) {
            (b'.', b'0'..=b'9') | (b'e' | b'E', b'+') => self.decimal(value),
            (b':' | b'-', b'0'..=b'9') => self.time_or_date(),
            (b'x' | b'X' | 0xC3, _) | (b' ', b'x' | b'b' | 0xC3) => self.size(value),
            _ => None,
        };
        longer.unwrap_or_else(|| {
            self.end = end;
            Token::Number(value)
        })
    }

    /// Whole numbers are often printed as `12.0` or `1.200e+01`. In `1.12.5` the dots part cells.
    fn decimal(&mut self, whole: u32) -> Option<Token> {
        self.take(".");
        let mut fraction = self.skip(|byte| byte.is_ascii_digit()).iter();
        if self.is_next(".0") || self.before(1) == b'.' && self.before(2).is_ascii_digit() {
            return None;
        }
        let mut value = whole;
        if self.take("e+") || self.take("E+") {
            for _ in 0..self.digits().min(10) {
                let digit = fraction.next().map_or(0, |digit| digit - b'0');
                value = value.saturating_mul(10).saturating_add(digit.into());
            }
        }
        let is_whole = fraction.all(|&digit| digit == b'0');
        Some(if is_whole { Token::Number(value.min(LARGEST_NUMBER)) } else { MEASURE })
    }

    fn time_or_date(&mut self) -> Option<Token> {
        let rest = if self.end - self.start == 4 { "-00-00" } else { ":00:00" };
        let fits = self.is_next(rest) && !b":-".contains(&self.before(1));
        self.end += rest.len();
        (fits && b" ].,T".contains(&self.byte(self.end))).then(|| {
            self.skip(|byte| byte.is_ascii_digit() || byte == b'.' || byte == b',');
            MEASURE
        })
    }

    fn size(&mut self, width: u32) -> Option<Token> {
        let is_spaced = self.take(" x ");
        if !is_spaced && !["x", "X", "×", " × ", " by "].iter().any(|sign| self.take(sign)) {
            return None;
        }
        let height = self.is_next("0").then(|| self.digits())?;
        // In a row such as `5 12 x 3`, the x is a cell.
        let is_cell = |byte| matches!(byte, b'0'..=b'9' | b'x');
        let in_row = self.before(1) == b' ' && is_cell(self.before(2))
            || self.is_next(" 0")
            || self.is_next(" x")
            || self.before(1) == b'\n' && b"\r\n".contains(&self.byte(self.end));
        let side = |side: u32| side.min(u16::MAX.into()) as u16;
        (!(is_spaced && in_row)).then(|| Token::Size(side(width), side(height)))
    }

    fn word(&mut self) -> Option<Token> {
        let letters = self.skip(|byte| byte.is_ascii_alphabetic());
        if letters == b"np" && [".int", ".uint", ".float"].iter().any(|it| self.take(it)) {
            self.digits();
            self.in_wrapper = self.take("(");
            return None;
        }
        if let Some(name) = self.name(letters) {
            return Some(name);
        }
        // The digits of `row0` or `python3` belong to the word, but do not make it another word.
        self.digits();
        let word = Word::of(letters);
        Some(if NULLS.contains(&word) { Token::Mark(GAP) } else { Token::Word(word) })
    }

    fn name(&mut self, letters: &[u8]) -> Option<Token> {
        // Only a capital marks the piece for certain: `nb1` is a square of a wide board.
        let letters = match letters {
            [b'N', b'x', file @ ..] | [b'K', b't', file @ ..] if !file.is_empty() => file,
            [b'N', b'a'..=b'z', ..] => &letters[1..],
            _ => letters,
        };
        let place = |file, letter: &u8| file * 26 + u32::from(letter & 0x1F);
        let file = (letters.len() <= 3).then(|| letters.iter().fold(0, place))?;
        let rank = self.digits();
        let fits = rank > 0 && rank.max(file) <= Size::LONGEST_SIDE;
        fits.then(|| Token::Name(rank as u16 - 1, file as u16 - 1))
    }

    fn symbol(&mut self) -> Option<Token> {
        let symbol = self.text[self.end..].chars().next()?;
        self.end += symbol.len_utf8();
        match symbol {
            '\r' if self.is_next("\n") => None,
            '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(Token::LineEnd),
            ';' | '\t' | '|' | '&' | '/' => Some(Token::Delimiter(symbol as u8)),
            '、' => Some(Token::Delimiter(b',')),
            '│' | '┃' | '║' | '┆' | '¦' => Some(Token::Delimiter(b'|')),
            '(' | '[' | '{' => Some(Token::Open),
            ')' if std::mem::take(&mut self.in_wrapper) => None,
            ')' | ']' | '}' => Some(Token::Close),
            '+' | '=' | ':' | '\u{2500}'..='\u{257F}' => Some(Token::Rule),
            '-' | '−' | '–' if self.is_negative() => {
                let number = self.number();
                // Dashes on both sides, as in `-1-`, only make a number stand out.
                let is_framed =
                    self.is_next("-") && !["-0", "--", "->"].iter().any(|it| self.is_next(it));
                Some(if is_framed { number } else { Token::Mark(UNVISITED) })
            }
            '-' | '−' | '–' | '—' | '_' => self.mark(symbol, Token::Mark(GAP), Token::Dashes),
            '.' | '·' | '•' | '*' | '?' | '□' => {
                self.mark(symbol, Token::Mark(GAP), Token::Mark(GAP))
            }
            '#' | '█' | '■' => self.mark(symbol, Token::Mark(HOLE), Token::Mark(HOLE)),
            '♘' | '♞' if !self.byte(self.end).is_ascii_alphanumeric() => {
                Some(Token::Word(Word::KNIGHT))
            }
            '<' => self.tag(),
            '\\' => self.escape(),
            '\x1B' if self.take("[") => {
                self.skip(|byte| matches!(byte, b' '..=b'?'));
                self.end += usize::from(self.byte(self.end).is_ascii_alphabetic());
                self.after_escape = self.end;
                None
            }
            // Other scripts have words too. An accented letter merely splits a Latin word in two.
            '\u{370}'..='\u{1FFF}' | '\u{3040}'..='\u{D7FF}' => {
                Some(Token::Word(Word(symbol.into())))
            }
            _ => None,
        }
    }

    /// A dash after a number or a bracket joins two things, and is no sign.
    fn is_negative(&self) -> bool {
        let joins = self.before(1).is_ascii_alphanumeric() || b"-)]".contains(&self.before(1));
        self.is_next("0") && !joins
    }

    /// A run of one symbol fills a cell only if it stands alone, and is not part of an arrow.
    fn mark(&mut self, symbol: char, single: Token, repeated: Token) -> Option<Token> {
        let mut length = 1;
        while self.take(symbol.encode_utf8(&mut [0; 4])) {
            length += 1;
        }
        let (before, after) = (self.before(1), self.byte(self.end));
        let touches = before.is_ascii_alphanumeric() || after.is_ascii_alphanumeric();
        if touches || after == b'>' || b"<)]}".contains(&before) {
            None
        } else if length > 2 && repeated == Token::Dashes && (before == b'|' || length > 9) {
            Some(Token::Rule)
        } else {
            Some(if length == 1 { single } else { repeated })
        }
    }

    /// Skips an HTML tag. The rows of a table are as good as bracketed.
    fn tag(&mut self) -> Option<Token> {
        let rest = &self.text[self.end..self.text.floor_char_boundary(self.end + LONGEST_TAG)];
        let tag = rest.split_inclusive(['<', '>']).next()?.strip_suffix('>')?;
        let name = tag.strip_prefix('/').unwrap_or(tag).split([' ', '/']).next()?;
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return None;
        }
        self.end += tag.len() + 1;
        match &*name.to_ascii_lowercase() {
            "tr" => Some(if tag.starts_with('/') { Token::Close } else { Token::Open }),
            "br" => Some(Token::LineEnd),
            _ => None,
        }
    }

    /// Reads the escapes of a quoted string, and skips the commands of TeX.
    fn escape(&mut self) -> Option<Token> {
        let ends_line = self.take("n");
        if !(ends_line || self.take("\\") || self.take("t") || self.take("r")) {
            self.skip(|byte| byte.is_ascii_alphabetic());
        }
        self.after_escape = self.end;
        ends_line.then_some(Token::LineEnd)
    }
}

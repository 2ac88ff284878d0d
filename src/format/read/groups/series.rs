//! Grouping tokens into series of squares or of numbers, apart from the prose around them.
//!
//! A word that recurs all through a list, as in "Step 3: c5", is part of the list. Any other word
//! ends a series, and the few squares that a sentence mentions stay out of the list next to it.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;
use std::rc::Rc;

use self::Notation::{Names, Numbers, Pairs};
use super::place::{NO_SQUARE, is_leap, place};
use crate::format::read::tokens::{Lexer, Span, Survey, Token, UNVISITED, Word};

/// A line of prose mentions fewer items than this.
const SHORTEST_LIST: usize = 3;
/// Joining costs a pass over both series, so it is rationed.
const MOST_JOINS: u8 = 16;
/// Longer lists are taken in the order written, whatever numbers they have.
pub const MOST_NUMBERED: usize = 4_000_000;
/// A series of more lines than this is one list.
pub const MOST_LINES: usize = 200_000;
/// Words that head a list, where others only mention a square.
const LIST_TITLES: [Word; 3] = [Word::of(b"path"), Word::of(b"tour"), Word::of(b"moves")];

/// How a list writes its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notation {
    /// Square names, as places of rank and file.
    #[default]
    Names,
    /// Two numbers in brackets, or joined by a comma, as places.
    Pairs,
    /// Bare numbers. Once a board's width makes places of them, they count its squares from this.
    Numbers(u32),
}

#[derive(Default)]
pub struct Series {
    pub notation: Notation,
    pub items: Vec<u32>,
    /// The places that the text calls holes.
    pub holes: Rc<[u32]>,
    /// The number just before each item and the number just after it, as long as none lacks one.
    pub numberings: [Vec<u32>; 2],
    pub span: Span,
    pub lines: Vec<LineStart>,
    /// The last `8x5` before the series, or else the first after it.
    pub size: Option<(u16, u16)>,
    /// How many brackets it starts inside. Data has some, and prose mostly none.
    pub depth: usize,
    /// The word before it.
    title: Word,
    /// Series inside the same outermost brackets have the same number.
    pub section: usize,
    joins: u8,
}

/// Where a line or an outermost bracket begins, in the items and in the text.
#[derive(Clone, Copy)]
pub struct LineStart {
    pub item: usize,
    pub byte: usize,
    /// Whether the line above has no item, as a blank line and a rule have none.
    pub is_set_apart: bool,
}

impl Series {
    /// Other items, which stand for the same text.
    pub fn recast(&self, notation: Notation, items: Vec<u32>) -> Self {
        let (span, holes) = (self.span.clone(), self.holes.clone());
        Self { notation, items, holes, span, size: self.size, ..Self::default() }
    }

    /// Some of the items, with their numbers if every item has one.
    pub fn part(&self, items: Range<usize>, span: Span) -> Self {
        let whole = self.numberings.each_ref().map(|it| it.get(..self.items.len()));
        let numberings = whole.map(|it| it.map_or(Vec::new(), |it| it[items.clone()].to_vec()));
        Self { numberings, span, ..self.recast(self.notation, self.items[items].to_vec()) }
    }

    pub fn truncate(&mut self, length: usize) {
        self.items.truncate(length);
        self.numberings.iter_mut().for_each(|numbers| numbers.truncate(length));
    }

    pub fn is_titled_holes(&self) -> bool {
        self.title == const { Word::of(b"holes") }
    }

    /// Whether the knight goes straight on from this series to the next.
    fn leads_to(&self, next: &Self) -> bool {
        let is_list = LIST_TITLES.contains(&self.title);
        match (self.notation, &self.items[..], &next.items[..]) {
            _ if self.is_titled_holes() || next.is_titled_holes() => false,
            (Numbers(_), &[a, b], &[c, d, ..]) => is_list && is_leap(place(a, b), place(c, d)),
            (Names | Pairs, &[.., end], &[first, ..]) => {
                // A closed tour may come back to its start.
                let new = next.items.len() - usize::from(is_list && self.items.len() == 1);
                let is_apart = || !self.items.contains(&first) && !next.items[..new].contains(&end);
                is_leap(end, first) && is_apart()
            }
            _ => false,
        }
    }

    fn join(&mut self, mut next: Self) {
        for (numbers, more) in self.numberings.iter_mut().zip(&mut next.numberings) {
            if numbers.len() == self.items.len() {
                numbers.append(more);
            }
        }
        self.lines.clear();
        self.items.append(&mut next.items);
        (self.span.end, self.joins) = (next.span.end, self.joins + 1);
    }
}

pub fn each_series(text: &str, survey: &Survey, notation: Notation, take: &mut dyn FnMut(Series)) {
    let expected = if notation == Names { survey.names } else { survey.numbers / 2 };
    let is_familiar = |word| survey.count(word) >= SHORTEST_LIST.max(expected / 10);
    let mut gatherer = Gatherer { notation, size: survey.size, ..Gatherer::default() };
    // The last series is held back, in case the next continues it.
    let (mut last, mut group) = (Series::default(), Group::default());
    let mut pass_on = |series: Series| match last.joins < MOST_JOINS && last.leads_to(&series) {
        true => last.join(series),
        false => take(mem::replace(&mut last, series)),
    };
    for (token, span) in Lexer::new(text) {
        if notation == Pairs && group.absorbs(token, &span, &mut gatherer) {
            continue;
        }
        match (token, notation) {
            (Token::Name(rank, file), Names) => {
                gatherer.item(place(rank.into(), file.into()), span)
            }
            (Token::Number(it) | Token::Mark(it @ UNVISITED), Numbers(_)) => {
                gatherer.item(it, span)
            }
            (Token::Number(number), _) => gatherer.number(number),
            (Token::Word(_), Names) if is_misspelt_name(&text[span.clone()]) => {
                gatherer.no_square(span)
            }
            (Token::Word(word), _) if !is_familiar(word) => gatherer.word(word),
            (Token::Size(width, height), _) => gatherer.size = Some((width, height)),
            (Token::Open, _) => {
                gatherer.section += usize::from(gatherer.depth == 0);
                gatherer.depth += 1;
            }
            (Token::Close, _) => {
                gatherer.depth = gatherer.depth.saturating_sub(1);
                gatherer.opens_list |= gatherer.depth + 1 < gatherer.series.depth;
            }
            (Token::LineEnd, _) => gatherer.end_line(),
            (Token::Rule, Names | Pairs) if text.as_bytes()[span.start] == b':' => gatherer.colon(),
            _ => {}
        }
        while let Some(series) = gatherer.ended.pop_front() {
            pass_on(series);
        }
    }
    group.end(&mut gatherer);
    gatherer.cut();
    gatherer.ended.into_iter().for_each(pass_on);
    take(last);
}

/// Whether a word is spelt like a square, as `a0` and `b12345` are.
pub fn is_misspelt_name(word: &str) -> bool {
    let rank = word.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    (1..=2).contains(&(word.len() - rank.len())) && !rank.is_empty()
}

/// Numbers that belong together. Exactly two make a pair.
#[derive(Default)]
struct Group {
    count: usize,
    last_two: (u32, u32),
    span: Span,
    after_comma: bool,
    in_brackets: bool,
}

impl Group {
    fn absorbs(&mut self, token: Token, span: &Span, gatherer: &mut Gatherer) -> bool {
        match token {
            Token::Number(number) | Token::Mark(number @ UNVISITED) => {
                if !mem::take(&mut self.after_comma) && !self.in_brackets {
                    self.end(gatherer);
                }
                let start = if self.count == 0 { span.start } else { self.span.start };
                (self.count, self.last_two) = (self.count + 1, (self.last_two.1, number));
                self.span = start..span.end;
            }
            Token::Delimiter(b',') => self.after_comma = true,
            Token::LineEnd if self.in_brackets && self.count > 0 => {}
            _ => {
                self.end(gatherer);
                self.in_brackets =
                    token == Token::Open || self.in_brackets && token == Token::LineEnd;
                return false;
            }
        }
        true
    }

    fn end(&mut self, gatherer: &mut Gatherer) {
        let (span, series) = (self.span.clone(), &gatherer.series);
        let follows_item =
            || !series.items.is_empty() && span.start - series.span.end <= "), (".len();
        match mem::take(&mut self.count) {
            1 => gatherer.number(self.last_two.1),
            2 => gatherer.item(place(self.last_two.0, self.last_two.1), span),
            3 if self.in_brackets && follows_item() => gatherer.no_square(span),
            _ => {}
        }
    }
}

#[derive(Default)]
struct Gatherer {
    notation: Notation,
    series: Series,
    ended: VecDeque<Series>,
    size: Option<(u16, u16)>,
    depth: usize,
    section: usize,
    /// The last number since the last item.
    number: Option<u32>,
    title: Word,
    line_has_prose: bool,
    /// Whether two brackets have closed since the last item, as between lists of pairs.
    opens_list: bool,
    /// How many lines have ended since the last item.
    line_ends: usize,
    /// How many items of the series are on this line, and the bytes between them and the others.
    on_line: usize,
    line_break: Span,
}

impl Gatherer {
    fn item(&mut self, item: u32, span: Span) {
        let (at, series) = (self.series.items.len(), &mut self.series);
        if at == 0 {
            (series.notation, series.span.start, series.size) =
                (self.notation, span.start, self.size);
            (series.depth, series.section, series.title) = (self.depth, self.section, self.title);
        }
        let begins_line = self.on_line == 0 && self.depth <= 1 || self.opens_list || at == 0;
        if begins_line && series.lines.len() <= MOST_LINES {
            let is_set_apart = self.line_ends > 1;
            series.lines.push(LineStart { item: at, byte: span.start, is_set_apart });
        }
        if self.on_line == 0 {
            self.line_break = series.span.end..span.start;
        }
        let is_numbered = series.numberings[0].len() == at.min(MOST_NUMBERED - 1);
        series.numberings[0].extend(self.number.take().filter(|_| is_numbered));
        series.items.push(item);
        series.span.end = span.end;
        (self.opens_list, self.line_ends, self.on_line) = (false, 0, self.on_line + 1);
    }

    /// A list is read only up to its first, so one stands for several in a row.
    fn no_square(&mut self, span: Span) {
        if self.series.items.last() != Some(&NO_SQUARE) {
            self.item(NO_SQUARE, span);
        }
    }

    fn number(&mut self, number: u32) {
        self.number = Some(number);
        let after = &mut self.series.numberings[1];
        if after.len() + 1 == self.series.items.len().min(MOST_NUMBERED) {
            after.push(number);
        }
    }

    fn word(&mut self, word: Word) {
        let earlier = self.series.items.len() - self.on_line;
        if earlier > 0 && (1..SHORTEST_LIST).contains(&self.on_line) && self.series.depth == 0 {
            let (series, line_break) = (&mut self.series, self.line_break.clone());
            let tail = series.part(earlier..series.items.len(), line_break.end..series.span.end);
            series.truncate(earlier);
            series.span.end = line_break.start;
            series.lines.retain(|line| line.item < earlier);
            self.cut();
            self.series = Series { size: self.size, ..tail };
        }
        self.cut();
        (self.line_has_prose, self.title) = (true, word);
    }

    /// In "From a1: a1 b3", the list begins after the colon.
    fn colon(&mut self) {
        let is_mention = (1..SHORTEST_LIST).contains(&self.on_line) && self.depth == 0;
        if is_mention && mem::take(&mut self.line_has_prose) {
            self.cut();
        }
    }

    fn end_line(&mut self) {
        let is_mention = self.on_line < SHORTEST_LIST || self.series.is_titled_holes();
        if self.depth == 0 {
            if self.line_has_prose && is_mention {
                self.cut();
            }
            self.title = Word::default();
        }
        (self.line_has_prose, self.on_line) = (false, 0);
        self.line_ends += 1;
    }

    fn cut(&mut self) {
        self.on_line = 0;
        if !self.series.items.is_empty() {
            self.ended.push_back(mem::take(&mut self.series));
        }
    }
}

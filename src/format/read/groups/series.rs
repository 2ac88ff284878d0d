//! Grouping tokens into series of squares or of numbers, apart from the prose around them.
//!
//! A word that recurs all through a list, as in "Step 3: c5", is part of the list. Any other word
//! ends a series, and the few squares that a sentence mentions stay out of the list next to it.

use std::mem;
use std::ops::Range;

use super::place::{NEGATIVE, NO_SQUARE, is_leap, place};
use crate::format::read::tokens::{Lexer, Survey, Token, UNVISITED, Word};

/// A line of prose mentions fewer items than this.
const SHORTEST_LIST: usize = 3;
/// Joining costs a pass over both series, so it is rationed.
const MOST_JOINS: u8 = 16;
/// Longer lists are taken in the order written, whatever numbers they have.
pub const MOST_NUMBERED: usize = 4_000_000;
/// A series of more lines than this is one list.
pub const MOST_LINES: usize = 200_000;
const NO_NUMBER: u32 = u32::MAX;
/// Words that head a list, where others only mention a square.
const LIST_TITLES: [Word; 3] = [Word::of(b"path"), Word::of(b"tour"), Word::of(b"moves")];

/// What the series are made of.
#[derive(Clone, Copy, PartialEq)]
pub enum Items {
    /// Square names, as places of rank and file.
    Names,
    /// Two numbers in brackets, or joined by a comma, as places.
    Pairs,
    Numbers,
}

#[derive(Default)]
pub struct Series {
    pub items: Vec<u32>,
    /// The number just before each item and the number just after it, as long as none lacks one.
    pub numberings: [Vec<u32>; 2],
    pub span: Range<usize>,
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
    pub fn of(items: Vec<u32>, span: Range<usize>, size: Option<(u16, u16)>) -> Self {
        Self { items, span, size, ..Self::default() }
    }

    /// Some of the items, with their numbers if every item has one.
    pub fn part(&self, items: Range<usize>, span: Range<usize>) -> Self {
        let whole = self.numberings.each_ref().map(|it| it.get(..self.items.len()));
        let numberings = whole.map(|it| it.map_or(Vec::new(), |it| it[items.clone()].to_vec()));
        Self { numberings, ..Self::of(self.items[items].to_vec(), span, self.size) }
    }

    pub fn truncate(&mut self, length: usize) {
        self.items.truncate(length);
        self.numberings.iter_mut().for_each(|numbers| numbers.truncate(length));
    }

    pub fn is_titled_holes(&self) -> bool {
        self.title == const { Word::of(b"holes") }
    }

    /// Whether the knight goes straight on from this series to the next.
    fn leads_to(&self, next: &Self, items: Items) -> bool {
        let is_list = LIST_TITLES.contains(&self.title);
        match (&self.items[..], &next.items[..]) {
            (&[a, b], &[c, d, ..]) if items == Items::Numbers => {
                is_list && is_leap(place(a, b), place(c, d))
            }
            (&[.., end], &[first, ..]) if items != Items::Numbers => {
                // A closed tour may come back to its start.
                let new = next.items.len() - usize::from(is_list && self.items.len() == 1);
                is_leap(end, first)
                    && !self.items.contains(&first)
                    && !next.items[..new].contains(&end)
            }
            _ => false,
        }
    }
}

pub fn each_series(text: &str, survey: &Survey, items: Items, take: &mut dyn FnMut(Series)) {
    let expected = if items == Items::Names { survey.names } else { survey.numbers / 2 };
    let is_familiar = |word| survey.count(word) >= SHORTEST_LIST.max(expected / 10);
    let mut gatherer = Gatherer {
        items,
        take,
        state: State::default(),
        series: Series::default(),
        last: Series::default(),
    };
    (gatherer.state.size, gatherer.state.number) = (survey.size, NO_NUMBER);
    let (mut lexer, mut group) = (Lexer::new(text), Group::default());
    while let Some(token) = lexer.next() {
        let span = lexer.start..lexer.end;
        if items == Items::Pairs && group.absorbs(token, &span, &mut gatherer) {
            continue;
        }
        match (token, items) {
            (Token::Name(rank, file), Items::Names) => {
                gatherer.item(place(rank.into(), file.into()), span)
            }
            (Token::Number(number), Items::Numbers) => gatherer.item(number, span),
            (Token::Mark(UNVISITED), Items::Numbers) => gatherer.item(UNVISITED, span),
            (Token::Number(number), _) => gatherer.number(number),
            (Token::Word(_), Items::Names) if is_misspelt_name(&text[span.clone()]) => {
                gatherer.no_square(span)
            }
            (Token::Word(word), _) if !is_familiar(word) => gatherer.word(word),
            (Token::Size(width, height), _) => gatherer.state.size = Some((width, height)),
            (Token::Open, _) => {
                gatherer.state.section += usize::from(gatherer.state.depth == 0);
                gatherer.state.depth += 1;
            }
            (Token::Close, _) => {
                gatherer.state.depth = gatherer.state.depth.saturating_sub(1);
                gatherer.state.opens_list |= gatherer.state.depth + 1 < gatherer.series.depth;
            }
            (Token::LineEnd, _) => gatherer.end_line(),
            (Token::Rule, Items::Names | Items::Pairs) if text.as_bytes()[span.start] == b':' => {
                gatherer.colon()
            }
            _ => {}
        }
    }
    group.end(&mut gatherer);
    gatherer.cut();
    (gatherer.take)(gatherer.last);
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
    span: Range<usize>,
    after_comma: bool,
    in_brackets: bool,
}

impl Group {
    fn absorbs(&mut self, token: Token, span: &Range<usize>, gatherer: &mut Gatherer) -> bool {
        match if token == Token::Mark(UNVISITED) { Token::Number(NEGATIVE) } else { token } {
            Token::Number(number) => {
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
        match mem::take(&mut self.count) {
            1 => gatherer.number(self.last_two.1),
            2 => gatherer.item(place(self.last_two.0, self.last_two.1), self.span.clone()),
            3 if self.in_brackets && gatherer.has_item_just_before(self.span.start) => {
                gatherer.no_square(self.span.clone());
            }
            _ => {}
        }
    }
}

struct Gatherer<'a> {
    items: Items,
    take: &'a mut dyn FnMut(Series),
    state: State,
    series: Series,
    /// The series before, held back in case this one continues it.
    last: Series,
}

#[derive(Default)]
struct State {
    size: Option<(u16, u16)>,
    depth: usize,
    section: usize,
    number: u32,
    title: Word,
    line_has_prose: bool,
    /// Whether two brackets have closed since the last item, as between lists of pairs.
    opens_list: bool,
    /// How many lines have ended since the last item.
    line_ends: usize,
    /// How many items of the series are on this line, and the bytes between them and the others.
    on_line: usize,
    line_break: Range<usize>,
}

impl Gatherer<'_> {
    fn item(&mut self, item: u32, span: Range<usize>) {
        let (series, state) = (&mut self.series, &mut self.state);
        if series.items.is_empty() {
            (series.span.start, series.size, series.depth) = (span.start, state.size, state.depth);
            series.section = state.section;
            series.title = state.title;
        }
        let is_apart =
            state.on_line == 0 && state.depth <= 1 || state.opens_list || series.items.is_empty();
        if is_apart && series.lines.len() <= MOST_LINES {
            let is_set_apart = state.line_ends > 1;
            series.lines.push(LineStart {
                item: series.items.len(),
                byte: span.start,
                is_set_apart,
            });
        }
        (state.opens_list, state.line_ends) = (false, 0);
        if state.on_line == 0 {
            state.line_break = series.span.end..span.start;
        }
        let (number, before) =
            (mem::replace(&mut state.number, NO_NUMBER), &mut series.numberings[0]);
        if number != NO_NUMBER && before.len() == series.items.len().min(MOST_NUMBERED - 1) {
            before.push(number);
        }
        series.items.push(item);
        series.span.end = span.end;
        state.on_line += 1;
    }

    /// A list is read only up to its first, so one stands for several in a row.
    fn no_square(&mut self, span: Range<usize>) {
        if self.series.items.last() != Some(&NO_SQUARE) {
            self.item(NO_SQUARE, span);
        }
    }

    fn has_item_just_before(&self, start: usize) -> bool {
        !self.series.items.is_empty() && start - self.series.span.end <= "), (".len()
    }

    fn number(&mut self, number: u32) {
        self.state.number = number;
        let after = &mut self.series.numberings[1];
        if after.len() + 1 == self.series.items.len().min(MOST_NUMBERED) {
            after.push(number);
        }
    }

    fn word(&mut self, word: Word) {
        let earlier = self.series.items.len() - self.state.on_line;
        if earlier > 0 && (1..SHORTEST_LIST).contains(&self.state.on_line) && self.series.depth == 0
        {
            let (series, line_break) = (&mut self.series, self.state.line_break.clone());
            let tail = series.part(earlier..series.items.len(), line_break.end..series.span.end);
            series.truncate(earlier);
            series.span.end = line_break.start;
            series.lines.retain(|line| line.item < earlier);
            self.cut();
            self.series = Series { size: self.state.size, ..tail };
        }
        self.cut();
        (self.state.line_has_prose, self.state.title) = (true, word);
    }

    /// In "From a1: a1 b3", the list begins after the colon.
    fn colon(&mut self) {
        let is_mention = (1..SHORTEST_LIST).contains(&self.state.on_line) && self.state.depth == 0;
        if is_mention && mem::take(&mut self.state.line_has_prose) {
            self.cut();
        }
    }

    fn end_line(&mut self) {
        let is_mention = self.state.on_line < SHORTEST_LIST || self.series.is_titled_holes();
        if self.state.depth == 0 {
            if self.state.line_has_prose && is_mention {
                self.cut();
            }
            self.state.title = Word::default();
        }
        (self.state.line_has_prose, self.state.on_line) = (false, 0);
        self.state.line_ends += 1;
    }

    /// Ends the series. It is joined to the one before if the knight can go straight on.
    fn cut(&mut self) {
        self.state.on_line = 0;
        if self.series.items.is_empty() {
            return;
        }
        let (mut series, last) = (mem::take(&mut self.series), &mut self.last);
        let has_holes = last.is_titled_holes() || series.is_titled_holes();
        if last.joins == MOST_JOINS || has_holes || !last.leads_to(&series, self.items) {
            return (self.take)(mem::replace(last, series));
        }
        for (numbers, more) in last.numberings.iter_mut().zip(&mut series.numberings) {
            if numbers.len() == last.items.len() {
                numbers.append(more);
            }
        }
        last.lines.clear();
        last.items.append(&mut series.items);
        (last.span.end, last.joins) = (series.span.end, last.joins + 1);
    }
}

//! A worksheet's pages as SVG, in black on white. Lengths are in tenths of a millimetre.

use std::fmt::Write;

use super::svg::escaped;
use crate::model::{Message, Step, message};
use crate::puzzle::Puzzle;
use crate::words::Wording;

/// This fits both A4 and Letter, inside margins of 15 mm.
const WIDTH: u32 = 1_800;
const HEIGHT: u32 = 2_400;
const HEAD: u32 = 110;
const FOOT: u32 = 50;
/// Between boards, and above each for its caption.
const GAP: u32 = 50;
const CAPTION: u32 = 60;
const RULE_SIZE: u32 = 38;
const RULE_LEADING: u32 = 52;
const MOST_ANSWERS_A_PAGE: u32 = 12;

/// The first page has the rule, and a line for a name.
pub(crate) fn puzzle_pages(puzzles: &[Puzzle], per_page: u32, wording: Wording) -> Vec<String> {
    let rule = lines(&wording.say(message!("worksheet-rule")), WIDTH * 100 / RULE_SIZE);
    Part { heading: message!("worksheet-heading"), rule, per_page, is_solved: false, wording }
        .pages(puzzles)
}

pub(crate) fn answer_pages(puzzles: &[Puzzle], wording: Wording) -> Vec<String> {
    let (heading, per_page) =
        (message!("worksheet-answers"), MOST_ANSWERS_A_PAGE.min(puzzles.len() as u32));
    Part { heading, rule: Vec::new(), per_page, is_solved: true, wording }.pages(puzzles)
}

/// One picture with the pages one below another. A browser prints each on a sheet of its own.
#[cfg(feature = "cli")]
pub(crate) fn stacked(pages: &[String]) -> String {
    let (width, height) = (WIDTH / 10, HEIGHT as usize / 10);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{}mm\">\n\
         <style>@page {{ size: {width}mm {height}mm; margin: 0 }}</style>\n",
        height * pages.len()
    );
    for (place, page) in pages.iter().enumerate() {
        let _ = writeln!(svg, "<svg y=\"{}mm\">\n{page}</svg>", height * place);
    }
    svg + "</svg>\n"
}

/// The puzzles, or their answers.
struct Part {
    heading: Message,
    rule: Vec<String>,
    per_page: u32,
    is_solved: bool,
    wording: Wording,
}

impl Part {
    fn pages(&self, puzzles: &[Puzzle]) -> Vec<String> {
        let pages = puzzles.chunks(self.per_page as usize);
        let count = pages.len();
        (1..).zip(pages).map(|(number, puzzles)| self.page(puzzles, number, count)).collect()
    }

    fn page(&self, puzzles: &[Puzzle], number: usize, count: usize) -> String {
        let heading = self.wording.say(&self.heading);
        let mut page = Page(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}mm\" height=\"{}mm\" \
             viewBox=\"0 0 {WIDTH} {HEIGHT}\" font-family=\"Helvetica, Arial, sans-serif\">\n\
             <title>{}</title>\n<rect width=\"{WIDTH}\" height=\"{HEIGHT}\" fill=\"#fff\"/>\n",
            WIDTH / 10,
            HEIGHT / 10,
            escaped(&heading),
        ));
        page.text((0, 66), fitted(&heading, 64, 1_000), "start", true, &heading);
        let rule_height = self.rule.len() as u32 * RULE_LEADING;
        let has_rule = number == 1 && !self.is_solved;
        if has_rule {
            let name = self.wording.say(message!("worksheet-name"));
            page.text((1_240, 66), fitted(&name, 34, 220), "end", false, &name);
            page.path(&format!("M1255 70H{WIDTH}"), 2);
            for (line, words) in (1..).zip(&self.rule) {
                page.text((0, HEAD + line * RULE_LEADING - 12), RULE_SIZE, "start", false, words);
            }
        }
        let (across, down) = match self.per_page {
            1 => (1, 1),
            2 => (1, 2),
            3..=4 => (2, 2),
            5..=6 => (2, 3),
            _ => (3, 4),
        };
        // The boards are the same size on every page, with the rule or without.
        let room = |top| (HEIGHT - FOOT - top) / down;
        let side = (WIDTH / across - GAP).min(room(HEAD + rule_height) - GAP - CAPTION);
        let top = if has_rule { HEAD + rule_height } else { HEAD };
        for (place, puzzle) in (0..).zip(puzzles) {
            let middle = WIDTH / across * (place % across) + WIDTH / across / 2;
            let slack = (room(top) - side - CAPTION).min(3 * GAP) / 2;
            let above = top + room(top) * (place / across) + slack + CAPTION;
            let caption = self.wording.say(puzzle.name());
            let size = fitted(&caption, 36, WIDTH / across - GAP);
            page.text((middle, above - 20), size, "middle", true, &caption);
            self.board(&mut page, puzzle, (middle - side / 2, above), side);
        }
        if count > 1 {
            let words = self.wording.say(message!("worksheet-page", number, count));
            page.text((WIDTH / 2, HEIGHT - 10), 28, "middle", false, &words);
        }
        page.0 + "</svg>\n"
    }

    fn board(&self, page: &mut Page, puzzle: &Puzzle, (left, top): (u32, u32), side: u32) {
        let size = puzzle.problem().size();
        let unit = side / size.width().max(size.height());
        let (width, height) = (unit * size.width(), unit * size.height());
        let corner = |index| {
            let (row, column) = size.row_and_column(index);
            (left + column * unit, top + row * unit)
        };
        let files = (1..size.width()).map(|it| format!("M{} {top}v{height}", left + it * unit));
        let ranks = (1..size.height()).map(|it| format!("M{left} {}h{width}", top + it * unit));
        page.path(&files.chain(ranks).collect::<String>(), 2);
        page.path(&format!("M{left} {top}h{width}v{height}H{left}Z"), 6);
        for (x, y) in puzzle.problem().board().hole_indices().iter().copied().map(corner) {
            let _ = writeln!(page.0, r#"<rect x="{x}" y="{y}" width="{unit}" height="{unit}"/>"#);
        }
        for (step, &index) in (1..).zip(puzzle.solution().path()) {
            let (is_clue, (x, y)) = (puzzle.clues().visit_on(index).is_some(), corner(index));
            if is_clue || self.is_solved {
                let number = self.wording.step(Step(step)).to_string();
                page.text(
                    (x + unit / 2, y + unit * 68 / 100),
                    unit / 2,
                    "middle",
                    is_clue,
                    &number,
                );
            }
        }
    }
}

/// Markup so far. Memory takes every write.
struct Page(String);

impl Page {
    fn text(&mut self, (x, y): (u32, u32), size: u32, anchor: &str, is_bold: bool, words: &str) {
        let (weight, words) = (if is_bold { r#" font-weight="bold""# } else { "" }, escaped(words));
        let _ = writeln!(
            self.0,
            r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}"{weight}>{words}</text>"#
        );
    }

    fn path(&mut self, data: &str, width: u32) {
        let _ = writeln!(
            self.0,
            r##"<path d="{data}" fill="none" stroke="#000" stroke-width="{width}"/>"##
        );
    }
}

/// Chinese characters and their punctuation, which are square and need no spaces between them.
fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

/// In hundredths of the font's size. SVG cannot ask, so this allows for a wide font.
fn width_of(words: &str) -> u32 {
    words.chars().map(|character| if is_wide(character) { 100 } else { 53 }).sum()
}

/// The font's size, made smaller if the words in bold would be wider than `room`.
fn fitted(words: &str, size: u32, room: u32) -> u32 {
    size.min(room * 85 / width_of(words).max(1))
}

/// A paragraph in lines of at most 80 columns.
#[cfg(feature = "cli")]
pub(crate) fn text_lines(text: &str) -> Vec<String> {
    lines(text, 76 * width_of("n"))
}

/// SVG breaks no lines by itself. `room` is in hundredths of the font's size.
fn lines(text: &str, room: u32) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive(|character| character == ' ' || is_wide(character)) {
        let line = lines.last_mut().expect("there is a first line");
        // No line begins with a comma or a full stop, so the last place is kept for one.
        let is_punctuation = !word.chars().any(char::is_alphanumeric);
        if is_punctuation || width_of(line) + width_of(word) + 100 <= room {
            line.push_str(word);
        } else {
            lines.push(word.into());
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_between_chinese_characters_but_not_before_a_comma() {
        assert_eq!(lines("one two three four", 600), ["one two ", "three ", "four"]);
        assert_eq!(lines("一二三，四五六七", 400), ["一二三，", "四五六", "七"]);
    }
}

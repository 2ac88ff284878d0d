//! Finding the numbers of a move table in a piece of a program.

use super::MoveOrderError;
use crate::model::excerpt;

pub(super) enum Table {
    Pairs(Vec<i32>),
    Lists {
        rows: Vec<i32>,
        columns: Vec<i32>,
    },
    /// Bare numbers, which may be either.
    TwoLines(Vec<i32>, Vec<i32>),
}

/// Numbers with no word, and no `=`, between them.
#[derive(Default)]
struct Run<'a> {
    /// The words since the run before.
    words: Vec<&'a str>,
    numbers: Vec<i32>,
    /// Where each closing bracket and each line's end comes among the numbers.
    bracket_ends: Vec<usize>,
    line_ends: Vec<usize>,
    /// An `=` comes after it, so it is part of a declaration.
    is_declared: bool,
}

/// A list of rows or of columns is longer than a pair, or than the sizes in a declaration.
const PAIR: usize = 2;

pub(super) fn read(text: &str) -> Result<Table, MoveOrderError> {
    let code = without_comments(&text.replace(['−', '–'], "-"));
    let mut runs = runs(&code)?;
    let is_program = code.contains(['=', ':']);
    let count: usize = runs.iter().map(|run| run.numbers.len()).sum();
    if let Some(word) = runs.iter().find_map(|run| run.words.first())
        && (count == 0 || !is_program && count != 16)
    {
        return Err(MoveOrderError::Unreadable(excerpt(word)));
    }
    let has_lists = runs.iter().any(|run| run.numbers.len() > PAIR);
    let mut words = Vec::new();
    runs.retain_mut(|run| {
        words.append(&mut run.words);
        let is_size = is_program && (has_lists || run.is_declared) && run.numbers.len() <= PAIR;
        let is_table = !is_size && !run.numbers.is_empty();
        if is_table {
            run.words = std::mem::take(&mut words);
        }
        is_table
    });
    Ok(match &runs[..] {
        [first, second] if has_lists => {
            let is_swapped = first.is_of_rows() == Some(false) || second.is_of_rows() == Some(true);
            let (rows, columns) = if is_swapped { (second, first) } else { (first, second) };
            Table::Lists { rows: rows.numbers.clone(), columns: columns.numbers.clone() }
        }
        [run] => match (run.halves(&run.bracket_ends), run.halves(&run.line_ends)) {
            (Some((rows, columns)), _) => Table::Lists { rows, columns },
            (_, Some((first, second))) => Table::TwoLines(first, second),
            _ => Table::Pairs(run.numbers.clone()),
        },
        _ => Table::Pairs(runs.into_iter().flat_map(|run| run.numbers).collect()),
    })
}

impl Run<'_> {
    /// The two lists, if just one of `ends` comes between numbers.
    fn halves(&self, ends: &[usize]) -> Option<(Vec<i32>, Vec<i32>)> {
        let mut inner = ends.iter().filter(|&&end| 0 < end && end < self.numbers.len());
        let &middle = inner.next()?;
        let (first, second) = self.numbers.split_at(middle);
        let are_lists = inner.all(|&end| end == middle) && first.len().min(second.len()) > PAIR;
        are_lists.then(|| (first.into(), second.into()))
    }

    /// Whether its name says that it holds the rows, or the columns. Most programs index
    /// `board[x][y]`, so x counts rows.
    fn is_of_rows(&self) -> Option<bool> {
        self.words.iter().rev().find_map(|word| {
            let name = word.to_ascii_lowercase();
            let letter = ["moves", "move", "offsets", "offset", "delta", "_", "d", "s"]
                .iter()
                .fold(name.clone(), |rest, filler| rest.replace(filler, ""));
            let says = |words: [&str; 2], letters: [&str; 3]| {
                words.iter().any(|word| name.contains(word)) || letters.contains(&letter.as_str())
            };
            let is_row = says(["row", "vert"], ["x", "r", "i"]);
            (is_row != says(["col", "horiz"], ["y", "c", "j"])).then_some(is_row)
        })
    }
}

fn without_comments(text: &str) -> String {
    let mut pieces = text.split("/*");
    let first = pieces.next().unwrap_or("");
    let rest = pieces.filter_map(|piece| Some(piece.split_once("*/")?.1));
    let code = std::iter::once(first).chain(rest).collect::<Vec<_>>().join(" ");
    let lines = code.lines().filter_map(|line| line.split("//").next()?.split('#').next());
    lines.collect::<Vec<_>>().join("\n")
}

fn runs(code: &str) -> Result<Vec<Run<'_>>, MoveOrderError> {
    let is_in_word = |c: char| c.is_alphanumeric() || "_.".contains(c);
    let (mut runs, mut run, mut rest) = (Vec::new(), Run::default(), code);
    let mut is_negative = false;
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
        let word;
        (word, rest) = rest.split_at(length);
        match first {
            '0'..='9' => {
                let number: i32 =
                    word.parse().or(Err(MoveOrderError::Unreadable(excerpt(word))))?;
                run.numbers.push(if std::mem::take(&mut is_negative) { -number } else { number });
            }
            '-' => is_negative = true,
            ')' | ']' | '}' => run.bracket_ends.push(run.numbers.len()),
            '\n' | ';' => run.line_ends.push(run.numbers.len()),
            '=' => runs.push(Run { is_declared: true, ..std::mem::take(&mut run) }),
            _ if is_in_word(first) => {
                if !run.numbers.is_empty() {
                    runs.push(std::mem::take(&mut run));
                }
                run.words.push(word);
                (rest, is_negative) = (without_sizes(rest), false);
            }
            _ => {}
        }
    }
    runs.push(run);
    Ok(runs)
}

/// Passes over the `[8][2]` that may follow a name or a type.
fn without_sizes(mut rest: &str) -> &str {
    while let Some(inside) = rest.strip_prefix('[')
        && let Some(after) = inside.trim_start_matches(char::is_numeric).strip_prefix(']')
    {
        rest = after;
    }
    rest
}

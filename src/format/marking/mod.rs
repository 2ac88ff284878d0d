//! Marking a class: a row for every tour in every file.

mod csv;

pub(crate) use csv::write_marks_csv;

use super::read::{MOST_TOURS, ReadError, ReadOptions, Report, Requirements, Verdict, check_each};
use crate::model::{Answer, Board, Message, Problem, Size, Worded, excerpt, message};
use crate::solver::Solver;
use crate::words::Wording;

/// The solver's slices for the question whether the assignment has a tour: about a second.
const SLICES: usize = 200;

/// The keys of JSON, and the first line of CSV.
pub(crate) const MARK_COLUMNS: [&str; 6] = ["file", "tour", "answer", "size", "steps", "note"];

/// The result for one tour, or for a file that holds none.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct MarkRow {
    /// Its number in the file, from 1.
    pub tour: Option<u32>,
    /// `None` where there is no tour to judge.
    pub verdict: Option<Verdict>,
    pub size: Option<Size>,
    pub steps: u32,
    pub note: Message,
    /// Whether the text calls the start 0.
    pub from_zero: bool,
    pub is_right: bool,
}

impl MarkRow {
    /// The row of a file, or of one of its tours, that could not be read.
    pub fn unread(tour: Option<u32>, cause: impl Worded) -> Self {
        let note = cause.message();
        Self { tour, verdict: None, size: None, steps: 0, note, from_zero: false, is_right: false }
    }

    fn of(tour: u32, report: &Report) -> Self {
        let (review, verdict) = (report.review(), report.verdict());
        let (steps, board) = (report.path().len() as u32, report.board());
        let more = review.fault_count.saturating_sub(1);
        let progress = message!("check-unfinished", visited = steps, all = board.square_count());
        let sentences = (review.faults.iter().take(1).map(Worded::message))
            .chain((more > 0).then(|| message!("mark-more-faults", count = more)))
            .chain((verdict == Verdict::Partial).then_some(progress))
            .chain(review.causes.iter().map(Worded::message))
            .chain(review.notes.iter().cloned());
        Self {
            tour: Some(tour),
            verdict: Some(verdict),
            size: Some(board.size()),
            steps,
            note: Message::sentences(sentences).on(board.size()),
            from_zero: review.from_zero,
            is_right: verdict == Verdict::Tour,
        }
    }

    pub fn answer(&self) -> &'static str {
        self.verdict.map_or("no-tour", Verdict::name)
    }

    pub fn note_in(&self, wording: Wording) -> String {
        Wording { from_zero: self.from_zero, ..wording }.say(&self.note)
    }

    /// The values of [`MARK_COLUMNS`].
    pub fn cells(&self, file: &str, wording: Wording) -> [String; 6] {
        let tour = self.tour.map(|tour| tour.to_string()).unwrap_or_default();
        let size = self.size.map(|size| size.to_string()).unwrap_or_default();
        [
            file.into(),
            tour,
            self.answer().into(),
            size,
            self.steps.to_string(),
            self.note_in(wording),
        ]
    }
}

/// Marks texts against one assignment.
pub(crate) struct Marker {
    options: ReadOptions,
    /// Whether the assignment is proven to have no tour, once a file has claimed so.
    is_impossible: Option<bool>,
}

impl Marker {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, is_impossible: None }
    }

    /// `finish` adds the requirements that depend on a tour's own board.
    pub fn mark(
        &mut self,
        text: &str,
        finish: &dyn Fn(Report) -> Result<Report, Message>,
    ) -> Vec<MarkRow> {
        let mut rows = Vec::new();
        let outcome = check_each(text, &self.options).map(|reports| {
            for (tour, report) in (1..).zip(reports) {
                rows.push(match report.map_err(|error| error.message()).and_then(finish) {
                    Ok(report) => MarkRow::of(tour, &report),
                    Err(cause) => MarkRow::unread(Some(tour), cause),
                });
            }
        });
        if let Some(asked) = self.options.tour.filter(|_| outcome.is_ok()) {
            let missing = MarkRow::unread(None, ReadError::NoSuchTour(asked, rows.len()));
            return vec![rows.into_iter().find(|row| row.tour == Some(asked)).unwrap_or(missing)];
        }
        rows.extend(match outcome {
            Ok(()) if rows.len() < MOST_TOURS => None,
            Ok(()) => Some(MarkRow::unread(None, message!("mark-too-many", count = MOST_TOURS))),
            Err(ReadError::NoTour) => Some(self.without_tour(text)),
            Err(error) => Some(MarkRow::unread(None, error)),
        });
        rows
    }

    /// Words cannot be judged, so the row quotes them: a program that crashed holds no tour either.
    fn without_tour(&mut self, text: &str) -> MarkRow {
        let words = text.lines().find(|line| line.contains(char::is_alphanumeric));
        match words.filter(|_| !text.contains('\0') && self.is_impossible()).map(excerpt) {
            Some(beginning) => {
                let note = message!("mark-rightly-none", beginning);
                MarkRow { is_right: true, ..MarkRow::unread(None, note) }
            }
            None => MarkRow::unread(None, message!("mark-no-tour")),
        }
    }

    fn is_impossible(&mut self) -> bool {
        *self.is_impossible.get_or_insert_with(|| {
            let Some(mut solver) = question(self.options.required).map(Solver::new) else {
                return false;
            };
            matches!((0..SLICES).find_map(|_| solver.advance()), Some(Answer::None(_)))
        })
    }
}

fn question(Requirements { size, start, end, closed }: Requirements) -> Option<Problem> {
    let problem = Problem::from(Board::new(size?)).with_any_start().with_closed(closed);
    let problem = problem.with_end(end).ok()?;
    start.map_or(Some(problem.clone()), |start| problem.with_start(start).ok())
}

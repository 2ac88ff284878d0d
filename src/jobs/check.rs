//! Checking a text, and what the page shows of the result.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::reporter::Clock;
use crate::format::{Outlook, OutlookSearch, ReadOptions, Report, TourCode, as_mask, check_text};
use crate::model::{Board, Index, Problem, Reason, Square};

const OUTLOOK_MILLISECONDS: f64 = 10_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Text {
    /// As it stands inside a sentence: "tour.csv", "the pasted text".
    pub name: String,
    pub body: Rc<str>,
}

impl Text {
    pub fn new(name: &str, body: &str) -> Self {
        Self { name: name.into(), body: body.into() }
    }

    /// The name at the start of a sentence. A file's name keeps its case.
    pub fn title(&self) -> String {
        match self.name.split_once(' ') {
            Some(("your", rest)) => format!("Your {rest}"),
            Some(("the", rest)) => format!("The {rest}"),
            _ => self.name.clone(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Checked {
    pub problem: Problem,
    /// Present if the text holds a tour.
    pub code: Option<TourCode>,
    pub review: Review,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Review {
    pub reading: String,
    pub notes: Vec<String>,
    /// Other readings, with their labels.
    pub alternatives: Vec<(String, ReadOptions)>,
    /// The first of `fault_count`.
    pub faults: Vec<Fault>,
    pub fault_count: u32,
    pub legal_steps: u32,
    /// The step of each square of the path, unless they are simply 1, 2, 3.
    pub step_numbers: Option<Vec<u32>>,
    pub from_zero: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Fault {
    pub text: String,
    pub squares: Vec<Square>,
}

/// Why a legal path cannot be finished.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct DeadEnd {
    pub reason: Reason,
    /// The last step from which it still could be, counted from 1.
    pub last_good_step: Option<u32>,
}

/// A board, drawn as text.
#[derive(Serialize, Deserialize)]
pub(crate) struct Drawing {
    pub board: Board,
    pub start: Option<Square>,
    pub reading: String,
}

pub(super) enum Reading {
    Path(Box<Checked>, Vec<Index>),
    Drawing(Drawing),
}

pub(super) fn read(text: &Text, options: ReadOptions) -> Result<Reading, String> {
    if let Some(mask) = as_mask(&text.body).transpose().map_err(|error| error.to_string())? {
        let (board, reading) = (mask.board().clone(), mask.reading().into());
        return Ok(Reading::Drawing(Drawing { board, start: mask.start(), reading }));
    }
    let report = check_text(&text.body, options).map_err(|error| error.to_string())?;
    let (problem, code) = (report.problem().clone(), report.tour().map(TourCode::encode));
    let checked = Checked { problem, code, review: review(&report) };
    Ok(Reading::Path(checked.into(), report.path().to_vec()))
}

fn review(report: &Report) -> Review {
    let (alternatives, faults) = (report.alternatives().iter(), report.faults().iter());
    Review {
        reading: report.reading().into(),
        notes: report.notes().to_vec(),
        alternatives: alternatives.map(|it| (it.label.clone(), it.options.clone())).collect(),
        faults: faults
            .map(|it| Fault { text: it.to_string(), squares: it.squares().into() })
            .collect(),
        fault_count: report.fault_count() as u32,
        legal_steps: report.legal_steps(),
        step_numbers: report.step_numbers().map(<[u32]>::to_vec),
        from_zero: report.from_zero(),
    }
}

/// `None` unless the moves are shown to be a dead end.
pub(super) fn dead_end(problem: Problem, moves: Vec<Index>, clock: &impl Clock) -> Option<DeadEnd> {
    let mut search = OutlookSearch::of(problem, moves);
    let outlook = loop {
        match search.advance() {
            Some(outlook) => break outlook,
            None if clock.elapsed() >= OUTLOOK_MILLISECONDS => break search.so_far(),
            None => {}
        }
    };
    let Outlook::DeadEnd(dead_end) = outlook else { return None };
    Some(DeadEnd { reason: dead_end.reason().clone(), last_good_step: dead_end.last_good_step() })
}

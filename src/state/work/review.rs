//! What the page shows of a checked text.

use super::Reply;
use crate::format::{ReadOptions, Report, TourCode};
use crate::model::Square;

#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Review {
    pub reading: String,
    pub notes: Vec<String>,
    /// Other readings, with their labels.
    pub alternatives: Vec<(String, ReadOptions)>,
    /// The first of `fault_count`.
    pub faults: Vec<String>,
    pub fault_count: u32,
    pub fault_squares: Vec<Square>,
    pub legal_steps: u32,
    /// The step of each square of the path, unless they are simply 1, 2, 3.
    pub step_numbers: Option<Vec<u32>>,
    pub from_zero: bool,
}

impl Review {
    pub(super) fn reply(report: &Report) -> Reply {
        let (alternatives, faults) = (report.alternatives().iter(), report.faults().iter());
        let review = Self {
            reading: report.reading().into(),
            notes: report.notes().to_vec(),
            alternatives: alternatives.map(|it| (it.label.clone(), it.options.clone())).collect(),
            faults: faults.clone().map(ToString::to_string).collect(),
            fault_count: report.fault_count() as u32,
            fault_squares: faults.flat_map(|fault| fault.squares()).copied().collect(),
            legal_steps: report.legal_steps(),
            step_numbers: report.step_numbers().map(<[u32]>::to_vec),
            from_zero: report.from_zero(),
        };
        Reply::Checked(report.problem().clone(), report.tour().map(TourCode::encode), review)
    }
}

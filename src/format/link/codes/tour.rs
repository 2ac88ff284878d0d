//! A tour as text, in the shortest of several forms.

use super::digits::{Reader, Writer};
use super::{differences, opening, runs, symmetric, whorl};
use crate::format::link::error::LinkError;
use crate::format::link::seal::Version;
use crate::model::{Problem, Tour};
use crate::solver::variant_pole;

const MOVES: &str = "m";
const DIFFERENCES: &str = "d";
const ABOUT_A_POLE: &str = "p";
const RUNS: &str = "r";
const SYMMETRIC: &str = "s";
const AFTER_AN_OPENING: &str = "o";
const WHORLS: &str = "w";

/// So many digits leave a link within the 2,000 characters that chat apps are trusted to keep.
const SHORT: usize = 3_800;
/// On a larger board, one more reference walk is worth saving.
const LARGE_AREA: u32 = 250_000;

/// A letter for the form, then its digits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct TourCode(String);

impl TourCode {
    pub(in crate::format::link) fn new(code: &str) -> Self {
        Self(code.to_owned())
    }

    pub(in crate::format::link) fn as_str(&self) -> &str {
        &self.0
    }

    /// The first version that has this form.
    pub(in crate::format::link) fn version(&self) -> Version {
        match self.0.get(..1) {
            Some(MOVES | DIFFERENCES) => Version::One,
            Some(AFTER_AN_OPENING | WHORLS) => Version::Three,
            _ => Version::Two,
        }
    }

    /// The shortest form of the lowest version that has a short one, and otherwise the shortest of
    /// all. For a large spiral it costs one walk over the board, and two bytes a square.
    pub fn encode(tour: &Tour) -> Self {
        let (problem, size) = (tour.problem(), tour.size());
        let polar = variant_pole(problem).and_then(|pole| differences::encode(tour, Some(pole)));
        let is_polar =
            size.area() > LARGE_AREA && polar.as_ref().is_some_and(|it| it.len() <= SHORT);
        let mut best = Shortest { form: MOVES, length: tour.path().len() - 1, code: None };
        if let Some(code) = (!is_polar).then(|| differences::encode(tour, None)).flatten() {
            best = Shortest { form: DIFFERENCES, length: code.len(), code: Some(code) };
        }
        if best.length > SHORT || Version::of(problem) > Version::One {
            best.consider(ABOUT_A_POLE, polar);
            best.consider(SYMMETRIC, symmetric::encode(tour));
            best.consider(RUNS, runs::encode(tour.path(), size, Writer::default(), best.length));
        }
        if best.length > SHORT {
            best.consider(WHORLS, whorl::encode(tour, SHORT));
        }
        let steps = problem.pins().iter().map(|pin| pin.step() as usize);
        let last_pin = steps.filter(|step| (2..tour.path().len()).contains(step)).max();
        if let Some(step) = last_pin.filter(|_| best.length > SHORT) {
            let (pole, code) = (variant_pole(problem), Writer::default());
            let code = opening::encode(problem, tour.path(), pole, step - 1, code);
            best.consider(AFTER_AN_OPENING, code);
        }
        let code = best.code.unwrap_or_else(|| {
            let mut code = Writer::default();
            code.leaps(tour.path(), size);
            code
        });
        Self(best.form.to_owned() + &code.finish())
    }

    /// The tour, checked against `problem`. For a large spiral it costs about as much as solving.
    pub fn decode(&self, problem: &Problem) -> Result<Tour, LinkError> {
        let size = problem.size();
        let (start, count) = (size.index(problem.start()), problem.board().square_count() - 1);
        let (form, code) = self.0.split_at_checked(1).ok_or(LinkError::Damaged)?;
        let code = Reader::new(code);
        let path = match form {
            MOVES => code.last_leaps(start, count, size),
            DIFFERENCES | ABOUT_A_POLE => differences::decode(problem, form == ABOUT_A_POLE, code),
            RUNS => runs::decode(code, start, count, size),
            SYMMETRIC => symmetric::decode(problem, code),
            AFTER_AN_OPENING => opening::decode(problem, code),
            WHORLS => whorl::decode(problem, code),
            _ => None,
        };
        let tour = path.and_then(|path| Tour::from_indices(problem.clone(), path).ok());
        tour.ok_or(LinkError::Damaged)
    }
}

/// The shortest form so far. The moves are written out only if nothing beats them.
struct Shortest {
    form: &'static str,
    length: usize,
    code: Option<Writer>,
}

impl Shortest {
    fn consider(&mut self, form: &'static str, code: Option<Writer>) {
        if let Some(code) = code.filter(|code| code.len() < self.length) {
            *self = Self { form, length: code.len(), code: Some(code) };
        }
    }
}

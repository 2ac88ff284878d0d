//! The map of starts: how the watched method fares from each square.

use crate::drawing::Grade;
use crate::jobs::{Lane, Reply, Task};
use crate::model::Problem;
use crate::model::words::{counted, grouped};
use crate::state::notices::Refusal;
use crate::state::outbox::Outbox;
use crate::textbook::Method;

const MOST_SQUARES: u32 = 10_000;
/// The whole map takes some seconds at worst, and 8x8 backtracking finishes from its corner.
const PLACEMENTS_IN_ALL: u32 = 640_000_000;

pub(crate) struct StartMap {
    /// In reading order, as far as the worker has got.
    pub grades: Vec<Grade>,
    /// Where the method gives up on a start.
    pub most_placements: u32,
    /// With its start left open.
    question: Problem,
    method: Method,
}

impl StartMap {
    pub(super) fn begin(
        question: &Problem,
        method: Method,
        out: &mut Outbox,
    ) -> Result<Self, Refusal> {
        let (question, squares) = (question.clone().with_any_start(), question.size().area());
        if squares > MOST_SQUARES {
            let most = grouped(MOST_SQUARES);
            return Err(format!("The map of starts covers boards of up to {most} squares.").into());
        }
        let most_placements = PLACEMENTS_IN_ALL / squares.max(64);
        let task = Task::Map { problem: question.clone(), method, most_placements };
        out.start(Lane::Map, task, Vec::new());
        Ok(Self { grades: Vec::new(), most_placements, question, method })
    }

    pub(super) fn is_of(&self, question: &Problem, method: Method) -> bool {
        self.method == method && self.question == question.clone().with_any_start()
    }

    pub fn receive(&mut self, reply: Reply) {
        if let Reply::Grades(grades) = reply {
            self.grades.extend(grades);
        }
    }

    /// How much of the map is drawn, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.grades.len() as f32 / self.question.size().area() as f32
    }

    /// How many starts have this grade. A hole is no start.
    pub fn total(&self, grade: Grade) -> usize {
        let is_counted =
            |&(index, &it): &(u32, &Grade)| it == grade && !self.question.board().is_hole(index);
        (0..).zip(&self.grades).filter(is_counted).count()
    }

    /// "63 of 64 starts need no backtracking.", once the map is whole.
    pub fn summary(&self) -> Option<String> {
        let (straight, all) = (self.total(Grade::Straight), self.question.board().square_count());
        let verb = if straight == 1 { "needs" } else { "need" };
        (self.grades.len() == self.question.size().area() as usize).then(|| {
            format!("{} of {} {verb} no backtracking.", grouped(straight), counted(all, "start"))
        })
    }
}

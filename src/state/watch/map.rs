//! The map of starts: how the watched method fares from each square.

use crate::jobs::{EngineTask, Lane, Reply};
use crate::model::{Message, Problem, message};
use crate::state::notices::Refusal;
use crate::state::outbox::Outbox;
use crate::textbook::{Grade, Method, MoveOrder};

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
    way: (Method, MoveOrder),
}

impl StartMap {
    pub(super) fn begin(
        question: &Problem,
        way: (Method, MoveOrder),
        out: &mut Outbox,
    ) -> Result<Self, Refusal> {
        let (question, squares) = (question.clone().with_any_start(), question.size().area());
        if squares > MOST_SQUARES {
            return Err(message!("map-too-large", most = MOST_SQUARES).into());
        }
        let most_placements = PLACEMENTS_IN_ALL / squares.max(64);
        let task = EngineTask::Map { problem: question.clone(), way, most_placements };
        out.start(Lane::Map, task, Vec::new());
        Ok(Self { grades: Vec::new(), most_placements, question, way })
    }

    pub(super) fn is_of(&self, question: &Problem, way: (Method, MoveOrder)) -> bool {
        self.way == way && self.question == question.clone().with_any_start()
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
    pub fn summary(&self) -> Option<Message> {
        let (straight, all) = (self.total(Grade::Straight), self.question.board().square_count());
        let is_whole = self.grades.len() == self.question.size().area() as usize;
        is_whole.then(|| message!("map-summary", straight, all))
    }
}

//! "How many tours?"

use crate::jobs::{Lane, Reply, Task};
use crate::model::words::grouped;
use crate::model::{Problem, Square};
use crate::state::outbox::Outbox;
use crate::state::question::Part;
use crate::state::question::wording::tour_asked_for;

#[derive(Clone, Copy, Debug)]
pub(crate) enum CountAction {
    All,
    FromStart,
    Stop,
}

#[derive(Default)]
pub(crate) enum Counting {
    #[default]
    Idle,
    /// What is being counted, and how far it has got.
    Working(Problem, f32),
    /// The result, or why there is none, as a sentence.
    Finished(String),
}

impl Counting {
    pub(super) fn act(
        &mut self,
        action: CountAction,
        question: &Problem,
        start: Square,
        out: &mut Outbox,
    ) {
        let anywhere = question.clone().with_any_start();
        let subject = match (action, &*self) {
            (CountAction::All, _) => anywhere,
            (CountAction::FromStart, _) => question.clone().with_start(start).unwrap_or(anywhere),
            (CountAction::Stop, Self::Working(..)) => {
                out.stop(Lane::Count);
                return *self = Self::Finished("Stopped before the count was known.".into());
            }
            (CountAction::Stop, _) => return,
        };
        if !matches!(self, Self::Working(counted, _) if *counted == subject) {
            out.start(Lane::Count, Task::Count(subject.clone()), Vec::new());
            *self = Self::Working(subject, 0.0);
        }
    }

    pub fn receive(&mut self, reply: Reply, out: &mut Outbox) {
        let Self::Working(subject, done) = self else { return };
        let sentence = match reply {
            Reply::Progress(progress) => return *done = progress.fraction.unwrap_or(0.0),
            Reply::Counted(Ok(digits)) => sentence(subject, &digits),
            Reply::Counted(Err(cause)) => cause.to_string(),
            _ => "Not counted: time ran out. Try a smaller or narrower board.".into(),
        };
        out.notices.announcement = Some(sentence.clone().into());
        *self = Self::Finished(sentence);
    }

    /// A count names its own start, so it outlasts a new start, style or variant.
    pub(super) fn forget_unless_same(&mut self, old: &Problem, new: &Problem, out: &mut Outbox) {
        if !Part::differing(old, new).is_subset(Part::Start | Part::Style | Part::Variant) {
            out.stop(Lane::Count);
            *self = Self::Idle;
        }
    }
}

fn sentence(subject: &Problem, digits: &str) -> String {
    let tours = match digits {
        "1" => tour_asked_for(subject),
        _ => tour_asked_for(subject).replacen("tour", "tours", 1),
    };
    let manner = match subject.chosen_start() {
        _ if subject.is_closed() && subject.required_steps().next().is_none() => {
            ", counting each loop once"
        }
        Some(_) => "",
        None => ", counting every start and direction",
    };
    format!("{} {tours}{manner}.", grouped(digits))
}

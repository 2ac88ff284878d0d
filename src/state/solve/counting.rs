//! "How many tours?"

use super::Solve;
use crate::jobs::{EngineTask, Lane, Reply};
use crate::model::{Argument, Message, Problem, Square, message};
use crate::state::outbox::Outbox;
use crate::state::question::Part;
use crate::state::question::wording::board_asked_for;
use crate::state::verdict::Offer;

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
    Finished(Message),
}

impl Solve {
    /// The counts that differ. A loop has no start, unless an end or a pin is measured from one.
    pub fn count_offers(&self) -> Vec<Offer<CountAction>> {
        let (closed, start) = (self.question.is_closed(), self.start());
        let all = Offer { label: message!("counting-all", closed), action: CountAction::All };
        let from =
            Offer { label: message!("counting-from", start), action: CountAction::FromStart };
        let start_matters = !closed || self.question.required_steps().next().is_some();
        [all].into_iter().chain(start_matters.then_some(from)).collect()
    }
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
                return *self = Self::Finished(message!("counting-stopped"));
            }
            (CountAction::Stop, _) => return,
        };
        if !matches!(self, Self::Working(counted, _) if *counted == subject) {
            out.start(Lane::Count, EngineTask::Count(subject.clone()), Vec::new());
            *self = Self::Working(subject, 0.0);
        }
    }

    pub fn receive(&mut self, reply: Reply, out: &mut Outbox) {
        let Self::Working(subject, done) = self else { return };
        let sentence = match reply {
            Reply::Progress(progress) => return *done = progress.fraction.unwrap_or(0.0),
            Reply::Counted(Ok(digits)) => sentence(subject, &digits),
            Reply::Counted(Err(cause)) => cause,
            _ => message!("counting-timed-out"),
        };
        out.notices.announcement = Some(sentence.clone());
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

fn sentence(subject: &Problem, digits: &str) -> Message {
    let count = digits.parse().map_or_else(|_| Argument::Decimal(digits.into()), Argument::Number);
    let board = board_asked_for(subject);
    match subject.chosen_start() {
        _ if subject.is_closed() => message!("counting-loops", count, board),
        Some(_) => message!("counting-from-start", count, board),
        None => message!("counting-every-start", count, board),
    }
}

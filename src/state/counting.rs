//! "How many tours?"

use super::work::{Lane, Reply, Task};
use super::{Handled, State};
use crate::model::words::grouped;
use crate::model::{Problem, Square};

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
    /// From this start or from any, and how far it has got.
    Working(Option<Square>, f32),
    /// The result, or why there is none, as a sentence.
    Finished(String),
}

impl State {
    pub(super) fn act_on_counting(&mut self, action: CountAction) -> Handled {
        let question = &self.editor.question;
        let start = match action {
            CountAction::All => None,
            CountAction::FromStart => Some(question.start()),
            CountAction::Stop => {
                self.outbox.stop(Lane::Count);
                self.counting = Counting::Finished("Stopped before the count was known.".into());
                return Ok(());
            }
        };
        self.outbox.start(Lane::Count, Task::Count(start), question, Vec::new());
        self.counting = Counting::Working(start, 0.0);
        Ok(())
    }

    pub(super) fn receive_count(&mut self, reply: Reply) -> Handled {
        let Counting::Working(start, _) = self.counting else { return Ok(()) };
        let sentence = match reply {
            Reply::Progress(_, fraction) => {
                self.counting = Counting::Working(start, fraction.unwrap_or(0.0));
                return Ok(());
            }
            Reply::Counted(Ok(digits)) => sentence(&self.editor.question, start, &digits),
            Reply::Counted(Err(cause)) => format!("Not counted: {cause}."),
            _ => "Not counted: time ran out. Try a smaller or narrower board.".into(),
        };
        self.notices.announcement.clone_from(&sentence);
        self.counting = Counting::Finished(sentence);
        Ok(())
    }

    pub(super) fn forget_count_unless_same(&mut self, old: &Problem) {
        let new = &self.editor.question;
        if (old.board(), old.is_closed()) != (new.board(), new.is_closed()) {
            self.outbox.stop(Lane::Count);
            self.counting = Counting::Idle;
        }
    }
}

fn sentence(question: &Problem, start: Option<Square>, digits: &str) -> String {
    let (count, tours) = (grouped(digits), if digits == "1" { "tour" } else { "tours" });
    match start {
        _ if question.is_closed() => {
            format!("This board has {count} closed {tours}, counting each loop once.")
        }
        Some(start) => format!("This board has {count} {tours} from {start}."),
        None => format!("This board has {count} {tours}, counting every start and direction."),
    }
}

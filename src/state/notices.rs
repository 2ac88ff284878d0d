//! What the page says beside the verdict.

use std::collections::TryReserveError;

use crate::format::LinkError;
use crate::model::{Message, ProblemError, SizeError, SquareError, Worded, message};

/// Why something was not done, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal(pub Message);

/// What handling an input comes to. A refusal is shown as an alert.
pub(crate) type Handled = Result<(), Refusal>;

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl From<TryReserveError> for Refusal {
    fn from(_: TryReserveError) -> Self {
        Self(message!("notice-no-memory"))
    }
}

macro_rules! refusals_from {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                Self(error.message())
            }
        }
    )*};
}
refusals_from!(LinkError, ProblemError, SizeError, SquareError);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Toast {
    /// Stays until the next action.
    Alert(Message),
    /// Fades by itself.
    Done(Message),
}

#[derive(Default)]
pub(crate) struct Notices {
    pub toast: Option<Toast>,
    /// Tells two toasts with the same words apart.
    pub toast_count: u32,
    /// What the last change did besides what was asked.
    pub notes: Vec<Message>,
    /// For screen readers: the result of a manual step.
    pub announcement: Option<Message>,
}

impl Notices {
    pub fn refuse(&mut self, Refusal(text): Refusal) {
        self.toast = Some(Toast::Alert(text));
        self.toast_count += 1;
    }

    pub fn confirm(&mut self, text: Message) {
        self.announcement = Some(text.clone());
        self.toast = Some(Toast::Done(text));
        self.toast_count += 1;
    }
}

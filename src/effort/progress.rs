//! What a task is doing.

use crate::model::worded;
use crate::words::english_name;

worded! {
    /// A stage of some work.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Activity {
        #[default]
        Checking = "activity-checking",
        Walking = "activity-walking",
        Mending = "activity-mending",
        Searching = "activity-searching",
        ChoosingAnother = "activity-choosing-another",
        LayingPattern = "activity-laying-pattern",
        JoiningLoops = "activity-joining-loops",
        Smoothing = "activity-smoothing",
        Improving = "activity-improving",
        Counting = "activity-counting",
        Writing = "activity-writing",
    }
}

/// What a [`Solver`](crate::Solver) is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub(crate) activity: Activity,
    pub(crate) fraction: Option<f32>,
}

impl Progress {
    /// The stage of the work, such as "Mending the walk".
    pub fn activity(self) -> &'static str {
        english_name(self.activity)
    }

    /// How much of the stage is done, from 0 to 1, where that can be told.
    pub fn fraction(self) -> Option<f32> {
        self.fraction
    }
}

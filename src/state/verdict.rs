//! The status line, and what it offers to do next. `A` is the action of the tab that speaks.

use crate::effort::WorkStatus;
use crate::model::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatusKind {
    Tour,
    None,
    Unknown,
    Partial,
    Invalid,
    Working,
}

impl StatusKind {
    /// The status line's `data-answer`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tour => "tour",
            Self::None => "none",
            Self::Unknown => "unknown",
            Self::Partial => "partial",
            Self::Invalid => "invalid",
            Self::Working => "working",
        }
    }
}

/// A button.
#[derive(Clone, Debug)]
pub(crate) struct Offer<A> {
    pub label: Message,
    pub action: A,
}

pub(crate) struct VerdictCard<A> {
    pub kind: StatusKind,
    pub headline: Message,
    pub detail: Message,
    /// A checked text's faults in order, each with the way to it.
    pub faults: Vec<Offer<A>>,
    pub notes: Vec<Message>,
    /// Changes that give a refused question a tour, the nearest first.
    pub fixes: Vec<Offer<A>>,
    pub offers: Vec<Offer<A>>,
    pub progress: Option<WorkStatus>,
}

impl<A> VerdictCard<A> {
    pub fn new(kind: StatusKind, headline: impl Into<Message>, detail: impl Into<Message>) -> Self {
        Self {
            kind,
            headline: headline.into(),
            detail: detail.into(),
            faults: Vec::new(),
            notes: Vec::new(),
            fixes: Vec::new(),
            offers: Vec::new(),
            progress: None,
        }
    }

    pub fn offering(mut self, label: impl Into<Message>, action: A) -> Self {
        self.offers.push(Offer { label: label.into(), action });
        self
    }

    pub fn offering_if(self, holds: bool, label: impl Into<Message>, action: A) -> Self {
        if holds { self.offering(label, action) } else { self }
    }

    pub fn noting_if(mut self, holds: bool, note: impl Into<Message>) -> Self {
        self.notes.extend(holds.then(|| note.into()));
        self
    }

    pub fn map<B>(self, wrap: fn(A) -> B) -> VerdictCard<B> {
        let Self { kind, headline, detail, faults, notes, fixes, offers, progress } = self;
        let [faults, fixes, offers] = [faults, fixes, offers].map(|offers| {
            let wrapped = |Offer { label, action }| Offer { label, action: wrap(action) };
            offers.into_iter().map(wrapped).collect()
        });
        VerdictCard { kind, headline, detail, faults, notes, fixes, offers, progress }
    }
}

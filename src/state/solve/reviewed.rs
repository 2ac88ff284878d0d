//! What the verdict says of a text that was checked.

use super::SolveAction;
use super::answer::Shown;
use super::verdict::{SolveVerdict, going_on};
use crate::format::{Fault, Review};
use crate::jobs::Text;
use crate::model::{Message, Worded, message};
use crate::state::verdict::{Offer, StatusKind, VerdictCard};

pub(crate) fn reading(text: &Text) -> Message {
    message!("review-reading", name = text.name())
}

pub(super) fn faulty(shown: &Shown, review: &Review) -> SolveVerdict {
    let (count, listed) = (review.fault_count, review.faults.len());
    let cut = (listed < count as usize).then(|| message!("review-first-faults", listed));
    let detail = Message::sentences([message!("review-faults", count)].into_iter().chain(cut));
    let fault = |(number, fault): (usize, &Fault)| Offer {
        label: fault.message(),
        action: SolveAction::ShowFault(number),
    };
    let faults = review.faults.iter().enumerate().map(fault).collect();
    let headline = message!("review-not-a-tour");
    let verdict = VerdictCard { faults, ..VerdictCard::new(StatusKind::Invalid, headline, detail) };
    if review.legal_steps == 0 {
        return verdict;
    }
    going_on(verdict, shown).noting_if(true, message!("review-legal-part"))
}

/// Says which text the verdict is about, and how that was read.
pub(super) fn read(mut verdict: SolveVerdict, text: &Text, review: &Review) -> SolveVerdict {
    let reading = message!("review-read", name = text.name(), reading = &review.reading);
    verdict.detail = Message::sentences([verdict.detail, reading]);
    verdict
        .notes
        .splice(..0, review.causes.iter().map(Worded::message).chain(review.notes.iter().cloned()));
    let offer = |(label, options)| Offer { label, action: SolveAction::Reread(options) };
    verdict.offers.splice(..0, review.alternatives.iter().cloned().map(offer));
    verdict
}

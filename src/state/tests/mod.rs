//! The reducer in a stand-in for the browser, with the real jobs.

mod answers;
mod browser;
mod class;
mod edits;
mod fields;
mod history;
mod longest;
mod own_tours;
mod random_actions;
mod random_rules;
mod random_walk;
mod sharing;
mod texts;

pub(crate) use browser::Page;

/// Why a worker died.
pub(crate) fn out_of_memory() -> super::Refusal {
    crate::model::message!("notice-no-memory").into()
}

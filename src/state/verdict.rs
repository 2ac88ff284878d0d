//! The status line, what it offers to do next, and the page's title.

use super::solving::{Outcome, Shown};
use super::watch::MOST_WATCHED_SQUARES;
use super::work::{Lane, Review};
use super::{
    Action, Delivery, Edit, Export, FileKind, Mode, PlayAction, SolveAction, State, Tool,
    method_name,
};
use crate::model::words::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Tour,
    None,
    Unknown,
    Partial,
    Invalid,
    Working,
}

impl Standing {
    /// The status line's `data-answer`.
    pub fn name(self) -> &'static str {
        ["tour", "none", "unknown", "partial", "invalid", "working"][self as usize]
    }
}

pub(crate) struct Verdict {
    pub standing: Standing,
    pub headline: String,
    pub detail: String,
    /// A pasted path's faults, in order.
    pub faults: Vec<String>,
    pub notes: Vec<String>,
    pub offers: Vec<(String, Action)>,
    /// What the solver is doing, and how far it has got.
    pub progress: Option<(String, Option<f32>)>,
}

impl Verdict {
    pub(super) fn new(
        standing: Standing,
        headline: impl Into<String>,
        detail: impl Into<String>,
    ) -> Self {
        let (headline, detail) = (headline.into(), detail.into());
        let (faults, notes, offers) = (Vec::new(), Vec::new(), Vec::new());
        Self { standing, headline, detail, faults, notes, offers, progress: None }
    }

    pub(super) fn offering(mut self, label: impl Into<String>, action: Action) -> Self {
        self.offers.push((label.into(), action));
        self
    }

    pub(super) fn offering_if(self, holds: bool, label: impl Into<String>, action: Action) -> Self {
        if holds { self.offering(label, action) } else { self }
    }

    pub(super) fn noting_if(mut self, holds: bool, note: &str) -> Self {
        self.notes.extend(holds.then(|| note.to_owned()));
        self
    }
}

impl State {
    pub fn verdict(&self) -> Verdict {
        let mut verdict = match self.game() {
            _ if self.is_busy(Lane::Check) => working("Reading the text…"),
            Some(game) => self.game_verdict(game),
            None if self.mode == Mode::Watch => self.watch_verdict(),
            None => self.answer_verdict(),
        };
        verdict.notes.extend(self.notices.notes.iter().cloned());
        if !self.is_link_long() {
            return verdict;
        }
        verdict.notes.push(format!(
            "The link has {} characters. It works, but some apps cut long links: a file is safer.",
            grouped(self.link.len())
        ));
        let file = Action::Export(Export(FileKind::Link, Delivery::Download));
        verdict.offering("Save as a file", file)
    }

    /// One line on what a click on the board will do.
    pub fn prompt(&self) -> Option<String> {
        Some(match self.editor.tool {
            _ if self.mode == Mode::Play => return None,
            Tool::Start => "Click any square to start there.".into(),
            Tool::End => "Click the square to end on.".into(),
            Tool::Holes => "Click or drag to remove squares, or to put them back.".into(),
            Tool::Pins => format!("Click the square for step {}.", grouped(self.editor.pin_step)),
        })
    }

    pub fn title(&self) -> String {
        let (size, start) = (self.problem().size(), self.problem().start());
        let subject = match self.mode {
            Mode::Solve if self.shown_tour().is_some() => self.verdict().headline,
            Mode::Solve => format!("{size} from {start}"),
            Mode::Watch => format!("Watching {size} from {start}"),
            Mode::Play => format!("Playing {size}"),
        };
        subject + " · Knight's Tour"
    }

    fn kind_wanted(&self) -> &'static str {
        if self.problem().is_closed() { "closed tour" } else { "tour" }
    }

    fn no_tour(&self) -> String {
        let problem = self.problem();
        format!("No {} of {} from {}", self.kind_wanted(), problem.size(), problem.start())
    }

    fn answer_verdict(&self) -> Verdict {
        let (size, start) = (self.problem().size(), self.problem().start());
        let kind = self.kind_wanted();
        let unknown = |cause: &str| {
            let detail = format!("{cause} There may still be a {kind} from {start}.");
            let again = Action::Solve(SolveAction::KeepTrying);
            Verdict::new(Standing::Unknown, "Not known yet", detail).offering("Keep trying", again)
        };
        match &self.solving.outcome {
            Outcome::Blank => unknown("The solver did not finish."),
            Outcome::Cancelled => unknown("You stopped the search."),
            Outcome::OutOfTime => unknown(&format!(
                "The search reached its limit of {} seconds.",
                self.solving.seconds
            )),
            Outcome::Decoding(_) => working("Opening the link…"),
            Outcome::Solving(progress) => {
                Verdict { progress: progress.clone(), ..working(&format!("Solving {size}…")) }
            }
            Outcome::None(reason, fix) => {
                let mut verdict = Verdict::new(Standing::None, self.no_tour(), reason.to_string());
                let offer = |(label, problem)| (label, Action::Edit(Edit::Replace(problem)));
                verdict.offers.extend(fix.clone().map(offer));
                verdict
            }
            Outcome::Path(shown) => self.path_verdict(shown),
        }
    }

    fn path_verdict(&self, shown: &Shown) -> Verdict {
        let (problem, path) = (self.problem(), shown.trail.squares());
        let (size, all) = (problem.size(), counted(problem.board().square_count(), "square"));
        let take_over = Action::Play(PlayAction::TakeOver);
        if let Some(reason) = &shown.dead_end {
            let any = Action::Edit(Edit::Replace(problem.clone()));
            return Verdict::new(Standing::None, "This cannot be finished", reason.to_string())
                .offering("Continue in Play", take_over)
                .offering(format!("Find any tour from {}", problem.start()), any);
        }
        let mut verdict = match (&shown.code, &shown.review, path.last()) {
            (Some(_), _, Some(&last)) => {
                let kind = if size.is_leap(path[0], last) { "Closed" } else { "Open" };
                let headline = format!("{kind} tour of {size} from {}", problem.start());
                let detail = format!("{all}, checked. It ends on {}.", size.square(last));
                Verdict::new(Standing::Tour, headline, detail)
            }
            (_, Some(review), _) if review.fault_count > 0 => faulty(review),
            _ => {
                let detail = format!("{} of {all} are visited.", grouped(path.len()));
                Verdict::new(Standing::Partial, "Legal so far, but unfinished", detail)
            }
        };
        let Some(review) = &shown.review else { return verdict };
        verdict.detail += &format!(" Read as: {}.", review.reading);
        verdict.notes.clone_from(&review.notes);
        for (label, options) in review.alternatives.iter().cloned() {
            verdict = verdict.offering(label, Action::Solve(SolveAction::Check(options)));
        }
        let can_go_on = shown.code.is_none() && review.legal_steps > 0;
        let is_invalid = verdict.standing == Standing::Invalid;
        verdict
            .noting_if(can_go_on && is_invalid, "The link and the buttons take the legal part.")
            .offering_if(can_go_on, "Finish with the solver", Action::Solve(SolveAction::Finish))
            .offering_if(can_go_on, "Continue in Play", take_over)
    }

    fn watch_verdict(&self) -> Verdict {
        let watch = &self.watch;
        let Some(first) = watch.searches.first() else {
            let most = grouped(MOST_WATCHED_SQUARES);
            let detail = format!("A search can be watched on up to {most} squares.");
            return Verdict::new(Standing::Unknown, "Too large to watch", detail);
        };
        let finds =
            watch.searches.iter().zip(watch.methods()).filter(|(search, _)| search.has_tour());
        let finds: Vec<String> = finds
            .map(|(search, method)| {
                let placements = counted(search.placements(), "placement");
                let backtracks = counted(search.backtracks(), "backtrack");
                format!("{}: {placements}, {backtracks}.", method_name(method))
            })
            .collect();
        let exhausted = watch.searches.iter().find(|search| search.is_exhausted());
        match (&watch.impossible, exhausted) {
            _ if !finds.is_empty() => Verdict::new(Standing::Tour, "Tour found", finds.join(" ")),
            (_, Some(search)) => {
                let placements = counted(search.placements(), "placement");
                let detail = format!("Every possibility was tried, in {placements}.");
                Verdict::new(Standing::None, self.no_tour(), detail)
            }
            (Some(reason), _) => {
                let detail = format!("{reason} You can still run the search.");
                Verdict::new(Standing::None, self.no_tour(), detail)
            }
            _ if watch.is_running => Verdict::new(Standing::Working, "Searching…", ""),
            _ if first.placements() > 1 => Verdict::new(Standing::Partial, "Paused", ""),
            _ => Verdict::new(Standing::Partial, "Ready to search", "Press play, or take a step."),
        }
    }
}

fn working(headline: &str) -> Verdict {
    let cancel = Action::Solve(SolveAction::Cancel);
    Verdict::new(Standing::Working, headline, "").offering("Cancel", cancel)
}

fn faulty(review: &Review) -> Verdict {
    let mut detail = format!("It has {}.", counted(review.fault_count, "fault"));
    if review.faults.len() < review.fault_count as usize {
        detail += &format!(" The first {} are listed.", review.faults.len());
    }
    Verdict {
        faults: review.faults.clone(),
        ..Verdict::new(Standing::Invalid, "Not a tour", detail)
    }
}

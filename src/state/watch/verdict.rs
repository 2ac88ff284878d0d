//! What the status line says in the Watch tab.

use super::{MOST_WATCHED_SQUARES, Watch, WatchAction, method_name};
use crate::model::words::{counted, grouped};
use crate::state::question::wording::{symmetry_name, tour_asked_for};
use crate::state::verdict::{StatusKind, Verdict};
use crate::textbook::{Method, Search};

impl Watch {
    pub fn verdict(&self, from_zero: bool) -> Verdict<WatchAction> {
        let mut verdict = self.progress(from_zero);
        let unused = self.question.symmetry().map(symmetry_name);
        verdict
            .notes
            .extend(unused.map(|name| format!("A textbook search ignores the {name}.").into()));
        verdict
    }

    fn progress(&self, from_zero: bool) -> Verdict<WatchAction> {
        if self.searches.is_empty() {
            let most = grouped(MOST_WATCHED_SQUARES);
            let detail = format!("A search can be watched on up to {most} squares.");
            return Verdict::new(StatusKind::Unknown, "Too large to watch", detail);
        }
        let finds = self.searches.iter().zip(self.methods()).filter(|(it, _)| it.has_tour());
        let finds: Vec<String> = finds.map(effort).collect();
        let wanted = tour_asked_for(&self.searched);
        let none = |detail| Verdict::new(StatusKind::None, format!("No {wanted}"), detail);
        let open = |kind, headline| Verdict::new(kind, headline, format!("Wanted: a {wanted}."));
        match (&self.impossible, self.searches.iter().find(|search| search.is_exhausted())) {
            _ if !finds.is_empty() => Verdict::new(StatusKind::Tour, "Tour found", finds.join(" "))
                .offering("Open in Solve", WatchAction::OpenInSolve),
            (_, Some(search)) => {
                let placements = counted(search.placements(), "placement");
                none(format!("Every possibility was tried, in {placements}."))
            }
            (Some(reason), _) => {
                none(format!("{} You can still run the search.", reason.numbered(from_zero)))
            }
            _ if self.is_running() => open(StatusKind::Working, "Searching…"),
            _ if self.steps() > 0 => open(StatusKind::Partial, "Paused"),
            _ => open(StatusKind::Partial, "Ready to search"),
        }
    }
}

fn effort((search, method): (&Search, Method)) -> String {
    let placements = counted(search.placements(), "placement");
    format!("{}: {placements}, {}.", method_name(method), counted(search.backtracks(), "backtrack"))
}

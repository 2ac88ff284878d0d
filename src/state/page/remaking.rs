//! Tours that a worker makes of a shape, or of the tour on the board.

use super::State;
use crate::jobs::Reply;
use crate::model::{Index, Problem, Style, message};
use crate::state::effect::Effect;
use crate::state::event::Mode;
use crate::state::notices::Handled;
use crate::state::question::{Change, Part};
use crate::state::solve::{Origin, Recipe, Source};
use crate::state::tracer::TraceAction;

impl State {
    pub(super) fn trace(&mut self, action: TraceAction) {
        if !self.view.is_bare() {
            self.tracer.act(action, self.question().is_closed(), &mut self.out);
        }
    }

    pub(super) fn show_remade(&mut self, reply: Reply, path: Vec<Index>) -> Handled {
        match reply {
            Reply::Traced(question, left_out) => self.show_traced(question, path, left_out),
            Reply::Rearranged(question) => {
                let recipe = Recipe::Path(path.into());
                let origin = Origin { recipe, source: Source::Brought, ..*self.solve.origin() };
                self.remember();
                self.set_question(Change { question, notes: Vec::new() }, origin);
                self.solve.open_on(Some(u32::MAX));
            }
            _ => {}
        }
        Ok(())
    }

    fn show_traced(&mut self, traced: Problem, path: Vec<Index>, left_out: u32) {
        let style = self.solve.question().style();
        let recipe = match style == Style::default() {
            true => Recipe::Path(path.into()),
            false => Recipe::Solver,
        };
        let asked = Part::Size | Part::Holes | Part::Start;
        let mut change = Change::new(self.solve.question(), traced.with_style(style), asked);
        change.notes.extend(self.solve.origin().note_of_loss());
        change.notes.push(message!("shape-left-out", count = left_out));
        self.enter(Mode::Solve);
        self.remember();
        self.set_question(change, Origin::new(recipe, Source::Solver));
        self.out.push(Effect::RevealBoard);
    }
}

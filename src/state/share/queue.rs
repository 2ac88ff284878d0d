//! Files are written one at a time, in the order asked for.

use std::collections::VecDeque;

use crate::jobs::{Export, FileTask, Lane, Reply};
use crate::model::Index;
use crate::state::effect::{Effect, Order, Ticket};
use crate::state::outbox::Outbox;

#[derive(Default)]
pub(crate) struct Queue {
    writing: Option<Ticket>,
    waiting: VecDeque<(Ticket, Box<Export>, Vec<Index>)>,
    last_ticket: Ticket,
    /// How much of the present file is written, where that can be told.
    pub fraction: Option<f32>,
}

impl Queue {
    /// How many files are still to come.
    pub fn files_left(&self) -> usize {
        self.waiting.len() + usize::from(self.writing.is_some())
    }

    pub(super) fn add(
        &mut self,
        export: Box<Export>,
        path: Vec<Index>,
        order: Order,
        out: &mut Outbox,
    ) {
        self.last_ticket += 1;
        out.push(Effect::Await(self.last_ticket, order));
        self.waiting.push_back((self.last_ticket, export, path));
        if self.writing.is_none() {
            self.start_next(out);
        }
    }

    pub fn receive(&mut self, reply: Reply, out: &mut Outbox) {
        match reply {
            Reply::Progress(progress) => self.fraction = progress.fraction,
            _ => self.start_next(out),
        }
    }

    /// Gives up the present file, and goes on to the next.
    pub fn fail(&mut self, out: &mut Outbox) {
        if let Some(ticket) = self.writing {
            out.push(Effect::Abandon(ticket));
        }
        self.start_next(out);
    }

    pub(super) fn cancel(&mut self, out: &mut Outbox) {
        out.stop(Lane::Export);
        let waiting = self.waiting.drain(..).map(|(ticket, ..)| ticket);
        self.writing.take().into_iter().chain(waiting).for_each(|it| out.push(Effect::Abandon(it)));
    }

    fn start_next(&mut self, out: &mut Outbox) {
        self.fraction = None;
        self.writing = self.waiting.pop_front().map(|(ticket, export, path)| {
            out.start(Lane::Export, FileTask::Export(ticket, export), path);
            ticket
        });
    }
}

//! The reducer in a stand-in for the browser, with the real jobs.

mod answers;
mod games;
mod random_walk;

use std::collections::VecDeque;
use std::io::Write;

use super::work::{Host, Lane, Reply, Request, Response, Runner};
use super::{Action, CameraMove, Effect, Event, History, State, Toast};
use crate::drawing::Point;
use crate::model::{Index, Square};

struct Page {
    state: State,
    /// Jobs not yet run. A stopped one stays, as a stopped worker may still reply.
    jobs: VecDeque<(Lane, Request)>,
    runner: Runner,
    worker: Worker,
    history: Vec<String>,
    storage: String,
}

#[derive(Default)]
struct Worker {
    clock: std::cell::Cell<f64>,
    /// What each look at the clock adds to it, so that time limits come without waiting.
    milliseconds_a_look: f64,
    text: String,
    file: Vec<u8>,
    replies: Vec<(Reply, Vec<Index>)>,
}

impl Host for Worker {
    fn milliseconds(&self) -> f64 {
        self.clock.replace(self.clock.get() + self.milliseconds_a_look)
    }

    fn send(&mut self, reply: Reply, path: &[Index]) {
        self.replies.push((reply, path.to_vec()));
    }

    fn text(&mut self) -> Result<Vec<u8>, String> {
        Ok(self.text.clone().into_bytes())
    }

    fn file(&mut self) -> &mut dyn Write {
        &mut self.file
    }
}

impl Page {
    fn open(address: &str) -> Self {
        Self::open_with_storage(address, "")
    }

    fn open_with_storage(address: &str, storage: &str) -> Self {
        let mut page = Self {
            state: State::default(),
            jobs: VecDeque::new(),
            runner: Runner::default(),
            worker: Worker { milliseconds_a_look: 1.0, ..Worker::default() },
            history: vec![address.into()],
            storage: storage.into(),
        };
        page.send(Event::Stored(storage.into()));
        page.send(Event::Camera(CameraMove::Frame(Point::new(600.0, 500.0))));
        page.act(Action::Open(address.into()));
        page
    }

    /// Leaves any job that the event starts waiting.
    fn send(&mut self, event: Event) {
        for effect in self.state.reduce(event) {
            match effect {
                Effect::Start(lane, request) => self.jobs.push_back((lane, request)),
                Effect::Address(link, History::Push) => self.history.push(link),
                Effect::Address(link, History::Replace) => *self.history.last_mut().unwrap() = link,
                Effect::Store(text) => self.storage = text,
                _ => {}
            }
        }
    }

    /// Acts, and waits for every job.
    fn act(&mut self, action: Action) {
        self.send(Event::User(action));
        self.settle();
    }

    fn settle(&mut self) {
        while let Some(job) = self.jobs.pop_front() {
            self.run(job);
        }
    }

    fn run(&mut self, (lane, request): (Lane, Request)) {
        let job = request.job;
        self.runner.run(request, &mut self.worker);
        for (reply, path) in std::mem::take(&mut self.worker.replies) {
            self.send(Event::Replied(lane, Response { job, reply, path }.into()));
        }
    }

    fn pick(&self, name: &str) -> Action {
        Action::Pick(self.state.problem().size().index(name.parse().unwrap()))
    }

    fn click(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.act(self.pick(name)));
    }

    fn accept_offer(&mut self, label: &str) {
        let offer = self.state.verdict().offers.into_iter().find(|(it, _)| it.starts_with(label));
        self.act(offer.unwrap_or_else(|| panic!("{label} is not on offer")).1);
    }

    fn answer(&self) -> &'static str {
        self.state.verdict().standing.name()
    }

    fn alert(&self) -> &str {
        if let Some(Toast::Alert(text)) = &self.state.notices.toast { text } else { "" }
    }

    /// The game's moves, or the whole of the path in the Solve tab.
    fn squares(&self) -> Vec<Square> {
        let shown = self.state.shown().map(|shown| shown.trail.squares());
        let path = self.state.game().map(|game| game.moves()).or(shown).unwrap_or_default();
        path.iter().map(|&index| self.state.problem().size().square(index)).collect()
    }
}

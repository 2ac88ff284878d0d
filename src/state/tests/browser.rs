//! A browser tab: its history, its storage, its clipboard and its workers.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, Write};
use std::rc::Rc;

use crate::drawing::Point;
use crate::jobs::{AnyTask, Host, Lane, Reply, Request, Response, Runner, Text};
use crate::model::{Index, Message, Square};
use crate::state::question::Edit;
use crate::state::view::CameraMove;
use crate::state::{
    Action, CheckAction, Clock, Commit, Effect, Entry, Event, Field, Gesture, History, Mode, State,
    StorageFault, StorageKey, Toast,
};

pub struct Page {
    pub state: State,
    pub clock: Clock,
    /// Jobs not yet run. A stopped one stays, as a stopped worker may still reply.
    pub jobs: VecDeque<(Lane, Request)>,
    pub worker: Worker,
    pub history: Vec<Entry>,
    /// The place in the history that is open.
    pub place: usize,
    pub storage: Vec<(StorageKey, String)>,
    /// How many characters storage holds.
    pub quota: usize,
    pub clipboard: String,
    /// Each file's name and bytes.
    pub downloads: Vec<(String, Vec<u8>)>,
    awaited_files: Vec<(u32, String)>,
    runner: Runner,
}

#[derive(Default)]
pub struct Worker {
    clock: Cell<f64>,
    /// What each look at the clock adds to it, so that time limits come without waiting.
    pub milliseconds_a_look: f64,
    file: File,
    replies: Vec<(Reply, Vec<Index>, bool)>,
}

#[derive(Clone, Default)]
struct File(Rc<RefCell<Vec<u8>>>);

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// As it comes out at the other end of the wire.
fn posted<T: serde::Serialize + serde::de::DeserializeOwned>(message: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(message).unwrap()).unwrap()
}

impl Host for Worker {
    fn milliseconds(&self) -> f64 {
        self.clock.replace(self.clock.get() + self.milliseconds_a_look)
    }

    fn send(&mut self, reply: Reply, path: &[Index], is_last: bool) {
        self.replies.push((posted(&reply), path.to_vec(), is_last));
    }

    fn new_file(&mut self) -> Box<dyn Write> {
        self.file = File::default();
        Box::new(self.file.clone())
    }
}

impl Page {
    pub fn open(link: &str) -> Self {
        Self::open_with_storage(link, Vec::new())
    }

    pub fn open_with_storage(link: &str, storage: Vec<(StorageKey, String)>) -> Self {
        let mut page = Self {
            state: State::new(String::new()),
            clock: Clock::default(),
            jobs: VecDeque::new(),
            worker: Worker { milliseconds_a_look: 1.0, ..Worker::default() },
            history: vec![Entry { link: link.into(), ..Entry::default() }],
            place: 0,
            storage,
            quota: usize::MAX,
            clipboard: String::new(),
            downloads: Vec::new(),
            awaited_files: Vec::new(),
            runner: Runner::default(),
        };
        page.reload();
        page
    }

    pub fn reload(&mut self) {
        self.send(Event::InView(false));
        self.state = State::new(String::new());
        self.jobs.clear();
        self.send(Event::Stored(self.storage.clone()));
        self.send(Event::Gesture(Gesture::Camera(CameraMove::Frame(Point::new(600.0, 500.0)))));
        self.act(Action::Open(self.history[self.place].clone()));
    }

    /// Types an address, and leaves its jobs waiting.
    pub fn begin_visit(&mut self, link: &str) {
        self.record(Entry { link: link.into(), ..Entry::default() }, History::Push);
        self.send(Event::User(Action::Open(self.history[self.place].clone())));
    }

    pub fn visit(&mut self, link: &str) {
        self.begin_visit(link);
        self.settle();
    }

    pub fn back(&mut self) {
        self.place = self.place.saturating_sub(1);
        self.act(Action::Open(self.history[self.place].clone()));
    }

    /// What the address bar holds.
    pub fn address(&self) -> &str {
        &self.history[self.place].link
    }

    /// Leaves any job that the event starts waiting.
    pub fn send(&mut self, event: Event) {
        for effect in self.state.reduce(event, self.clock) {
            match effect {
                Effect::Start(lane, request) => self.jobs.push_back((lane, request)),
                Effect::Address(entry, history) => self.record(entry, history),
                Effect::Store(key, text) => self.store(key, text),
                Effect::Copy { text, .. } => self.clipboard = text,
                Effect::Save { name, text } => self.downloads.push((name, text.into())),
                Effect::Await(ticket, order) => self.awaited_files.push((ticket, order.name)),
                Effect::Abandon(ticket) => self.awaited_files.retain(|file| file.0 != ticket),
                _ => {}
            }
        }
    }

    fn store(&mut self, key: StorageKey, text: String) {
        let others = self.storage.iter().filter(|(other, _)| *other != key);
        let length = others.map(|(_, text)| text.len()).sum::<usize>() + text.len();
        if length > self.quota && !text.is_empty() {
            return self.send(Event::NotStored(key, StorageFault::Full));
        }
        self.storage.retain(|(other, _)| *other != key);
        self.storage.extend((!text.is_empty()).then_some((key, text)));
    }

    fn record(&mut self, entry: Entry, history: History) {
        if history == History::Push {
            self.place += 1;
            self.history.resize(self.place + 1, Entry::default());
        }
        self.history[self.place] = entry;
    }

    /// Acts, and waits for every job.
    pub fn act(&mut self, action: Action) {
        self.send(Event::User(action));
        self.settle();
    }

    pub fn settle(&mut self) {
        while let Some(job) = self.jobs.pop_front() {
            self.run(job);
        }
    }

    pub fn run(&mut self, job: (Lane, Request)) {
        self.replies_to(job).into_iter().for_each(|reply| self.send(reply));
    }

    /// Does a job, and holds its replies back.
    pub fn replies_to(
        &mut self,
        (lane, Request { job, task, path }): (Lane, Request),
    ) -> Vec<Event> {
        let (runner, host) = (&mut self.runner, &mut self.worker);
        match task {
            AnyTask::FirstTour(task) => runner.run_first_tour(posted(&task), host),
            AnyTask::Engine(task) => runner.run(posted(&task), path, host),
            AnyTask::Files(task) => runner.run_on_files(posted(&task), path, host),
        }
        let replies = std::mem::take(&mut self.worker.replies);
        if let Some((Reply::Exported(ticket), ..)) = replies.last() {
            let awaited = self.awaited_files.extract_if(.., |file| file.0 == *ticket);
            self.downloads.extend(awaited.map(|(_, name)| (name, self.worker.file.0.take())));
        }
        let event = |(reply, path, is_last)| {
            Event::Replied(lane, Response { job, reply, path, is_last }.into())
        };
        replies.into_iter().map(event).collect()
    }

    pub fn pick(&self, name: &str) -> Action {
        Action::Pick(self.state.question().size().index(name.parse().unwrap()))
    }

    pub fn click(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.act(self.pick(name)));
    }

    pub fn edit(&mut self, edit: Edit) {
        self.act(Action::Edit(edit));
    }

    /// Replaces a field's text a key at a time.
    pub fn type_in(&mut self, field: Field, text: &str, commit: Commit) {
        for length in 0..=text.len() {
            self.act(Action::Type(field, text[..length].into()));
        }
        self.act(Action::Commit(field, commit));
    }

    pub fn check(&mut self, text: &str) {
        self.act(Action::Check(CheckAction::Write(text.into())));
        self.act(Action::Check(CheckAction::CheckBox));
    }

    pub fn open_file(&mut self, name: &str, text: &str) {
        self.act(Action::Check(CheckAction::Bring(Text::new(name, text))));
    }

    pub fn accept_offer(&mut self, label: &str) {
        let verdict = self.state.verdict();
        let offers: Vec<_> = verdict.fixes.into_iter().chain(verdict.offers).collect();
        let offer =
            offers.iter().find(|offer| self.state.wording().say(&offer.label).starts_with(label));
        self.act(offer.unwrap_or_else(|| panic!("{label} is not among {offers:?}")).action.clone());
    }

    pub fn answer(&self) -> &'static str {
        self.state.verdict().kind.name()
    }

    /// The whole of the status.
    pub fn status(&self) -> String {
        let verdict = self.state.verdict();
        let parts = [vec![verdict.headline], verdict.notes, vec![verdict.detail]];
        self.state.wording().say(Message::sentences(parts.concat()))
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        assert!(self.status().contains(words), "{words:?} is not in {:?}", self.status());
    }

    pub fn alert(&self) -> String {
        if let Some(Toast::Alert(text)) = self.state.toast() {
            self.state.wording().say(text)
        } else {
            String::new()
        }
    }

    /// The whole of the path in the Solve tab, or else what is on the board.
    pub fn squares(&self) -> Vec<Square> {
        let (scene, size) = (self.state.scene(0), self.state.question().size());
        let solve = &self.state.solve;
        let whole = solve.shown().map(|shown| &*shown.path).or(solve.longest_path());
        let whole = whole.filter(|_| self.state.mode == Mode::Solve);
        let path = whole.map_or(scene.path.squares, |path| path.squares());
        path.iter().map(|&index| size.square(index)).collect()
    }
}

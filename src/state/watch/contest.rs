//! One search, or the two of a race, kept level with each other and judged by the solver.

use super::foresight::{Doom, Foresight, Placed};
use super::recording::Recording;
use crate::jobs::{EngineTask, Lane, Reply};
use crate::state::outbox::Outbox;

/// A search, and what is known of its chances.
pub(crate) struct Entrant {
    pub recording: Recording,
    pub foresight: Foresight,
}

impl Entrant {
    pub fn doom(&self) -> Option<Doom<'_>> {
        self.foresight.doom(&self.recording)
    }
}

#[derive(Default)]
pub(crate) struct Contest {
    /// The method's, then the rival's. Empty if the board is too large to watch.
    pub entrants: Vec<Entrant>,
    /// The entrant and the path that the solver was last asked about.
    asked: (usize, Vec<Placed>),
    /// The solver's job failed, and would again.
    has_no_judge: bool,
}

impl Contest {
    pub(super) fn new(recordings: impl Iterator<Item = Recording>) -> Self {
        let entrant = |recording| Entrant { recording, foresight: Foresight::default() };
        Self { entrants: recordings.map(entrant).collect(), ..Self::default() }
    }

    pub fn recordings(&self) -> impl Iterator<Item = &Recording> + Clone {
        self.entrants.iter().map(|entrant| &entrant.recording)
    }

    /// How many steps the search that has gone furthest has made.
    pub fn steps(&self) -> u64 {
        self.recordings().map(Recording::steps).max().unwrap_or(0)
    }

    pub(super) fn still_running(&self) -> usize {
        self.recordings().filter(|recording| !recording.is_over()).count()
    }

    pub(super) fn advance(&mut self, steps: u64) {
        let goal = self.steps().saturating_add(steps);
        self.each(|recording| recording.advance_to(goal));
    }

    /// A search that ended early waits until its rival is back level with it.
    pub(super) fn step_back(&mut self) {
        let furthest = self.steps();
        self.each(|recording| {
            if recording.steps() == furthest {
                recording.search.step_back();
            }
        });
    }

    /// Goes as near to `goal` as it can at once, without passing it.
    pub(super) fn approach(&mut self, goal: u64) {
        let copy = self.recordings().map(|it| it.copy_before(goal)).max().unwrap_or(0);
        if !(copy..=goal).contains(&self.steps()) {
            self.each(|recording| recording.jump_to(copy));
        }
    }

    /// Asks the solver about a path that is undecided. In a race the two take turns.
    pub(super) fn consult(&mut self, out: &mut Outbox) {
        let count = self.entrants.len();
        for number in (1..=count).map(|turn| (self.asked.0 + turn) % count).collect::<Vec<_>>() {
            let Entrant { recording, foresight } = &mut self.entrants[number];
            if !self.has_no_judge
                && !out.is_busy(Lane::Doom)
                && let Some(path) = foresight.question(recording)
            {
                let task = EngineTask::Doom(recording.search.problem().clone());
                out.start(Lane::Doom, task, recording.search.path().to_vec());
                self.asked = (number, path);
            }
        }
    }

    pub fn receive(&mut self, reply: Reply) {
        let Reply::Prospect(prospect) = reply else { return };
        let Entrant { recording, foresight } = &mut self.entrants[self.asked.0];
        foresight.learn(std::mem::take(&mut self.asked.1), prospect);
        foresight.follow(recording);
    }

    /// The searches go on, with nothing said of their chances.
    pub fn fail(&mut self) {
        self.has_no_judge = true;
    }

    fn each(&mut self, act: impl Fn(&mut Recording)) {
        for Entrant { recording, foresight } in &mut self.entrants {
            act(recording);
            foresight.follow(recording);
        }
    }
}

//! PuzzlePlay a puzzle: choosing a number, writing beside it, erasing, and hints.

mod numbers;
mod pen;
mod scene;
mod verdict;

use super::action::PlayAction;
use super::progress::{Attempt, GameState, PuzzleEdit};
use super::saves::{GameId, Saves};
use crate::drawing::square_name;
use crate::model::{Index, Pin, Problem, Step, message};
use crate::puzzle::{Direction, Hint, Name, Position, Puzzle, Visit};
use crate::state::effect::{Effect, History};
use crate::state::notices::{Handled, Refusal};
use crate::state::outbox::{Clock, Handover, Outbox};
use numbers::Numbers;
use pen::Numberer;

/// A longer wait between two actions is a break, and counts only as this much.
const LONGEST_THOUGHT_MILLISECONDS: f64 = 5.0 * 60_000.0;

pub(crate) struct PuzzlePlay {
    attempt: Attempt,
    /// Its place among the saved games, once it has one.
    id: Option<GameId>,
    pen: Numberer,
    /// Whether a tap put the pen where it is, and not a change of the numbers.
    pen_was_chosen: bool,
    /// It stays until the numbers change.
    hint: Option<Hint>,
    numbers: Numbers,
    /// When the attempt's time was last brought up to date. `None` while the clock is stopped.
    timed: Option<Clock>,
}

impl PuzzlePlay {
    pub(super) fn new(attempt: Attempt, id: Option<GameId>) -> Result<Self, Refusal> {
        let (pen, numbers) =
            (Numberer::at_start(attempt.puzzle(), attempt.position()), Numbers::of(&attempt)?);
        let hint = attempt.hinted.and_then(|near| attempt.puzzle().hint(attempt.position(), near));
        let pen = hint.as_ref().map_or(pen, |hint| Numberer::for_hint(attempt.position(), hint));
        Ok(Self { attempt, id, pen, pen_was_chosen: false, hint, numbers, timed: None })
    }

    /// The player's furthest attempt at a puzzle, or a new one.
    pub(super) fn opened(puzzle: Puzzle, saves: &mut Saves) -> Result<Self, Refusal> {
        let standing = |it: &Attempt| (!it.is_won(), it.is_borrowed(), !it.is_begun());
        let best = saves.attempts_at(&puzzle).min_by_key(|(_, saved)| standing(saved));
        match best.filter(|(_, it)| it.is_begun() || !it.is_borrowed()) {
            Some((id, saved)) => Self::new(saved.clone(), Some(id)).inspect(|_| saves.take_up(id)),
            None => Self::new(Attempt::new(puzzle), None),
        }
    }

    /// The saved attempt that has a link's numbers, or else for a blank link the furthest. Other
    /// numbers begin another attempt.
    pub(super) fn linked(
        name: Name,
        clues: Problem,
        entries: &[Pin],
        saves: &mut Saves,
    ) -> Result<Self, Refusal> {
        let size = clues.size();
        let entries: Vec<Visit> = entries.iter().map(|&pin| Visit::of(pin, size)).collect();
        let puzzle = Puzzle::from_clues(name, clues).ok_or(message!("puzzle-link-clues"))?;
        let is_there = |it: &Attempt| it.entries() == entries && (it.is_begun() || it.given > 0);
        let saved = saves.attempts_at(&puzzle).find(|(_, saved)| is_there(saved));
        if let Some((id, saved)) = saved {
            return Self::new(saved.clone(), Some(id)).inspect(|_| saves.take_up(id));
        } else if entries.is_empty() {
            return Self::opened(puzzle, saves);
        }
        let is_own = |saved: &Attempt| entries.iter().all(|entry| saved.has_written(entry));
        let is_own = saves.attempts_at(&puzzle).any(|(_, saved)| is_own(saved));
        let changes = entries.iter().map(|&entry| vec![entry]).collect();
        let attempt = Attempt::replayed(puzzle, changes, entries.len());
        let mut attempt = attempt.ok_or(message!("puzzle-link-numbers"))?;
        attempt.given = if is_own { 0 } else { entries.len() };
        attempt.cost = saves.cost_at(attempt.puzzle());
        Self::new(attempt, None)
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Whether the chosen number is one of the player's.
    pub fn can_erase(&self) -> bool {
        !self.attempt.is_clue(self.pen.on)
    }

    /// Two quick taps on a number turn the pen round. On a free square they only write.
    pub(super) fn takes_second_click(&self) -> bool {
        self.pen_was_chosen
    }

    pub(super) fn start_clock(&mut self, clock: Clock) {
        self.timed = Some(clock);
    }

    /// Saves the time since the last action, unless that would copy a game that has moved on.
    pub(super) fn stop_clock(&mut self, saves: &mut Saves, out: &mut Outbox) {
        let before = self.attempt.cost;
        self.keep_time(out.clock);
        self.timed = None;
        if self.attempt.cost != before && !saves.has_moved_on(self.id, &self.state()) {
            self.save(saves, out);
        }
    }

    /// Time and help count in whichever attempt or browser tab they were spent.
    pub(super) fn catch_up(&mut self, saves: &Saves) {
        if !self.attempt.is_solved() {
            self.attempt.cost = self.attempt.cost.max(saves.cost_at(self.attempt.puzzle()));
        }
    }

    pub(super) fn keep_if_overwritten(&mut self, saves: &mut Saves, out: &mut Outbox) {
        if saves.has_lost(self.id, || self.state()) {
            self.save(saves, out);
        }
    }

    pub(super) fn act(
        &mut self,
        action: PlayAction,
        saves: &mut Saves,
        out: &mut Outbox,
    ) -> Handled {
        self.keep_time(out.clock);
        let puzzle = self.attempt.puzzle();
        match action {
            PlayAction::Hint => self.give_hint(saves, out),
            PlayAction::Erase => self.erase(self.pen.on.square, saves, out)?,
            PlayAction::EraseMistakes if self.hint.as_ref().is_some_and(Hint::is_mistake) => {
                self.change(puzzle.mistakes(self.position()), saves, out)?;
            }
            PlayAction::Restart => {
                self.change(self.attempt.entries(), saves, out)?;
                self.pen = Numberer::at_start(self.attempt.puzzle(), self.position());
                out.push(Effect::RevealBoard);
            }
            PlayAction::Finish if !self.attempt.is_solved() => {
                self.attempt.cost.helped = true;
                self.change(self.attempt.change_to_solution(), saves, out)?;
                out.push(Effect::RevealBoard);
            }
            PlayAction::Replay if self.attempt.is_solved() => {
                let tour = puzzle.solution();
                out.hand_over(Handover::Finish(tour.problem().clone(), tour.path().to_vec()));
            }
            _ => {}
        }
        Ok(())
    }

    /// A tap chooses a number, or writes the next one on a free square.
    pub(super) fn pick(&mut self, index: Index, saves: &mut Saves, out: &mut Outbox) -> Handled {
        self.keep_time(out.clock);
        let (position, square) = (self.position(), self.position().size().square(index));
        if let Some(visit) = position.visit_on(index) {
            self.choose(visit);
            return Ok(());
        }
        if !position.free().contains(index) {
            return Err(message!("game-hole", square).into());
        }
        let hinted = self.hint.as_ref().filter(|hint| hint.subject().square == index);
        let pen = match hinted.and_then(Hint::loose_end) {
            Some(end) if !self.pen.targets(position).contains(index) => Numberer::from(end),
            _ => self.pen,
        };
        let visit = pen.write(position, index)?;
        self.pen = pen;
        out.notices.announcement = Some(square_name(square, Some(Step(visit.step))));
        self.change(vec![visit], saves, out)
    }

    pub(super) fn erase(&mut self, index: Index, saves: &mut Saves, out: &mut Outbox) -> Handled {
        self.keep_time(out.clock);
        match self.position().visit_on(index) {
            Some(visit) if self.attempt.is_clue(visit) => Err(message!("puzzle-clue-stays").into()),
            visit => self.change(visit.into_iter().collect(), saves, out),
        }
    }

    pub(super) fn undo(&mut self, saves: &mut Saves, out: &mut Outbox) -> Handled {
        self.keep_time(out.clock);
        self.attempt.undo().map_or(Ok(()), |change| self.show_change(&change, saves, out))
    }

    pub(super) fn redo(&mut self, saves: &mut Saves, out: &mut Outbox) -> Handled {
        self.keep_time(out.clock);
        self.attempt.redo().map_or(Ok(()), |change| self.show_change(&change, saves, out))
    }

    fn position(&self) -> &Position {
        self.attempt.position()
    }

    /// A second tap turns the pen round, but not away from where a hint has pointed it.
    fn choose(&mut self, visit: Visit) {
        let hinted = self.hint.as_ref().and_then(Hint::loose_end).filter(|end| end.from == visit);
        let direction = match hinted {
            Some(end) => end.direction,
            None if visit == self.pen.on => self.pen.direction().reversed(),
            None => Direction::Forwards,
        };
        (self.pen, self.pen_was_chosen) = (Numberer::new(self.position(), visit, direction), true);
    }

    fn give_hint(&mut self, saves: &mut Saves, out: &mut Outbox) {
        if self.hint.is_none() {
            self.hint = self.attempt.puzzle().hint(self.position(), self.pen.on.step);
            self.attempt.hinted = Some(self.pen.on.step);
            let hints = &mut self.attempt.cost.hints;
            *hints = hints.saturating_add(self.hint.is_some().into());
        }
        if let Some(hint) = &self.hint {
            self.pen = Numberer::for_hint(self.position(), hint);
            out.reveal(hint.subject().square);
            self.save(saves, out);
        }
    }

    fn change(&mut self, change: PuzzleEdit, saves: &mut Saves, out: &mut Outbox) -> Handled {
        if self.attempt.change(change.clone()) {
            self.show_change(&change, saves, out)
        } else {
            Ok(())
        }
    }

    fn show_change(&mut self, change: &[Visit], saves: &mut Saves, out: &mut Outbox) -> Handled {
        (self.hint, self.numbers) = (None, Numbers::of(&self.attempt)?);
        (self.pen_was_chosen, self.attempt.hinted) = (false, None);
        let followed = change.first().and_then(|&visit| self.pen.following(self.position(), visit));
        self.pen =
            followed.unwrap_or_else(|| Numberer::at_start(self.attempt.puzzle(), self.position()));
        if self.attempt.is_won() {
            saves.count_win(&self.attempt, out);
        }
        out.record(History::Replace);
        self.save(saves, out);
        Ok(())
    }

    fn state(&self) -> GameState {
        GameState::Puzzle(self.attempt.clone().into())
    }

    fn save(&mut self, saves: &mut Saves, out: &mut Outbox) {
        self.id = Some(saves.save(self.id, self.state(), out));
    }

    fn keep_time(&mut self, now: Clock) {
        let thought = now.milliseconds - self.timed.replace(now).unwrap_or(now).milliseconds;
        if !self.attempt.is_solved() {
            let time = &mut self.attempt.cost.milliseconds;
            *time = time.saturating_add(thought.min(LONGEST_THOUGHT_MILLISECONDS) as u32);
        }
    }
}

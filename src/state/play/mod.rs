//! The Play tab: which game is on the board, and what the player does with it.

mod coach;
mod game;
mod saved;
mod verdict;

use super::address::game_link;
use super::work::copy_of;
use super::{Effect, Handled, History, Mode, Setting, State, Transport, read_seed};
use crate::model::{Index, Problem};
use crate::puzzle::{Level, puzzle};
pub(super) use coach::Advice;
use coach::{Coach, Wish};
pub(crate) use game::Game;
use saved::{SavedGame, SavedGames};

#[derive(Clone, Debug)]
pub(crate) enum PlayAction {
    Hint,
    Finish,
    Rescue,
    Restart,
    /// An empty board for the question in the other tabs.
    NewGame,
    ChooseLevel(Level),
    /// The spare seed serves if none is typed.
    NewPuzzle {
        seed: String,
        spare_seed: u32,
    },
    /// Turns the Solve tab's path, up to the step shown, into a game.
    TakeOver,
    /// Shows the finished game in the Solve tab.
    Replay,
    /// Copies a link to the rules without the moves.
    CopyPuzzle,
    Resume(u32),
    Forget(u32),
}

#[derive(Default)]
pub(crate) struct Play {
    pub level: Level,
    game: Option<Game>,
    pub coach: Coach,
    pub saved: SavedGames,
    /// Tells whether the question was changed in another tab.
    pub(super) question_when_left: Option<Problem>,
    /// Whether an earlier game has just been put in place of the question's empty board.
    was_resumed: bool,
}

impl State {
    /// The game, if the Play tab is open.
    pub fn game(&self) -> Option<&Game> {
        self.play.game.as_ref().filter(|_| self.mode == Mode::Play)
    }

    /// The saved games that could be resumed in place of this one.
    pub fn other_games(&self) -> impl Iterator<Item = &SavedGame> {
        let current = self.game().map(|game| game.record.id);
        self.play.saved.unfinished().filter(move |saved| Some(saved.id()) != current)
    }

    pub(super) fn act_on_play(&mut self, action: PlayAction) -> Handled {
        match (action, self.game()) {
            (PlayAction::TakeOver, _) => {
                let Some(shown) = self.shown() else { return Ok(()) };
                let legal = shown.legal_moves();
                let moves = copy_of(&legal[..legal.len().min(self.playback.step() as usize)])?;
                self.begin_game(self.editor.question.clone(), moves)?;
                if let Some(game) = self.play.game.as_mut().filter(|game| game.is_finished()) {
                    game.record.solver_steps = game.known_steps() - 1;
                    self.notices
                        .notes
                        .push("Undo, or use the slider, to play on from earlier.".into());
                }
                // Its link is now this game's.
                self.last_checked = None;
                self.save_game();
                Ok(())
            }
            (_, None) => Ok(()),
            (PlayAction::Hint, _) => self.consult(Some(Wish::Hint)),
            (PlayAction::Finish, _) => self.consult(Some(Wish::Finish)),
            (PlayAction::Rescue, _) => self.consult(Some(Wish::Rescue)),
            (PlayAction::Restart, Some(game)) => {
                let (rules, id) = (game.rules().clone(), game.record.id);
                self.begin_game(rules, Vec::new())?;
                self.forget_game(id)
            }
            (PlayAction::NewGame, _) => self.begin_game(self.editor.question.clone(), Vec::new()),
            (PlayAction::ChooseLevel(level), _) => {
                self.play.level = level;
                Ok(())
            }
            (PlayAction::NewPuzzle { seed, spare_seed }, _) => {
                let seed = if seed.trim().is_empty() { spare_seed } else { read_seed(&seed)? };
                self.begin_game(puzzle(self.play.level, seed), Vec::new())?;
                self.notices.notes.push(format!("This puzzle's seed is {seed}."));
                Ok(())
            }
            (PlayAction::Replay, Some(game)) => {
                self.adopt(game.rules().clone(), copy_of(game.moves())?)
            }
            (PlayAction::CopyPuzzle, Some(game)) => {
                self.emit(Effect::CopyLink(game_link(game.rules(), &[]).to_string()))
            }
            (PlayAction::Resume(id), _) => {
                self.outbox.record(History::Push);
                self.outbox.push(Effect::RevealBoard);
                self.open_saved(id)
            }
            (PlayAction::Forget(id), _) => self.forget_game(id),
        }
    }

    /// On opening the tab: a game under way comes first, else an empty board for the question.
    pub(super) fn resume_game(&mut self) -> Handled {
        let is_same_question = self.play.question_when_left.as_ref() == Some(&self.editor.question);
        let latest = self.play.saved.unfinished().next().map(SavedGame::id);
        match (&self.play.game, latest) {
            (Some(_), _) if is_same_question => {}
            (Some(game), _) if game.known_steps() > 0 && !game.is_finished() => {}
            (None, Some(id)) => self.open_saved(id)?,
            _ => return self.set_game(self.editor.question.clone(), Vec::new()),
        }
        self.play.was_resumed = true;
        self.coach_position()
    }

    /// A link to one of the player's own games carries on with it. Any other leaves them alone.
    pub(super) fn open_game(&mut self, rules: Problem, moves: Vec<Index>) -> Handled {
        let hints = match self.play.saved.through(&rules, &moves) {
            Some(saved) if saved.steps as usize == moves.len() => {
                return self.open_saved(saved.id());
            }
            Some(saved) if !moves.is_empty() => saved.record.hints,
            _ => 0,
        };
        self.set_game(rules, moves)?;
        self.play.game.iter_mut().for_each(|game| game.record.hints = hints);
        Ok(())
    }

    /// After an edit: the same board keeps its moves, and another starts a new game.
    pub(super) fn change_rules(&mut self) -> Handled {
        let rules = self.editor.question.clone();
        let Some(game) = self.game().filter(|game| game.rules().board() == rules.board()) else {
            return self.set_game(rules, Vec::new());
        };
        let (record, moves) = (game.record, copy_of(game.moves())?);
        self.set_game(rules, moves)?;
        self.change_position(|game| game.record = record)
    }

    pub(super) fn move_to(&mut self, index: Index) -> Handled {
        let from_zero = self.settings.is_on(Setting::FromZero);
        match self.game().and_then(|game| game.objection(index, from_zero)) {
            Some(objection) => Err(objection.into()),
            None => self.change_position(|game| game.extend(&[index])),
        }
    }

    pub(super) fn rewind_game(&mut self, transport: Transport) -> Handled {
        let Some(made) = self.game().map(|game| game.trail().len()) else { return Ok(()) };
        let steps = match transport {
            Transport::Back => made.saturating_sub(1),
            Transport::Forward => made + 1,
            Transport::First => 0,
            Transport::Last => u32::MAX,
            Transport::Seek(step) => step,
            Transport::PlayOrPause | Transport::Speed(_) => return Ok(()),
        };
        self.change_position(|game| game.go_to(steps))
    }

    fn forget_game(&mut self, id: u32) -> Handled {
        self.play.saved.remove(id);
        self.emit(Effect::Store(self.play.saved.text()))
    }

    fn open_saved(&mut self, id: u32) -> Handled {
        let Some(saved) = self.play.saved.get(id) else { return Ok(()) };
        let mut game = Game::new(saved.rules.clone(), saved.moves.clone())?;
        game.record = saved.record;
        game.go_to(saved.steps);
        self.show_game(game)
    }

    fn begin_game(&mut self, rules: Problem, moves: Vec<Index>) -> Handled {
        self.set_game(rules, moves)?;
        self.outbox.record(History::Push);
        self.emit(Effect::RevealBoard)
    }

    fn set_game(&mut self, rules: Problem, moves: Vec<Index>) -> Handled {
        self.show_game(Game::new(rules, moves)?)
    }

    fn show_game(&mut self, game: Game) -> Handled {
        self.enter(Mode::Play);
        self.play.was_resumed = false;
        (self.play.game, self.play.coach) = (Some(game), Coach::default());
        self.outbox.record(History::Replace);
        self.coach_position()
    }

    fn change_position(&mut self, change: impl FnOnce(&mut Game)) -> Handled {
        self.play.game.as_mut().map(change);
        self.play.was_resumed = false;
        self.notices.notes.clear();
        self.outbox.record(History::Replace);
        self.save_game();
        self.announce_knight();
        self.coach_position()
    }

    fn save_game(&mut self) {
        let (saved, Some(game)) = (&mut self.play.saved, &mut self.play.game) else { return };
        saved.remove(game.record.id);
        if game.record.id == 0 {
            game.record.id = saved.unused_id();
        }
        match SavedGame::of(game) {
            Some(entry) => saved.add(entry),
            // Another tab may take an id that is not in the list.
            None => game.record.id = 0,
        }
        self.outbox.push(Effect::Store(saved.text()));
    }
}

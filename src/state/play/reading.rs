//! What the rest of the page reads of the Play tab.

use super::pictures::blank;
use super::{Play, PlayAction, Table};
use crate::drawing::{Appearance, Scene};
use crate::format::Link;
use crate::model::{Message, Problem, Worded, message};
use crate::state::effect::Memo;
use crate::state::links::game_link;
use crate::state::share::Sheet;
use crate::state::storage::StorageFault;
use crate::state::verdict::{StatusKind, Verdict};

impl Play {
    pub fn rules(&self) -> &Problem {
        match &self.table {
            Table::Choice(rules) => rules,
            Table::Free(free) => free.game().rules(),
            Table::Puzzle(solving) => solving.attempt().puzzle().problem(),
        }
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.table, Table::Choice(_))
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.table, Table::Puzzle(_))
    }

    /// The first release's puzzles are free play with a pin on step 1. They keep their boards too.
    pub fn has_size_row(&self) -> bool {
        matches!(self.table, Table::Free(_)) && self.rules().pinned_start().is_none()
    }

    pub fn title(&self) -> Message {
        match &self.table {
            Table::Choice(_) => message!("play-title"),
            Table::Free(_) => message!("play-title-free", size = self.rules().size()),
            Table::Puzzle(solving) => solving.attempt().puzzle().name().message(),
        }
    }

    pub fn link(&self) -> Link {
        match &self.table {
            Table::Choice(rules) => game_link(rules, &[]),
            Table::Free(free) => game_link(free.game().rules(), free.game().moves()),
            Table::Puzzle(solving) => solving.attempt().link(),
        }
    }

    pub fn memo(&self) -> Memo {
        Memo { is_choosing: self.is_choosing(), ..Memo::default() }
    }

    pub fn verdict(&self) -> Verdict<PlayAction> {
        let verdict = match (&self.table, self.making) {
            (_, Some(name)) => {
                Verdict::new(StatusKind::Working, name.message(), message!("puzzle-making"))
            }
            (Table::Choice(_), _) => {
                Verdict::new(StatusKind::Partial, message!("play-heading"), message!("play-aim"))
            }
            (Table::Free(free), _) => free.verdict(),
            (Table::Puzzle(solving), _) => solving.verdict(&self.saves),
        };
        let is_full = self.saves.fault() == Some(StorageFault::Full);
        let label = message!("saves-make-room");
        let verdict =
            verdict.offering_if(is_full && !self.is_choosing(), label, PlayAction::Choose);
        verdict.noting_if(is_full, message!("saves-full"))
    }

    pub fn scene(&self) -> Scene<'_> {
        match &self.table {
            Table::Choice(rules) => blank(rules),
            Table::Free(free) => free.scene(self.saves.preferences().onward_counts),
            Table::Puzzle(solving) => solving.scene(),
        }
    }

    /// A puzzle prints as a worksheet. Anything else prints as it stands.
    pub fn sheets(&self, appearance: Appearance) -> Option<Vec<Sheet>> {
        let Table::Puzzle(solving) = &self.table else { return None };
        solving.sheets(appearance)
    }
}

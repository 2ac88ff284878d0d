//! What the rest of the page reads of the Play tab.

use super::pictures::blank;
use super::{Play, PlayAction, Screen, WorksheetPreview};
use crate::drawing::{Appearance, Scene};
use crate::format::Link;
use crate::model::{Message, Problem, Worded, message};
use crate::state::effect::Memo;
use crate::state::links::game_link;
use crate::state::share::Sheet;
use crate::state::storage::StorageFault;
use crate::state::verdict::{StatusKind, VerdictCard};

impl Play {
    pub fn rules(&self) -> &Problem {
        match &self.screen {
            Screen::Choice(rules) => rules,
            Screen::Free(free) => free.game().rules(),
            Screen::Puzzle(solving) => solving.attempt().puzzle().problem(),
            Screen::Worksheet(preview) => &preview.board,
        }
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.screen, Screen::Choice(_))
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.screen, Screen::Puzzle(_))
    }

    pub fn worksheet(&self) -> Option<&WorksheetPreview> {
        let Screen::Worksheet(preview) = &self.screen else { return None };
        Some(preview)
    }

    /// The first release's puzzles are free play with a pin on step 1. They keep their boards too.
    pub fn has_size_row(&self) -> bool {
        matches!(self.screen, Screen::Free(_)) && self.rules().pinned_start().is_none()
    }

    pub fn title(&self) -> Message {
        match &self.screen {
            Screen::Choice(_) => message!("play-title"),
            Screen::Free(_) => message!("play-title-free", size = self.rules().size()),
            Screen::Puzzle(solving) => solving.attempt().puzzle().name().message(),
            Screen::Worksheet(_) => message!("worksheet-title"),
        }
    }

    pub fn link(&self) -> Link {
        match &self.screen {
            Screen::Choice(rules) => game_link(rules, &[]),
            Screen::Free(free) => game_link(free.game().rules(), free.game().moves()),
            Screen::Puzzle(solving) => solving.attempt().link(),
            Screen::Worksheet(preview) => Link::to_worksheet(preview.worksheet),
        }
    }

    pub fn memo(&self) -> Memo {
        Memo { is_choosing: self.is_choosing(), ..Memo::default() }
    }

    pub fn verdict(&self) -> VerdictCard<PlayAction> {
        let verdict = match (&self.screen, self.making) {
            (_, Some(name)) => {
                VerdictCard::new(StatusKind::Working, name.message(), message!("puzzle-making"))
            }
            (Screen::Choice(_), _) => VerdictCard::new(
                StatusKind::Partial,
                message!("play-heading"),
                message!("play-aim"),
            ),
            (Screen::Free(free), _) => free.verdict(),
            (Screen::Puzzle(solving), _) => solving.verdict(&self.saves),
            (Screen::Worksheet(preview), _) => preview.verdict(),
        };
        let is_full = self.saves.fault() == Some(StorageFault::Full);
        let label = message!("saves-make-room");
        let verdict =
            verdict.offering_if(is_full && !self.is_choosing(), label, PlayAction::Choose);
        verdict.noting_if(is_full, message!("saves-full"))
    }

    pub fn scene(&self) -> Scene<'_> {
        match &self.screen {
            Screen::Choice(rules) => blank(rules),
            Screen::Free(free) => free.scene(self.saves.preferences().onward_counts),
            Screen::Puzzle(solving) => solving.scene(),
            Screen::Worksheet(preview) => blank(&preview.board),
        }
    }

    /// A puzzle prints blank, and a worksheet as its pages. Anything else prints as it stands.
    pub fn sheets(&self, appearance: Appearance) -> Option<Vec<Sheet>> {
        match &self.screen {
            Screen::Puzzle(solving) => solving.sheets(appearance),
            Screen::Worksheet(preview) => preview.sheets(),
            _ => None,
        }
    }
}

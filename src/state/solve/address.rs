//! The Solve tab's place in the history.

use super::Solve;
use super::answer::{Origin, Shown};
use crate::format::{Content, Link, TourCode};
use crate::model::Problem;
use crate::state::effect::Memo;
use crate::state::links::game_link;

impl Solve {
    pub fn link(&self) -> Link {
        let tour = |problem: &Problem, code: &TourCode| {
            Link::new(problem.clone(), Content::Tour(code.clone()))
        };
        match (self.shown(), &self.origin) {
            (Some(Shown { problem, code: Some(code), .. }), _) => tour(problem, code),
            (Some(shown), _) if !shown.is_tour => {
                game_link(&shown.problem, shown.legal_moves(u32::MAX))
            }
            (_, Origin::Code(start, code)) => match self.question.clone().with_start(*start) {
                Ok(problem) => tour(&problem, code),
                Err(_) => Link::new(self.question.clone(), Content::Question),
            },
            (_, Origin::Finishing(moves) | Origin::Moves(moves)) => {
                game_link(&self.question, moves)
            }
            _ => Link::new(self.question.clone(), Content::Question),
        }
    }

    pub fn memo(&self) -> Memo {
        Memo {
            text: match &self.origin {
                Origin::Text(text, options) => Some((text.clone(), options.clone())),
                _ => None,
            },
            is_path: matches!(self.origin, Origin::Finishing(_) | Origin::Moves(_)),
            any_start: self.question.chosen_start().is_none(),
            is_choosing: false,
            step: self.opening_step.or(self.player.paused_step()),
        }
    }
}

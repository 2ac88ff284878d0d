//! The Solve tab's place in the history, there and back.

use super::Solve;
use super::answer::Shown;
use super::origin::{Origin, Recipe, Source};
use crate::format::{Content, Link, TourCode};
use crate::model::Problem;
use crate::state::effect::Memo;
use crate::state::links::game_link;

impl Solve {
    pub fn link(&self) -> Link {
        let question = || Link::new(self.question.clone(), Content::Question);
        let tour = |problem: &Problem, code: &TourCode| {
            let mut link = Link::new(problem.clone(), Content::Tour(code.clone()));
            link.view.plain = self.origin.is_plain;
            link
        };
        match (self.shown(), &self.origin.recipe) {
            (Some(Shown { problem, code: Some(code), .. }), _) => tour(problem, code),
            (Some(shown), _) if !shown.is_tour => {
                game_link(&shown.problem, shown.legal_moves(u32::MAX))
            }
            (_, Recipe::Code(start, code)) => match self.question.clone().with_start(*start) {
                Ok(problem) => tour(&problem, code),
                Err(_) => question(),
            },
            (_, Recipe::Finish(moves) | Recipe::Path(moves)) => game_link(&self.question, moves),
            (_, Recipe::Longest(code)) => {
                Link::new(self.question.clone(), Content::Longest(code.clone()))
            }
            _ => question(),
        }
    }

    pub fn paused_step(&self) -> Option<u32> {
        self.opening_step.or(self.player.paused_step())
    }

    pub fn memo(&self) -> Memo {
        let Origin { recipe, source, from_zero, is_plain: _ } = &self.origin;
        let text = if let Recipe::Text(text, options) = recipe {
            Some((text.clone(), options.clone()))
        } else {
            None
        };
        Memo {
            text,
            source: Some(*source),
            is_finishing: matches!(recipe, Recipe::Finish(_)),
            from_zero: *from_zero,
            any_start: self.question.chosen_start().is_none(),
            step: self.paused_step(),
            ..Memo::default()
        }
    }

    /// The question and the origin of a place in the history, if it belongs to this tab.
    pub fn read(link: &Link, memo: &Memo) -> Option<(Problem, Origin)> {
        let mut question = link.problem.clone();
        let recipe = match (&memo.text, &link.content) {
            (Some((text, options)), _) => Recipe::Text(text.clone(), options.clone()),
            (_, Content::Question) => Recipe::Solver,
            (_, Content::Tour(code)) => Recipe::Code(question.start(), code.clone()),
            (_, Content::Longest(code)) => Recipe::Longest(code.clone()),
            // Other people get the same moves as a game.
            (_, Content::Game { moves }) if memo.source.is_some() => {
                let start = question.size().square(*moves.first()?);
                question = question.with_start(start).ok()?;
                let recipe = if memo.is_finishing { Recipe::Finish } else { Recipe::Path };
                recipe(moves.clone().into())
            }
            _ => return None,
        };
        let source = match recipe {
            Recipe::Solver | Recipe::Longest(_) => Source::Solver,
            _ => memo.source.unwrap_or(Source::Brought),
        };
        let origin =
            Origin { recipe, source, is_plain: link.view.plain, from_zero: memo.from_zero };
        Some((if memo.any_start { question.with_any_start() } else { question }, origin))
    }
}

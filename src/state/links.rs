//! Limits of links, and the link to a game.

use crate::format::{Content, Link};
use crate::model::{Index, Problem};

/// Chat apps and mail are known to cut links longer than this.
pub(super) const SAFE_LENGTH: usize = 2_000;
/// Firefox opens no address past 1,048,576 characters, and Chromium drops one past twice that.
pub(super) const LONGEST_ADDRESS: usize = 1_040_000;
/// At half a character a move this is near the longest address that every browser keeps.
pub(super) const MOST_LINKED_MOVES: usize = 2_000_000;

/// The link to a game. One too long for any browser keeps its rules alone.
pub(super) fn game_link(rules: &Problem, moves: &[Index]) -> Link {
    let moves = if moves.len() > MOST_LINKED_MOVES { Vec::new() } else { moves.to_vec() };
    Link::new(rules.clone().with_any_start(), Content::Game { moves })
}

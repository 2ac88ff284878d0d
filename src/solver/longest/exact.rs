//! Branch and bound: whether a square is visited, and whether a link is used.

use super::flow::Linker;
use super::goal::Ends;
use super::net::{Edge, Edges, Net};
use super::search::Budget;
use crate::model::Index;
use crate::solver::grid::Cell;

enum Choice {
    Square(Cell),
    Link(Edge),
}

impl Linker {
    /// Replaces `best` with longer and longer paths, of more than `floor` squares and at most
    /// `ceiling`. True if it has shown that the net has none longer.
    pub async fn exhaust(
        &mut self,
        ends: Ends,
        (floor, ceiling): (u32, u32),
        best: &mut Vec<Index>,
        budget: &Budget,
    ) -> bool {
        let mut waiting: Vec<Net> = vec![self.net.clone()];
        while let Some(net) = waiting.pop() {
            let to_beat = floor.max(best.len() as u32);
            if to_beat >= ceiling {
                return true;
            } else if budget.is_spent() {
                return false;
            }
            self.net = net;
            if self.bound(ends).await <= to_beat {
                continue;
            }
            let choice = match self.dangling_square() {
                Some(square) => Some(Choice::Square(square)),
                None => self.between_pieces(to_beat, best).await,
            };
            let (mut with, mut without) = (self.net.clone(), self.net.clone());
            match choice {
                Some(Choice::Square(square)) => {
                    with.set_required(square, true);
                    without.exclude(square);
                    waiting.extend([with, without]);
                }
                Some(Choice::Link(edge)) => {
                    without.ban(edge);
                    waiting.push(without);
                    waiting.extend(with.fix(edge).then_some(with));
                }
                None => {}
            }
        }
        true
    }

    /// Pairs off the dangling squares that can be, and gives the most cramped of the rest.
    fn dangling_square(&mut self) -> Option<Cell> {
        for cell in 0..self.net.len() {
            if self.net.is_dangling(cell) {
                self.feed(cell);
            }
        }
        let dangling = self.net.squares().filter(|&square| self.net.is_dangling(square));
        dangling.min_by_key(|&square| self.net.edges(square, Edges::All).count())
    }

    /// Keeps the main piece if it is long enough, and chooses how to deal with a stray loop.
    async fn between_pieces(&mut self, to_beat: u32, best: &mut Vec<Index>) -> Option<Choice> {
        let pieces = self.join().await?;
        if pieces.main.squares > to_beat {
            self.trace(pieces.main, best);
        }
        let stray = pieces.loops.into_iter().min_by_key(|piece| piece.doors)?;
        // A loop with no door and no square to spare is all there can be, and the main piece is no
        // worse an answer.
        let spare = || self.net.follow(stray.first).find(|&square| !self.net.is_required(square));
        stray.door.map(Choice::Link).or_else(|| spare().map(Choice::Square))
    }
}

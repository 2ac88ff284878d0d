//! Where the next number goes: the chosen number, and which way the player counts from it.

use crate::model::{Index, Message, Step, message};
use crate::puzzle::{Direction, Hint, LooseEnd, Position, Puzzle, Squares, Visit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Numberer {
    pub on: Visit,
    direction: Direction,
}

impl Numberer {
    /// On a number. It counts in this direction, unless only the other is open.
    pub fn new(position: &Position, on: Visit, direction: Direction) -> Self {
        let pen = Self { on, direction };
        let reversed = Self { on, direction: direction.reversed() };
        let is_open = |pen: Self| pen.loose_end(position).is_some();
        if is_open(reversed) && !is_open(pen) { reversed } else { pen }
    }

    /// At the end of the piece that begins with step 1.
    pub fn at_start(puzzle: &Puzzle, position: &Position) -> Self {
        let first = Visit { step: 1, square: puzzle.solution().path()[0] };
        Self { on: first, direction: Direction::Forwards }.at_end_of_piece(position)
    }

    /// Where a hint is written from, or on the mistake that it shows.
    pub fn for_hint(position: &Position, hint: &Hint) -> Self {
        let on_mistake = || Self::new(position, hint.subject(), Direction::Forwards);
        hint.loose_end().map_or_else(on_mistake, Self::from)
    }

    /// Where to go on from after a number was written or erased, if it has any neighbour left.
    pub fn following(self, position: &Position, changed: Visit) -> Option<Self> {
        if position.visit_on(changed.square) == Some(changed) {
            return Some(Self::new(position, changed, self.direction).at_end_of_piece(position));
        }
        // From a neighbour of the erased number, facing it. The player's own side comes first.
        [self.direction, self.direction.reversed()].into_iter().find_map(|direction| {
            let behind = LooseEnd { from: changed, direction: direction.reversed() }.step();
            Some(Self::new(position, position.visit_at(behind)?, direction))
        })
    }

    /// Moves on over the numbers that are joined already, unless the tour ends there.
    fn at_end_of_piece(self, position: &Position) -> Self {
        let direction = self.direction;
        let onward = |&from: &Visit| position.visit_at(LooseEnd { from, direction }.step());
        let end =
            std::iter::successors(Some(self.on), onward).last().map(|on| Self { on, direction });
        end.filter(|end| end.loose_end(position).is_some()).unwrap_or(self)
    }

    pub fn direction(self) -> Direction {
        self.direction
    }

    pub fn loose_end(self, position: &Position) -> Option<LooseEnd> {
        position.loose_ends(self.on).find(|end| end.direction == self.direction)
    }

    /// The squares that can take the next number.
    pub fn targets(self, position: &Position) -> Squares {
        self.loose_end(position).map(|end| position.squares_for(end.step())).unwrap_or_default()
    }

    /// The number that a tap on a free square writes, or why it writes none.
    pub fn write(self, position: &Position, to: Index) -> Result<Visit, Message> {
        let name = |square| position.size().square(square);
        let end = self.loose_end(position).ok_or(message!("puzzle-choose-a-number"))?;
        let step = end.step();
        let beside = [self.on.step, 2 * step - self.on.step].map(|step| position.visit_at(step));
        match beside.into_iter().flatten().find(|it| !position.leaps(it.square).contains(to)) {
            None => Ok(Visit { step, square: to }),
            Some(missed) => Err(message!(
                "puzzle-out-of-reach",
                step = Step(step),
                square = name(to),
                other = Step(missed.step),
                from = name(missed.square),
            )),
        }
    }
}

impl From<LooseEnd> for Numberer {
    fn from(LooseEnd { from, direction }: LooseEnd) -> Self {
        Self { on: from, direction }
    }
}

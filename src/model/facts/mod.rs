//! What can be said about a tour: symmetry, crossings, turns and sums.

mod diagram;
mod score;

use super::{Message, Symmetry, Tour, Worded, message};
use diagram::Diagram;
pub(crate) use diagram::crossers;
pub use score::Score;

/// The angles that two knight's moves can make, in whole degrees, with their cosines in fifths.
const ANGLES: [(u32, i32); 6] = [(37, 4), (53, 3), (90, 0), (127, -3), (143, -4), (180, -5)];

/// Facts about a tour. Those of a closed tour take in the closing move.
///
/// ```
/// use knights_tour::{Facts, ReadOptions, Symmetry, check_text};
///
/// let report = check_text("1 4 7\n6 # 2\n3 8 5", ReadOptions::default())?;
/// let facts = Facts::of(report.tour().unwrap());
/// assert!(facts.is_closed() && facts.symmetries().contains(&Symmetry::QuarterTurn));
/// assert_eq!((facts.crossings(), facts.turns()), (16, 8));
/// assert_eq!(facts.row_sums(false), [12, 8, 16]);
/// # Ok::<(), knights_tour::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Facts {
    closed: bool,
    symmetries: Vec<Symmetry>,
    crossings: u64,
    /// How many squares have each of [`ANGLES`].
    corners: Vec<u32>,
    /// For each row and then each column: the sum of its steps from 1, and then its squares.
    sums: Vec<u64>,
    squares: Vec<u32>,
    height: usize,
}

impl Facts {
    /// Takes linear time, and one byte a square.
    pub fn of(tour: &Tour) -> Self {
        let size = tour.size();
        let (height, lines) = (size.height() as usize, (size.height() + size.width()) as usize);
        let (mut sums, mut squares) = (vec![0; lines], vec![0; lines]);
        for (step, &index) in (1..).zip(tour.path()) {
            let (row, column) = size.row_and_column(index);
            for line in [row as usize, height + column as usize] {
                sums[line] += step;
                squares[line] += 1;
            }
        }
        let diagram = Diagram::of(tour);
        let corners = diagram.corners();
        Self {
            closed: tour.is_closed(),
            symmetries: Symmetry::ALL.into_iter().filter(|&it| diagram.has(it)).collect(),
            crossings: diagram.crossings(),
            corners: ANGLES.iter().map(|&(_, cosine)| corners[(cosine + 5) as usize]).collect(),
            sums,
            squares,
            height,
        }
    }

    /// Whether the last square is a knight's move from the first.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The motions that leave the lines where they were, whatever becomes of the numbers.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// How many pairs of moves cross.
    pub fn crossings(&self) -> u64 {
        self.crossings
    }

    /// On how many squares the knight changes direction.
    pub fn turns(&self) -> u32 {
        self.corners[..ANGLES.len() - 1].iter().sum()
    }

    /// The sum of the step numbers in each row, from the top.
    pub fn row_sums(&self, from_zero: bool) -> Vec<u64> {
        self.all_sums(from_zero)[..self.height].to_vec()
    }

    /// The sum of the step numbers in each column, from the left.
    pub fn column_sums(&self, from_zero: bool) -> Vec<u64> {
        self.all_sums(from_zero)[self.height..].to_vec()
    }

    /// Whether every row and every column has one sum, with the start numbered 1.
    pub fn is_semi_magic(&self) -> bool {
        common(&self.sums).is_some()
    }

    fn all_sums(&self, from_zero: bool) -> Vec<u64> {
        let shifted = |(sum, &squares)| sum - u64::from(squares) * u64::from(from_zero);
        self.sums.iter().zip(&self.squares).map(shifted).collect()
    }

    /// Each fact, after its label.
    pub(crate) fn entries(&self, from_zero: bool) -> Vec<(Message, Message)> {
        let angles = ANGLES.iter().zip(&self.corners).filter(|&(_, &count)| count > 0);
        let angles = angles.map(|(&(degrees, _), &count)| match degrees {
            180 => message!("fact-straight-on", count),
            _ => message!("fact-angle", count, degrees),
        });
        let sums = self.all_sums(from_zero);
        let (rows, columns) = sums.split_at(self.height);
        let magic = match (common(rows), common(columns)) {
            (Some(sum), Some(column)) if sum == column => message!("fact-magic-yes", sum),
            (Some(row), Some(column)) => message!("fact-magic-both", row, column),
            (Some(sum), None) => message!("fact-magic-rows", sum),
            (None, Some(sum)) => message!("fact-magic-columns", sum),
            (None, None) => message!("fact-magic-no"),
        };
        vec![
            (message!("fact-kind"), message!("fact-closed", closed = self.closed)),
            (message!("fact-symmetry"), listed(self.symmetries.iter().map(Worded::message))),
            (message!("fact-crossings"), message!("verbatim", text = self.crossings)),
            (message!("fact-turns"), message!("verbatim", text = self.turns())),
            (message!("fact-angles"), listed(angles)),
            (message!("fact-magic"), magic),
        ]
    }
}

fn listed(items: impl Iterator<Item = Message>) -> Message {
    items.reduce(|list, next| message!("fact-list", list, next)).unwrap_or(message!("fact-none"))
}

fn common(sums: &[u64]) -> Option<u64> {
    sums.first().copied().filter(|first| sums.iter().all(|sum| sum == first))
}

#[cfg(test)]
mod tests;

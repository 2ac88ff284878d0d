//! Ten tours from the literature.

use crate::model::{Board, Index, LEAPS, Problem, Size, Tour};

/// A published tour, where it was found, and what to look for in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exhibit {
    pub name: &'static str,
    pub year: Option<u16>,
    pub source: &'static str,
    /// What to look for, where the start is step 1.
    pub remark: &'static str,
    pub tour: Tour,
}

impl Exhibit {
    /// The remark, with its steps and sums as a board in this numbering shows them.
    pub fn remark_in(&self, from_zero: bool) -> &'static str {
        let entry = ENTRIES.iter().find(|entry| from_zero && entry.name == self.name);
        entry.and_then(|entry| entry.remark_from_zero).unwrap_or(self.remark)
    }
}

pub(crate) fn gallery() -> Vec<Exhibit> {
    ENTRIES.iter().filter_map(Entry::exhibit).collect()
}

/// The exhibit that this path is, square for square. Any other size or start is told at once.
pub(crate) fn exhibit_of(board: &Board, path: &[Index]) -> Option<Exhibit> {
    let size = board.size();
    let may_be = |entry: &&Entry| {
        entry.board == (size.width(), size.height()) && path.first() == Some(&entry.start)
    };
    let mut exhibits = ENTRIES.iter().filter(may_be).filter_map(Entry::exhibit);
    exhibits.find(|exhibit| exhibit.tour.path() == path && exhibit.tour.problem().board() == board)
}

struct Entry {
    name: &'static str,
    year: Option<u16>,
    source: &'static str,
    remark: &'static str,
    /// Where counting from 0 changes the remark's numbers.
    remark_from_zero: Option<&'static str>,
    board: (u32, u32),
    start: Index,
    /// A digit for each move: its place in [`LEAPS`].
    leaps: &'static str,
}

impl Entry {
    fn exhibit(&self) -> Option<Exhibit> {
        let size = Size::new(self.board.0, self.board.1).ok()?;
        let mut path = vec![self.start];
        for digit in self.leaps.bytes() {
            path.push(size.land(*path.last()?, LEAPS[usize::from(digit - b'0')])?);
        }
        let problem = Problem::new(Board::new(size), size.square(self.start)).ok()?;
        let problem = problem.with_closed(size.is_leap(self.start, *path.last()?));
        let Self { name, year, source, remark, .. } = *self;
        let tour = Tour::from_indices(problem, path).ok()?;
        Some(Exhibit { name, year, source, remark, tour })
    }
}

const KNUTH: &str = "D. E. Knuth, The Art of Computer Programming, pre-fascicle 8A";
const BALL: &str = "W. W. Rouse Ball, Mathematical Recreations and Essays";
const JELLISS: &str = "G. P. Jelliss, Knight's Tour Notes (for the history)";
const SCHUBERT: &str = "H. Schubert, Mathematical Essays and Recreations";

const ENTRIES: [Entry; 10] = [
    Entry {
        name: "al-Adli",
        year: Some(842),
        source: KNUTH,
        remark: "Closed, from a corner: 13 steps in the upper half, then 16 in the lower.",
        remark_from_zero: None,
        board: (8, 8),
        start: 7,
        leaps: "741754672471772471303501350354775036023330706472143457460350203",
    },
    Entry {
        name: "Rudrata",
        year: None,
        source: KNUTH,
        remark: "Half a chessboard. Only one move, from 16 to 17, joins the two inner rows.",
        remark_from_zero: Some(
            "Half a chessboard. Only one move, from 15 to 16, joins the two inner rows.",
        ),
        board: (8, 4),
        start: 0,
        leaps: "1210565312065641632013503674571",
    },
    Entry {
        name: "De Moivre",
        year: None,
        source: BALL,
        remark: "It circles the rim for 50 steps, entering the centre twice, and ends with 14 there.",
        remark_from_zero: None,
        board: (8, 8),
        start: 7,
        leaps: "707656343211706564342127170565434121631707565343170257247136410",
    },
    Entry {
        name: "Euler, half board by half board",
        year: Some(1759),
        source: BALL,
        remark: "The lower half first, then the same path turned round: opposite squares differ by 32.",
        remark_from_zero: None,
        board: (8, 8),
        start: 35,
        leaps: "672145712135036146754120147564222365013565714725023105645031206",
    },
    Entry {
        name: "Euler, 6x6",
        year: None,
        source: BALL,
        remark: "It turns on every square, and looks the same upside down: opposite squares differ by 18.",
        remark_from_zero: None,
        board: (6, 6),
        start: 30,
        leaps: "21345616021435602365701252465071246",
    },
    Entry {
        name: "Vandermonde",
        year: Some(1771),
        source: BALL,
        remark: "Four tangles: it stays in each quarter of the board for ten steps or more on end.",
        remark_from_zero: None,
        board: (8, 8),
        start: 28,
        leaps: "752020630527532450746427416317601461472502453270313503614601763",
    },
    Entry {
        name: "Roget, half board by half board",
        year: None,
        source: BALL,
        remark: "The lower half first, then the upper, and each four steps keep to one quarter.",
        remark_from_zero: None,
        board: (8, 8),
        start: 35,
        leaps: "672471302360357205476427410302452360357467247136410320630547460",
    },
    Entry {
        name: "Beverley",
        year: Some(1848),
        source: JELLISS,
        remark: "Every row and column sums to 260, and every half of one to 130.",
        remark_from_zero: Some("Every row and column sums to 252, and every half of one to 126."),
        board: (8, 8),
        start: 0,
        leaps: "172310571056536163201354135657161721246324675361632127602764571",
    },
    Entry {
        name: "Wenzelides",
        year: None,
        source: SCHUBERT,
        remark: "Every row and column sums to 260, and it looks the same upside down.",
        remark_from_zero: Some(
            "Every row and column sums to 252, and it looks the same upside down.",
        ),
        board: (8, 8),
        start: 20,
        leaps: "317427645711105654144207602227647530632013555412105006432466632",
    },
    Entry {
        name: "Jaenisch",
        year: None,
        source: BALL,
        remark: "Closed, and every row and column sums to 260, though its lines have no symmetry.",
        remark_from_zero: Some(
            "Closed, and every row and column sums to 252, though its lines have no symmetry.",
        ),
        board: (8, 8),
        start: 4,
        leaps: "105006475414420227645061602310557534142031705065632014252467541",
    },
];

#[cfg(test)]
mod tests;

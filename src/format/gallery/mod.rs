//! Ten tours from the literature.

use crate::model::{Board, Index, LEAPS, Message, Problem, Size, Step, Tour, message};

/// A published tour, where it was found, and what to look for in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exhibit {
    pub name: Message,
    pub year: Option<u16>,
    pub source: Message,
    pub remark: Message,
    pub tour: Tour,
}

impl Exhibit {
    /// The name, and the year if that is known.
    pub fn title(&self) -> Message {
        let name = &self.name;
        // A year is no quantity, so its thousands are not set off.
        let dated = |year: u16| message!("gallery-title", name, year = year.to_string());
        self.year.map_or_else(|| name.clone(), dated)
    }

    /// The name and the remark.
    pub fn caption(&self) -> Message {
        message!("gallery-caption", name = &self.name, remark = &self.remark)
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

type Words = fn() -> Message;

struct Entry {
    name: Words,
    year: Option<u16>,
    source: Words,
    remark: Words,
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
        Some(Exhibit { name: name(), year, source: source(), remark: remark(), tour })
    }
}

const KNUTH: Words = || cited("D. E. Knuth, The Art of Computer Programming, pre-fascicle 8A");
const BALL: Words = || cited("W. W. Rouse Ball, Mathematical Recreations and Essays");
const JELLISS: Words =
    || message!("gallery-history-source", source = "G. P. Jelliss, Knight's Tour Notes");
const SCHUBERT: Words = || cited("H. Schubert, Mathematical Essays and Recreations");

fn cited(source: &str) -> Message {
    message!("verbatim", text = source)
}

const ENTRIES: [Entry; 10] = [
    Entry {
        name: || message!("gallery-adli"),
        year: Some(842),
        source: KNUTH,
        remark: || message!("gallery-adli-remark"),
        board: (8, 8),
        start: 7,
        leaps: "741754672471772471303501350354775036023330706472143457460350203",
    },
    Entry {
        name: || message!("gallery-rudrata"),
        year: None,
        source: KNUTH,
        remark: || message!("gallery-rudrata-remark", from = Step(16), to = Step(17)),
        board: (8, 4),
        start: 0,
        leaps: "1210565312065641632013503674571",
    },
    Entry {
        name: || message!("gallery-de-moivre"),
        year: None,
        source: BALL,
        remark: || message!("gallery-de-moivre-remark"),
        board: (8, 8),
        start: 7,
        leaps: "707656343211706564342127170565434121631707565343170257247136410",
    },
    Entry {
        name: || message!("gallery-euler-halves"),
        year: Some(1759),
        source: BALL,
        remark: || message!("gallery-euler-halves-remark"),
        board: (8, 8),
        start: 35,
        leaps: "672145712135036146754120147564222365013565714725023105645031206",
    },
    Entry {
        name: || message!("gallery-euler-small"),
        year: None,
        source: BALL,
        remark: || message!("gallery-euler-small-remark"),
        board: (6, 6),
        start: 30,
        leaps: "21345616021435602365701252465071246",
    },
    Entry {
        name: || message!("gallery-vandermonde"),
        year: Some(1771),
        source: BALL,
        remark: || message!("gallery-vandermonde-remark"),
        board: (8, 8),
        start: 28,
        leaps: "752020630527532450746427416317601461472502453270313503614601763",
    },
    Entry {
        name: || message!("gallery-roget"),
        year: None,
        source: BALL,
        remark: || message!("gallery-roget-remark"),
        board: (8, 8),
        start: 35,
        leaps: "672471302360357205476427410302452360357467247136410320630547460",
    },
    Entry {
        name: || message!("gallery-beverley"),
        year: Some(1848),
        source: JELLISS,
        remark: || message!("gallery-beverley-remark", first = Step(1)),
        board: (8, 8),
        start: 0,
        leaps: "172310571056536163201354135657161721246324675361632127602764571",
    },
    Entry {
        name: || message!("gallery-wenzelides"),
        year: None,
        source: SCHUBERT,
        remark: || message!("gallery-wenzelides-remark", first = Step(1)),
        board: (8, 8),
        start: 20,
        leaps: "317427645711105654144207602227647530632013555412105006432466632",
    },
    Entry {
        name: || message!("gallery-jaenisch"),
        year: None,
        source: BALL,
        remark: || message!("gallery-jaenisch-remark", first = Step(1)),
        board: (8, 8),
        start: 4,
        leaps: "105006475414420227645061602310557534142031705065632014252467541",
    },
];

#[cfg(test)]
mod tests;

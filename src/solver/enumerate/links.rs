//! The moves chosen so far, and whether every square can still get the moves it needs.

use crate::model::{Board, Index, LEAPS, Leaps, Problem};

/// The links that one square has, may have and must have.
#[derive(Clone, Copy)]
struct Needs {
    /// The leaps that may yet be used. A square that has all its links keeps those it had then.
    open: Leaps,
    used: Leaps,
    /// How many more links the square must have.
    wanted: u8,
    /// Whether it may turn out to be the last square.
    may_end: bool,
}

impl Needs {
    fn is_short(self) -> bool {
        let mut open = self.open;
        open.next().is_none() || self.wanted == 2 && open.next().is_none()
    }
}

/// Where the tour stops.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Finish {
    /// Back at the start.
    Loop,
    At(Index),
    /// On any square of the right colour.
    Anywhere,
}

impl Finish {
    /// Where the tours of a question without symmetry stop.
    pub fn of(problem: &Problem) -> Self {
        // Two squares a move apart are a closed tour by its definition, though one move is no loop.
        if problem.is_closed() && problem.board().square_count() > 2 {
            return Self::Loop;
        }
        problem.end().map_or(Self::Anywhere, |end| Self::At(problem.size().index(end)))
    }
}

/// Links are undirected moves. They are taken back in the reverse of the order made.
pub(super) struct Links {
    /// What each leap adds to an index.
    strides: [i32; 8],
    cells: Vec<Needs>,
    made: Vec<(Index, u8)>,
    /// The square that has to be last for lack of exits, and how many links had been made then.
    forced_end: Option<(Index, usize)>,
}

impl Links {
    /// `None` if some square lacks exits from the outset.
    pub fn new(board: &Board, start: Index, finish: Finish) -> Option<Self> {
        let size = board.size();
        let cell = |open| Needs { open, used: Leaps::NONE, wanted: 2, may_end: false };
        let mut links = Self {
            strides: LEAPS.map(|leap| leap.rows * size.width() as i32 + leap.columns),
            cells: Leaps::inside(size, LEAPS).into_iter().map(cell).collect(),
            made: Vec::new(),
            forced_end: None,
        };
        match finish {
            Finish::Loop => {}
            Finish::At(end) => links.cell(end).wanted = 1,
            Finish::Anywhere => {
                let (row, column) = size.row_and_column(start);
                let colour = (row + column + board.square_count() - 1) as usize;
                for (row, cells) in links.cells.chunks_mut(size.width() as usize).enumerate() {
                    let of_colour = cells.iter_mut().skip((colour + row) % 2).step_by(2);
                    of_colour.for_each(|cell| cell.may_end = true);
                }
            }
        }
        if finish != Finish::Loop {
            links.cell(start).wanted = 1;
        }
        for &hole in board.hole_indices() {
            links.cell(hole).wanted = 0;
            links.toggle_ways_into(hole);
        }
        let mut squares = 0..size.area();
        let is_viable = squares.all(|at| links.cell(at).wanted == 0 || links.can_be_served(at));
        (is_viable || board.square_count() == 1).then_some(links)
    }

    pub fn len(&self) -> usize {
        self.made.len()
    }

    pub fn land(&self, from: Index, leap: u8) -> Index {
        from.wrapping_add_signed(self.strides[usize::from(leap & 7)])
    }

    pub fn used(&self, square: Index) -> Leaps {
        self.cells[square as usize].used
    }

    /// The links that a square may still be given.
    pub fn open(&self, square: Index) -> Leaps {
        let cell = self.cells[square as usize];
        if cell.wanted == 0 { Leaps::NONE } else { cell.open }
    }

    /// Makes a link, unless it is there already. After `false`, the caller must roll back.
    pub fn add(&mut self, from: Index, leap: u8) -> bool {
        if !self.open(from).has(leap) {
            return self.used(from).has(leap);
        }
        self.made.push((from, leap));
        let ends = self.ends_of(from, leap);
        for (square, leap) in ends {
            let cell = self.cell(square);
            cell.open.toggle(leap);
            cell.used.toggle(leap);
            cell.wanted -= 1;
        }
        let mut is_viable = true;
        for (square, _) in ends {
            if self.cell(square).wanted == 0 {
                for leap in self.cell(square).open {
                    let neighbour = self.land(square, leap);
                    self.cell(neighbour).open.toggle(leap ^ 4);
                    is_viable = is_viable && self.can_be_served(neighbour);
                }
            }
        }
        is_viable
    }

    /// Takes back all but the first `length` links.
    pub fn roll_back(&mut self, length: usize) {
        while self.made.len() > length
            && let Some((from, leap)) = self.made.pop()
        {
            for (square, leap) in self.ends_of(from, leap) {
                if self.cell(square).wanted == 0 {
                    self.toggle_ways_into(square);
                }
                let cell = self.cell(square);
                cell.open.toggle(leap);
                cell.used.toggle(leap);
                cell.wanted += 1;
            }
        }
        if let Some((end, _)) = self.forced_end.take_if(|&mut (_, made)| made > length) {
            self.cell(end).wanted += 1;
        }
    }

    /// Rules an open link out for good, while none is made. False if no tour can do without it.
    pub fn ban(&mut self, from: Index, leap: u8) -> bool {
        self.ends_of(from, leap).into_iter().all(|(square, leap)| {
            self.cell(square).open.toggle(leap);
            self.can_be_served(square)
        })
    }

    /// Whether a square has the exits it needs. One square may make do with one, by being last.
    fn can_be_served(&mut self, square: Index) -> bool {
        let cell = *self.cell(square);
        if !cell.is_short() {
            return true;
        }
        let can_end = cell.may_end && cell.open != Leaps::NONE && self.forced_end.is_none();
        if can_end {
            self.cell(square).wanted = 1;
            self.forced_end = Some((square, self.made.len()));
        }
        can_end
    }

    fn toggle_ways_into(&mut self, square: Index) {
        for leap in self.cell(square).open {
            let neighbour = self.land(square, leap);
            self.cell(neighbour).open.toggle(leap ^ 4);
        }
    }

    /// The two squares of a link, each with its leap to the other.
    fn ends_of(&self, from: Index, leap: u8) -> [(Index, u8); 2] {
        [(from, leap), (self.land(from, leap), leap ^ 4)]
    }

    fn cell(&mut self, square: Index) -> &mut Needs {
        &mut self.cells[square as usize]
    }
}

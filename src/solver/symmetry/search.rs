//! An exact search for the tours of one case. It branches on whether a link and its images are used.

use super::case::Case;
use crate::effort::{Effort, Meter};
use crate::model::Index;
use crate::random::Random;
use crate::solver::frame::{Edge, Frame, FramedCover, leaps, pick};
use crate::solver::grid::Cell;

/// How many dead ends the search meets before its first restart.
const FIRST_PATIENCE: u32 = 50;

pub(super) enum Searched {
    Tour(Vec<Index>),
    /// A proof that the case has no tour.
    Exhausted,
    Undecided,
}

/// What has to be undone to take back a choice.
enum Undo {
    Decided(Edge),
    /// This orbit had this mate.
    Mate(Cell, Cell),
}

struct SymmetricSearch {
    /// Its links are those in use, and its free leaps are those not yet decided.
    cover: FramedCover,
    /// For an orbit at an end of a chain of links, the orbit at the other end.
    mates: Vec<Cell>,
    trail: Vec<Undo>,
    /// Cells whose links or options have changed.
    unsettled: Vec<Cell>,
    /// How often each orbit has caused a dead end.
    failures: Vec<u32>,
    /// The first move, and the cell that each pinned step is on, counted from 0.
    opening: Option<Edge>,
    pins: Vec<(u32, Cell)>,
    start: Cell,
    squares: u32,
}

/// Searches for about `effort`.
pub(super) async fn search(
    case: &Case,
    random: &mut Random,
    effort: Effort,
    meter: &Meter,
) -> Searched {
    let (frame, start) = (&case.frame, case.frame.start());
    // Pins need to know which way round a loop runs.
    let mut frames = vec![frame.clone()];
    if frame.moves.len() == 1 && case.inner_pins().next().is_some() {
        let seconds = frame.board.neighbours(start).filter(|&second| Some(second) != frame.end);
        frames = seconds.map(|it| Frame { moves: vec![start, it], ..frame.clone() }).collect();
    }
    let mut verdict = Searched::Exhausted;
    for frame in &frames {
        let Some(cover) = FramedCover::new(frame, meter).await else { continue };
        let mut search = SymmetricSearch::new(case, frame, cover);
        match search.run(random, meter.spent() + effort / frames.len() as Effort, meter).await {
            Some(true) => return Searched::Tour(search.cover.path(&search.cover.links, frame)),
            Some(false) => {}
            None => verdict = Searched::Undecided,
        }
    }
    verdict
}

impl SymmetricSearch {
    fn new(case: &Case, frame: &Frame, cover: FramedCover) -> Self {
        let (grid, cells) = (cover.grid, cover.links.len());
        let pins =
            case.inner_pins().map(|pin| (pin.step() - 1, grid.cell(grid.size.index(pin.square()))));
        let mut search = Self {
            mates: (0..cells).collect(),
            trail: Vec::new(),
            unsettled: cover.cells().collect(),
            failures: vec![1; cells],
            opening: frame.moves.get(1).and_then(|&to| cover.edge_between(frame.start(), to)),
            pins: pins.collect(),
            start: grid.cell(frame.start()),
            squares: frame.board.square_count(),
            cover,
        };
        for cell in 0..cells {
            for leap in leaps(search.cover.links[cell]) {
                if search.cover.representative((cell, leap)) == (cell, leap) {
                    search.chain((cell, leap));
                }
            }
        }
        search
    }

    /// Says whether there is a tour, unless the meter reaches `deadline` first.
    async fn run(&mut self, random: &mut Random, deadline: Effort, meter: &Meter) -> Option<bool> {
        // Each choice, with the length of the trail before it. Its second branch is no choice.
        let mut choices: Vec<(Edge, usize)> = Vec::new();
        let (mut dead_ends, mut patience) = (0, FIRST_PATIENCE);
        while meter.spent() < deadline {
            meter.spend(2 * self.cover.links.len()).await;
            match self.propagate().and_then(|()| self.branching_cell(random)) {
                Ok(None) => return Some(true),
                Ok(Some(cell)) => {
                    let link = (cell, pick(self.cover.addable(cell), random)?);
                    choices.push((link, self.trail.len()));
                    self.use_link(link);
                }
                Err(cell) => {
                    self.failures[self.cover.orbit(cell)] += 1;
                    let Some((link, length)) = choices.pop() else { return Some(false) };
                    self.take_back(length);
                    self.decide(link);
                    dead_ends += 1;
                    if dead_ends > patience && !choices.is_empty() {
                        self.take_back(choices[0].1);
                        choices.clear();
                        (dead_ends, patience) = (0, patience + patience / 2);
                    }
                }
            }
        }
        None
    }

    /// Settles a link as it stands, in use or not.
    fn decide(&mut self, link: Edge) {
        self.cover.set_free(link, false);
        self.trail.push(Undo::Decided(link));
        self.unsettled.extend([link.0, self.cover.reversed(link).0]);
    }

    /// Uses a link if both its ends have room, and otherwise bans it.
    fn use_link(&mut self, link: Edge) {
        let is_used = self.cover.add(link);
        self.decide(link);
        if is_used {
            self.chain(link);
        }
    }

    /// Joins the chains at a new link's ends, and bans the links that would close a short loop.
    fn chain(&mut self, link: Edge) {
        let ends = [link.0, self.cover.reversed(link).0].map(|end| self.cover.orbit(end));
        if ends[0] == ends[1] {
            return;
        }
        let [one, other] = ends.map(|end| self.mates[end]);
        for (end, mate) in [(one, other), (other, one)] {
            self.trail.push(Undo::Mate(end, std::mem::replace(&mut self.mates[end], mate)));
        }
        for leap in leaps(self.cover.addable(one)) {
            let closes = self.cover.orbit(self.cover.grid.land(one, leap)) == other;
            if closes && self.cover.addable(one) >> leap & 1 == 1 && !self.is_last(one, other) {
                self.decide((one, leap));
            }
        }
    }

    /// Whether no orbit but these two lacks a link.
    fn is_last(&self, one: Cell, other: Cell) -> bool {
        let mut lacking = self.cover.cells().filter(|&cell| self.cover.lacks(cell));
        lacking.all(|cell| [one, other].contains(&self.cover.orbit(cell)))
    }

    fn take_back(&mut self, length: usize) {
        self.unsettled.clear();
        for change in self.trail.drain(length..).rev() {
            match change {
                Undo::Mate(end, mate) => self.mates[end] = mate,
                Undo::Decided(link) => {
                    if self.cover.has(link) {
                        self.cover.toggle(link);
                    }
                    self.cover.set_free(link, true);
                }
            }
        }
    }

    /// Draws the consequences of each cell needing its links. It fails at a cell that cannot have them.
    fn propagate(&mut self) -> Result<(), Cell> {
        while let Some(cell) = self.unsettled.pop() {
            let (cover, options) = (&self.cover, self.cover.addable(cell));
            let needed = u32::from(cover.wanted[cell]) - cover.links[cell].count_ones();
            if options.count_ones() < needed {
                return Err(cell);
            }
            if let Some(leap) = leaps(options).next()
                && (needed == 0 || needed == options.count_ones())
            {
                self.use_link((cell, leap));
            }
        }
        if self.is_connected() { Ok(()) } else { Err(self.start) }
    }

    /// Whether the links that are used or undecided join all the squares.
    fn is_connected(&self) -> bool {
        let mut is_seen = vec![false; self.cover.links.len()];
        let (mut waiting, mut count) = (vec![self.start], 0);
        is_seen[self.start] = true;
        while let Some(cell) = waiting.pop() {
            count += 1;
            for leap in leaps(self.cover.links[cell] | self.cover.free[cell]) {
                let next = self.cover.grid.land(cell, leap);
                if !std::mem::replace(&mut is_seen[next], true) {
                    waiting.push(next);
                }
            }
        }
        count == self.squares
    }

    /// The cell to decide a link of next, unless the tour is whole.
    fn branching_cell(&self, random: &mut Random) -> Result<Option<Cell>, Cell> {
        if let Some(head) = self.head_before_a_pin()? {
            return Ok(Some(head));
        }
        let cover = &self.cover;
        let open = cover.cells().filter(|&cell| cover.lacks(cell) && cover.orbit(cell) == cell);
        Ok(open.max_by_key(|&cell| {
            let spare = cover.addable(cell).count_ones() + cover.links[cell].count_ones() + 1
                - u32::from(cover.wanted[cell]);
            (u64::from(self.failures[cell]) * 1024 / u64::from(spare * spare), random.below(1024))
        }))
    }

    /// Follows the tour from its start for as long as pins lie ahead. It fails if one is missed.
    fn head_before_a_pin(&self) -> Result<Option<Cell>, Cell> {
        let Some(opening) = self.opening else { return Ok(None) };
        let (mut step, (mut cell, mut behind)) = (1, self.cover.reversed(opening));
        for &(pinned_step, pinned) in &self.pins {
            while step < pinned_step {
                let Some(leap) = leaps(self.cover.links[cell] & !(1 << behind)).next() else {
                    let grid = self.cover.grid;
                    let square = |cell| {
                        let (row, column) = grid.row_and_column(cell);
                        grid.size.square(grid.size.index_at(row, column))
                    };
                    let moves = square(cell).fewest_moves(square(pinned));
                    let is_in_reach = moves <= pinned_step - step && self.cover.lacks(cell);
                    return if is_in_reach { Ok(Some(cell)) } else { Err(cell) };
                };
                if cell == pinned {
                    return Err(cell);
                }
                (step, (cell, behind)) = (step + 1, self.cover.reversed((cell, leap)));
            }
            if cell != pinned {
                return Err(cell);
            }
        }
        Ok(None)
    }
}

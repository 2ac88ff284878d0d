//! Depth-first search for every tour from one start. It lists tours, and tells variants apart.
//!
//! Each move is made together with its images, so a symmetric tour soon runs along links that are
//! there already. The search retreats as soon as a square is left short of exits.

mod links;

use std::task::Poll;

use crate::model::{Index, Leaps, Parts, Pin, Problem, Size, Symmetry};
pub(crate) use links::Finish;
use links::Links;

/// The choice of a move from one square of the path.
#[derive(Clone, Copy)]
struct Choice {
    untried: Leaps,
    options: u8,
    /// How many links there were before any option was tried.
    links: u32,
}

pub(crate) struct Enumerator {
    size: Size,
    square_count: usize,
    symmetry: Option<Symmetry>,
    /// By step, the end included.
    pins: Vec<Pin>,
    /// The pinned squares, sorted.
    pinned: Vec<Index>,
    links: Links,
    path: Vec<Index>,
    /// One for each square of the path.
    choices: Vec<Choice>,
    /// A tour to follow first. On a large board, a blind search might never reach one.
    guide: Vec<Index>,
    /// How many of the guide's first squares every tour shares.
    settled: usize,
    /// Whether a loop is wanted in one direction only.
    is_one_way: bool,
    /// The leaps in the order tried, if not in that of their numbers.
    order: Option<[u8; 8]>,
}

impl Enumerator {
    /// `None` if it is plain that there is nothing to find. `guide` is a tour, or else empty.
    pub fn new(problem: &Problem, finish: Finish, guide: Vec<Index>) -> Option<Self> {
        // The end is among the required steps.
        let Parts { board, closed, symmetry, start: _, end: _, pins: _, style: _, variant: _ } =
            problem.parts();
        let (size, square_count) = (board.size(), board.square_count());
        let start = size.index(problem.start());
        let links = Links::new(board, start, finish)?;
        let pins: Vec<Pin> = problem.required_steps().collect();
        let mut pinned: Vec<Index> = pins.iter().map(|pin| size.index(pin.square())).collect();
        pinned.sort_unstable();
        // A closed tour counts as one loop, so it is not listed again backwards.
        let holds_backwards = |pin: &Pin| (2 * (pin.step() - 1)).is_multiple_of(square_count);
        let is_one_way = closed && finish == Finish::Loop && pins.iter().all(holds_backwards);
        let mut search = Self {
            size,
            square_count: square_count as usize,
            symmetry,
            pins,
            pinned,
            links,
            path: Vec::with_capacity(square_count as usize),
            choices: Vec::with_capacity(square_count as usize),
            guide,
            settled: 0,
            is_one_way,
            order: None,
        };
        search.arrive(start, Leaps::NONE);
        Some(search)
    }

    /// Keeps to the tours that begin with this many squares of the guide, in that direction.
    pub fn after(self, settled: usize) -> Self {
        Self { settled, is_one_way: false, ..self }
    }

    pub fn in_order(self, leaps: [u8; 8]) -> Self {
        Self { order: Some(leaps), ..self }
    }

    pub fn path(&self) -> &[Index] {
        &self.path
    }

    /// Takes back this step, counted from 1, because no tour has it.
    pub fn give_up_step(&mut self, step: usize) {
        (step..=self.path.len()).for_each(|_| self.retreat());
    }

    /// Looks for the next path over every square, spending from `steps`.
    pub fn advance(&mut self, steps: &mut u32) -> Poll<Option<Vec<Index>>> {
        while *steps > 0 {
            *steps -= 1;
            if self.path.len() == self.square_count {
                let path = self.path.clone();
                self.retreat();
                return Poll::Ready(Some(path));
            }
            if self.path.is_empty() || self.guide.is_empty() && self.path.len() < self.settled {
                return Poll::Ready(None);
            }
            match self.next_option() {
                Some(leap) => self.try_move(leap),
                None => self.retreat(),
            }
        }
        Poll::Pending
    }

    /// How much of the search is done, if the options of each choice are equally long.
    pub fn fraction(&self) -> f64 {
        let (mut done, mut share) = (0.0, 1.0);
        for choice in self.choices.iter().take(1000).filter(|choice| choice.options > 1) {
            share /= f64::from(choice.options);
            done += share * f64::from((choice.options - choice.untried.size()).saturating_sub(1));
        }
        done
    }

    fn next_option(&mut self) -> Option<u8> {
        let depth = self.path.len();
        let untried = &mut self.choices[depth - 1].untried;
        if let Some(&next) = self.guide.get(depth) {
            let leads_there = |leap| self.links.land(self.path[depth - 1], leap) == next;
            if let Some(leap) = untried.keeping(leads_there).next() {
                untried.toggle(leap);
                return Some(leap);
            }
        }
        let Some(order) = self.order else { return untried.next() };
        let leap = order.into_iter().find(|&leap| untried.has(leap))?;
        untried.toggle(leap);
        Some(leap)
    }

    fn try_move(&mut self, leap: u8) {
        let from = self.path[self.path.len() - 1];
        let to = self.links.land(from, leap);
        // The start is the only visited square that can still take a link.
        if to != self.path[0] && self.pins_allow(to) && self.link_with_images(from, leap) {
            self.arrive(to, Leaps::only(leap ^ 4));
        } else {
            self.give_up_option(to);
        }
    }

    fn arrive(&mut self, square: Index, way_back: Leaps) {
        let used = self.links.used(square);
        let untried = match used == way_back {
            true => self.links.open(square),
            false => used.keeping(|leap| !way_back.has(leap)),
        };
        self.path.push(square);
        let links = self.links.len() as u32;
        self.choices.push(Choice { untried, options: untried.size(), links });
    }

    fn retreat(&mut self) {
        self.choices.pop();
        if let Some(left) = self.path.pop() {
            self.give_up_option(left);
        }
    }

    /// Undoes the move from the knight's square to `to`.
    fn give_up_option(&mut self, to: Index) {
        let Some(choice) = self.choices.last() else { return };
        self.links.roll_back(choice.links as usize);
        self.guide.clear();
        if self.is_one_way && self.path.len() == 1 {
            // Every loop that has this link has now been met.
            let start = self.path[0];
            if !self.size.leap_between(start, to).is_some_and(|leap| self.links.ban(start, leap)) {
                self.choices[0].untried = Leaps::NONE;
            }
        }
    }

    fn link_with_images(&mut self, from: Index, leap: u8) -> bool {
        let is_viable = self.links.add(from, leap);
        let Some(symmetry) = self.symmetry.filter(|_| is_viable) else { return is_viable };
        let first = (from, self.links.land(from, leap));
        let mut link = first;
        loop {
            let image = |square| symmetry.image(self.size, square);
            let Some(next) = image(link.0).zip(image(link.1)) else { return false };
            link = next;
            if link == first {
                return true;
            }
            let leap = self.size.leap_between(link.0, link.1);
            if !leap.is_some_and(|leap| self.links.add(link.0, leap)) {
                return false;
            }
        }
    }

    /// Whether the next step may land on `square`.
    fn pins_allow(&self, square: Index) -> bool {
        let step = self.path.len() as u32 + 1;
        let Some(pin) = self.pins.get(self.pins.partition_point(|pin| pin.step() < step)) else {
            return true;
        };
        let moves = pin.step() - step;
        self.size.square(square).may_reach(pin.square(), moves)
            && (moves == 0 || self.pinned.binary_search(&square).is_err())
    }
}

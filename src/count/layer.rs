//! The states of the frontier after one stage, each with its number of ways.

use std::hint::black_box;

use super::CountError;
use super::frontier::Frontier;
use super::number::{add_into, is_nearly_full};

/// A state has a limb or more, so this holds the sweep's two layers to about 450 MB.
const MOST_LIMBS: usize = 1 << 23;

const VACANT: u32 = u32::MAX;

pub(super) struct Layer {
    states: Vec<Frontier>,
    /// `width` limbs for each state.
    ways: Vec<u64>,
    width: usize,
    needs_wider_successor: bool,
    /// An open-addressed hash table of places in `states`. Its length is a power of two.
    table: Vec<u32>,
}

impl Layer {
    /// The one way to have decided nothing.
    pub fn first() -> Self {
        let (states, ways) = (vec![Frontier::EMPTY], vec![1]);
        Self { states, ways, width: 1, needs_wider_successor: false, table: Vec::new() }
    }

    /// Empties this layer, keeping its memory, to take the sums of `source`.
    pub fn follow(&mut self, source: &mut Self) {
        // A source is only read in order, so one table serves both layers.
        self.table = std::mem::take(&mut source.table);
        self.states.clear();
        self.ways.clear();
        self.width = source.width + usize::from(source.needs_wider_successor);
        self.needs_wider_successor = false;
        self.rebuild_table((2 * source.len()).next_power_of_two());
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> (Frontier, &[u64]) {
        (self.states[place], &self.ways[place * self.width..][..self.width])
    }

    /// Reads the memory that adding these states will need. A large layer is mostly out of the
    /// cache, and reads that do not wait for each other are several times quicker.
    pub fn warm(&self, states: impl Iterator<Item = Frontier>) {
        let mask = self.table.len() - 1;
        let places: Vec<u32> =
            states.map(|state| self.table[state.hash() as usize & mask]).collect();
        let last = self.len().saturating_sub(1);
        for place in places.into_iter().map(|place| last.min(place as usize)) {
            black_box((
                self.states.get(place).copied(),
                self.ways.get(place * self.width).copied(),
            ));
        }
    }

    #[inline(always)]
    pub fn add(&mut self, state: Frontier, ways: &[u64]) -> Result<(), CountError> {
        let bucket = self.bucket(state);
        let mut place = self.table[bucket];
        if place == VACANT {
            if self.ways.len() + self.width > MOST_LIMBS {
                return Err(CountError::TooLarge);
            }
            place = self.len() as u32;
            self.table[bucket] = place;
            self.states.push(state);
            self.ways.resize(self.ways.len() + self.width, 0);
            if 2 * self.len() > self.table.len() {
                self.rebuild_table(2 * self.table.len());
            }
        }
        let sum = &mut self.ways[place as usize * self.width..][..self.width];
        add_into(sum, ways);
        self.needs_wider_successor |= is_nearly_full(sum);
        Ok(())
    }

    /// The bucket that holds this state, or the vacant one where it belongs.
    #[inline(always)]
    fn bucket(&self, state: Frontier) -> usize {
        let mask = self.table.len() - 1;
        let mut bucket = state.hash() as usize & mask;
        while self.table[bucket] != VACANT && self.states[self.table[bucket] as usize] != state {
            bucket = (bucket + 1) & mask;
        }
        bucket
    }

    fn rebuild_table(&mut self, buckets: usize) {
        self.table.clear();
        self.table.resize(buckets, VACANT);
        for place in 0..self.len() {
            let bucket = self.bucket(self.states[place]);
            self.table[bucket] = place as u32;
        }
    }
}

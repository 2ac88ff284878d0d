//! The states of the frontier after one stage, each with its number of ways.
//!
//! A stage leaves most squares of the frontier with as many moves as they had, so only states that
//! agree there can merge. A layer is sorted into shards by those squares. Each shard then goes
//! through the stage alone, in a [`Tally`] that fits the cache, and gives its memory back.

use super::frontier::{Frontier, ODD};
use crate::count::number::{add_into, is_nearly_full};

/// About how many words a shard holds, and how many it grows by.
const SHARD_WORDS: usize = 1 << 14;
const CHUNK_WORDS: usize = 768;

/// A state, followed by the limbs of its number of ways.
pub(super) fn split(record: &[u64]) -> (Frontier, &[u64]) {
    (Frontier::from_words([record[0], record[1]]), &record[Frontier::WORDS..])
}

/// Records end to end. Chunks of one size are used again as they are, where longer ones would not be.
#[derive(Clone, Default)]
pub(super) struct Shard {
    pub chunks: Vec<Vec<u64>>,
}

pub(super) struct Layer {
    /// Their number is a power of two.
    pub shards: Vec<Shard>,
    /// The slots that the next stage leaves alone, a bit for each.
    idle: u32,
    /// The words in one record.
    pub width: usize,
    needs_wider_successor: bool,
    pub len: usize,
}

impl Layer {
    /// There is one way to have decided nothing.
    pub fn first() -> Self {
        let record = [&Frontier::EMPTY.to_words()[..], &[1]].concat();
        let (width, shards) = (record.len(), vec![Shard { chunks: vec![record] }]);
        Self { shards, idle: 0, width, needs_wider_successor: false, len: 1 }
    }

    /// An empty layer that can take the sums of this one.
    pub fn successor(&self, idle: u32) -> Self {
        let width = self.width + usize::from(self.needs_wider_successor);
        let shards = vec![Shard::default(); (self.len * width / SHARD_WORDS).next_power_of_two()];
        Self { shards, idle, width, needs_wider_successor: false, len: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.len * self.width * size_of::<u64>()
    }

    /// Adds a new state, given its slots that are full and those that are untouched.
    #[inline(always)]
    pub fn push(&mut self, record: &[u64], (full, untouched): (u32, u32)) {
        let key = u64::from(full & self.idle) << 26 | u64::from(untouched & self.idle);
        let shard = ((key.wrapping_mul(ODD) >> 32) * self.shards.len() as u64) >> 32;
        let chunks = &mut self.shards[shard as usize].chunks;
        match chunks.last_mut() {
            Some(chunk) if chunk.len() + record.len() <= chunk.capacity() => {
                chunk.extend_from_slice(record);
            }
            _ => {
                let mut chunk = Vec::with_capacity(CHUNK_WORDS);
                chunk.extend_from_slice(record);
                chunks.push(chunk);
            }
        }
        self.needs_wider_successor |= is_nearly_full(record);
        self.len += 1;
    }
}

/// Adds up the ways to each state that one shard leads to.
#[derive(Default)]
pub(super) struct Tally {
    /// Records end to end.
    pub words: Vec<u64>,
    width: usize,
    /// Where each record ends, or else 0, by open addressing. Its length is a power of two.
    table: Vec<u32>,
    /// How many more records the table may take.
    room: usize,
}

impl Tally {
    /// Begins afresh, for about this many records of this many words.
    pub fn clear(&mut self, records: usize, width: usize) {
        self.words.clear();
        self.width = width;
        self.index((8 * records).next_power_of_two().max(64));
    }

    fn index(&mut self, buckets: usize) {
        self.table.clear();
        self.table.resize(buckets, 0);
        self.room = buckets / 2 - self.words.len() / self.width;
        for offset in (0..self.words.len()).step_by(self.width) {
            let bucket = self.find(split(&self.words[offset..]).0);
            self.table[bucket] = (offset + self.width) as u32;
        }
    }

    /// The bucket that holds the state, or else the vacant one where it belongs.
    #[inline(always)]
    fn find(&self, state: Frontier) -> usize {
        let mut bucket = (state.hash() >> 32) as usize;
        loop {
            bucket &= self.table.len() - 1;
            let end = self.table[bucket] as usize;
            if end == 0 || split(&self.words[end - self.width..]).0 == state {
                return bucket;
            }
            bucket += 1;
        }
    }

    #[inline(always)]
    pub fn add(&mut self, state: Frontier, ways: &[u64]) {
        let bucket = self.find(state);
        let end = self.table[bucket] as usize;
        if end > 0 {
            return add_into(&mut self.words[end - self.width + Frontier::WORDS..end], ways);
        }
        let ([low, high], end) = (state.to_words(), self.words.len() + self.width);
        self.words.extend_from_slice(&[low, high, ways[0]]);
        // Most counts fit one limb, and copying nothing is still a call.
        if self.words.len() < end {
            self.words.extend_from_slice(&ways[1..]);
            self.words.resize(end, 0);
        }
        self.table[bucket] = end as u32;
        self.room -= 1;
        if self.room == 0 {
            self.index(2 * self.table.len());
        }
    }
}

//! The states of the frontier after one stage, each with its number of ways.
//!
//! A layer is split by hash into shards. No table is then large enough for its growth to make a
//! long slice, and a layer that is being read gives its memory back a shard at a time.

use std::hint::black_box;

use super::frontier::Frontier;
use crate::count::number::{add_into, is_nearly_full};

/// About how many words a shard holds.
const SHARD_WORDS: usize = 1 << 16;

/// A bucket of a hash table: a record's place, above a byte of its hash. That byte tells most
/// other states apart without a look at the record.
#[derive(Clone, Copy, PartialEq)]
struct Entry(u32);

impl Entry {
    const VACANT: Self = Self(u32::MAX);

    fn new(place: usize, hash: u64) -> Self {
        Self((place as u32) << 8 | (hash >> 56) as u32)
    }

    fn place(self) -> usize {
        (self.0 >> 8) as usize
    }

    fn may_hold(self, hash: u64) -> bool {
        self.0 as u8 == (hash >> 56) as u8
    }
}

/// States end to end, each followed by the limbs of its number of ways.
pub(super) struct Records {
    words: Vec<u64>,
    /// The words in one record.
    width: usize,
    len: usize,
}

impl Records {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn state(&self, place: usize) -> Frontier {
        let offset = place * self.width;
        Frontier::from_words([self.words[offset], self.words[offset + 1]])
    }

    pub fn ways(&self, place: usize) -> &[u64] {
        &self.words[place * self.width..][Frontier::WORDS..self.width]
    }

    pub fn bytes(&self) -> usize {
        self.words.capacity() * size_of::<u64>()
    }

    fn ways_mut(&mut self, place: usize) -> &mut [u64] {
        &mut self.words[place * self.width..][Frontier::WORDS..self.width]
    }

    /// Adds a state with no ways yet.
    fn push(&mut self, state: Frontier) {
        let end = self.words.len();
        if end == self.words.capacity() {
            // The shards all grow together, so doubling would leave half the memory idle.
            self.words.reserve_exact((self.len / 8 + 64) * self.width);
        }
        self.words.extend_from_slice(&state.to_words());
        self.words.resize(end + self.width, 0);
        self.len += 1;
    }
}

struct Shard {
    records: Records,
    /// Open addressing, with linear probing. Its length is a power of two.
    table: Vec<Entry>,
}

impl Shard {
    fn new(limbs: usize, buckets: usize) -> Self {
        let records = Records { words: Vec::new(), width: Frontier::WORDS + limbs, len: 0 };
        Self { records, table: vec![Entry::VACANT; buckets] }
    }

    fn bytes(&self) -> usize {
        self.records.bytes() + self.table.len() * size_of::<Entry>()
    }

    fn home(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.table.len() - 1)
    }

    /// The first bucket from `bucket` on that is vacant or may hold the state with this hash.
    fn probe(&self, mut bucket: usize, hash: u64) -> usize {
        loop {
            bucket &= self.table.len() - 1;
            if self.table[bucket] == Entry::VACANT || self.table[bucket].may_hold(hash) {
                return bucket;
            }
            bucket += 1;
        }
    }

    /// The place of a state's record, or else the vacant bucket where it belongs.
    fn find(&self, state: Frontier, hash: u64) -> Result<usize, usize> {
        let mut bucket = self.probe(self.home(hash), hash);
        while self.table[bucket] != Entry::VACANT {
            if self.records.state(self.table[bucket].place()) == state {
                return Ok(self.table[bucket].place());
            }
            bucket = self.probe(bucket + 1, hash);
        }
        Err(bucket)
    }

    fn insert(&mut self, state: Frontier, hash: u64, bucket: usize) -> usize {
        let place = self.records.len;
        self.table[bucket] = Entry::new(place, hash);
        self.records.push(state);
        if 4 * self.records.len > 3 * self.table.len() {
            self.double_table();
        }
        place
    }

    fn double_table(&mut self) {
        self.table = vec![Entry::VACANT; 2 * self.table.len()];
        for place in 0..self.records.len {
            let hash = self.records.state(place).hash();
            let mut bucket = self.home(hash);
            while self.table[bucket] != Entry::VACANT {
                bucket = (bucket + 1) & (self.table.len() - 1);
            }
            self.table[bucket] = Entry::new(place, hash);
        }
    }
}

pub(super) struct Layer {
    /// Their number is a power of two.
    shards: Vec<Shard>,
    limbs: usize,
    needs_wider_successor: bool,
    len: usize,
    bytes: usize,
}

impl Layer {
    /// An empty layer for about this many states.
    pub fn new(states: usize, limbs: usize) -> Self {
        let count = (states * (Frontier::WORDS + limbs) / SHARD_WORDS).next_power_of_two();
        let buckets = (states / count).next_power_of_two().max(64);
        let shards: Vec<Shard> = (0..count).map(|_| Shard::new(limbs, buckets)).collect();
        let bytes = shards.iter().map(Shard::bytes).sum();
        Self { shards, limbs, needs_wider_successor: false, len: 0, bytes }
    }

    /// Gives up the records, and becomes an empty layer that can take their sums.
    pub fn hand_over(&mut self) -> Vec<Records> {
        let records = self.shards.drain(..).map(|shard| shard.records).collect();
        let next = Self::new(self.len, self.limbs + usize::from(self.needs_wider_successor));
        *self = next;
        records
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn limbs(&self) -> usize {
        self.limbs
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Reads the memory that adding these states will need. A large layer is mostly out of the
    /// cache, and reads that do not wait for each other are several times quicker.
    pub fn warm(&self, states: impl Iterator<Item = Frontier>) {
        let mut lookups = Vec::with_capacity(1024);
        for hash in states.map(Frontier::hash) {
            let shard = &self.shards[self.shard_of(hash)];
            black_box(shard.table[shard.home(hash)]);
            lookups.push((shard, hash));
        }
        let record = |&(shard, hash): &(&Shard, u64)| {
            let place = shard.table[shard.probe(shard.home(hash), hash)].place();
            let offset = place.min(shard.records.len.saturating_sub(1)) * shard.records.width;
            black_box(shard.records.words.get(offset).copied());
        };
        lookups.iter().for_each(record);
    }

    pub fn add(&mut self, state: Frontier, ways: &[u64]) {
        let hash = state.hash();
        let number = self.shard_of(hash);
        let shard = &mut self.shards[number];
        let place = shard.find(state, hash).unwrap_or_else(|bucket| {
            self.bytes -= shard.bytes();
            let place = shard.insert(state, hash, bucket);
            self.bytes += shard.bytes();
            self.len += 1;
            place
        });
        let sum = shard.records.ways_mut(place);
        add_into(sum, ways);
        self.needs_wider_successor |= is_nearly_full(sum);
    }

    fn shard_of(&self, hash: u64) -> usize {
        (hash >> 20) as usize & (self.shards.len() - 1)
    }
}

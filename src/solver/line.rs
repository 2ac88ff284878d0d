//! The walk's inner loop, where a large board spends its time. It repeats one leap for as long as
//! that is the best, and checks this on all eight exits at once, a byte of a `u64` for each.

use super::field::TAKEN;
use crate::model::Index;

/// A square's exits lie in four words of a field, one a row. These leaps reach their first bytes.
pub const WORDS: [usize; 4] = [7, 4, 6, 5];

/// For each leap, the word that its square is in and the bit at which its byte starts.
const PLACES: [(usize, u32); 8] =
    [(0, 8), (2, 16), (3, 16), (1, 8), (1, 0), (3, 0), (2, 0), (0, 0)];

/// The bytes of a word that are exits, and how far they move to make one `u64` of all eight.
const PACKING: [(u32, u32); 4] = [(0xffff, 0), (0xffff, 16), (0xff_00ff, 32), (0xff_00ff, 40)];

/// A leap's lane: the bit at which its byte starts in that `u64`.
pub const LANES: [u32; 8] = {
    let (mut lanes, mut leap) = ([0; 8], 0);
    while leap < 8 {
        lanes[leap] = PLACES[leap].1 + PACKING[PLACES[leap].0].1;
        leap += 1;
    }
    lanes
};

/// What arriving by a leap adds to the words: each exit loses one, and the square left is taken.
const CHANGES: [[u32; 4]; 8] = {
    let (mut changes, mut leap) = ([[0u32; 4]; 8], 0);
    while leap < 64 {
        let (word, bit) = PLACES[leap % 8];
        let change = if leap % 8 == (leap / 8) ^ 4 { TAKEN as u32 - 1 } else { u32::MAX };
        changes[leap / 8][word] = changes[leap / 8][word].wrapping_add(change << bit);
        leap += 1;
    }
    changes
};

pub const ONES: u64 = u64::MAX / 255;
const HIGH_BITS: u64 = ONES << 7;

pub struct Line {
    pub leap: usize,
    /// A 1 in the lane of each leap that may win a tie with `leap`.
    pub rivals: u64,
    /// From the byte of the cell before a square to each of the square's words.
    pub words: [u32; 4],
    /// That byte for the square left and for the first square of the line.
    pub places: [u32; 2],
    /// What two moves add to a place.
    pub jump: u32,
    /// What one move adds to an index.
    pub stride: i32,
}

impl Line {
    /// Writes the squares after `index` to `path`, and takes all but the last. Returns how many
    /// there are, and the exits of the last one's neighbours, each in its lane.
    #[inline(always)]
    pub fn follow(&self, bytes: &mut [u8], mut index: Index, path: &mut [Index]) -> (usize, u64) {
        let (lane, changes) = (LANES[self.leap & 7], &CHANGES[self.leap & 7]);
        let [mut left, mut place] = self.places;
        let (mut length, mut exits) = (0, 0);
        let bias = HIGH_BITS - self.rivals;
        while length < path.len() {
            index = index.wrapping_add_signed(self.stride);
            path[length] = index;
            length += 1;
            macro_rules! change {
                ($word:literal) => {{
                    let first = place.wrapping_add(self.words[$word]) as usize;
                    let (mask, shift) = PACKING[$word];
                    u64::from(add(bytes, first, changes[$word]) & mask) << shift
                }};
            }
            exits = change!(0) | change!(1) | change!(2) | change!(3);
            let ahead = exits >> lane & 0xff;
            // A lane loses its high bit if its square beats the one ahead.
            if (exits + bias - ahead * ONES) & HIGH_BITS != HIGH_BITS || ahead > 8 {
                break;
            }
            (left, place) = (place, left.wrapping_add(self.jump));
        }
        (length, exits)
    }
}

/// Adds to the four bytes from `first` on, as one number, and gives the sum.
#[inline(always)]
fn add(bytes: &mut [u8], first: usize, change: u32) -> u32 {
    let word = &mut bytes[first..first + 4];
    let sum = u32::from_le_bytes([word[0], word[1], word[2], word[3]]).wrapping_add(change);
    word.copy_from_slice(&sum.to_le_bytes());
    sum
}

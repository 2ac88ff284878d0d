//! All that the swept part of the board means to the rest.
//!
//! The moves chosen so far form strands. The frontier is the unswept squares that such a move
//! could reach, each held in a numbered slot.

/// A place for one square of the frontier.
pub(super) type Slot = u8;

/// How many slots fit in a [`Frontier`].
pub(super) const SLOTS: usize = 25;
/// How many slots are looked at together.
pub(super) const GROUP: usize = 5;

/// The marks of a square. Any lower mark is a slot: the square ends a strand whose other end is
/// in that slot.
pub(super) const UNTOUCHED: u8 = 31;
/// The square has both its moves.
pub(super) const FULL: u8 = 30;
/// The square ends a strand whose other end is the one end of the whole tour that is placed. The
/// second end is joined to the first, since it makes no difference to the rest which strand has them.
pub(super) const TAIL: u8 = 29;

/// Multiplying by this mixes the low bits of a number into the high.
pub(super) const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

const MARK_BITS: u32 = 5;
const ENDS_SHIFT: u32 = MARK_BITS * SLOTS as u32;
const PARITY_SHIFT: u32 = ENDS_SHIFT + 2;

/// A mark for each slot, and above them a bit for each end of the tour that is still to be placed.
/// The top bit is set while the number of odd edges is even.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Frontier(u128);

impl Frontier {
    pub const EMPTY: Self = Self(u128::MAX);
    pub const WORDS: usize = 2;

    pub fn from_words([low, high]: [u64; Self::WORDS]) -> Self {
        Self(u128::from(high) << 64 | u128::from(low))
    }

    pub fn to_words(self) -> [u64; Self::WORDS] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }

    #[inline(always)]
    pub fn mark(self, slot: Slot) -> u8 {
        // WebAssembly shifts 128 bits by a slow call, so this and `set` work on the two words.
        let ([low, high], bit) = (self.to_words(), MARK_BITS * u32::from(slot));
        let marks =
            if bit < 64 { low >> bit | high << 1 << (63 - bit) } else { high >> (bit - 64) };
        marks as u8 & UNTOUCHED
    }

    #[inline(always)]
    pub fn set(&mut self, slot: Slot, mark: u8) {
        let (change, bit) = (u64::from(self.mark(slot) ^ mark), MARK_BITS * u32::from(slot));
        let words = if bit < 64 {
            [change << bit, change >> 1 >> (63 - bit)]
        } else {
            [0, change << (bit - 64)]
        };
        self.0 ^= Self::from_words(words).0;
    }

    /// Records that a strand has these two ends, each a slot or [`TAIL`].
    #[inline(always)]
    pub fn pair(&mut self, one: u8, other: u8) {
        if one != TAIL {
            self.set(one, other);
        }
        if other != TAIL {
            self.set(other, one);
        }
    }

    /// Extends a strand to the square in `slot`, and gives the end that it then has.
    #[inline(always)]
    pub fn enter(&mut self, slot: Slot) -> u8 {
        match self.mark(slot) {
            UNTOUCHED => slot,
            far_end => {
                self.set(slot, FULL);
                far_end
            }
        }
    }

    /// The slots that are [`FULL`] and those that are [`UNTOUCHED`], a bit for each.
    #[inline(always)]
    pub fn full_and_untouched(self) -> (u32, u32) {
        /// The lowest bit of each mark in a group.
        const LOWEST: u32 = 0b00001_00001_00001_00001_00001;
        // The product has a copy of each of those bits at each of the places 16 to 20.
        let gather = |bits: u32| (bits & LOWEST).wrapping_mul(0x1_1111) >> 16 & 0b11111;
        let (mut either, mut odd, mut rest) = (0, 0, self.0);
        for first in (0..SLOTS as u32).step_by(GROUP) {
            let marks = rest as u32;
            rest >>= MARK_BITS * GROUP as u32;
            either |= gather(marks >> 1 & marks >> 2 & marks >> 3 & marks >> 4) << first;
            odd |= gather(marks) << first;
        }
        (either & !odd, either & odd)
    }

    /// The first slot that is marked [`TAIL`], or else that mark itself.
    pub fn tail(self) -> u8 {
        const LOWEST: u128 = ((1 << ENDS_SHIFT) - 1) / UNTOUCHED as u128;
        match Self(self.0 ^ (LOWEST * u128::from(TAIL ^ UNTOUCHED))).full_and_untouched().1 {
            0 => TAIL,
            tails => tails.trailing_zeros() as u8,
        }
    }

    pub fn unplaced_ends(self) -> u8 {
        (self.0 >> ENDS_SHIFT) as u8 & 0b11
    }

    pub fn place_end(&mut self, end: u8) {
        self.0 ^= u128::from(end) << ENDS_SHIFT;
    }

    pub fn is_odd(self) -> bool {
        self.0 >> PARITY_SHIFT == 0
    }

    /// The state after one more edge is counted.
    pub fn with_edge(self, is_odd: bool) -> Self {
        Self(self.0 ^ u128::from(is_odd) << PARITY_SHIFT)
    }

    /// The upper bits are the better mixed.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        let folded = (self.0 as u64 ^ ((self.0 >> 64) as u64).wrapping_mul(ODD)).wrapping_mul(ODD);
        (folded ^ folded >> 32).wrapping_mul(ODD)
    }
}

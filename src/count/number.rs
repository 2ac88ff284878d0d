//! Whole numbers of any size, which only ever grow by addition.

use std::fmt;

/// Numbers are slices of limbs in this base, the lowest first, so printing needs no division.
const BASE: u64 = 1_000_000_000_000_000_000;

/// How many tours there are. It prints in decimal, and may have thousands of digits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Count(Vec<u64>);

impl Count {
    pub(super) fn add(&mut self, limbs: &[u64]) {
        self.0.resize(self.0.len().max(limbs.len()) + 1, 0);
        add_into(&mut self.0, limbs);
        while self.0.pop_if(|limb| *limb == 0).is_some() {}
    }

    pub(super) fn limbs(&self) -> &[u64] {
        &self.0
    }

    /// Multiplies by doubling and adding.
    pub(super) fn times(&self, factor: u32) -> Self {
        let mut product = Self::default();
        for bit in (0..u32::BITS).rev() {
            product.add(&product.0.clone());
            if factor >> bit & 1 == 1 {
                product.add(&self.0);
            }
        }
        product
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limbs = self.0.iter().rev();
        write!(out, "{}", limbs.next().unwrap_or(&0))?;
        limbs.try_for_each(|limb| write!(out, "{limb:018}"))
    }
}

/// Adds `term` to `sum`, which has room for the result.
#[inline(always)]
pub(super) fn add_into(sum: &mut [u64], term: &[u64]) {
    let mut carry = 0;
    for (place, limb) in sum.iter_mut().enumerate() {
        *limb += term.get(place).unwrap_or(&0) + carry;
        carry = u64::from(*limb >= BASE);
        *limb -= carry * BASE;
    }
}

/// Whether a sum of a million such numbers might need one more limb. No state of a sweep has
/// that many predecessors.
pub(super) fn is_nearly_full(number: &[u64]) -> bool {
    number[number.len() - 1] >= BASE / 1_000_000
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubling_agrees_with_the_widest_built_in_integer() {
        let mut count = Count::default();
        assert_eq!(count.to_string(), "0");
        count.add(&[1]);
        for power in 0..128 {
            assert_eq!(count.to_string(), (1u128 << power).to_string());
            assert_eq!(count.times(0), Count::default());
            if let Some(product) = (1u128 << power).checked_mul(200_003) {
                assert_eq!(count.times(200_003).to_string(), product.to_string());
            }
            count.add(&count.0.clone());
        }
    }
}

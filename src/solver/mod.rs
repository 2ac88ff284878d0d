//! Finding tours, and proving that there are none.

pub(crate) mod random;

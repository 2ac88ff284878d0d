//! The methods that can be watched, in words.

use crate::textbook::{Method, Ties};

pub(crate) const METHODS: [Method; 5] = [
    Method::Backtracking,
    Method::Warnsdorff(Ties::Order),
    Method::Warnsdorff(Ties::Farthest),
    Method::Warnsdorff(Ties::LookAhead),
    Method::Warnsdorff(Ties::Random(1)),
];

pub(crate) fn method_name(method: Method) -> &'static str {
    match method {
        Method::Backtracking => "Backtracking",
        Method::Warnsdorff(Ties::Order) => "Warnsdorff, move order",
        Method::Warnsdorff(Ties::Farthest) => "Warnsdorff, farthest from centre",
        Method::Warnsdorff(Ties::LookAhead) => "Warnsdorff, look-ahead (Pohl)",
        Method::Warnsdorff(Ties::Random(_)) => "Warnsdorff, random",
    }
}

/// The method's rule, in a line.
pub(crate) fn method_rule(method: Method) -> String {
    let Method::Warnsdorff(ties) = method else {
        return "Try the moves in a fixed order. At a dead end, take one back.".into();
    };
    let tie_break = match ties {
        Ties::Order => "the first in a fixed order",
        Ties::Farthest => "the farthest from the centre",
        Ties::LookAhead => "the most hemmed in one move ahead",
        Ties::Random(_) => "any",
    };
    format!("Go where the onward moves are fewest. In a tie, take {tie_break}.")
}

pub(crate) fn seed_of(method: Method) -> Option<u32> {
    if let Method::Warnsdorff(Ties::Random(seed)) = method { Some(seed) } else { None }
}

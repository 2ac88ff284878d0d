//! Flags whose values are named by the library.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Reads one of `choices` by its name, and lists the names in the help.
pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().copied().map(name)).try_map(move |word| {
        let mut choices = choices.iter().copied();
        choices.find(|&choice| name(choice).eq_ignore_ascii_case(&word)).ok_or("no such choice")
    })
}

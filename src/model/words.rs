//! English numbers, for text that is not yet a `Message`. This file goes with its last user.

pub(crate) use super::{excerpt, grouped_number, whole_number};

/// A whole number with commas between the thousands.
pub(crate) fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (position, digit) in digits.chars().enumerate() {
        if position > 0 && (digits.len() - position).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 square", "1,024 squares".
pub(crate) fn counted(number: impl ToString, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

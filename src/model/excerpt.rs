//! Quoting a user's text.

/// The start of a user's text, short and plain enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut characters = text.trim().chars();
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let mut start: String = characters.by_ref().take(LONGEST).map(printable).collect();
    if characters.next().is_some() {
        start.push('…');
    }
    start
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn excerpts_are_short_and_hold_no_control_characters() {
        assert_eq!(excerpt("a\u{1b}b"), "a b");
        assert_eq!(excerpt(&"é".repeat(1000)).chars().count(), 33);
    }
}

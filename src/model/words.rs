//! Small helpers for messages.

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

/// Reads ASCII digits. A number too large to hold becomes `u64::MAX`, which is past every limit.
pub(crate) fn whole_number(text: &str) -> Option<u64> {
    let text = text.trim();
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(u64::MAX))
}

/// Reads a whole number, plain or with its thousands set off by commas or spaces: `500,000`, `1 000`.
pub(crate) fn grouped_number(text: &str) -> Option<u64> {
    let groups: Vec<&str> = text.trim().split(|c: char| c == ',' || c.is_whitespace()).collect();
    let (first, rest) = groups.split_first()?;
    let leads_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_grouped = leads_well && rest.iter().all(|group| group.len() == 3);
    whole_number(&groups.concat()).filter(|_| rest.is_empty() || is_grouped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_nouns_agree() {
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(8_250_733), "8,250,733");
        assert_eq!(counted(1, "hint"), "1 hint");
        assert_eq!(counted(1000, "hint"), "1,000 hints");
    }

    #[test]
    fn a_number_reads_back_as_it_is_printed() {
        for number in [0, 7, 999, 1_000, 500_000, 25_000_000, u64::MAX] {
            for separator in [",", " ", "\u{a0}", "\u{202f}", ""] {
                assert_eq!(grouped_number(&grouped(number).replace(',', separator)), Some(number));
            }
        }
        for text in ["", ",", "3,4", "0,000", "1000,000", "1,000,", ",100", "1, 000", "-1", "1,0a0"]
        {
            assert_eq!(grouped_number(text), None, "{text}");
        }
    }

    #[test]
    fn excerpts_are_short_and_hold_no_control_characters() {
        assert_eq!(excerpt("a\u{1b}b"), "a b");
        assert_eq!(excerpt(&"é".repeat(1000)).chars().count(), 33);
    }
}

//! Reading whole numbers.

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
    use crate::words::Wording;

    #[test]
    fn a_number_reads_back_as_it_is_printed() {
        for number in [0, 7, 999, 1_000, 500_000, 25_000_000, u64::MAX] {
            for separator in [",", " ", "\u{a0}", "\u{202f}", ""] {
                assert_eq!(
                    grouped_number(&Wording::default().number(number).replace(',', separator)),
                    Some(number)
                );
            }
        }
        for text in ["", ",", "3,4", "0,000", "1000,000", "1,000,", ",100", "1, 000", "-1", "1,0a0"]
        {
            assert_eq!(grouped_number(text), None, "{text}");
        }
    }
}

//! The version before a code, and the checksum after it.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::LinkError;

pub(super) const VERSION: char = '1';

/// Hexadecimal, so that a sealed value never ends in what a chat app takes for punctuation.
const CHECKSUM_DIGITS: usize = 8;

/// How sealed links begin: the key, the version and the form.
const OPENINGS: [&str; 3] = ["tour=1m", "tour=1d", "moves=1g"];

static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub(super) fn checksum(head: &str, tail: &str) -> String {
    let mut digest = CRC_32.digest();
    digest.update(head.as_bytes());
    digest.update(tail.as_bytes());
    format!("{:0CHECKSUM_DIGITS$x}", digest.finalize())
}

/// The value of `tour` or `moves`.
pub(super) struct Sealed<'a> {
    version: u8,
    pub code: &'a str,
    checksum: &'a str,
}

impl<'a> Sealed<'a> {
    pub fn open(value: &'a str) -> Option<Self> {
        let rest = value.get(1..)?;
        let (code, checksum) = rest.split_at_checked(rest.len().checked_sub(CHECKSUM_DIGITS)?)?;
        Some(Self { version: value.as_bytes()[0], code, checksum })
    }

    /// `expected` is the checksum of the link as this version reads it, if it can.
    pub fn verify(&self, expected: Option<String>) -> Result<(), LinkError> {
        let has_form = self.code.starts_with(|form: char| form.is_ascii_lowercase());
        match (char::from(self.version), expected.as_deref() == Some(self.checksum)) {
            (VERSION, true) => Ok(()),
            ('2'..='9', false) if has_form => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        }
    }
}

/// Whether text with no `tour` or `moves` key is a sealed link that has lost it, by a cut or by
/// one wrong character. The rest would otherwise pass for a typed link, and show another tour.
pub(super) fn has_lost_its_key(address: &str) -> bool {
    let is_cut = address.rsplit_once(['#', '?']).is_some_and(|(before, stump)| {
        let is_stump = OPENINGS.iter().any(|opening| opening.starts_with(stump));
        is_stump && !stump.is_empty() && !before.contains("size=")
    });
    let head = address.split_once("&size=").map_or("", |(head, _)| head).as_bytes();
    let is_mangled = head.split_last_chunk::<CHECKSUM_DIGITS>().is_some_and(|(code, checksum)| {
        let opens_at = |at| OPENINGS.iter().any(|opening| nearly_begins(&code[at..], opening));
        checksum.iter().all(u8::is_ascii_hexdigit) && (0..code.len()).any(opens_at)
    });
    is_cut || is_mangled
}

/// Whether `text` begins with `opening`, but for one character changed, dropped or added.
fn nearly_begins(text: &[u8], opening: &str) -> bool {
    let same = text.iter().zip(opening.bytes()).take_while(|(one, other)| *one == other).count();
    let (text, missing) = (&text[same..], &opening.as_bytes()[same..]);
    let Some(after) = missing.get(1..) else { return true };
    // A character takes up to four bytes.
    let mut skipping = (0..=4).filter_map(|skipped| text.get(skipped..));
    skipping.any(|text| text.starts_with(after) || text.starts_with(missing))
}

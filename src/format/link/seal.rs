//! The version before a code, and the checksum after it.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::error::LinkError;
use crate::model::{Parts, Problem, Style};

/// A release refuses a version that it does not know. It would pass over a key that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Version {
    One,
    Two,
    Three,
}

impl Version {
    /// The first version that has every key of the question.
    pub fn of(problem: &Problem) -> Self {
        let Parts { symmetry, style, board: _, start: _, end: _, closed: _, pins: _, variant: _ } =
            problem.parts();
        if symmetry.is_none() && style == Style::default() { Self::One } else { Self::Two }
    }

    pub fn digit(self) -> char {
        match self {
            Self::One => '1',
            Self::Two => '2',
            Self::Three => '3',
        }
    }
}

/// Hexadecimal, so that a sealed value never ends in what a chat app takes for punctuation.
const CHECKSUM_DIGITS: usize = 8;

/// How sealed links begin: the key, the version and the form.
const OPENINGS: [&str; 13] = [
    "tour=1m", "tour=1d", "moves=1g", "tour=2m", "tour=2d", "tour=2p", "tour=2r", "tour=2s",
    "moves=2g", "moves=2c", "moves=2l", "tour=3o", "tour=3w",
];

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

    /// The version in which the link is as it was made. `expected` gives its checksum in a version.
    pub fn verify(
        &self,
        expected: impl Fn(Version) -> Option<String>,
    ) -> Result<Version, LinkError> {
        let fits = |&version: &Version| expected(version).as_deref() == Some(self.checksum);
        let digit = char::from(self.version);
        let form = self.code.chars().next().filter(char::is_ascii_lowercase);
        let is_known = |form| OPENINGS.iter().any(|it| it.ends_with(&format!("{digit}{form}")));
        match ([Version::One, Version::Two, Version::Three].into_iter().find(fits), digit, form) {
            (Some(version), ..) if version.digit() == digit => Ok(version),
            (None, '2'..='9', Some(form)) if !is_known(form) => Err(LinkError::Newer),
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

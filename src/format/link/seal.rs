//! The version before a code, and the checksum after it.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::LinkError;

pub(super) const VERSION: char = '1';

/// Hexadecimal, so that a sealed value never ends in what a chat app takes for punctuation.
const CHECKSUM_DIGITS: usize = 8;

static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub(super) fn checksum(head: &str, tail: &str) -> String {
    let mut digest = CRC_32.digest();
    digest.update(head.as_bytes());
    digest.update(tail.as_bytes());
    format!("{:0CHECKSUM_DIGITS$x}", digest.finalize())
}

/// The code and the checksum of a sealed value.
pub(super) fn open(value: &str) -> Result<(&str, &str), LinkError> {
    match value.strip_prefix(VERSION) {
        Some(rest) => {
            let code_length = rest.len().checked_sub(CHECKSUM_DIGITS);
            code_length.and_then(|length| rest.split_at_checked(length)).ok_or(LinkError::Damaged)
        }
        None if matches!(value.as_bytes(), [b'2'..=b'9', ..]) => Err(LinkError::Newer),
        None => Err(LinkError::Damaged),
    }
}

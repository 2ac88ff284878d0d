//! Reading a file or standard input, within the limit.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::decode_text;

use crate::cli::Outcome;

const MOST_BYTES: u64 = 256_000_000;

/// The text of a file, or of standard input for `-`.
pub fn read_text(path: &Path) -> Outcome<String> {
    as_text(read_bytes(path)?)
}

pub fn read_bytes(path: &Path) -> Outcome<Vec<u8>> {
    let from_input = path == Path::new("-");
    let name = if from_input { "standard input".into() } else { path.display().to_string() };
    let bytes = if from_input { read_within_limit(io::stdin(), 0) } else { read_file(path) };
    Ok(bytes.map_err(|error| format!("cannot read {name}: {error}"))?)
}

pub fn as_text(mut bytes: Vec<u8>) -> Outcome<String> {
    // Text that needs no decoding is not copied: it may be most of the memory there is.
    let skipped = match decode_text(&bytes) {
        Cow::Owned(text) => return Ok(text),
        Cow::Borrowed(text) => bytes.len() - text.len(),
    };
    bytes.drain(..skipped);
    Ok(String::from_utf8(bytes)?)
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_within_limit(file, length)
}

/// `length` is 0 for a stream, whose size shows only as it is read.
fn read_within_limit(source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if length <= MOST_BYTES {
        bytes.try_reserve_exact(length as usize)?;
        if source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MOST_BYTES {
            bytes.shrink_to_fit();
            return Ok(bytes);
        }
    }
    Err(io::Error::other("it is past the limit of 256 MB of text"))
}

//! Reading a file or standard input, within the limit.

use std::borrow::Cow;
use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::format::decode_text;
use crate::model::{Message, message};

const MEGABYTE: u64 = 1_000_000;
const MOST_BYTES: u64 = 256 * MEGABYTE;

/// The text of a file, or of standard input for `-`.
pub fn read_text(path: &Path) -> Result<String, Message> {
    as_text(read_bytes(path)?, path)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Message> {
    let bytes =
        if path == Path::new("-") { read_within_limit(io::stdin(), 0) } else { read_file(path) };
    let too_large =
        || message!("input-too-large", name = name(path), megabytes = MOST_BYTES / MEGABYTE);
    bytes.map_err(|error| unreadable(path, &error))?.ok_or_else(too_large)
}

pub fn as_text(mut bytes: Vec<u8>, path: &Path) -> Result<String, Message> {
    // Text that needs no decoding is not copied: it may be most of the memory there is.
    let skipped = match decode_text(&bytes) {
        Cow::Owned(text) => return Ok(text),
        Cow::Borrowed(text) => bytes.len() - text.len(),
    };
    bytes.drain(..skipped);
    String::from_utf8(bytes).map_err(|error| unreadable(path, &error))
}

fn name(path: &Path) -> Message {
    match path == Path::new("-") {
        true => message!("input-standard"),
        false => message!("verbatim", text = path.display().to_string()),
    }
}

fn unreadable(path: &Path, cause: &dyn Error) -> Message {
    message!("input-unreadable", name = name(path), cause = cause.to_string())
}

fn read_file(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_within_limit(file, length)
}

/// `None` past the limit. `length` is 0 for a stream, whose size shows only as it is read.
fn read_within_limit(source: impl Read, length: u64) -> io::Result<Option<Vec<u8>>> {
    if length > MOST_BYTES {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length as usize)?;
    let length = source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64;
    bytes.shrink_to_fit();
    Ok((length <= MOST_BYTES).then_some(bytes))
}

//! From a file's bytes to text.

use std::borrow::Cow;

/// Decodes UTF-8, or UTF-16 with a byte-order mark. A byte that is neither becomes `�`, which
/// leaves the digits and names in a file of any older encoding as they are.
///
/// ```
/// use knights_tour::decode_text;
///
/// assert_eq!(decode_text(b"\xFF\xFEa\x001\x00"), "a1");
/// assert_eq!(decode_text(b"Gr\xF6\xDFe: a1"), "Gr��e: a1");
/// ```
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

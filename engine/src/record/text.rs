//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::InvalidRecord;
use crate::wording::quoted;

/// The text with `\n` for every kind of line end.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InvalidRecord> {
    // `decode` lets a byte-order mark outrank the declaration, which editors do not update.
    let (text, encoding, is_malformed) = declared(bytes)?.decode(bytes);
    // UTF-16 without a mark can be valid UTF-8, with a zero beside each letter.
    if is_malformed || text.chars().take(2).any(|letter| letter == '\0') {
        let advice = "save the file as UTF-8, or unpack it if it is an archive";
        return Err(InvalidRecord::new(format_args!("The record is not valid {}: {advice}.", encoding.name())));
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text })
}

/// The encoding that an XML declaration names, or else UTF-8.
fn declared(bytes: &[u8]) -> Result<&'static Encoding, InvalidRecord> {
    let declaration =
        bytes.trim_ascii_start().strip_prefix(b"<?xml").and_then(|rest| rest.split(|&byte| byte == b'>').next());
    let declaration = String::from_utf8_lossy(declaration.unwrap_or_default());
    let Some(label) = declaration.split_once("encoding").and_then(|(_, rest)| rest.split(['"', '\'']).nth(1)) else {
        // A declaration in UTF-16 shows the byte order by how it begins.
        let is_declared = |encoding: &&'static Encoding| encoding.decode(&bytes[..bytes.len().min(10)]).0 == "<?xml";
        return Ok([UTF_16LE, UTF_16BE].into_iter().find(is_declared).unwrap_or(UTF_8));
    };
    let unknown = || {
        InvalidRecord::on_line(1, format_args!("The encoding {} is not known: save the file as UTF-8.", quoted(label)))
    };
    Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding).ok_or_else(unknown)
}

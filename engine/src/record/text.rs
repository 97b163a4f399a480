//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::InvalidRecord;
use crate::wording::quoted;

/// The text with `\n` for every kind of line end.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InvalidRecord> {
    // `decode` lets a byte-order mark outrank the declaration, which editors do not update.
    let (text, encoding, is_malformed) = declared(bytes)?.map_or(UTF_8, Encoding::output_encoding).decode(bytes);
    // UTF-16 without a mark can be valid UTF-8, with a zero beside each letter.
    if is_malformed || text.chars().take(2).any(|letter| letter == '\0') {
        let name = encoding.name();
        return Err(InvalidRecord::new(format_args!("The record is not valid {name}: save the file as UTF-8.")));
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text })
}

/// The encoding that an XML declaration names.
fn declared(bytes: &[u8]) -> Result<Option<&'static Encoding>, InvalidRecord> {
    let declaration =
        bytes.trim_ascii_start().strip_prefix(b"<?xml").and_then(|rest| rest.split(|&byte| byte == b'>').next());
    let declaration = String::from_utf8_lossy(declaration.unwrap_or_default());
    let Some(label) = declaration.split_once("encoding").and_then(|(_, rest)| rest.split(['"', '\'']).nth(1)) else {
        return Ok(None);
    };
    let unknown = || {
        InvalidRecord::on_line(1, format_args!("The encoding {} is not known: save the file as UTF-8.", quoted(label)))
    };
    Encoding::for_label_no_replacement(label.as_bytes()).map(Some).ok_or_else(unknown)
}

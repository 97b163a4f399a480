//! From bytes to text, however an editor has saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::InvalidRecord;
use crate::wording::quoted;

/// The text with `\n` for every kind of line end.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InvalidRecord> {
    // A byte-order mark outranks a declaration, which editors do not update.
    let (encoding, mark) = match (Encoding::for_bom(bytes), bytes) {
        (Some(marked), _) => marked,
        (None, [0, 1..=127, ..]) => (UTF_16BE, 0),
        (None, [1..=127, 0, ..]) => (UTF_16LE, 0),
        (None, _) => match declared(bytes)?.map(Encoding::output_encoding) {
            Some(declared) if declared != UTF_8 => (declared, 0),
            // What Windows calls ANSI.
            _ if std::str::from_utf8(bytes).is_err() => (WINDOWS_1252, 0),
            _ => (UTF_8, 0),
        },
    };
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let text = text.ok_or_else(|| InvalidRecord::new(format_args!("The record is not valid {}.", encoding.name())))?;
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

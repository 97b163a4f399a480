//! NDJSON: a record on each line.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;

use crate::Record;

/// Decodes UTF-16 that has a byte-order mark, which is how PowerShell saves a program's output.
pub(super) fn text(source: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source))
}

/// Whether there are several lines, and one of the first is a record by itself. The others may be damaged.
pub(super) fn is_ndjson(head: &[u8]) -> bool {
    let lines = text(head).split(b'\n').map_while(Result::ok).take(100).filter(|line| !line.trim_ascii().is_empty());
    let lines: Vec<_> = lines.collect();
    let is_record = |line: &Vec<u8>| {
        #[derive(serde::Deserialize)]
        struct Outline {
            #[serde(rename = "setups")]
            _setups: IgnoredAny,
        }
        line.trim_ascii_start().starts_with(b"{") && serde_json::from_slice::<Outline>(line).is_ok()
    };
    lines.len() > 1 && lines.iter().any(is_record)
}

/// `None` after the last line. Of a line that is too long for a record, only enough is kept to tell that.
pub(super) fn next_line(text: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if text.take(Record::LARGEST as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if !line.ends_with(b"\n") {
        text.skip_until(b'\n')?;
    }
    Ok(Some(line))
}

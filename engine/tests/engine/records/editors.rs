//! A record reads the same however it was saved.

use super::samples::{ALL, GRAVON, JSON, UCC, assert_refused, edited, read, refusal};

type Layout = fn(&str) -> String;
type Encoding = fn(&str) -> Vec<u8>;

const LAYOUTS: [(&str, Layout); 7] = [
    ("as it is", str::to_owned),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("no last line end", |text| text.trim_end().to_owned()),
    ("trailing spaces", |text| text.replace('\n', " \t\n")),
    ("indented", |text| format!("\t{}", text.replace('\n', "\n\t"))),
    ("blank lines", |text| format!("\n{}", text.replace('\n', "\n \n"))),
];

const ENCODINGS: [(&str, Encoding); 4] = [
    ("UTF-8", |text| text.into()),
    ("UTF-8 with a mark", |text| marked(text).into()),
    ("UTF-16LE with a mark", |text| utf16(&marked(text), u16::to_le_bytes)),
    ("UTF-16BE with a mark", |text| utf16(&marked(text), u16::to_be_bytes)),
];

fn marked(text: &str) -> String {
    format!("\u{feff}{text}")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn single_bytes(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}

#[test]
fn every_format_reads_the_same_in_every_layout_and_encoding() {
    for sample in ALL {
        for (layout, lay_out) in LAYOUTS {
            for (encoding, encode) in ENCODINGS {
                let saved = stratego_engine::Record::read(&encode(&lay_out(sample)));
                assert_eq!(saved, Ok(read(sample)), "{layout}, {encoding}");
            }
        }
    }
}

#[test]
fn a_refusal_counts_lines_as_the_editor_does() {
    for (bad, line) in
        [(edited(JSON, r#""e5""#, r#""k5""#), 14), (edited(GRAVON, "E5", "E6"), 7), (edited(UCC, "DIES 2 1", "OK"), 14)]
    {
        for (layout, lay_out) in LAYOUTS {
            let line = if layout == "blank lines" { 2 * line } else { line };
            for (encoding, encode) in ENCODINGS {
                assert_eq!(refusal(encode(&lay_out(&bad))).line, Some(line), "{layout}, {encoding}");
            }
        }
    }
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    for (label, name) in [("ISO-8859-1", "Zoë"), ("windows-1251", "Zoл"), ("iso-8859-7", "Zoλ")] {
        assert_eq!(read(single_bytes(&edited(GRAVON, "UTF-8", label))).players().red, name);
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(utf16(&edited(GRAVON, "UTF-8", "UTF-16"), order)), read(GRAVON));
    }
    assert_refused(edited(GRAVON, "UTF-8", "EBCDIC"), "Line 1: ", "save the file as UTF-8");
}

#[test]
fn a_declaration_that_the_editor_has_not_updated_is_overruled() {
    assert_eq!(read(edited(GRAVON, "UTF-8", "UTF-16")), read(GRAVON));
    assert_eq!(read(marked(&edited(GRAVON, "UTF-8", "ISO-8859-1"))), read(GRAVON));
}

#[test]
fn bytes_that_contradict_their_mark_are_refused() {
    assert_refused([b"\xef\xbb\xbf".to_vec(), single_bytes(JSON)].concat(), "The record", "not valid UTF-8");
    assert_refused(&utf16(&marked(JSON), u16::to_le_bytes)[..101], "The record", "not valid UTF-16LE");
}

#[test]
fn an_encoding_that_nothing_declares_is_not_guessed() {
    for sample in [JSON, UCC] {
        for bytes in [utf16(sample, u16::to_le_bytes), utf16(sample, u16::to_be_bytes)] {
            assert_refused(bytes, "The record", "save the file as UTF-8");
        }
    }
    for sample in [JSON, GRAVON] {
        assert_refused(single_bytes(sample), "The record", "save the file as UTF-8");
    }
}

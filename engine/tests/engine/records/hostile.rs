//! Input that is no record, or is meant to do harm.

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use stratego_engine::{Game, Record, Visibility};

use super::samples::{ALL, GRAVON, JSON, as_json, assert_refused, edited, read};
use crate::support::{EVE, GAME, seeded, start};

#[test]
fn what_is_no_record_is_refused_as_that() {
    for empty in ["", " \r\n", "\u{feff}"] {
        assert_refused(empty, "The record is empty", "");
    }
    for other in [&b"1. e4 e5"[..], b"[]", b"PK\x03\x04"] {
        assert_refused(other, "Line 1: ", "JSON, Gravon XML or a UCC log");
    }
}

#[test]
fn a_file_may_have_four_mebibytes_and_no_more() {
    for sample in ALL {
        let mut file = sample.as_bytes().to_vec();
        file.resize(4 << 20, b'\n');
        assert_eq!(read(&file), read(sample));
        file.push(b'\n');
        assert_refused(file, "A record has at most 4 MiB", "");
    }
}

#[test]
fn deep_json_is_refused_even_in_an_unknown_field() {
    let nested =
        |depth| edited(JSON, "\"moves\"", &format!("\"x\": {}{}, \"moves\"", "[".repeat(depth), "]".repeat(depth)));
    assert_eq!(read(nested(31)), read(JSON));
    for depth in [32, 1_000_000] {
        assert_refused(nested(depth), "Line 11: ", "nested more than 32 deep");
    }
}

#[test]
fn brackets_in_a_string_are_no_nesting() {
    let brackets = "[{".repeat(50);
    assert_eq!(read(edited(JSON, "bob", &format!("\\\"{brackets}"))).players().blue, format!("\"{brackets}"));
}

#[test]
fn deep_xml_and_huge_tags_are_refused() {
    let nested = |depth| edited(GRAVON, "</game>", &format!("{}{}</game>", "<x>".repeat(depth), "</x>".repeat(depth)));
    assert_eq!(read(nested(14)), read(GRAVON));
    for depth in [15, 500_000] {
        assert_refused(nested(depth), "Line 12: ", "nested more than 16 deep");
    }
    let attributes: String = (0..200_000).map(|number| format!(" a{number}=''")).collect();
    assert_refused(edited(GRAVON, "<move", &format!("<move{attributes}")), "Line 5: ", "longer than 4096");
}

#[test]
fn a_refusal_quotes_only_a_little_of_the_file() {
    for (sample, word) in
        [(JSON, "e5"), (JSON, "stratego-record"), (GRAVON, "E5"), (GRAVON, "/player"), (GRAVON, "UTF-8")]
    {
        let file = edited(sample, word, &format!("{word}{}", "é".repeat(1000)));
        assert!(Record::read(file.as_bytes()).unwrap_err().cause.chars().count() < 400, "{word}");
    }
}

#[test]
fn json_and_xml_that_break_off_are_refused() {
    for sample in [JSON, GRAVON] {
        for length in 0..sample.trim_end().len() {
            assert!(Record::read(&sample.as_bytes()[..length]).is_err(), "{length} bytes");
        }
    }
}

fn mutate(file: &mut Vec<u8>, rng: &mut StdRng) {
    const WORDS: [&str; 14] = [
        "null",
        "-1",
        "4294967296",
        "1e999",
        "\\ud800",
        "&#0;",
        "<![CDATA[",
        "<!--",
        "\"",
        "\r",
        "\0",
        "♞",
        "{}",
        "\u{feff}",
    ];
    let at = rng.random_range(0..=file.len());
    let span = at..file.len().min(at + rng.random_range(1..40));
    let one = at..file.len().min(at + 1);
    let (replaced, new): (_, Vec<u8>) = match rng.random_range(0..6) {
        0 => (one, vec![rng.random()]),
        1 => (one, file.choose(rng).copied().into_iter().collect()),
        2 => (span, Vec::new()),
        3 => (at..at, file[span].to_vec()),
        4 => (at..at, WORDS.choose(rng).unwrap().bytes().collect()),
        _ => (one, vec![rng.random_range(b'0'..=b':')]),
    };
    file.splice(replaced, new);
}

#[test]
fn a_mutated_file_is_refused_with_a_cause_or_is_a_sound_game() {
    for sample in ALL {
        let mut accepted = 0;
        for seed in 0..10_000 {
            let (rng, mut file) = (&mut seeded(seed), sample.as_bytes().to_vec());
            (0..rng.random_range(1..4)).for_each(|_| mutate(&mut file, rng));
            match Record::read(&file) {
                Ok(record) => {
                    let (_, log) = record.import(GAME, start(), EVE, Visibility::Public);
                    assert_eq!(Game::audit(GAME, &log).map(drop), Ok(()), "seed {seed}");
                    assert_eq!(read(as_json(&record)), record, "seed {seed}");
                    accepted += 1;
                }
                Err(invalid) => assert!(invalid.cause.ends_with('.'), "seed {seed}: {invalid}"),
            }
        }
        assert!((100..9_000).contains(&accepted), "{accepted} were accepted");
    }
}

#[test]
fn a_huge_option_is_refused_unless_it_is_unknown() {
    let with = |option: &str| {
        let rules = format!(r#"{{"{option}": [{}0], "army": {{"flag": 1, "scout": 1}}}}"#, "[0],".repeat(100_000));
        let setups = r#"{"red": {"j1": "flag", "a1": "scout"}, "blue": {"j10": "flag", "b10": "scout"}}"#;
        Record::read(format!(r#"{{"rules": {rules}, "setups": {setups}}}"#).as_bytes())
    };
    assert!(with("lakes").unwrap_err().cause.contains("`lakes` is longer than 16384 bytes"));
    with("moats").unwrap();
}

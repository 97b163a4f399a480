//! Putting other people's text, and lists, into sentences.

use std::fmt;

/// Text that is safe to print: whatever a terminal might obey or reorder is spelt out as an escape.
pub fn printable(text: &str) -> String {
    const KEPT: [char; 3] = ['\'', '"', '\\'];
    // Not a character at a time, which would also spell out accents and the vowels of many scripts.
    let escape = |part: &str| {
        let before = part.trim_end_matches(KEPT);
        format!("{}{}", before.escape_debug(), &part[before.len()..])
    };
    text.split_inclusive(KEPT).map(escape).collect()
}

/// Somebody's text, made short and harmless enough for an error message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let short: String = text.chars().take(LONGEST).collect();
    format!("{short:?}{}", if short.len() < text.len() { "…" } else { "" })
}

/// "a", "a or b", "a, b or c".
pub(crate) fn listed<T: fmt::Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.pop() {
        Some(last) if !words.is_empty() => format!("{} {conjunction} {last}", words.join(", ")),
        last => last.unwrap_or_default(),
    }
}

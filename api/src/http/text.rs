//! Text that users write, without the spaces around it.

use super::Problem;

const LONGEST_LABEL: usize = 64;

/// A text that is empty, too long or has a control character.
#[derive(Debug, thiserror::Error)]
#[error("`{field}` is 1 to {longest} characters, {characters}.")]
pub struct InvalidText {
    field: &'static str,
    longest: usize,
    characters: &'static str,
}

impl From<InvalidText> for Problem {
    fn from(error: InvalidText) -> Self {
        Self::invalid(&error).at_field(error.field).by_rule("text").with_limit(error.longest)
    }
}

/// A name that a user gives to something.
pub fn label<'a>(field: &'static str, text: &'a str) -> Result<&'a str, InvalidText> {
    line(field, text, LONGEST_LABEL)
}

pub fn line<'a>(field: &'static str, text: &'a str, longest: usize) -> Result<&'a str, InvalidText> {
    let error = InvalidText { field, longest, characters: "none of them a control character" };
    Some(text.trim()).filter(|text| fits(text, longest, &[])).ok_or(error)
}

pub fn paragraphs(field: &'static str, text: &str, longest: usize) -> Result<String, InvalidText> {
    let error = InvalidText { field, longest, characters: "with no control character but line ends and tabs" };
    Some(text.trim().replace("\r\n", "\n")).filter(|text| fits(text, longest, &['\n', '\t'])).ok_or(error)
}

/// For a field in which a blank text stands for none.
pub fn unless_blank(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.trim().is_empty())
}

fn fits(text: &str, longest: usize, controls: &[char]) -> bool {
    (1..=longest).contains(&text.chars().count())
        && !text.contains(|it: char| it.is_control() && !controls.contains(&it))
}

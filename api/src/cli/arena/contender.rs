//! Who plays in the arena.

use std::{path::Path, str::FromStr};

use stratego_engine::bot::Level;

#[derive(Clone)]
pub(super) enum Contender {
    Builtin(Level),
    Program { name: String, path: String, arguments: Vec<String> },
}

impl Contender {
    /// One word, as the protocol needs.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Builtin(level) => level.name(),
            Self::Program { name, .. } => name,
        }
    }
}

impl FromStr for Contender {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(level) = text.parse() {
            return Ok(Self::Builtin(level));
        }
        let words = shlex::split(text).ok_or("a quote in the command line is not closed")?;
        let (path, arguments) = words.split_first().ok_or("give a built-in level or a command line")?;
        // For a command such as `python bot.py`, the name comes from the script and not from the interpreter.
        let known_as = arguments.iter().find(|word| Path::new(word).is_file()).unwrap_or(path);
        let stem = Path::new(known_as).file_stem().unwrap_or_default().to_string_lossy();
        let name: String =
            stem.chars().filter(|&letter| letter.is_alphanumeric() || "-_.".contains(letter)).take(32).collect();
        let name = if name.is_empty() { "program".to_owned() } else { name };
        Ok(Self::Program { name, path: path.clone(), arguments: arguments.to_vec() })
    }
}

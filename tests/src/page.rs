//! The examples of the README and the manual, run as a reader would run them.

use std::{fs, os::unix::fs::symlink, path::Path, process::Command};

use tempfile::TempDir;

use crate::{Server, printed, program, scratch_folder};

/// The address that the pages are written for.
const DEFAULT_ADDRESS: &str = "127.0.0.1:8080";

/// A Markdown file. Its `sh` blocks are examples to run, and its `text` blocks are what they print.
pub struct Page(String);

impl Page {
    /// The path is from the top of the repository.
    pub fn read(path: &str) -> Self {
        Self(fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap())
    }

    /// The page as the latest release had it, from git, with each of these texts replaced.
    pub fn released(path: &str, changes: &[(&str, &str)]) -> Self {
        let object = format!("{}:{path}", include_str!("../released/commit").trim());
        let text = printed(Command::new("git").args(["show", &object]).current_dir(env!("CARGO_MANIFEST_DIR")));
        Self(changes.iter().fold(text, |text, (old, new)| text.replace(old, new)))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The contents of the fenced blocks in a language.
    pub fn blocks(&self, language: &str) -> Vec<&str> {
        let fenced = self.0.split("\n```").skip(1).step_by(2);
        fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
    }

    /// Runs the `sh` blocks in one shell against a server, and returns what they print. That must hold every line of
    /// the `text` blocks, in order; `…` stands for anything.
    #[track_caller]
    pub fn run(&self, server: &Server) -> String {
        let script = self.blocks("sh").join("\n").replace(DEFAULT_ADDRESS, server.address());
        assert!(script.contains(server.address()), "no example names {DEFAULT_ADDRESS}");
        let (folder, programs) = (scratch_folder(), installed_program());
        let mut shell = Command::new("bash");
        shell.env("PATH", format!("{}:{}", programs.path().display(), std::env::var("PATH").unwrap()));
        shell.env("DATABASE_URL", server.database().url());
        shell.args(["-euo", "pipefail", "-c", &script]).env("no_proxy", "*").current_dir(&folder);
        let output = shell.output().unwrap();
        let (printed, errors) = (String::from_utf8(output.stdout).unwrap(), String::from_utf8_lossy(&output.stderr));
        assert!(output.status.success() && errors.is_empty(), "the examples failed: {errors}\n{printed}");
        let mut lines = printed.lines();
        for promised in self.blocks("text").into_iter().flat_map(str::lines) {
            assert!(lines.any(|line| fits(line, promised)), "the examples did not print\n{promised}\nin\n{printed}");
        }
        printed
    }
}

/// A folder to put on `PATH`, in which the program has the name that the pages give it.
pub fn installed_program() -> TempDir {
    let folder = scratch_folder();
    symlink(program().get_program(), folder.path().join("stratego")).unwrap();
    folder
}

fn fits(line: &str, pattern: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('…') else { return line == pattern };
    line.strip_prefix(head)
        .is_some_and(|rest| (0..=rest.len()).filter_map(|at| rest.get(at..)).any(|end| fits(end, tail)))
}

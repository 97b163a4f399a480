//! An agent's process, which is trusted with nothing.

use std::{
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::Context;
use nix::{
    sys::signal::{Signal, killpg},
    unistd::Pid,
};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::unix::pipe,
    time::timeout,
};

use crate::cli::bot::LONGEST_LINE;

/// How long a program gets after `QUIT`, to save whatever it has learnt.
const TIME_TO_QUIT: Duration = Duration::from_millis(500);

pub(super) struct Process {
    input: pipe::Sender,
    output: BufReader<pipe::Receiver>,
    _group: Group,
}

/// A process and all that it has started, which end when this is dropped.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        // The process has not been waited for yet, so its id cannot have been reused.
        killpg(Pid::from_raw(self.0.id().cast_signed()), Signal::SIGKILL).ok();
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

impl Process {
    pub(super) fn start(path: &str, arguments: &[String], errors: Stdio) -> anyhow::Result<Self> {
        let mut command = Command::new(path);
        command.args(arguments).process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        // `stratego connect` reads its token from this variable, and the program must not see it.
        let mut group = Group(command.env_remove("STRATEGO_TOKEN").spawn()?);
        let (input, output) = group.0.stdin.take().zip(group.0.stdout.take()).context("The program has no pipes.")?;
        let (input, output) =
            (pipe::Sender::from_owned_fd(input.into())?, pipe::Receiver::from_owned_fd(output.into())?);
        Ok(Self { input, output: BufReader::new(output), _group: group })
    }

    /// Says something, and returns the lines of the answer, or what the program did instead.
    pub(super) async fn ask(&mut self, text: &str, lines: usize, limit: Duration) -> Result<Vec<String>, String> {
        let exchange = async {
            // A program that has stopped reading may still have answered.
            self.input.write_all(text.as_bytes()).await.ok();
            let mut answer = Vec::new();
            for _ in 0..lines {
                let mut line = Vec::new();
                match (&mut self.output).take(LONGEST_LINE).read_until(b'\n', &mut line).await {
                    Ok(0) | Err(_) => return Err("it ended without an answer".to_owned()),
                    Ok(length) if length as u64 == LONGEST_LINE => return Err("its line is too long".to_owned()),
                    Ok(_) => answer.push(String::from_utf8_lossy(line.trim_ascii()).into_owned()),
                }
            }
            Ok(answer)
        };
        timeout(limit, exchange)
            .await
            .unwrap_or_else(|_| Err(format!("it did not answer within {} ms", limit.as_millis())))
    }

    pub(super) async fn quit(mut self) {
        let quitting = async {
            self.input.write_all(b"QUIT\n").await?;
            drop(self.input);
            tokio::io::copy(&mut self.output, &mut tokio::io::sink()).await
        };
        timeout(TIME_TO_QUIT, quitting).await.ok();
    }
}

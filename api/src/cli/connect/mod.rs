//! `stratego connect`: a UCC program or a built-in bot, playing on a server as any client would.

mod game;
mod lobby;
mod places;
mod player;
mod socket;
mod stopping;
mod wire;

use std::{process::ExitCode, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use clap::Args;
use serde_json::json;
use stratego_engine::{Ruleset, TimeControl};
use uuid::Uuid;

use super::{
    client::{self, Client},
    report,
};
use lobby::Lobby;
use places::Places;
use player::Contender;
use stopping::Stopping;
use wire::{Account, Tournament};

const SEEKING: &str = "Seeking";

#[derive(Args)]
pub struct Connect {
    /// The server's address
    #[arg(long, default_value = "http://127.0.0.1:8080", value_name = "URL")]
    server: String,

    /// A token of the account that plays, best one from POST /me/tokens
    #[arg(long, env = "STRATEGO_TOKEN", hide_env_values = true)]
    token: String,

    /// How many games to play at once. Further invitations wait for their turn
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=200), value_name = "N")]
    games: u8,

    /// After so many seconds in which the opponent does nothing, a game gives up its place, and is aborted or claimed
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..), value_name = "N")]
    patience_s: u32,

    /// Join this tournament
    #[arg(long, value_name = "ID")]
    tournament: Option<Uuid>,

    /// The tournament's entry code
    #[arg(long, requires = "tournament", value_name = "CODE")]
    entry_code: Option<String>,

    #[command(flatten)]
    contender: Contender,

    /// Keep looking for rated games against other bots
    #[arg(long, help_heading = SEEKING)]
    seek: bool,

    /// The ruleset to seek
    #[arg(long, default_value = "ucc", requires = "seek", help_heading = SEEKING)]
    ruleset: Ruleset,

    /// Each side's seconds at the start
    #[arg(long, default_value_t = 300, requires = "seek", value_name = "N", help_heading = SEEKING)]
    initial_s: u32,

    /// The seconds added after each move
    #[arg(long, default_value_t = 2, requires = "seek", value_name = "N", help_heading = SEEKING)]
    increment_s: u32,
}

impl Connect {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let runtime = tokio::runtime::Runtime::new()?;
        let outcome = runtime.block_on(self.play());
        // The programs end with their tasks. A request or a search under way is not waited for.
        runtime.shutdown_timeout(Duration::from_millis(200));
        outcome.map(|()| ExitCode::SUCCESS)
    }

    async fn play(self) -> anyhow::Result<()> {
        let (client, stopping) = (Client::new(&self.server, &self.token)?, Stopping::on_signals()?);
        let seek = self.seek.then(|| self.seek_request()).transpose()?;
        self.contender.try_out().await?;
        let Some(entered) = stopping.after_games.run_until_cancelled(self.enter(&client)).await else { return Ok(()) };
        entered?;
        let places = Places {
            most: self.games.into(),
            patience: Duration::from_secs(self.patience_s.into()),
            games: Vec::new(),
        };
        Lobby::new(client, Arc::new(self.contender), places, seek, stopping).run().await
    }

    fn seek_request(&self) -> anyhow::Result<serde_json::Value> {
        let ruleset = self.ruleset;
        ensure!(
            self.contender.plays(ruleset.name(), &ruleset.rules()),
            "A UCC program cannot play {ruleset}, only ucc."
        );
        TimeControl::with_increment(self.initial_s, self.increment_s)?;
        let clock = json!({"initial_s": self.initial_s, "increment_s": self.increment_s});
        Ok(json!({"ruleset": ruleset, "clock": clock, "rated": true, "opponents": "bots"}))
    }

    async fn enter(&self, client: &Client) -> anyhow::Result<()> {
        let account: Account = client.get("me").await.context("The server does not say whose token this is")?;
        report(format_args!("Playing as {}.", account.username));
        let Some(id) = self.tournament else { return Ok(()) };
        let Tournament { name, ruleset, entry } =
            client.get(&format!("tournaments/{id}")).await.context("The tournament cannot be read")?;
        let is_playable = ruleset.parse().is_ok_and(|known: Ruleset| self.contender.plays(&ruleset, &known.rules()));
        ensure!(is_playable, "The tournament's ruleset is {ruleset}, which this player cannot play.");
        if entry.as_deref() != Some("playing") {
            let (path, code) = (format!("tournaments/{id}/join"), json!({"entry_code": self.entry_code}));
            client.post(&path, code).await.context("The tournament cannot be joined")?;
        }
        report(format_args!("Entered in {name}."));
        Ok(())
    }
}

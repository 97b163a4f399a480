//! `stratego check`: replays every stored log, and compares what was derived from it. It writes nothing.

mod projections;
mod ratings;

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use anyhow::anyhow;
use clap::Args;
use indicatif::{HumanCount, ProgressBar};
use stratego_engine::{Game, printable};

use super::progress_bar;
use crate::{
    config::DatabaseConfig,
    db::{Connector, Db, DbError, DbResult, StoredGame},
    postgres::Database,
};
use ratings::Recount;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    database: DatabaseConfig,
}

struct Checker {
    db: Db,
    recount: Recount,
    bar: ProgressBar,
    faults: u64,
}

impl Check {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let database = Database::to_inspect(&self.database)?;
        tokio::runtime::Runtime::new()?.block_on(check(&database.url)).map_err(|error| match error.downcast() {
            Ok(DbError::Unavailable(cause)) => anyhow!("The check lost the database ({cause}): run it again."),
            Ok(DbError::Failed(cause)) => anyhow!("The check cannot read the database ({cause})."),
            Err(other) => other,
        })
    }
}

async fn check(url: &str) -> anyhow::Result<ExitCode> {
    let (began, db) = (Instant::now(), Db::inspect(Connector::new(url)?).await?);
    let (mut audit, stored_ratings) = db.audit().await?;
    let mut checker = Checker { db, recount: Recount::default(), bar: progress_bar(audit.games), faults: 0 };
    let mut events = 0;
    while let page = audit.next_page().await?
        && !page.is_empty()
    {
        for game in page {
            let faults = checker.check_game(&game).await?;
            checker.report(faults)?;
            events += u64::from(game.last_seq);
            checker.bar.inc(1);
        }
    }
    let ratings = stored_ratings.len() as u64;
    let faults = std::mem::take(&mut checker.recount).compare(stored_ratings);
    checker.report(faults)?;
    checker.bar.finish_and_clear();
    let [games, events, ratings, faults] = [audit.games, events, ratings, checker.faults].map(HumanCount);
    let seconds = began.elapsed().as_secs_f64();
    writeln!(io::stdout(), "Games: {games}, events: {events}, ratings: {ratings}, faults: {faults} ({seconds:.2} s)")?;
    Ok(if checker.faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Checker {
    async fn check_game(&mut self, stored: &StoredGame) -> DbResult<Vec<String>> {
        let id = stored.id;
        // A log only grows, so this much of it is what there was when the rows were read.
        let replayed = match self.db.entries(id, 1..=stored.last_seq.max(1)).await {
            Ok(log) => Game::audit(id, &log).map_err(|bad| format!("game {id}: {bad}")),
            Err(DbError::Failed(fault)) => Err(fault),
            Err(outage) => return Err(outage),
        };
        if stored.settled {
            match &replayed {
                Ok(game) => self.recount.count(game.header()),
                // Its row stands in, so that one bad log does not put every later rating in doubt.
                Err(_) => self.db.headers(&[id]).await?.iter().flatten().for_each(|header| self.recount.count(header)),
            }
        }
        let named = |fault| format!("game {id}: {fault}");
        Ok(replayed.map_or_else(
            |fault| vec![fault],
            |game| projections::compare(stored, game.header()).into_iter().map(named).collect(),
        ))
    }

    fn report(&mut self, faults: Vec<String>) -> io::Result<()> {
        self.faults += faults.len() as u64;
        faults.iter().try_for_each(|fault| self.bar.suspend(|| writeln!(io::stdout(), "{}", printable(fault))))
    }
}

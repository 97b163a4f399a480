//! `stratego check`: replays every stored log, and compares what was derived from it. It writes nothing.

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use anyhow::anyhow;
use clap::Args;
use indicatif::HumanCount;
use stratego_engine::printable;

use super::progress_bar;
use crate::{
    games::audit::{self, Audit},
    platform::{
        ServerError,
        config::DatabaseConfig,
        db::{Connector, Db},
        postgres::Database,
    },
    ratings::{Recount, Stored},
    study::explorer,
    tournaments,
};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    database: DatabaseConfig,
}

impl Check {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let database = Database::to_inspect(&self.database)?;
        tokio::runtime::Runtime::new()?.block_on(check(&database.url)).map_err(|error| match error.downcast() {
            Ok(ServerError::Unavailable(cause)) => anyhow!("The database became unavailable ({cause}): check again."),
            Ok(ServerError::Internal(cause)) => anyhow!("The check cannot read the database ({cause})."),
            Err(other) => other,
        })
    }
}

async fn check(url: &str) -> anyhow::Result<ExitCode> {
    let (began, db) = (Instant::now(), Db::inspect(Connector::for_reading(url)?).await?);
    let (mut audit, stored_ratings) = Audit::begin(&db, Stored::read).await?;
    let ratings = stored_ratings.ratings.len() as u64;
    let (bar, mut recount, mut events, mut faults) = (progress_bar(audit.games), Recount::new(stored_ratings), 0, 0);
    let mut report = |found: Vec<String>| {
        faults += found.len() as u64;
        found.iter().try_for_each(|fault| bar.suspend(|| writeln!(io::stdout(), "{}", printable(fault))))
    };
    while let page = audit.next_page().await?
        && !page.is_empty()
    {
        for game in page {
            let findings = audit::check(&db, &game).await?;
            if let Some(header) = &findings.header {
                report(tournaments::audit::check_game(&db, header).await?)?;
            }
            if let Some((header, position)) =
                findings.header.filter(|_| game.settled).zip(game.row["position"].as_i64())
            {
                recount.count(&header, position);
            }
            report(findings.faults)?;
            events += u64::from(game.last_seq);
            bar.inc(1);
        }
    }
    report(recount.compare())?;
    report(explorer::audit::check(&db).await?)?;
    let mut last = None;
    while let Some(id) = tournaments::audit::next_id(&db, last).await? {
        report(tournaments::audit::check(&db, id).await?)?;
        last = Some(id);
    }
    bar.finish_and_clear();
    let status = if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    let [games, events, ratings, faults] = [audit.games, events, ratings, faults].map(HumanCount);
    let seconds = began.elapsed().as_secs_f64();
    writeln!(io::stdout(), "Games: {games}, events: {events}, ratings: {ratings}, faults: {faults} ({seconds:.2} s)")?;
    Ok(status)
}

//! Games whose time has come: a clock, a setup or a seek has run out, or it is a bot's turn.

use std::{sync::Arc, time::Duration};

use chrono::TimeDelta;
use futures_util::future::join_all;
use stratego_engine::Command;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::bots::Bots;
use crate::{
    accounts::builtin,
    error::{Answer, Code},
    games::{SEEK_PATIENCE, is_seek},
    services::Services,
};

const PAUSE: Duration = Duration::from_millis(100);
const AT_ONCE: usize = 128;
const CORRUPT_GAME_REST: TimeDelta = TimeDelta::hours(1);

pub(super) async fn keep_attending(services: Arc<Services>) {
    let bots = Bots::new();
    loop {
        match attend(&services, &bots).await {
            Ok(()) => drop(timeout(PAUSE, services.games.bot_is_awaited.notified()).await),
            Err(_) => sleep(5 * PAUSE).await,
        }
    }
}

async fn attend(services: &Arc<Services>, bots: &Arc<Bots>) -> Answer<()> {
    loop {
        let due = services.db.claim_due(AT_ONCE).await?;
        // A game that fails for now is due again when its claim runs out.
        join_all(due.iter().map(async |&id| match attend_to(services, bots, id).await {
            Err(problem) if problem.code == Code::Internal => {
                Ok(services.db.postpone(id, services.db.now() + CORRUPT_GAME_REST).await?)
            }
            outcome => outcome,
        }))
        .await;
        if due.len() < AT_ONCE {
            return Ok(());
        }
    }
}

async fn attend_to(services: &Arc<Services>, bots: &Arc<Bots>, id: Uuid) -> Answer<()> {
    let Services { db, games, .. } = &**services;
    let snapshot = games.change_as_server(id, |_| Ok(Command::Expire.into())).await?;
    let header = snapshot.header();
    if builtin::awaited(header).is_some() {
        bots.take_turn(services, snapshot);
        return Ok(());
    }
    if !is_seek(header) {
        return Ok(db.reschedule(header, games.due_at(header)).await?);
    }
    match db.sought_at(id).await?.map(|heard| heard + SEEK_PATIENCE).filter(|&until| until > db.now()) {
        Some(until) => Ok(db.reschedule(header, Some(until)).await?),
        None => games.change_as_server(id, |_| Ok(Command::Withdraw.into())).await.map(drop),
    }
}

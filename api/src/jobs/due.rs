//! Games whose time has come: a clock, a setup or a seek has run out.

use chrono::TimeDelta;
use futures_util::future::join_all;
use stratego_engine::Command;
use uuid::Uuid;

use crate::{
    error::{Answer, Code},
    games::{SEEK_PATIENCE, is_seek},
    services::Services,
};

const AT_ONCE: usize = 128;
const CORRUPT_GAME_REST: TimeDelta = TimeDelta::hours(1);

pub(super) async fn attend(services: &Services) -> Answer<()> {
    loop {
        let due = services.db.claim_due(AT_ONCE).await?;
        // A game that fails for now is due again when its claim runs out.
        join_all(due.iter().map(async |&id| match attend_to(services, id).await {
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

async fn attend_to(services: &Services, id: Uuid) -> Answer<()> {
    let Services { db, games, .. } = services;
    let snapshot = games.change_as_server(id, |_| Ok(Command::Expire.into())).await?;
    let header = snapshot.header();
    if !is_seek(header) {
        return Ok(db.reschedule(header, games.due_at(header)).await?);
    }
    match db.sought_at(id).await?.map(|heard| heard + SEEK_PATIENCE).filter(|&until| until > db.now()) {
        Some(until) => Ok(db.reschedule(header, Some(until)).await?),
        None => games.change_as_server(id, |_| Ok(Command::Withdraw.into())).await.map(drop),
    }
}

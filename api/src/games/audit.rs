//! Replaying a stored game under the rules, and comparing its rows with what its log gives.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use stratego_engine::{Game, Header, Side, Status, Timestamp, Visibility};
use uuid::Uuid;

pub use super::store::audit::{Audit, StoredGame};
use super::{
    awaited_bot,
    store::{
        self,
        projection::{GameRow, ParticipantRow},
    },
};
use crate::platform::{ServerError, ServerResult, db::Db};

pub struct Findings {
    /// The header from the log, or from the row if the log is damaged, so that later ratings can still be checked.
    pub header: Option<Header>,
    /// A sentence for each fault. No sentence quotes a draft or a setup.
    pub faults: Vec<String>,
}

pub async fn check(db: &Db, stored: &StoredGame) -> ServerResult<Findings> {
    let id = stored.id;
    let named = |fault| format!("game {id}: {fault}");
    // A log only grows, so this much of it is what there was when the rows were read.
    let replayed = match store::log::entries(db, id, 1..=stored.last_seq.max(1)).await {
        Ok(log) => Game::audit(id, &log).map_err(|bad| named(bad.to_string())),
        Err(ServerError::Internal(fault)) => Err(fault),
        Err(unavailable) => return Err(unavailable),
    };
    Ok(match replayed {
        Ok(game) => {
            let faults = compare(stored, game.header()).into_iter().map(named).collect();
            Findings { header: Some(game.header().clone()), faults }
        }
        // The game may have been deleted since the audit began.
        Err(_) if stored.may_be_erased() && store::log::versions(db, &[id]).await?.iter().all(Option::is_none) => {
            Findings { header: None, faults: Vec::new() }
        }
        Err(fault) => {
            let header = store::projection::headers(db, &[id]).await?.into_iter().flatten().next();
            Findings { header, faults: vec![fault] }
        }
    })
}

fn compare(stored: &StoredGame, header: &Header) -> Vec<String> {
    let row = &stored.row;
    if row.is_null() {
        return vec!["it has a log but no row in games".into()];
    }
    let mut expected = GameRow::of(header);
    if let Some(chosen) = Visibility::deserialize(&row["visibility"]).ok().filter(|_| expected.imported) {
        expected.visibility = chosen.name().into();
    }
    let mut faults = differences("games", row, &json!(expected));
    if row["due_at"].is_null() && (header.deadline().is_some() || awaited_bot(header).is_some()) {
        faults.push("games.due_at is null, but a deadline or a bot's turn is pending".into());
    }
    if !row["position"].is_null() && header.status != Status::Finished {
        faults.push("games.position is set, but the game is not finished".into());
    }
    let unreadable = Side::BOTH.into_iter().filter(|&side| stored.has_unreadable_draft(side));
    faults.extend(unreadable.map(|side| format!("games.{side}_draft is unreadable")));

    let mut missing: BTreeMap<_, _> = ParticipantRow::all(header).map(|own| (own.user_id, json!(own))).collect();
    let shared = json!({
        "status": header.status, "ruleset": header.settings.ruleset, "rated": header.settings.rated,
        "number": row["number"], "position": row["position"],
    });
    for participant in &stored.participants {
        let user = Uuid::deserialize(&participant["user_id"]).unwrap_or_default();
        if let Some(own) = missing.remove(&user) {
            let found = [&shared, &own].into_iter().flat_map(|it| differences("participants", participant, it));
            faults.extend(found.map(|it| format!("{it} (user {user})")));
        } else {
            faults.push(format!("participants has user {user}, who has no part in it"));
        }
    }
    faults.extend(missing.keys().map(|user| format!("participants lacks user {user}")));
    faults
}

fn differences(table: &str, row: &Value, expected: &Value) -> Vec<String> {
    // The database writes a time in its own zone.
    let time = |value| Timestamp::deserialize(value).ok();
    let columns = expected.as_object().into_iter().flatten().map(|(name, expected)| (name, &row[name], expected));
    columns
        .filter(|&(_, found, expected)| found != expected && (time(found).is_none() || time(found) != time(expected)))
        .map(|(name, found, expected)| format!("{table}.{name} is {found}, but should be {expected}"))
        .collect()
}

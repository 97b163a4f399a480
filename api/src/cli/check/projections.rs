//! Comparing a game's rows with what its log gives. This restates the mapping of `db::append`, as a second opinion.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use stratego_engine::{Header, Origin, Player, Side, Status, Timestamp};
use uuid::Uuid;

use crate::{accounts::builtin, db::StoredGame};

/// A sentence for each difference. None quotes a draft.
pub(super) fn compare(stored: &StoredGame, header: &Header) -> Vec<String> {
    let row = &stored.row;
    if row.is_null() {
        return vec!["it has a log but no row in games".into()];
    }
    let mut faults = differences("games", row, &columns(header));
    if row["due_at"].is_null() && (header.deadline().is_some() || builtin::awaited(header).is_some()) {
        faults.push("games.due_at is null, but a deadline or a bot's turn is pending".into());
    }
    if !row["position"].is_null() && header.status != Status::Finished {
        faults.push("games.position is set, but the game is not finished".into());
    }
    let unreadable = Side::BOTH.into_iter().filter(|&side| stored.has_unreadable_draft(side));
    faults.extend(unreadable.map(|side| format!("games.{side}_draft is unreadable")));

    let mut missing: BTreeSet<Uuid> = header.participants().collect();
    let shared = json!({"status": header.status, "number": row["number"], "position": row["position"]});
    for participant in &stored.participants {
        let user = Uuid::deserialize(&participant["user_id"]).unwrap_or_default();
        if missing.remove(&user) {
            faults.extend(
                differences("participants", participant, &shared).iter().map(|it| format!("{it} (user {user})")),
            );
        } else {
            faults.push(format!("participants has user {user}, who has no part in it"));
        }
    }
    faults.extend(missing.iter().map(|user| format!("participants lacks user {user}")));
    faults
}

fn columns(header: &Header) -> Value {
    let name = |side| match &header.players[side] {
        Some(Player::Imported(name)) => Some(name),
        _ => None,
    };
    json!({
        "ruleset": header.settings.ruleset,
        "visibility": header.settings.visibility,
        "imported": matches!(header.settings.origin, Origin::Import(_)),
        "red_name": name(Side::Red),
        "blue_name": name(Side::Blue),
        "version": header.version,
        "status": header.status,
        "red": header.account(Side::Red),
        "blue": header.account(Side::Blue),
        "red_ready": header.ready.red,
        "blue_ready": header.ready.blue,
        "ply": header.ply,
        "draw_offer": header.draw_offer,
        "red_ms": header.clock.map(|clock| clock.left.red_ms),
        "blue_ms": header.clock.map(|clock| clock.left.blue_ms),
        "deadline": header.clock.and_then(|clock| clock.deadline),
        "winner": header.result.and_then(|result| result.winner),
        "reason": header.result.map(|result| result.reason),
        "finished_at": header.finished_at,
    })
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

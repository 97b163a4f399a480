//! Taking games out: one, all that are public, or all of one's own.

use std::rc::Rc;

use actix_web::{
    HttpRequest, HttpResponse, get,
    web::{Bytes, Data},
};
use futures_util::{Stream, TryStreamExt};
use serde::Deserialize;
use stratego_engine::{JsonRecord, Record, Ruleset};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::lines_type;
use crate::{
    accounts::{Accounts, Caller, Visitor},
    games::{
        finished::Filter,
        routes::{ByPlayer, GameId},
    },
    http::{
        ApiResult, Code, Credential, Problem, Query, Time, WrittenJson, keepable,
        limits::{Allowance::*, Cost},
    },
    records::{RecordError, Records, exports::ExportedRecord},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ExportOptions {
    /// `json` by default. `gravon` is refused for a game that would not import again with the same moves.
    #[param(inline, example = "json")]
    format: Option<Format>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Gravon,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Selection {
    /// Only games of this ruleset.
    ruleset: Option<Ruleset>,
    /// Only games of the tournament with this id, even if it is unlisted.
    #[param(example = "6f1c0c5e-3b7a-4a55-9d58-0d8f1f6f7a21")]
    tournament: Option<Uuid>,
    /// Only rated games, or only unrated ones.
    #[param(example = true)]
    rated: Option<bool>,
    /// Only games of at least so many plies.
    #[param(example = 60)]
    min_plies: Option<u32>,
    /// Only games that ended at this time or later. A date stands for its start in UTC.
    #[param(value_type = Option<String>, format = DateTime, example = "2026-01-01T00:00:00Z")]
    since: Option<Time>,
    /// Goes on after the line that had this `cursor`.
    cursor: Option<String>,
}

/// Export a game
///
/// It must be finished, and not aborted. A sealed game is for its players alone. The JSON of a tournament's game also has the game's `tournament` and `ruling`.
#[utoipa::path(
    operation_id = "export_game", tag = "replaying", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(GameId, ExportOptions),
    responses((status = 200, description = "The record. With `format=gravon` it is `application/xml`.", body = JsonRecord), (status = 304)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[get("/games/{id}/export")]
pub async fn one(
    records: Data<Records>,
    visitor: Visitor,
    GameId(id): GameId,
    Query(options): Query<ExportOptions>,
) -> ApiResult<HttpResponse> {
    Ok(keepable(match options.format.unwrap_or(Format::Json) {
        Format::Json => {
            let write = |record: Record, place| WrittenJson::of(&ExportedRecord { record: record.to_json(), place });
            records.record(id, visitor, write).await?.answer()?
        }
        Format::Gravon => {
            let xml = records.record(id, visitor, |record, _| record.to_gravon()).await?.map_err(RecordError::from)?;
            HttpResponse::Ok().content_type("application/xml").body(xml)
        }
    }))
}

/// Export all public games
///
/// Every public game that was played here to its end and is not sealed, in the order finished. Each line is a `Record` with more
/// fields: the game's `id`, `rated`, `clock` and `finished_at`; by side, the players' `kinds` and their `ratings` before
/// the game; and a `cursor` from which a later call goes on and misses nothing. If the server cannot finish, it breaks
/// the connection.
#[utoipa::path(
    operation_id = "export_games", tag = "replaying", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(Selection, ByPlayer),
    responses((status = 200, description = "One record a line.", content_type = "application/x-ndjson", body = String,
        example = "{\"format\":\"stratego-record\",\"version\":1,…,\"cursor\":\"41\"}\n")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Streams]))),
        ("x-errors" = json!([Code::QuotaExceeded])),
    ),
)]
#[get("/exports")]
pub async fn all(
    records: Data<Records>,
    _: Visitor,
    Query(selection): Query<Selection>,
    Query(by): Query<ByPlayer>,
    request: HttpRequest,
) -> ApiResult<HttpResponse> {
    Ok(HttpResponse::Ok().content_type(lines_type(&request)).streaming(lines(records, None, selection, by).await?))
}

/// Export my games
///
/// Like `/exports`, but all of the caller's finished games and imports, whatever their visibility. Aborted games have
/// no record. The connection breaks if the token expires or is revoked.
#[utoipa::path(
    operation_id = "export_my_games", tag = "replaying", security(("bearer" = []), ("oauth" = ["read"])),
    params(Selection, ByPlayer),
    responses((status = 200, description = "One record a line.", content_type = "application/x-ndjson", body = String,
        example = "{\"format\":\"stratego-record\",\"version\":1,…,\"cursor\":\"41\"}\n")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Streams]))),
        ("x-errors" = json!([Code::QuotaExceeded])),
    ),
)]
#[get("/me/exports")]
pub async fn mine(
    records: Data<Records>,
    accounts: Data<Accounts>,
    caller: Caller,
    Query(selection): Query<Selection>,
    Query(by): Query<ByPlayer>,
    request: HttpRequest,
) -> ApiResult<HttpResponse> {
    let credential = Rc::new(Visitor::from(caller).credential(&accounts));
    let lines = lines(records, Some(caller.id), selection, by).await?.and_then(move |line| {
        let credential = credential.clone();
        async move { credential.check().await.map(|()| line) }
    });
    Ok(HttpResponse::Ok().content_type(lines_type(&request)).streaming(lines))
}

async fn lines(
    records: Data<Records>,
    owner: Option<Uuid>,
    selection: Selection,
    by: ByPlayer,
) -> ApiResult<impl Stream<Item = ApiResult<Bytes>>> {
    let after = selection.cursor.map(|cursor| cursor.parse()).transpose();
    let after = after.map_err(|_| Problem::invalid("`cursor` is not one that an export gave out."))?.unwrap_or(0);
    let Selection { ruleset, tournament, rated, min_plies, since, .. } = selection;
    let filter = Filter { ruleset, player: None, owner, tournament, rated, min_plies, since: since.map(|it| it.0) };
    let lines = records.into_inner().export_all(filter, by.player.as_deref(), after).await?;
    Ok(lines.map_err(Problem::from))
}

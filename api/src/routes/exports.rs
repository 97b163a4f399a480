//! Taking games out: one, or all that are public.

use std::collections::VecDeque;

use actix_web::{HttpResponse, get, web::Bytes};
use futures_util::stream;
use serde::{Deserialize, Serialize};
use stratego_engine::{JsonRecord, Ruleset};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{
    http::{GameId, Query, Services, Visitor},
    lists::ByPlayer,
};
use crate::{
    db::ArchiveFilter,
    error::{Answer, Code, Problem},
    limits::StreamPermit,
};

const LISTED_AT_ONCE: i64 = 100;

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
    /// Goes on after the line that had this `cursor`.
    cursor: Option<String>,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    record: JsonRecord,
    id: Uuid,
    cursor: String,
}

/// Export a game
///
/// It must be finished, and not aborted.
#[utoipa::path(
    operation_id = "export_game", tag = "replaying", security((), ("bearer" = [])), params(GameId, ExportOptions),
    responses((status = 200, description = "The record.", content(
        (JsonRecord = "application/json"),
        (String = "application/xml", example = "<stratego><game type=\"barrage\">…</game></stratego>"),
    ))),
    extensions(("x-errors" = json!([Code::WrongStatus]))),
)]
#[get("/games/{id}/export")]
pub async fn one(
    services: Services,
    visitor: Visitor,
    GameId(id): GameId,
    Query(options): Query<ExportOptions>,
) -> Answer<HttpResponse> {
    let record = services.games.record(id, visitor.id).await?;
    Ok(match options.format.unwrap_or(Format::Json) {
        Format::Json => HttpResponse::Ok().json(record.to_json()),
        Format::Gravon => {
            let xml = record.to_gravon().map_err(|why| Problem::invalid(format_args!("{why} Export it as JSON.")))?;
            HttpResponse::Ok().content_type("application/xml").body(xml)
        }
    })
}

/// Export all public games
///
/// Every public game that was played here to its end, in the order finished. Each line is a `Record` with two more
/// fields: the game's `id`, and a `cursor` from which a later call goes on and misses nothing. If the server cannot
/// finish, it breaks the connection.
#[utoipa::path(
    operation_id = "export_games", tag = "replaying", security((), ("bearer" = [])), params(Selection, ByPlayer),
    responses((status = 200, description = "One record a line.", content_type = "application/x-ndjson", body = String,
        example = "{\"format\":\"stratego-record\",\"version\":1,…,\"cursor\":\"41\"}\n")),
    extensions(("x-errors" = json!([Code::QuotaExceeded]))),
)]
#[get("/exports")]
pub async fn all(
    services: Services,
    visitor: Visitor,
    Query(selection): Query<Selection>,
    Query(by): Query<ByPlayer>,
) -> Answer<HttpResponse> {
    let after = selection.cursor.map(|cursor| cursor.parse()).transpose();
    let after = after.map_err(|_| Problem::invalid("`cursor` is not one that an export gave out."))?.unwrap_or(0);
    let filter = ArchiveFilter { ruleset: selection.ruleset, player: by.account(&services).await? };
    let _permit = services.limits.streams.open(visitor.client)?;
    let listed = services.db.archived(filter, after, LISTED_AT_ONCE).await?.into();
    let lines = stream::try_unfold(Export { services, filter, listed, _permit }, Export::next_line);
    Ok(HttpResponse::Ok().content_type("application/x-ndjson").streaming(lines))
}

/// Holds one game at a time, and no connection to the database while the client reads.
struct Export {
    services: Services,
    filter: ArchiveFilter,
    listed: VecDeque<(i64, Uuid, u32)>,
    _permit: StreamPermit,
}

impl Export {
    async fn next_line(mut self) -> Answer<Option<(Bytes, Self)>> {
        while let Some((position, id, version)) = self.listed.pop_front() {
            if self.listed.is_empty() {
                self.listed = self.services.db.archived(self.filter, position, LISTED_AT_ONCE).await?.into();
            }
            match self.services.games.archived_record(id, version).await {
                Ok(record) => {
                    let line = Line { record: record.to_json(), id, cursor: position.to_string() };
                    let json = serde_json::to_string(&line).map_err(Problem::internal)?;
                    return Ok(Some(((json + "\n").into(), self)));
                }
                // A corrupt game has been logged, and fails alone.
                Err(problem) if problem.code == Code::Internal => {}
                Err(problem) => return Err(problem),
            }
        }
        Ok(None)
    }
}

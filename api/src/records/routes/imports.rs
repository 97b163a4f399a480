//! Bringing in games that were played elsewhere, and looking after them.

use actix_web::{
    HttpRequest, HttpResponse, patch, post,
    web::{self, Bytes, Data},
};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use stratego_engine::{Record, View, Visibility};
use utoipa::{IntoParams, ToSchema};

use super::lines_type;
use crate::{
    accounts::{Accounts, Caller, Visitor},
    games::routes::{GameId, GameReply},
    http::{
        ApiResult, Body, Code, Credential, IdempotencyKeyHeader, KeyedRequest, Problem, Query, Reply, given,
        limits::{Allowance::*, Cost},
        read_upload, spool_upload,
    },
    records::{
        RecordError, Records,
        archives::{self, ArchiveLine, Wishes},
    },
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ImportOptions {
    /// `unlisted` by default; `private` is for the importer alone.
    visibility: Option<Visibility>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ArchiveOptions {
    /// With `true`, a record takes the place of the caller's earlier import of the same setups and moves, if they differ.
    replace: Option<bool>,
}

/// A change to an import. What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ImportChange {
    /// 1 to 200 characters, or `null` for none.
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<String>)]
    title: Option<Option<String>>,
    /// `private` is for the importer alone.
    visibility: Option<Visibility>,
    /// An administrator's reason, for their log.
    #[schema(max_length = 500)]
    reason: Option<String>,
}

/// A zip, a tar or NDJSON.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only documents the body")]
struct ArchiveFile(Vec<u8>);

/// A file in any of the three formats.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only documents the body")]
struct RecordFile(Vec<u8>);

/// Import a game
///
/// The body is a record of at most 4 MiB: our JSON, Gravon XML or a UCC 2012 log, told apart by content. Every move is
/// checked, and the result is a finished, unrated game like any other. Its plies count towards a quota: 10 million
/// for an account, 2 million for a guest, and one for the whole server.
#[utoipa::path(
    operation_id = "import_game", tag = "replaying", security(("bearer" = []), ("oauth" = ["study"])),
    params(ImportOptions, IdempotencyKeyHeader),
    request_body(description = "The record.", content(
        (stratego_engine::JsonRecord = "application/json"),
        (inline(RecordFile) = "application/octet-stream", example = "<stratego><game type=\"barrage\">…</game></stratego>"),
    )),
    responses((status = 201, description = "The finished game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::general(&[Imports, Storage, ImportedPlies, GuestsImportedPlies]))),
        ("x-errors" = json!([Code::QuotaExceeded, Code::InvalidRecord])),
    ),
)]
#[post("/imports")]
pub async fn import(
    records: Data<Records>,
    caller: Caller,
    Query(options): Query<ImportOptions>,
    request: HttpRequest,
    payload: web::Payload,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    // Before the body is read, which a refusal spares.
    records.limits.spend(Imports)?;
    let file = read_upload(&request, payload.into_inner(), Record::LARGEST).await?;
    let keyed = KeyedRequest::of(&request, caller.id)?;
    reply.started(
        records.into_inner().import(caller.id, file, options.visibility.unwrap_or(Visibility::Unlisted), keyed).await?,
    )
}

/// Import an archive
///
/// The body is a zip, a tar (plain, gzip, bzip2 or xz) or NDJSON, of at most 64 MiB, 50,000 records and 1 GiB unpacked.
/// The answer has a line for each record, sent once that is stored: its `file`, its `status` (`imported`, `duplicate`,
/// `replaced` or `refused`), its `game`, and the `detail` of a refusal. A record is a duplicate if the caller has imported
/// its setups and moves before, so sending an archive again resumes it; `differs` and `detail` then say what else is not
/// the same. If the rest of an archive is refused, the last line says why and has no `file`. An account or an address
/// sends one archive at a time.
#[utoipa::path(
    operation_id = "import_archive", tag = "replaying", security(("bearer" = []), ("oauth" = ["study"])),
    params(ImportOptions, ArchiveOptions),
    request_body(description = "The archive.", content(
        (inline(ArchiveFile) = "application/octet-stream", example = "{\"setups\":…}\n{\"setups\":…}\n"),
    )),
    responses((status = 200, description = "A line for each record.", content_type = "application/x-ndjson", body = String,
        example = "{\"file\":\"final.xml\",\"status\":\"imported\",\"game\":\"6f1c0c5e-3b7a-4a55-9d58-0d8f1f6f7a21\",\"detail\":null,\"differs\":[]}\n")),
    extensions(
        ("x-cost" = json!(Cost::general(&[
            Imports, Archives, Streams, Storage, ImportedPlies, GuestsImportedPlies,
        ]))),
        ("x-errors" = json!([Code::QuotaExceeded, Code::InvalidRecord])),
    ),
)]
#[post("/imports/archive")]
pub async fn archive(
    records: Data<Records>,
    accounts: Data<Accounts>,
    caller: Caller,
    Query(options): Query<ImportOptions>,
    Query(ArchiveOptions { replace }): Query<ArchiveOptions>,
    request: HttpRequest,
    payload: web::Payload,
) -> ApiResult<HttpResponse> {
    let place = records.admit_archive()?;
    let file = spool_upload(&request, payload.into_inner(), archives::LARGEST).await?;
    let wishes = Wishes { visibility: options.visibility, replace: replace == Some(true) };
    let mut importing = records.into_inner().import_archive(caller.id, place, file, wishes).await?;
    // What is wrong from the start is refused like any request.
    let first = importing.next_lines().await?.ok_or(RecordError::EmptyArchive)?;
    let credential = Visitor::from(caller).credential(&accounts);
    let rest = stream::unfold(Some((importing, credential)), async |state| {
        let (mut importing, credential) = state?;
        let next = match credential.check().await {
            Ok(()) => importing.next_lines().await.map_err(Problem::from),
            Err(lapsed) => Err(lapsed),
        };
        match next {
            Ok(lines) => Some((lines?, Some((importing, credential)))),
            Err(problem) => Some((vec![ArchiveLine::refused(None, problem.detail)], None)),
        }
    });
    let lines = stream::iter([first]).chain(rest).map(|lines| ndjson(&lines));
    Ok(HttpResponse::Ok()
        .content_type(lines_type(&request))
        .insert_header(("x-accel-buffering", "no"))
        .streaming(lines))
}

fn ndjson(lines: &[ArchiveLine]) -> ApiResult<Bytes> {
    let lines = lines.iter().map(|line| serde_json::to_string(line).map(|json| json + "\n"));
    Ok(lines.collect::<Result<String, _>>().map_err(Problem::internal)?.into())
}

/// Rename an import, or change who may see it
///
/// For its importer, or an administrator who can see it. A game that was played here cannot be changed.
#[utoipa::path(
    operation_id = "update_import", tag = "replaying", security(("bearer" = []), ("oauth" = ["study"])),
    params(GameId), request_body = ImportChange,
    responses((status = 200, description = "The game.", body = View)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[patch("/games/{id}")]
pub async fn relabel(
    records: Data<Records>,
    caller: Caller,
    GameId(id): GameId,
    body: Body<ImportChange>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    let ImportChange { title, visibility, reason } = body.value;
    reply.game(records.relabel(id, caller, title.as_ref().map(Option::as_deref), visibility, reason.as_deref()).await?)
}

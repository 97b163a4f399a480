//! The routes of chat: the same four for a game and for a tournament's board.

use actix_web::{
    HttpResponse, delete, get, post, put,
    web::{Data, Json},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Chat, ChatLine, Place};
use crate::{
    accounts::Caller,
    games::routes::GameId,
    http::{
        ApiResult, Body, Code, NoBody, Page, Paging, Query, extractor,
        limits::{Allowance::*, Cost},
        openapi::{Examples, sample_user},
    },
    tournaments::routes::{BoardNumber, RoundNumber, TournamentId},
};

pub fn register(config: &mut ServiceConfig) {
    config.service(say_in_game).service(read_game).service(mute_game).service(unmute_game);
    config.service(say_at_board).service(read_board).service(mute_board).service(unmute_board);
}

pub fn sample_line() -> Value {
    json!({"id": 41, "at": "2026-01-05T10:00:00Z", "author": sample_user(), "text": "Good luck!"})
}

pub fn add_examples(examples: &mut Examples) {
    examples.add("NewChatLine", json!({"text": "Good luck!"}));
    examples.add("ChatPage", json!({"items": [sample_line()], "next": "41", "muted": false}));
}

/// Something to say.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewChatLine {
    /// One line of plain text.
    #[schema(min_length = 1, max_length = 300)]
    text: String,
}

/// A page of a chat, oldest first.
#[derive(Serialize, ToSchema)]
struct ChatPage {
    /// This page's items.
    items: Vec<ChatLine>,
    /// The `cursor` of the next page; `null` on the last. A line's `id` is a cursor too.
    next: Option<String>,
    /// Whether the caller has muted this chat.
    muted: bool,
}

impl From<(Page<ChatLine>, bool)> for ChatPage {
    fn from((Page { items, next }, muted): (Page<ChatLine>, bool)) -> Self {
        Self { items, next, muted }
    }
}

struct AtBoard(Place);

extractor!(AtBoard, async |request| {
    let (TournamentId(tournament), RoundNumber(round)) =
        (TournamentId::extract(&request).await?, RoundNumber::of(&request));
    Ok(Self(Place::Board { tournament, round, board: BoardNumber::of(&request).0 }))
});

/// Write in a game's chat
///
/// For its two players alone, so that no spectator can coach. A guest cannot write, and a block silences the chat.
/// The line reaches sockets that follow `me` as a `notice`.
#[utoipa::path(
    operation_id = "write_game_chat", tag = "chat", security(("bearer" = []), ("oauth" = ["chat"])),
    params(GameId), request_body = NewChatLine,
    responses((status = 201, description = "The line.", body = ChatLine)),
    extensions(
        ("x-cost" = json!(Cost::general(&[ChatLines, ChatLinesInOnePlace, Storage]))),
        ("x-errors" = json!([Code::NotAPlayer, Code::Forbidden, Code::QuotaExceeded, Code::WrongStatus])),
    ),
)]
#[post("/games/{id}/chat")]
async fn say_in_game(
    chat: Data<Chat>,
    caller: Caller,
    GameId(id): GameId,
    body: Body<NewChatLine>,
) -> ApiResult<HttpResponse> {
    Ok(HttpResponse::Created().json(chat.say(Place::Game(id), caller.id, &body.value.text).await?))
}

/// Read a game's chat
///
/// For its two players alone, so that no spectator can coach. Lines are kept for 90 days.
#[utoipa::path(
    operation_id = "read_game_chat", tag = "chat", security(("bearer" = []), ("oauth" = ["chat"])),
    params(GameId, Paging),
    responses((status = 200, description = "A page of lines.", body = ChatPage)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::NotAPlayer])),
    ),
)]
#[get("/games/{id}/chat")]
async fn read_game(
    chat: Data<Chat>,
    caller: Caller,
    GameId(id): GameId,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<ChatPage>> {
    Ok(Json(chat.read(Place::Game(id), caller.id, paging.parse()?).await?.into()))
}

/// Mute a game's chat
///
/// The caller is shown no later line of others there. Nobody is told.
#[utoipa::path(
    operation_id = "mute_game_chat", tag = "chat", security(("bearer" = []), ("oauth" = ["chat"])),
    params(GameId),
    responses((status = 204, description = "It is muted.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::NotAPlayer])),
    ),
)]
#[put("/games/{id}/chat/mute")]
async fn mute_game(chat: Data<Chat>, caller: Caller, GameId(id): GameId, _: NoBody) -> ApiResult<HttpResponse> {
    chat.mute(Place::Game(id), caller.id).await.map(|()| HttpResponse::NoContent().finish())
}

/// Unmute a game's chat
///
/// The lines that were written meanwhile are shown too.
#[utoipa::path(
    operation_id = "unmute_game_chat", tag = "chat", security(("bearer" = []), ("oauth" = ["chat"])),
    params(GameId),
    responses((status = 204, description = "It is not muted.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::NotAPlayer])),
    ),
)]
#[delete("/games/{id}/chat/mute")]
async fn unmute_game(chat: Data<Chat>, caller: Caller, GameId(id): GameId) -> ApiResult<HttpResponse> {
    chat.unmute(Place::Game(id), caller.id).await.map(|()| HttpResponse::NoContent().finish())
}

/// Write in a board's chat
///
/// For the board's players and the arbiters, as to agree on a time. A guest cannot write, and a block silences the chat.
/// The line reaches sockets that follow `me` as a `notice`.
#[utoipa::path(
    operation_id = "write_board_chat", tag = "chat", security(("bearer" = []), ("oauth" = ["chat"])),
    params(TournamentId, RoundNumber, BoardNumber), request_body = NewChatLine,
    responses((status = 201, description = "The line.", body = ChatLine)),
    extensions(
        ("x-cost" = json!(Cost::general(&[ChatLines, ChatLinesInOnePlace, Storage]))),
        ("x-errors" = json!([Code::Forbidden, Code::QuotaExceeded, Code::WrongStatus])),
    ),
)]
#[post("/tournaments/{id}/rounds/{n}/boards/{board}/chat")]
async fn say_at_board(
    chat: Data<Chat>,
    caller: Caller,
    AtBoard(place): AtBoard,
    body: Body<NewChatLine>,
) -> ApiResult<HttpResponse> {
    Ok(HttpResponse::Created().json(chat.say(place, caller.id, &body.value.text).await?))
}

/// Read a board's chat
///
/// For the board's players and the arbiters, as to agree on a time. Lines are kept for 90 days.
#[utoipa::path(
    operation_id = "read_board_chat", tag = "chat", security(("bearer" = []), ("oauth" = ["chat"])),
    params(TournamentId, RoundNumber, BoardNumber, Paging),
    responses((status = 200, description = "A page of lines.", body = ChatPage)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[get("/tournaments/{id}/rounds/{n}/boards/{board}/chat")]
async fn read_board(
    chat: Data<Chat>,
    caller: Caller,
    AtBoard(place): AtBoard,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<ChatPage>> {
    Ok(Json(chat.read(place, caller.id, paging.parse()?).await?.into()))
}

/// Mute a board's chat
///
/// The caller is shown no later line of others there. Nobody is told.
#[utoipa::path(
    operation_id = "mute_board_chat", tag = "chat", security(("bearer" = []), ("oauth" = ["chat"])),
    params(TournamentId, RoundNumber, BoardNumber),
    responses((status = 204, description = "It is muted.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[Storage]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[put("/tournaments/{id}/rounds/{n}/boards/{board}/chat/mute")]
async fn mute_board(chat: Data<Chat>, caller: Caller, AtBoard(place): AtBoard, _: NoBody) -> ApiResult<HttpResponse> {
    chat.mute(place, caller.id).await.map(|()| HttpResponse::NoContent().finish())
}

/// Unmute a board's chat
///
/// The lines that were written meanwhile are shown too.
#[utoipa::path(
    operation_id = "unmute_board_chat", tag = "chat", security(("bearer" = []), ("oauth" = ["chat"])),
    params(TournamentId, RoundNumber, BoardNumber),
    responses((status = 204, description = "It is not muted.")),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden])),
    ),
)]
#[delete("/tournaments/{id}/rounds/{n}/boards/{board}/chat/mute")]
async fn unmute_board(chat: Data<Chat>, caller: Caller, AtBoard(place): AtBoard) -> ApiResult<HttpResponse> {
    chat.unmute(place, caller.id).await.map(|()| HttpResponse::NoContent().finish())
}

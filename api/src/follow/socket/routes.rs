//! The route that becomes a socket, and its messages in the OpenAPI document.

use actix_web::{
    HttpRequest, HttpResponse, get,
    web::{Data, Payload},
};
use serde_json::json;
use utoipa::OpenApi;

use super::{Sockets, messages::*, requests::*, session::Session};
use crate::{
    accounts::Visitor,
    chat::routes::sample_line,
    http::{
        ApiResult, Code,
        limits::{Allowance::*, Cost},
        openapi::{Examples, SAMPLE_ID, schema_for},
        websocket,
    },
    platform::lanes::Lane,
};

/// The schemas that `SocketRequest` and `SocketMessage` are made of.
#[derive(OpenApi)]
#[openapi(components(schemas(
    AuthRequest,
    FollowRequest,
    MoveRequest,
    PingRequest,
    OkMessage,
    ProblemMessage,
    GameMessage,
    ChangeMessage,
    SummaryMessage,
    NoticeMessage,
    LobbyMessage,
    TournamentMessage,
    AnalysisMessage,
    UnfollowedMessage,
)))]
pub struct Schemas;

pub fn add_examples(examples: &mut Examples) {
    let (game, problem) = (SAMPLE_ID, Code::NotYourTurn.problem());
    let piece = json!({"square": "e6", "side": "blue", "rank": null, "moved": true, "revealed": false});
    let rescue = json!({"rank": "miner", "square": "b2"});
    let requests = [
        json!({"type": "move", "id": 3, "game": game, "from": "e7", "to": "e6", "after_ply": 1}),
        json!({"type": "move", "id": 4, "game": game, "from": "e9", "to": "e10", "rescue": rescue}),
        json!({"type": "ping", "id": 6}),
        json!({"type": "auth", "id": 1, "token": "eyJ0…"}),
        json!({"type": "follow", "id": 2, "topic": "game", "game": game}),
        json!({"type": "follow", "id": 2, "topic": "tournament", "tournament": game}),
        json!({"type": "unfollow", "id": 5, "topic": "game", "game": game}),
        json!({"type": "unfollow", "id": 5, "topic": "tournament", "tournament": game}),
    ];
    let messages = [
        json!({"type": "ok", "id": 3, "version": 8}),
        json!({"type": "problem", "id": 3, "status": 409, "code": problem.code, "detail": problem.detail, "field": null, "rule": null, "limit": null, "suspension": null, "retry_after_s": null}),
        json!({"type": "change", "game": game, "set": {"version": 8, "ply": 2, "turn": "red"}, "squares": {"e6": piece, "e7": null}}),
        json!({"type": "notice", "kind": "round_started", "game": null, "tournament": game, "round": 2, "board": null, "line": null}),
        json!({"type": "notice", "kind": "chat", "game": game, "tournament": null, "round": null, "board": null, "line": sample_line()}),
        json!({"type": "notice", "kind": "chat", "game": null, "tournament": game, "round": 2, "board": 1, "line": sample_line()}),
        json!({"type": "analysis", "game": game, "analysed": 40, "done": false}),
        json!({"type": "unfollowed", "topic": "game", "game": game, "tournament": null, "code": "not_found", "detail": "There is no such game."}),
    ];
    for (union, suffix, all) in [("SocketRequest", "Request", &requests[..]), ("SocketMessage", "Message", &messages)] {
        for example in all {
            examples.add(union, example);
            examples.add(&schema_for(example["type"].as_str().unwrap_or_default(), suffix), example);
        }
    }
}

/// Open a socket
///
/// A WebSocket for all that a client follows, and for its moves. Each frame is JSON: the client sends a `SocketRequest`,
/// and the server a `SocketMessage`. Each request gets one `ok` or `problem` with its `id`. The socket closes with 4401
/// when its token expires or is revoked, and with 1012 when the server stops.
#[utoipa::path(
    operation_id = "open_socket", tag = "following", security((), ("bearer" = []), ("oauth" = ["read"])),
    responses((status = 101, description = "The connection is now a WebSocket.")),
    extensions(
        ("x-cost" = json!(Cost::play(&[Requests, Moves, Streams, Follows, Storage]))),
        ("x-errors" = json!([Code::MalformedRequest, Code::QuotaExceeded])),
        ("x-websocket" = json!({
            "request": {"$ref": "#/components/schemas/SocketRequest"},
            "message": {"$ref": "#/components/schemas/SocketMessage"},
        })),
    ),
)]
#[get("/socket")]
pub async fn open(
    sockets: Data<Sockets>,
    visitor: Visitor,
    request: HttpRequest,
    payload: Payload,
) -> ApiResult<HttpResponse> {
    let (response, incoming, outgoing) = websocket::accept(&request, payload)?;
    let session = Session::new(sockets.into_inner(), visitor, outgoing)?;
    actix_web::rt::spawn(Lane::General.during(session.run(incoming)));
    Ok(response)
}

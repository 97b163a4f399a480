//! A finished game, frame by frame.

use actix_web::{HttpRequest, HttpResponse, get, web::Json};
use serde::Deserialize;
use stratego_engine::{Frame, Perspective};
use utoipa::IntoParams;

use super::http::{GameId, Paging, Query, Reply, Services, Visitor, cut, page, path_text};
use crate::error::{Answer, Code};

page! {
    /// A page of frames, oldest first.
    FrameList of Frame
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Eyes {
    /// `all` by default; the others show just what that viewer saw at the time.
    perspective: Option<Perspective>,
}

/// Get a frame
///
/// The game after some number of plies. It must be finished, and not aborted.
#[utoipa::path(
    operation_id = "get_frame", tag = "replaying", security((), ("bearer" = [])),
    params(GameId, ("ply" = u16, Path, description = "The number of plies played; 0 is the start.", example = 0), Eyes),
    responses((status = 200, description = "The frame.", body = Frame)),
    extensions(("x-errors" = json!([Code::WrongStatus]))),
)]
#[get("/games/{id}/replay/{ply}")]
pub async fn frame(
    services: Services,
    visitor: Visitor,
    GameId(id): GameId,
    request: HttpRequest,
    Query(eyes): Query<Eyes>,
    reply: Reply,
) -> Answer<HttpResponse> {
    let (snapshot, log) = services.games.played_out(id, visitor.id).await?;
    let (replay, perspective) = (snapshot.game().replay(&log)?, eyes.perspective.unwrap_or_default());
    let frame = path_text(&request, "ply").parse().ok().and_then(|ply| replay.frame(ply, perspective));
    let frame = frame.ok_or_else(|| {
        Code::NotFound.because(format_args!("This game's frames are 0 to {}.", snapshot.header().ply))
    })?;
    reply.either(HttpResponse::Ok(), &frame, &frame.diagram(&snapshot.header().settings.rules, perspective))
}

/// List the frames
///
/// From the start to the end of a game that is finished, and not aborted.
#[utoipa::path(
    operation_id = "list_frames", tag = "replaying", security((), ("bearer" = [])), params(GameId, Eyes, Paging),
    responses((status = 200, description = "A page of frames.", body = FrameList)),
    extensions(("x-errors" = json!([Code::WrongStatus]))),
)]
#[get("/games/{id}/replay")]
pub async fn frames(
    services: Services,
    visitor: Visitor,
    GameId(id): GameId,
    Query(eyes): Query<Eyes>,
    Query(paging): Query<Paging>,
) -> Answer<Json<FrameList>> {
    let first = paging.cursor()?.unwrap_or(0);
    let (snapshot, log) = services.games.played_out(id, visitor.id).await?;
    let rest = snapshot.game().replay(&log)?.frames(first, eyes.perspective.unwrap_or_default());
    let (items, next) = cut(rest.take(paging.limit.to_fetch() as usize).collect(), paging.limit, |last| last.ply + 1);
    Ok(Json(FrameList { items, next }))
}

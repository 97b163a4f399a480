//! A finished game, frame by frame.

use actix_web::{HttpRequest, HttpResponse, get, http::header, web::Data};
use serde::Deserialize;
use stratego_engine::{Frame, Perspective};
use utoipa::IntoParams;

use crate::{
    accounts::Visitor,
    games::routes::GameId,
    http::{ApiResult, Code, Paging, Query, Reply, WrittenJson, keepable, limits::Cost, page, path_text},
    study::Study,
};

page! {
    /// A page of frames, oldest first.
    FrameList of Frame
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FrameOptions {
    /// `all` by default; the others show just what that viewer saw at the time. Of a sealed game, all but its
    /// players get `spectator` and no other.
    perspective: Option<Perspective>,
}

/// Get a frame
///
/// The game after some number of plies. It must be finished, and not aborted.
#[utoipa::path(
    operation_id = "get_frame", tag = "replaying", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(GameId, ("ply" = u16, Path, description = "The number of plies played; 0 is the start.", example = 0), FrameOptions),
    responses((status = 200, description = "The frame.", body = Frame), (status = 304)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[get("/games/{id}/replay/{ply}")]
pub async fn frame(
    study: Data<Study>,
    visitor: Visitor,
    GameId(id): GameId,
    request: HttpRequest,
    Query(options): Query<FrameOptions>,
    reply: Reply,
) -> ApiResult<HttpResponse> {
    let ply = path_text(&request, "ply").parse().ok();
    let (frame, rules, perspective) = study.frame(id, visitor, ply, options.perspective).await?;
    let mut response = HttpResponse::Ok();
    response.insert_header((header::VARY, "accept"));
    reply.either(response, &frame, &frame.diagram(&rules, perspective)).map(keepable)
}

/// List the frames
///
/// From the start to the end of a game that is finished, and not aborted.
#[utoipa::path(
    operation_id = "list_frames", tag = "replaying", security((), ("bearer" = []), ("oauth" = ["read"])),
    params(GameId, FrameOptions, Paging),
    responses((status = 200, description = "A page of frames.", body = FrameList), (status = 304)),
    extensions(
        ("x-cost" = json!(Cost::general(&[]))),
        ("x-errors" = json!([Code::Forbidden, Code::WrongStatus])),
    ),
)]
#[get("/games/{id}/replay")]
pub async fn frames(
    study: Data<Study>,
    visitor: Visitor,
    GameId(id): GameId,
    Query(options): Query<FrameOptions>,
    Query(paging): Query<Paging>,
) -> ApiResult<HttpResponse> {
    let write = |page| WrittenJson::of(&FrameList::from(page));
    study.frames(id, visitor, options.perspective, paging.parse()?, write).await?.answer().map(keepable)
}

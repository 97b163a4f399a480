//! What the routes about games share, also those of other features.

use actix_web::{HttpResponse, http::header};
use serde::Deserialize;
use stratego_engine::View;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::{
    accounts::Caller,
    games::{Started, view_json::ViewJson},
    http::{ApiResult, Code, NoBody, Reply, extractor, path_id},
};

/// The `{id}` of a route under `/games`.
#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub struct GameId(
    /// The game's id.
    pub Uuid,
);

extractor!(GameId, async |request| {
    let malformed = || Code::NotFound.because("There is no such game: a game's id is a UUID.");
    path_id(&request).map(Self).ok_or_else(malformed)
});

/// Who does something to which game, on a route that takes no body.
pub type Act = (Caller, GameId, NoBody);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ByPlayer {
    /// Only games in which the account of this name has a seat.
    #[param(example = "ada")]
    pub player: Option<String>,
}

/// Answering with a game.
pub trait GameReply {
    fn game(self, view: View) -> ApiResult<HttpResponse>;

    /// 201 with `Location` if the request created the game.
    fn started(self, started: Started) -> ApiResult<HttpResponse>;
}

impl GameReply for Reply {
    fn game(self, view: View) -> ApiResult<HttpResponse> {
        self.either(HttpResponse::Ok(), &ViewJson::from(&view), &view)
    }

    fn started(self, Started { view, created }: Started) -> ApiResult<HttpResponse> {
        if !created {
            return self.game(view);
        }
        let mut response = HttpResponse::Created();
        response.insert_header((header::LOCATION, format!("/api/v1/games/{}", view.summary.id)));
        self.either(response, &ViewJson::from(&view), &view)
    }
}

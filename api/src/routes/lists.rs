//! Lists of games.

use actix_web::{get, web::Json};
use serde::Deserialize;
use stratego_engine::{Ruleset, Status, Summary};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::http::{Caller, Paging, Query, Services, Visitor, cut, page};
use crate::{
    db::{Filter, Listed},
    error::Answer,
};

page! {
    /// A page of games, newest first.
    GameList of Summary
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Kind {
    /// Only games with this status.
    status: Option<Status>,
    /// Only games of this ruleset.
    ruleset: Option<Ruleset>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ByPlayer {
    /// Only games in which the account of this name has a seat.
    #[param(example = "ada")]
    player: Option<String>,
}

impl ByPlayer {
    /// A name that nobody has gives an id that matches no seat.
    pub async fn account(&self, services: &Services) -> Answer<Option<Uuid>> {
        let Some(name) = &self.player else { return Ok(None) };
        Ok(Some(services.accounts.named(name).await?.map_or(Uuid::nil(), |account| account.id)))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ByTurn {
    /// `mine`: only games in which the caller is to move.
    #[param(inline, example = "mine")]
    turn: Option<Turn>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Turn {
    Mine,
}

/// List public games
///
/// `status=waiting` is the lobby.
#[utoipa::path(
    operation_id = "list_games", tag = "starting", security((), ("bearer" = [])), params(Kind, ByPlayer, Paging),
    responses((status = 200, description = "A page of games.", body = GameList)),
)]
#[get("/games")]
pub async fn public(
    services: Services,
    visitor: Visitor,
    Query(kind): Query<Kind>,
    Query(by): Query<ByPlayer>,
    Query(paging): Query<Paging>,
) -> Answer<Json<GameList>> {
    let whose = by.account(&services).await?.map_or(Listed::Public, Listed::PlayedBy);
    list(&services, visitor.id, whose, kind, paging).await
}

/// List my games
///
/// The caller's games, invitations and imports, whatever their visibility.
#[utoipa::path(
    operation_id = "list_my_games", tag = "starting", security(("bearer" = [])), params(Kind, ByTurn, Paging),
    responses((status = 200, description = "A page of games.", body = GameList)),
)]
#[get("/me/games")]
pub async fn mine(
    services: Services,
    caller: Caller,
    Query(kind): Query<Kind>,
    Query(by): Query<ByTurn>,
    Query(paging): Query<Paging>,
) -> Answer<Json<GameList>> {
    let whose = by.turn.map_or(Listed::Own(caller.id), |Turn::Mine| Listed::ToMove(caller.id));
    list(&services, Some(caller.id), whose, kind, paging).await
}

async fn list(
    services: &Services,
    caller: Option<Uuid>,
    whose: Listed,
    kind: Kind,
    paging: Paging,
) -> Answer<Json<GameList>> {
    let filter = Filter {
        whose,
        status: kind.status,
        ruleset: kind.ruleset,
        before: paging.cursor()?,
        limit: paging.limit.to_fetch(),
    };
    let (found, next) = cut(services.db.list_games(&filter).await?, paging.limit, |&(number, _)| number);
    let ids: Vec<Uuid> = found.into_iter().map(|(_, id)| id).collect();
    let mut items = services.games.summaries(&ids, caller).await?;
    // A game can move on between being found and being read.
    items.retain(|game| {
        kind.status.is_none_or(|status| status == game.status)
            && (!matches!(whose, Listed::ToMove(_)) || game.turn == game.you)
    });
    Ok(Json(GameList { items, next }))
}

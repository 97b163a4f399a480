//! Placing pieces, and declaring ready.

use actix_web::{HttpRequest, HttpResponse, delete, post, put};
use serde::Deserialize;
use stratego_engine::{Command, Rank, Setup, Side, Square, View};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::http::{Body, Caller, GameId, NoBody, Reply, Services, label, path_text};
use crate::{
    db::SavedSetup,
    error::{Answer, Code, Problem},
    games::{Intent, Snapshot},
};

/// A change to the whole draft. At most one of `pieces`, `rows` and `saved` replaces it; with none it is kept.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SetupChange {
    /// The draft by squares; it may be partial.
    pieces: Option<Setup>,
    /// The draft as four rows of ten symbols (`M 9 8 7 6 5 4 3 2 S B F`, `.` for empty, spaces ignored): front row
    /// first, left to right as the player sits.
    rows: Option<Vec<String>>,
    /// The name of one of the caller's saved setups.
    saved: Option<String>,
    /// Places the rest of the army sensibly, differently each time.
    fill: Option<bool>,
    /// Also declares ready. If that is refused, the draft stays as it was.
    ready: Option<bool>,
}

/// One piece.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// Its rank, or its animal's name.
    rank: Rank,
}

#[derive(IntoParams)]
#[into_params(names("square"), parameter_in = Path)]
struct SquareInPath(
    /// A square in the caller's four rows.
    #[param(value_type = String, example = "a1")]
    Square,
);

impl SetupChange {
    fn intent(&self, saved: Option<&SavedSetup>, snapshot: &Snapshot, side: Side) -> Answer<Intent> {
        let (header, rules) = (snapshot.header(), &snapshot.header().settings.rules);
        let (fill, ready) = (self.fill == Some(true), self.ready == Some(true));
        let given = match (&self.pieces, &self.rows, saved) {
            (Some(pieces), ..) => Ok(Some(pieces.clone())),
            (_, Some(rows), _) => Setup::from_rows(rows, side, Some(rules.army)).map(Some),
            (.., Some(saved)) => Ok(Some(saved.for_side(side)?)),
            _ => Ok(None),
        };
        // A request that could have led to the setup that stands is a repeat, which the engine answers.
        let stands = |given: &Setup| snapshot.game().is_ready_with(side, given, fill);
        if ready && header.ready[side] && given.as_ref().is_ok_and(|given| given.as_ref().is_none_or(stands)) {
            return Ok(Command::Ready(side, Box::default()).into());
        }
        header.check_setting_up(side)?;
        let mut draft = given?.or(snapshot.draft(side)?).unwrap_or_default();
        if fill || !ready {
            draft.check_draft(rules, side)?;
        }
        if fill {
            draft = draft.filled(rules, side, &mut rand::rng());
        }
        Ok(if ready { Command::Ready(side, Box::new(draft)).into() } else { Intent::Draft(side, Box::new(draft)) })
    }

    async fn saved_setup(&self, services: &Services, caller: Uuid) -> Answer<Option<SavedSetup>> {
        if [self.pieces.is_some(), self.rows.is_some(), self.saved.is_some()].into_iter().filter(|&given| given).count()
            > 1
        {
            return Err(Problem::invalid("Give at most one of `pieces`, `rows` and `saved`."));
        }
        let Some(name) = &self.saved else { return Ok(None) };
        let saved = services.db.saved_setup(caller, label("saved", name)?).await?;
        saved.map(Some).ok_or_else(|| Problem::invalid(format_args!("`saved`: you have no setup named {name:?}.")))
    }

    async fn apply(&self, services: &Services, id: Uuid, caller: Uuid, reply: Reply) -> Answer<HttpResponse> {
        let saved = self.saved_setup(services, caller).await?;
        let intend = |snapshot: &Snapshot| self.intent(saved.as_ref(), snapshot, snapshot.seat(caller)?);
        reply.game(services, &services.games.change(id, caller, intend).await?, caller).await
    }
}

/// Set up
///
/// Replaces or fills the draft, and may declare ready. Drafts are stored, but are no events and leave `version` alone.
#[utoipa::path(
    operation_id = "set_up", tag = "setting up", security(("bearer" = [])), params(GameId), request_body = SetupChange,
    responses((status = 200, description = "The game, with the caller's pieces.", body = View)),
    extensions(("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::AlreadyReady, Code::InvalidSetup]))),
)]
#[put("/games/{id}/setup")]
pub async fn replace(
    services: Services,
    caller: Caller,
    GameId(id): GameId,
    body: Body<SetupChange>,
    reply: Reply,
) -> Answer<HttpResponse> {
    body.value.apply(&services, id, caller.id, reply).await
}

/// Declare ready
///
/// Needs the whole army and a possible first move. Play starts when both are ready.
#[utoipa::path(
    tag = "setting up", security(("bearer" = [])), params(GameId),
    responses((status = 200, description = "The game.", body = View)),
    extensions(("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::InvalidSetup]))),
)]
#[post("/games/{id}/ready")]
pub async fn declare_ready(
    services: Services,
    caller: Caller,
    GameId(id): GameId,
    _: NoBody,
    reply: Reply,
) -> Answer<HttpResponse> {
    SetupChange { ready: Some(true), ..SetupChange::default() }.apply(&services, id, caller.id, reply).await
}

/// Place a piece
///
/// It replaces whatever stands there. Placements sent at the same time all take effect.
#[utoipa::path(
    operation_id = "place_piece", tag = "setting up", security(("bearer" = [])), params(GameId, SquareInPath), request_body = Placement,
    responses((status = 200, description = "The game, with the caller's draft.", body = View)),
    extensions(("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::AlreadyReady, Code::InvalidSetup]))),
)]
#[put("/games/{id}/setup/{square}")]
pub async fn place(
    services: Services,
    caller: Caller,
    GameId(id): GameId,
    request: HttpRequest,
    body: Body<Placement>,
    reply: Reply,
) -> Answer<HttpResponse> {
    let snapshot = set_square(&services, id, caller.id, &request, Some(body.value.rank)).await?;
    reply.game(&services, &snapshot, caller.id).await
}

/// Remove a piece
///
/// A square that is already empty stays so.
#[utoipa::path(
    operation_id = "remove_piece", tag = "setting up", security(("bearer" = [])), params(GameId, SquareInPath),
    responses((status = 200, description = "The game, with the caller's draft.", body = View)),
    extensions(("x-errors" = json!([Code::NotAPlayer, Code::WrongStatus, Code::AlreadyReady]))),
)]
#[delete("/games/{id}/setup/{square}")]
pub async fn remove(
    services: Services,
    caller: Caller,
    GameId(id): GameId,
    request: HttpRequest,
    reply: Reply,
) -> Answer<HttpResponse> {
    reply.game(&services, &set_square(&services, id, caller.id, &request, None).await?, caller.id).await
}

async fn set_square(
    services: &Services,
    id: Uuid,
    caller: Uuid,
    request: &HttpRequest,
    rank: Option<Rank>,
) -> Answer<Snapshot> {
    let square = path_text(request, "square").parse().map(SquareInPath);
    let SquareInPath(square) = square.map_err(|error| Problem::invalid(format_args!("{error}.")))?;
    let intend = |snapshot: &Snapshot| {
        let side = snapshot.seat(caller)?;
        snapshot.header().check_setting_up(side)?;
        let mut draft = snapshot.draft(side)?.unwrap_or_default();
        draft.set(square, rank);
        draft.check_draft(&snapshot.header().settings.rules, side)?;
        Ok(Intent::Draft(side, Box::new(draft)))
    };
    services.games.change(id, caller, intend).await
}

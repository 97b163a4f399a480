//! What happens around each route by which a player acts in a game.

use actix_web::{
    Error,
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    middleware::Next,
};

use crate::{
    games::Games,
    http::{Problem, await_body, path_id, shared},
    platform::{
        ServerError, deadline,
        lanes::{Lane, Ticket},
    },
};

/// Times a player's request, from before the token is checked, so that the clock gets back what a delay or failure
/// costs. Waits that the client causes are not timed: for its body, and behind its own requests.
pub async fn spare_the_clock(mut request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let Some(seat @ (id, account)) = path_id(request.request()).zip(Ticket::current().payer.account) else {
        return next.call(request).await;
    };
    let games = shared::<Games>(request.request())?.clone();
    let queueing = async {
        await_body(&mut request).await?;
        Ok::<_, Problem>(deadline::bounded(async { Ok::<_, ServerError>(games.seats.lock(seat).await) }).await?)
    };
    let _turn = match queueing.await {
        Ok(turn) => turn,
        Err(problem) => return Ok(request.error_response(problem)),
    };
    let mut waiting = games.delays.begin(&games.db, seat);
    let response = match games.choose_lane(id, Some(account)).await {
        Ok(()) => next.call(request).await?,
        Err(error) => request.error_response(Problem::from(error)),
    };
    waiting.has_failed = Some(response.status().is_server_error() && Lane::current() == Lane::Play);
    Ok(response)
}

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
    platform::lanes::Ticket,
};

/// Makes the request its seat's turn, once its body is here: that wait is the client's own.
pub async fn spare_the_clock(mut request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let Some((id, account)) = path_id(request.request()).zip(Ticket::current().payer.account) else {
        return next.call(request).await;
    };
    let games = shared::<Games>(request.request())?.clone();
    let queueing = async {
        await_body(&mut request).await?;
        Ok::<_, Problem>(games.take_turn(id, account).await?)
    };
    let turn = match queueing.await {
        Ok(turn) => turn,
        Err(problem) => return Ok(request.error_response(problem)),
    };
    let response = match games.choose_lane(id, Some(account)).await {
        Ok(()) => next.call(request).await?,
        Err(error) => request.error_response(Problem::from(error)),
    };
    turn.end(response.status().is_server_error());
    Ok(response)
}

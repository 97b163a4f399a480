//! Gives each request its ticket (its route's lane, and who pays), and makes the request wait for its turn.

use std::{
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::{Duration, Instant},
};

use actix_web::{
    Error, HttpRequest,
    body::{BodySize, BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    middleware::Next,
    web::Bytes,
};
use tokio::time::timeout;
use uuid::Uuid;

use super::{
    ApiResult, Problem,
    limits::{Allowance, Cost, LimitError, Limits},
    openapi::{Document, Operation},
    shared,
};
use crate::platform::lanes::{self, Lane, Payer, Ticket};

const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// Tells whose a request's token is, by its signature alone. Whether it is in force is for the route to find out.
pub struct Signatures(pub Arc<ReadSignature>);
type ReadSignature = dyn Fn(&HttpRequest) -> Option<Uuid> + Send + Sync;

pub(super) async fn admit(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let ticket = ticket_for(request.request())?;
    let answering = async move {
        if timeout(LONGEST_WAIT, lanes::wait_to_start()).await.is_err() {
            let refusal = LimitError::Rate { of: "requests at once", wait: Duration::from_secs(1) };
            return Ok(request.error_response(Problem::from(refusal)));
        }
        let response = lanes::timed(next.call(request)).await?;
        if response.response().body().size() != BodySize::Stream {
            return Ok(response);
        }
        Ok(response.map_body(|_, body| TicketedBody { body, ticket: Ticket::current() }.boxed()))
    };
    ticket.during(answering).await
}

fn ticket_for(request: &HttpRequest) -> ApiResult<Ticket> {
    let operation = shared::<Document>(request)?.operation(request.method(), request.match_info().as_str());
    let account = shared::<Signatures>(request)?.0(request);
    let payer = Payer { account, address: shared::<Limits>(request)?.address_of(request) };
    Ok(match operation {
        Some(Operation { cost, .. }) => {
            let lane = if account.is_some() { cost.lane } else { Lane::General };
            Ticket::for_request(lane, payer, cost.declared())
        }
        None => {
            let cost = Cost::general(&[Allowance::AnonymousRequests, Allowance::Transfers]);
            Ticket::for_request(Lane::General, payer, cost.declared())
        }
    })
}

/// A stream is produced after its request has been answered, and under the same ticket.
struct TicketedBody {
    body: BoxBody,
    ticket: Ticket,
}

impl MessageBody for TicketedBody {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Result<Bytes, Self::Error>>> {
        self.ticket.during_step(|| {
            let (began, polled) = (Instant::now(), Pin::new(&mut self.body).poll_next(context));
            lanes::charge(began.elapsed());
            polled
        })
    }
}

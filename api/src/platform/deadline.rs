//! A request's waits share one deadline. With only a time-out each, they would add up behind a slow database.

use std::{cell::Cell, time::Duration};

use futures_util::FutureExt;
use tokio::time::{Instant, timeout_at};

use super::ServerError;

/// Leaves room to send the 503 within five seconds.
const ALLOWANCE: Duration = Duration::from_millis(4500);

tokio::task_local! {
    static DEADLINE: Cell<Instant>;
}

/// Runs a request up to its answer's head. A streamed body comes later, and has no deadline.
pub fn during<Work: Future>(work: Work) -> impl Future<Output = Work::Output> {
    DEADLINE.scope(Cell::new(Instant::now() + ALLOWANCE), work)
}

/// Starts the allowance again after a wait that the client has caused or asked for.
pub fn renew() {
    DEADLINE.try_with(|deadline| deadline.set(Instant::now() + ALLOWANCE)).ok();
}

/// `None` if `work` outlasts `longest`, or the deadline of the request that it is part of.
///
/// An `async fn` would hold `work` twice, and every move would have to copy that.
pub fn within<T>(longest: Duration, work: impl Future<Output = T>) -> impl Future<Output = Option<T>> {
    let own = Instant::now() + longest;
    timeout_at(DEADLINE.try_with(|deadline| deadline.get().min(own)).unwrap_or(own), work).map(Result::ok)
}

/// Bounds `work` with all its waits and retries, also outside a request.
pub fn bounded<T, E: From<ServerError>>(
    work: impl Future<Output = Result<T, E>>,
) -> impl Future<Output = Result<T, E>> {
    let late = || Err(ServerError::Unavailable("the deadline passed".into()).into());
    within(ALLOWANCE, work).map(move |outcome| outcome.unwrap_or_else(late))
}

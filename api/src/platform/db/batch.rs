//! Lets concurrent requests share one statement, and with it one commit.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::sync::{mpsc, oneshot};

use super::with_timeout;
use crate::platform::{ServerError, ServerResult, catch_panic, lanes::Lane};

const LARGEST_BATCH: usize = 128;
/// Further requests wait for room.
const LONGEST_QUEUE: usize = 4096;

type Queued<Request, Response> = (Request, oneshot::Sender<ServerResult<Response>>);

/// Runs one batch at a time in each lane, made of whatever arrived during the one before. No timer: a lone request goes
/// at once.
pub struct Batcher<Request, Response> {
    /// In the order of [`Lane::BOTH`].
    queues: [mpsc::Sender<Queued<Request, Response>>; 2],
}

impl<Request: Send + Sync + 'static, Response: Send + 'static> Batcher<Request, Response> {
    /// `work` answers its requests in their order. If it fails with an internal error, it must have changed nothing.
    pub fn spawn<State: Send + Sync + 'static, Work>(state: State, work: Work) -> Self
    where
        Work: for<'a> Fn(&'a State, &'a [Request]) -> BoxFuture<'a, ServerResult<Vec<Response>>>,
        Work: Send + Sync + 'static,
    {
        let worker = Arc::new((state, work));
        let queues = Lane::BOTH.map(|lane| {
            let (queue, waiting) = mpsc::channel(LONGEST_QUEUE);
            tokio::spawn(lane.during(serve(waiting, worker.clone())));
            queue
        });
        Self { queues }
    }

    pub async fn submit(&self, request: Request) -> ServerResult<Response> {
        let stopping = || ServerError::Unavailable("the server is stopping".into());
        let (reply, response) = oneshot::channel();
        with_timeout(async {
            self.queues[Lane::current() as usize].send((request, reply)).await.map_err(|_| stopping())?;
            response.await.map_err(|_| stopping())?
        })
        .await
    }
}

async fn serve<Request, Response, State, Work>(
    mut waiting: mpsc::Receiver<Queued<Request, Response>>,
    worker: Arc<(State, Work)>,
) where
    Work: for<'a> Fn(&'a State, &'a [Request]) -> BoxFuture<'a, ServerResult<Vec<Response>>>,
{
    let ((state, work), mut arrived, mut batches) = (&*worker, Vec::new(), Vec::new());
    while waiting.recv_many(&mut arrived, LARGEST_BATCH).await > 0 {
        batches.push(arrived.drain(..).filter(|(_, reply)| !reply.is_closed()).unzip());
        while let Some::<(Vec<_>, Vec<_>)>((mut requests, mut replies)) = batches.pop() {
            if requests.is_empty() {
                continue;
            }
            match catch_panic(async { work(state, &requests).await }).await {
                Ok(responses) => replies.into_iter().zip(responses).for_each(|(to, it)| drop(to.send(Ok(it)))),
                // One request's fault must fail no other, so the batch is halved until that one is alone.
                Err(ServerError::Internal(_)) if requests.len() > 1 => {
                    let half = requests.len() / 2;
                    batches.push((requests.split_off(half), replies.split_off(half)));
                    batches.push((requests, replies));
                }
                Err(error) => replies.into_iter().for_each(|to| drop(to.send(Err(error.clone())))),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, future::join_all};
    use parking_lot::Mutex;

    use super::*;

    #[tokio::test]
    async fn a_request_that_fails_its_batch_fails_alone() {
        let sizes = Arc::new(Mutex::new(Vec::new()));
        let doubler = Batcher::spawn(sizes.clone(), |sizes, numbers: &[u8]| {
            sizes.lock().push(numbers.len());
            let doubled = numbers.iter().map(|&n| if n == 5 { Err(ServerError::internal("five")) } else { Ok(2 * n) });
            async { doubled.collect() }.boxed()
        });
        let answers: Vec<_> = join_all((0..8).map(|n| doubler.submit(n))).await.into_iter().map(Result::ok).collect();
        assert_eq!(answers, [Some(0), Some(2), Some(4), Some(6), Some(8), None, Some(12), Some(14)]);
        assert_eq!(*sizes.lock(), [8, 4, 4, 2, 1, 1, 2]);
    }
}

//! Lets concurrent requests share one statement, and with it one commit.

use tokio::sync::{mpsc, oneshot};

use super::{DbError, DbResult, patiently};

const LARGEST_BATCH: usize = 128;
const LONGEST_QUEUE: usize = 4096;

/// Runs one batch at a time, made of whatever arrived during the one before. No timer: a lone request goes at once.
pub struct Batcher<Request, Answer> {
    queue: mpsc::Sender<(Request, oneshot::Sender<DbResult<Answer>>)>,
}

impl<Request: Send + 'static, Answer: Send + 'static> Batcher<Request, Answer> {
    /// `work` answers its requests in their order.
    pub fn spawn<Work>(work: impl Fn(Vec<Request>) -> Work + Send + 'static) -> Self
    where
        Work: Future<Output = DbResult<Vec<Answer>>> + Send,
    {
        let (queue, mut waiting) = mpsc::channel::<(Request, oneshot::Sender<_>)>(LONGEST_QUEUE);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let (requests, askers): (Vec<_>, Vec<_>) =
                    batch.drain(..).filter(|(_, asker)| !asker.is_closed()).unzip();
                if requests.is_empty() {
                    continue;
                }
                match work(requests).await {
                    Ok(answers) => {
                        askers.into_iter().zip(answers).for_each(|(asker, answer)| drop(asker.send(Ok(answer))))
                    }
                    Err(error) => askers.into_iter().for_each(|asker| drop(asker.send(Err(error.clone())))),
                }
            }
        });
        Self { queue }
    }

    pub async fn ask(&self, request: Request) -> DbResult<Answer> {
        let overloaded = || DbError::Unavailable("too many requests are waiting for the database".into());
        let (asker, answer) = oneshot::channel();
        self.queue.try_send((request, asker)).map_err(|_| overloaded())?;
        patiently(async { answer.await.map_err(|_| overloaded())? }).await
    }
}

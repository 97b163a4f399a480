//! A socket that reads no further than requests are answered, and no faster than its address's share of time allows. It
//! fails when its client stops reading, and when it has to make room for another.

use std::{
    io::{self, ErrorKind, IoSlice},
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf},
    time::{Sleep, sleep, sleep_until},
};

use super::Connection;
use crate::{
    http::limits::ConnectionPermit,
    platform::lanes::{self, Ticket},
};

/// How long a client may take nothing of its answer. actix has no limit for this.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Socket<Stream> {
    stream: Stream,
    permit: ConnectionPermit,
    /// Runs while a write waits for the client.
    stall: Option<Pin<Box<Sleep>>>,
    /// Runs while the address rests between two reads.
    pause: Option<Pin<Box<Sleep>>>,
}

impl<Stream> Socket<Stream> {
    pub fn new(stream: Stream, permit: ConnectionPermit) -> Self {
        Self { stream, permit, stall: None, pause: None }
    }

    pub fn connection(&self) -> &Arc<Connection> {
        self.permit.connection()
    }

    fn check_evicted(&self, context: &Context<'_>) -> io::Result<()> {
        if self.connection().is_evicted(context.waker()) { Err(ErrorKind::ConnectionAborted.into()) } else { Ok(()) }
    }

    fn watch(&mut self, context: &mut Context<'_>, write: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        if write.is_pending() {
            self.check_evicted(context)?;
            ready!(self.stall.get_or_insert_with(|| Box::pin(sleep(PATIENCE))).as_mut().poll(context));
            return Poll::Ready(Err(ErrorKind::TimedOut.into()));
        }
        if self.stall.take().is_some() {
            // The stalled write has gone through, so wake the task to read again.
            context.waker().wake_by_ref();
        }
        write
    }
}

impl<Stream: AsyncRead + Unpin> AsyncRead for Socket<Stream> {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context<'_>, into: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        self.check_evicted(context)?;
        if self.connection().has_input_ended() {
            return Poll::Ready(Ok(()));
        }
        // Read nothing while a write is stalled. Otherwise answers would pile up for a client that never reads them.
        if self.stall.is_some() {
            return Poll::Pending;
        }
        if let Some(pause) = self.connection().is_paced().then_some(&mut self.pause).and_then(Option::as_mut) {
            ready!(pause.as_mut().poll(context));
        }
        self.pause = None;
        let (credit, filled) = (self.connection().credit(), into.filled().len());
        if credit == 0 {
            return Poll::Pending;
        }
        ready!(Pin::new(&mut (&mut self.stream).take(credit as u64)).poll_read(context, into))?;
        self.connection().spend(into.filled().len() - filled);
        if self.connection().is_paced() {
            let end = Ticket::for_address(self.permit.address).during_step(lanes::pause_after_step);
            self.pause = end.map(|end| Box::pin(sleep_until(end)));
        }
        Poll::Ready(Ok(()))
    }
}

impl<Stream: AsyncWrite + Unpin> AsyncWrite for Socket<Stream> {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let write = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.watch(context, write)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let write = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        self.watch(context, write)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use futures_util::FutureExt;
    use tokio::{
        io::{AsyncWriteExt, DuplexStream, duplex},
        time::Instant,
    };

    use super::*;
    use crate::http::{connection::state::PIECE, limits::Connections};

    fn connect(buffer: usize) -> (Socket<DuplexStream>, DuplexStream) {
        let permit = Arc::new(Connections::new(true, Vec::new(), 10)).admit(Ipv4Addr::LOCALHOST.into());
        let (stream, client) = duplex(buffer);
        (Socket::new(stream, permit), client)
    }

    #[tokio::test]
    async fn little_is_read_beyond_the_request_that_is_being_answered() {
        let (mut socket, mut client) = connect(10 * PIECE);
        client.write_all(&[0; 10 * PIECE]).await.unwrap();
        let (busy, into) = (socket.connection().occupy(), &mut [0; 5 * PIECE]);
        assert_eq!(socket.read(into).await.unwrap(), PIECE);
        assert!(socket.read(into).now_or_never().is_none());
        drop(busy);
        socket.read_exact(into).await.unwrap();
    }

    #[tokio::test(start_paused = true)]
    async fn while_games_are_played_a_long_head_is_read_at_its_address_s_pace() {
        let ((mut socket, mut client), began) = (connect(3000 * PIECE), Instant::now());
        client.write_all(&vec![0; 3000 * PIECE]).await.unwrap();
        lanes::give_way();
        socket.read_exact(&mut vec![0; 3000 * PIECE]).await.unwrap();
        assert!((350..450).contains(&began.elapsed().as_millis()), "{:?}", began.elapsed());
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_reader_is_served_until_it_stops_reading() {
        let ((mut socket, mut client), began, pause) = (connect(10), Instant::now(), PATIENCE * 9 / 10);
        let reading = async {
            for _ in 0..3 {
                sleep(pause).await;
                client.read_exact(&mut [0; 10]).await.unwrap();
            }
        };
        let (written, ()) = tokio::join!(socket.write_all(&[0; 100]), reading);
        assert_eq!((written.unwrap_err().kind(), began.elapsed()), (ErrorKind::TimedOut, 3 * pause + PATIENCE));
    }
}

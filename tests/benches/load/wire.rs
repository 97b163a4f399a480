//! Just enough HTTP, since the load shares its cores with what it measures.

use std::io::Write;

use stratego_tests::Server;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

pub struct Request(Vec<u8>);

impl Request {
    pub fn new(method: &str, path: &str, token: &str, body: &str) -> Self {
        let mut bytes = Vec::with_capacity(512);
        write!(
            bytes,
            "{method} /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        Self(bytes)
    }
}

pub struct Wire {
    socket: TcpStream,
    received: Vec<u8>,
}

impl Wire {
    pub async fn to(server: &Server) -> Self {
        let socket = TcpStream::connect(server.address()).await.unwrap();
        socket.set_nodelay(true).unwrap();
        Self { socket, received: Vec::with_capacity(8192) }
    }

    /// Waits for the whole answer, or for a stream's head. Anything but 200 ends the benchmark.
    pub async fn ask(&mut self, request: &Request) {
        self.socket.write_all(&request.0).await.unwrap();
        self.received.clear();
        loop {
            assert!(self.socket.read_buf(&mut self.received).await.unwrap() > 0, "the server hung up");
            let mut headers = [httparse::EMPTY_HEADER; 16];
            let mut answer = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(head) = answer.parse(&self.received).unwrap() else { continue };
            let length = answer.headers.iter().find(|header| header.name == "content-length");
            let length = length.map_or(0, |header| str::from_utf8(header.value).unwrap().parse().unwrap());
            if self.received.len() >= head + length {
                assert_eq!(answer.code, Some(200), "{}", String::from_utf8_lossy(&self.received));
                return;
            }
        }
    }
}

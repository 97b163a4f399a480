//! Just enough HTTP, since the load shares its cores with what it measures.

use std::io::{self, ErrorKind, Write};

use stratego_tests::Server;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
};

/// What Chromium sends with each request of a page.
pub const BROWSER: &str = "Connection: keep-alive\r\nsec-ch-ua-platform: \"Linux\"\r\nsec-ch-ua-mobile: ?0\r\n\
    sec-ch-ua: \"Chromium\";v=\"140\", \"Not=A?Brand\";v=\"24\"\r\n\
    User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36\r\n\
    Content-Type: application/json\r\nAccept: */*\r\nOrigin: http://localhost\r\nSec-Fetch-Site: same-origin\r\n\
    Sec-Fetch-Mode: cors\r\nSec-Fetch-Dest: empty\r\nReferer: http://localhost/\r\n\
    Accept-Encoding: gzip, deflate, br, zstd\r\nAccept-Language: en-GB,en;q=0.9\r\n";

#[derive(Clone)]
pub struct Request(pub Vec<u8>);

impl Request {
    pub fn new(method: &str, path: &str, token: &str, body: &str) -> Self {
        Self::with_headers(method, path, token, "", body)
    }

    /// `headers` are whole lines.
    pub fn with_headers(method: &str, path: &str, token: &str, headers: &str, body: impl AsRef<[u8]>) -> Self {
        let mut bytes = Vec::with_capacity(1024);
        write!(
            bytes,
            "{method} /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n{headers}\
             Content-Length: {}\r\n\r\n",
            body.as_ref().len()
        )
        .unwrap();
        bytes.extend(body.as_ref());
        Self(bytes)
    }

    /// This request with `new` in place of `old`, which is as long, if its path has that.
    pub fn with_path_part(&self, old: &str, new: &str) -> Option<Self> {
        let at = self.0.windows(old.len()).take(100).position(|part| part == old.as_bytes())?;
        let mut changed = self.clone();
        changed.0[at..at + old.len()].copy_from_slice(new.as_bytes());
        Some(changed)
    }

    /// A GET without a token. `headers` are whole lines.
    pub fn anonymous(path: &str, headers: &str) -> Self {
        Self(format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n").into())
    }
}

pub struct Wire {
    pub socket: TcpStream,
    pub received: Vec<u8>,
}

impl Wire {
    pub async fn to(server: &Server) -> Self {
        Self::over(TcpStream::connect(server.address()).await.unwrap())
    }

    /// Only Linux has more than one loopback address by itself.
    pub async fn from(address: [u8; 4], server: &Server) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((address, 0).into()).unwrap();
        Self::over(socket.connect(server.address().parse().unwrap()).await.unwrap())
    }

    fn over(socket: TcpStream) -> Self {
        socket.set_nodelay(true).unwrap();
        Self { socket, received: Vec::with_capacity(8192) }
    }

    /// Opens a stream.
    pub async fn following(server: &Server, request: &Request) -> Self {
        let mut wire = Self::to(server).await;
        wire.ask(request).await;
        wire
    }

    /// Waits for the whole answer, or for a stream's head. Anything but 200 ends the benchmark.
    pub async fn ask(&mut self, request: &Request) {
        let status = self.try_ask(request).await.unwrap();
        assert_eq!(status, 200, "{}", String::from_utf8_lossy(&self.received));
    }

    /// Whether the latest answer has this text in it.
    pub fn has_received(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.received).contains(text)
    }

    /// The first `id` in the latest answer.
    pub fn received_id(&self) -> Option<String> {
        Some(String::from_utf8_lossy(&self.received).split_once(r#""id":""#)?.1.get(..36)?.to_owned())
    }

    pub async fn send(&mut self, request: &Request) -> io::Result<()> {
        self.socket.write_all(&request.0).await
    }

    /// Reads on in a stream.
    pub async fn wait_for(&mut self, text: &str) {
        self.received.clear();
        while !self.has_received(text) {
            assert_ne!(self.socket.read_buf(&mut self.received).await.unwrap(), 0, "the stream has ended");
        }
    }

    /// The answer's status, once a chunked body has been read to its end too.
    pub async fn try_ask_whole(&mut self, request: &Request) -> io::Result<u16> {
        self.send(request).await?;
        self.whole_answer().await
    }

    pub async fn whole_answer(&mut self) -> io::Result<u16> {
        const END: &[u8] = b"\r\n0\r\n\r\n";
        let status = self.answer().await?;
        let head = String::from_utf8_lossy(&self.received[..self.received.len().min(1000)]);
        let is_chunked = head.contains("transfer-encoding: chunked");
        while is_chunked && !self.received.ends_with(END) {
            self.received.drain(..self.received.len() - END.len());
            if self.socket.read_buf(&mut self.received).await? == 0 {
                return Err(ErrorKind::UnexpectedEof.into());
            }
        }
        Ok(status)
    }

    /// The answer's status.
    pub async fn try_ask(&mut self, request: &Request) -> io::Result<u16> {
        self.send(request).await?;
        self.answer().await
    }

    async fn answer(&mut self) -> io::Result<u16> {
        self.received.clear();
        while self.socket.read_buf(&mut self.received).await? > 0 {
            let mut headers = [httparse::EMPTY_HEADER; 16];
            let mut answer = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(head) = answer.parse(&self.received).unwrap() else { continue };
            let length = answer.headers.iter().find(|header| header.name == "content-length");
            let length = length.map_or(0, |header| str::from_utf8(header.value).unwrap().parse().unwrap());
            if self.received.len() >= head + length {
                return Ok(answer.code.unwrap());
            }
        }
        Err(ErrorKind::UnexpectedEof.into())
    }
}

//! A push service on loopback, with one device. It checks and decrypts by the RFCs' steps, without the server's library.

use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::Instant,
};

use aws_lc_rs::{aead, agreement, hkdf, signature};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::{Value, json};
use stratego_tests::{Client, Launch, PATIENCE, Server};

/// What the service does with a request.
#[derive(Clone, Copy)]
pub enum Answer {
    /// A status, and a header's line.
    With(u16, &'static str),
    Hang,
}

struct Request {
    at: Instant,
    head: Vec<String>,
    body: Vec<u8>,
}

pub struct Device {
    origin: String,
    key: agreement::PrivateKey,
    secret: [u8; 16],
    server_key: String,
    /// When there is none left, the answer is 201.
    answers: Arc<Mutex<VecDeque<Answer>>>,
    requests: mpsc::Receiver<Request>,
}

/// A server that may send to loopback.
pub fn start(launch: Launch) -> Server {
    launch.set("STRATEGO_PUSH_HOSTS", "127.0.0.1").start()
}

impl Device {
    pub fn of(user: &Client) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let ((sender, requests), answers) = (mpsc::channel(), Arc::<Mutex<VecDeque<Answer>>>::default());
        let script = answers.clone();
        thread::spawn(move || {
            let mut hanging = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let (request, answer) = (read(&stream), script.lock().unwrap().pop_front());
                match answer.unwrap_or(Answer::With(201, "Location: /message")) {
                    Answer::Hang => hanging.push(stream),
                    Answer::With(status, header) => {
                        let rest = "Connection: close\r\nContent-Length: 0";
                        drop(write!(stream, "HTTP/1.1 {status} Mock\r\n{header}\r\n{rest}\r\n\r\n"));
                    }
                }
                drop(sender.send(request));
            }
        });
        let key = agreement::PrivateKey::generate(&agreement::ECDH_P256).unwrap();
        let server_key = user.get("push/key")["key"].as_str().unwrap().to_owned();
        let device = Self { origin, key, secret: *b"sixteen bytes..!", server_key, answers, requests };
        user.post("me/push", device.subscription());
        device
    }

    pub fn subscription(&self) -> Value {
        let keys = json!({"p256dh": BASE64.encode(self.public_key()), "auth": BASE64.encode(self.secret)});
        json!({"endpoint": format!("{}/send/secret-path", self.origin), "expirationTime": null, "keys": keys})
    }

    pub fn will_answer(&self, answers: &[Answer]) {
        self.answers.lock().unwrap().extend(answers);
    }

    /// The next message, with the moment at which it came.
    #[track_caller]
    pub fn timed(&self) -> (Instant, Value) {
        let Request { at, head, body } = self.requests.recv_timeout(PATIENCE).expect("a push message");
        assert_eq!(head[0], "POST /send/secret-path HTTP/1.1");
        assert_eq!(header(&head, "content-encoding"), "aes128gcm");
        assert!((1..=86_400).contains(&header(&head, "ttl").parse::<u32>().unwrap()));
        assert_eq!(BASE64.decode(header(&head, "topic")).unwrap().len(), 24);
        self.check_signature(header(&head, "authorization"));
        (at, serde_json::from_slice(&self.decrypt(&body)).unwrap())
    }

    #[track_caller]
    pub fn next(&self) -> Value {
        self.timed().1
    }

    #[track_caller]
    pub fn expect(&self, kinds: &[&str]) {
        kinds.iter().for_each(|kind| assert_eq!(self.next()["kind"], *kind));
    }

    pub fn has_nothing(&self) -> bool {
        self.requests.try_recv().is_err()
    }

    fn public_key(&self) -> Vec<u8> {
        self.key.compute_public_key().unwrap().as_ref().to_vec()
    }

    /// RFC 8292.
    fn check_signature(&self, authorization: &str) {
        let (token, key) = authorization.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
        assert_eq!(key, self.server_key);
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let key = signature::UnparsedPublicKey::new(&signature::ECDSA_P256_SHA256_FIXED, BASE64.decode(key).unwrap());
        key.verify(signed.as_bytes(), &BASE64.decode(signature).unwrap()).unwrap();
        let claims: Value = serde_json::from_slice(&BASE64.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap();
        assert_eq!(claims["aud"], self.origin);
        assert!(claims["exp"].as_i64().unwrap() > chrono::Utc::now().timestamp() && claims["sub"].is_string());
    }

    /// RFC 8291, 3.4, and RFC 8188, 2.
    fn decrypt(&self, body: &[u8]) -> Vec<u8> {
        let (salt, size, sender, record) = (&body[..16], &body[16..20], &body[21..86], &body[86..]);
        assert!(body[20] == 65 && u32::from_be_bytes(size.try_into().unwrap()) as usize > record.len());
        let peer = agreement::UnparsedPublicKey::new(&agreement::ECDH_P256, sender);
        let shared = agreement::agree(&self.key, peer, (), |shared| Ok(shared.to_vec())).unwrap();
        let material = derive(&self.secret, &shared, &[b"WebPush: info\0", &self.public_key(), sender]);
        let key = derive(salt, &material, &[b"Content-Encoding: aes128gcm\0"]);
        let nonce = derive(salt, &material, &[b"Content-Encoding: nonce\0"]);
        let key = aead::LessSafeKey::new(aead::UnboundKey::new(&aead::AES_128_GCM, &key[..16]).unwrap());
        let (nonce, mut record) = (aead::Nonce::try_assume_unique_for_key(&nonce[..12]).unwrap(), record.to_vec());
        key.open_in_place(nonce, aead::Aad::empty(), &mut record).unwrap().strip_suffix(&[2]).unwrap().to_vec()
    }
}

fn derive(salt: &[u8], material: &[u8], info: &[&[u8]]) -> [u8; 32] {
    let (key, mut derived) = (hkdf::Salt::new(hkdf::HKDF_SHA256, salt).extract(material), [0; 32]);
    key.expand(info, hkdf::HKDF_SHA256).unwrap().fill(&mut derived).unwrap();
    derived
}

fn read(stream: &TcpStream) -> Request {
    let mut reader = BufReader::new(stream);
    let head: Vec<String> = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let mut body = vec![0; header(&head, "content-length").parse().unwrap()];
    reader.read_exact(&mut body).unwrap();
    Request { at: Instant::now(), head, body }
}

fn header<'a>(head: &'a [String], name: &str) -> &'a str {
    let mut headers = head.iter().filter_map(|line| line.split_once(": "));
    headers.find(|(given, _)| given.eq_ignore_ascii_case(name)).unwrap_or_else(|| panic!("no {name}")).1
}

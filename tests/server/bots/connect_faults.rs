//! `stratego connect` when its program, the server or the way to it fails.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use nix::sys::signal::Signal;
use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{Server, assert_says, printed};

use super::{
    connect::PROGRAM,
    online::{Invitation, Online, bot_account, command, resigned_to},
    scripts::{AGENT, Arena},
};

#[test]
fn a_program_that_fails_gives_up_that_game_alone() {
    let server = Server::start();
    let script = "case $rival in
        crash) set_up ;;
        hang|clock) set_up; sleep 90 ;;
        cheat) set_up; echo 0 0 DOWN; sleep 90 ;;
        babble) set_up; printf 'hello\\033\\n'; sleep 90 ;;
        sloppy) printf 'FFFFFFFFFF\\n%.0s' 1 2 3 4 ;;
        *) set_up; while :; do echo 0 3 DOWN; echo 0 4 UP; sleep 0.1; done ;;
    esac";
    let connect =
        command(&server.url(), bot_account(&server, "walker").token(), &format!("--timeout-ms 5000 -- {AGENT}"));
    let mut online = Online::within(Arena::with_agent(script), connect);
    let invite = |name, clock| {
        Invitation::ready(&server.account(name), json!({"ruleset": "ucc", "side": "blue", "clock": clock}))
    };
    let bystander = invite("fair", json!(null));
    bystander.play(0);
    for (name, clock, cause) in [
        ("crash", json!(null), "it ended without an answer"),
        ("hang", json!(null), "it did not answer within 5000 ms"),
        ("cheat", json!(null), "a1-a2 at ply 1 is refused. The piece on a1"),
        ("babble", json!(null), r#""hello\u{1b}" is not a move"#),
    ] {
        let game = invite(name, clock);
        assert_eq!(game.result(), resigned_to(Side::Blue), "{name}");
        online.says("errors", &[game.id(), cause]);
    }
    let game = invite("clock", json!({"per_move_s": 2}));
    online.says("errors", &[game.id(), "it did not answer within 1"]);
    let game = invite("sloppy", json!(null));
    assert_eq!(game.result()["reason"], "aborted");
    online.says("errors", &[game.id(), "its setup is not valid"]);

    assert_eq!(bystander.play(1)["ply"], 3);
    online.stop();
    online.folder.assert_cleaned_up();
}

#[test]
fn a_game_goes_on_after_the_server_is_killed() {
    let mut server = Server::start();
    let online = Online::start(&server, &bot_account(&server, "walker"), PROGRAM);
    let game = Invitation::ready(&server.guest(), json!({"ruleset": "ucc"}));
    game.play(2);
    server.stop(Signal::SIGKILL);
    online.says("errors", &["Waiting for"]);
    server.resume();
    assert_eq!(Invitation { host: game.host.at(&server), path: game.path }.play(2)["ply"], 8);
}

/// A proxy that is also the host behind it: it ends TLS, and answers every third request with a 429.
/// Its argument is the server's port, and it prints its own.
const FRONT: &str = r#"
import itertools, select, socket, socketserver, ssl, sys
tls, numbers = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), itertools.count(1)
tls.load_cert_chain("front.crt", "front.key")
class Front(socketserver.BaseRequestHandler):
    def handle(self):
        client = tls.wrap_socket(self.request, server_side=True)
        request, head, length = client.makefile("rb"), b"", 0
        while (line := request.readline()).strip():
            head += line
            length = int(line[15:]) if line.lower().startswith(b"content-length:") else length
        body = request.read(length)
        if next(numbers) % 3 == 0:
            return client.sendall(b"HTTP/1.1 429 Busy\r\nRetry-After: 0\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
        server = socket.create_connection(("127.0.0.1", int(sys.argv[1])))
        server.sendall(head + (b"" if b"websocket" in head else b"Connection: close\r\n") + b"\r\n" + body)
        relay(client, server)
class Proxy(socketserver.BaseRequestHandler):
    def handle(self):
        request = self.request.makefile("rb")
        assert request.readline().startswith(b"CONNECT front.test:443 ")
        while request.readline().strip(): pass
        self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
        Front(self.request, self.client_address, self.server)
def relay(one, other):
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (data := source.recv(65536)): return
            (other if source is one else one).sendall(data)
front = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Proxy)
print(front.server_address[1], flush=True)
front.serve_forever()
"#;

struct Front(Child);

impl Drop for Front {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn it_speaks_https_through_a_proxy_to_a_host_that_it_trusts_and_rides_out_429s() {
    let (server, folder) = (Server::start(), Arena::new());
    let certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=front -out front.crt -keyout front.key \
                   -addext basicConstraints=critical,CA:FALSE -addext subjectAltName=DNS:front.test";
    printed(Command::new("openssl").args(certify.split_whitespace()).current_dir(folder.path()));
    let mut python = Command::new("python3");
    python.args(["-c", FRONT, server.address().rsplit(':').next().unwrap()]).current_dir(folder.path());
    let mut front = Front(python.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let port = BufReader::new(front.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let mut connect = command("https://front.test", bot_account(&server, "walker").token(), PROGRAM);
    connect.env("ALL_PROXY", format!("http://127.0.0.1:{port}")).env_remove("NO_PROXY").env_remove("no_proxy");
    assert_says(&String::from_utf8(connect.output().unwrap().stderr).unwrap(), &["certificate"]);
    connect.env("SSL_CERT_FILE", "front.crt");
    let online = Online::within(folder, connect);
    assert_eq!(Invitation::ready(&server.guest(), json!({"ruleset": "ucc"})).play(6)["ply"], 12);
    online.says("errors", &["Waiting for", "429"]);
}

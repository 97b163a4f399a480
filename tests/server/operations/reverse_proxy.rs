//! The manual's configuration for nginx.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use serde_json::json;
use stratego_tests::{Match, Page, Server, assert_says, eventually, outcome, printed, scratch_folder};
use tempfile::TempDir;

/// It listens on a socket in its folder instead of a port.
struct Nginx {
    process: Child,
    folder: TempDir,
}

impl Nginx {
    fn before(server: &Server) -> Self {
        let folder = scratch_folder();
        let certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -out stratego.crt -keyout stratego.key";
        printed(Command::new("openssl").args(certify.split(' ')).current_dir(&folder));
        let here = folder.path().display();
        let example = Page::read("docs/operations.md").blocks("nginx")[0]
            .replace("127.0.0.1:8080", server.address())
            .replace("listen 443", &format!("listen unix:{here}/socket"))
            .replace("/etc/ssl/", "");
        let scratch =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};"));
        let alone = "daemon off; master_process off; pid nginx.pid; events {}";
        let whole = format!("{alone}\nhttp {{ access_log off; {}\n{example}\n}}", scratch.concat());
        fs::write(folder.path().join("nginx.conf"), whole).unwrap();
        let mut command = Command::new("nginx");
        command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path());
        let nginx = Self { process: command.spawn().expect("nginx is on PATH"), folder };
        eventually("nginx listens", || nginx.folder.path().join("socket").exists().then_some(()));
        nginx
    }

    fn curl(&self, path: &str) -> Command {
        let mut curl = Command::new("curl");
        curl.args("-sSN --max-time 10 --noproxy * --cacert stratego.crt --unix-socket socket".split(' '));
        curl.arg(format!("https://localhost{path}")).current_dir(&self.folder);
        curl
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
#[ignore = "needs nginx; .ci/run installs it and runs this"]
fn nginx_passes_on_sockets_streams_and_imports_and_keeps_the_metrics_back() {
    let server = Server::start();
    let (nginx, game) = (Nginx::before(&server), Match::endless(&server, json!({})));
    assert_says(&printed(&mut nginx.curl("/metrics")), &["404", "nginx"]);

    let token = game.players.red.session["access_token"].as_str().unwrap();
    fs::write(nginx.folder.path().join("largest"), " ".repeat(4 << 20)).unwrap();
    let answer = printed(nginx.curl("/api/v1/imports").args(["--oauth2-bearer", token, "--data-binary", "@largest"]));
    assert_says(&answer, &["The record is empty."]);

    let upgrade = [
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        "Sec-WebSocket-Key: c3RyYXRlZ28tYmVuY2htaw==",
    ];
    let mut upgrading = nginx.curl("/api/v1/socket");
    upgrading
        .args(["--http1.1", "--include", "--max-time", "1"])
        .args(upgrade.iter().flat_map(|header| ["-H", header]));
    assert_says(&outcome(&mut upgrading).1, &["101 Switching Protocols"]);

    let mut following = nginx.curl(&format!("/api/v1/{}", game.at("stream"))).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(following.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line == "event: started"), "the stream is held back");
    game.players.red.post(&game.at("resign"), json!({}));
    assert!(lines.filter(|line| line.starts_with("event: ")).eq(["event: finished"]));
    assert!(following.wait().unwrap().success());
}

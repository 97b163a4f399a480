use std::{
    fs,
    io::{BufRead, BufReader},
    net::{TcpListener, TcpStream},
    process::{Command, Stdio},
    sync::Arc,
};

use nix::sys::signal::Signal;
use stratego_tests::{Database, Launch, Server, assert_says, at_once, eventually, program, scratch_folder};

/// The one sentence with which the server refuses to start.
#[track_caller]
pub fn complaint(mut command: Command) -> String {
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next();
    if greeting.is_some() {
        process.kill().unwrap();
    }
    let output = process.wait_with_output().unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert!(greeting.is_none() && output.status.code() == Some(1), "{greeting:?} {text}");
    assert!(text.lines().count() == 1 && text.ends_with(".\n") && !text.contains(". "), "{text}");
    text
}

#[track_caller]
fn assert_complains(launch: Launch, words: &[&str]) -> String {
    let sentence = complaint(launch.command());
    assert_says(&sentence, words);
    sentence
}

#[test]
fn the_greeting_gives_the_address_the_docs_and_the_data() {
    let server = Server::start();
    let (url, lines) = (server.url(), server.greeting().lines().collect::<Vec<_>>());
    assert_eq!(lines[..2], [format!("Play Stratego: {url}"), format!("API docs:      {url}/docs")]);
    assert!(lines[2].starts_with("Data:") && lines[2].contains(server.database().name()));
    assert_eq!(["/healthz", "/readyz"].map(|path| server.anonymous().send("GET", path, "").status), [200, 200]);
}

#[test]
fn a_taken_port_is_reported_with_or_without_the_serve_command_and_a_flag_overrides_a_variable() {
    let (folder, taken) = (scratch_folder(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap().to_string();
    let launch = Launch::private(folder.path()).set("STRATEGO_LISTEN", &address);
    let sentence = assert_complains(launch, &[&address, "in use", "STRATEGO_LISTEN"]);
    let mut bare = program();
    bare.args(["--listen", &address, "--data-dir"]).arg(folder.path()).env("STRATEGO_LISTEN", "127.0.0.1:0");
    assert_eq!(complaint(bare), sentence);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "no database is made in vain");
}

#[test]
fn an_unreachable_database_is_reported_without_its_password() {
    // The port of a connection's near end takes no calls, and no other test can listen on it meanwhile.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let held = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let (closed, folder) = (held.local_addr().unwrap().to_string(), scratch_folder());
    let on = |url: String| Launch::private(folder.path()).set("DATABASE_URL", url);
    let unreachable =
        assert_complains(on(format!("postgres://ada:hunter2@{closed}/games")), &[&closed, "DATABASE_URL"]);
    let unreadable = assert_complains(on(format!("ada:hunter2@{closed}")), &["DATABASE_URL", "postgres://"]);
    assert!(!(unreachable + &unreadable).contains("hunter2"));
}

#[test]
fn missing_binaries_are_reported_with_the_fix() {
    let folder = scratch_folder();
    let launch = Launch::private(folder.path()).set("STRATEGO_POSTGRES_BIN", folder.path());
    assert_complains(launch, &["PostgreSQL", "STRATEGO_POSTGRES_BIN"]);

    // No machine has this version, so the search finds nothing.
    fs::create_dir(folder.path().join("postgres")).unwrap();
    fs::write(folder.path().join("postgres/PG_VERSION"), "999\n").unwrap();
    let mut searching = Launch::private(folder.path()).command();
    searching.env_remove("STRATEGO_POSTGRES_BIN");
    assert_says(&complaint(searching), &["PostgreSQL 999", "install", "DATABASE_URL"]);
}

#[test]
fn a_setting_that_cannot_work_is_named() {
    let launch = Launch::on_new_database();
    let short = "k".repeat(31);
    for (variable, value) in [
        ("STRATEGO_JWT_SECRET", &*short),
        ("STRATEGO_LISTEN", "8080"),
        ("STRATEGO_LOG", "a=loud"),
        ("STRATEGO_LOG", "debgu"),
    ] {
        assert!(!assert_complains(launch.clone().set(variable, value), &[variable]).contains(&short));
    }
}

#[test]
fn a_database_from_a_newer_release_is_refused() {
    let mut server = Server::start();
    server.stop(Signal::SIGTERM);
    let newer = "INSERT INTO __diesel_schema_migrations (version) VALUES ('29990101000000')";
    server.database().connect().batch_execute(newer).unwrap();
    assert_complains(Launch::on(server.database()), &["newer release", "29990101000000"]);
}

#[test]
fn servers_that_start_together_on_an_empty_database_agree() {
    let database = Arc::new(Database::create());
    let servers = at_once(3, |_| Launch::on(&database).start());
    let guest = servers[0].guest();
    assert!(servers.iter().all(|server| guest.at(server).me() == *guest.user()));
}

#[test]
fn without_its_database_the_server_is_alive_but_not_ready_and_then_recovers() {
    let (server, elsewhere) = (Server::start(), Database::create());
    let (guest, name, mut sql) = (server.guest(), server.database().name(), elsewhere.connect());
    sql.batch_execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false")).unwrap();
    eventually("the server is cut off", || {
        let cut = sql.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1", &[&name]);
        (cut.unwrap() == 0).then_some(())
    });
    assert_eq!(guest.send("GET", "/healthz", "").status, 200);
    for answer in [guest.send("GET", "/readyz", ""), guest.send("POST", "games", "")] {
        answer.refused(503, "unavailable");
        assert_eq!(answer.header("retry-after"), Some("1"));
    }
    sql.batch_execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true")).unwrap();
    server.wait_until_ready();
    assert_eq!(&guest.me(), guest.user());
}

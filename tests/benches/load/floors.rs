//! What users call, each beside its floor: the engine's and the database's own time for that work.

use std::{
    fs,
    hint::black_box,
    iter::repeat_with,
    process::Command,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;
use stratego_engine::{
    BySide, Event, Perspective, Record, Replay, Ruleset, Visibility,
    bot::{
        Level, Match,
        analysis::{Agenda, chances, hidden_ranks},
    },
};
use stratego_tests::{Server, printed, program, scratch_folder};
use uuid::Uuid;

use crate::timings::Timings;

const USUAL_PLIES: u16 = 300;
const USUAL_ARCHIVE: usize = 300;
/// The same rows, stored by the database alone.
const COPY: &str = "INSERT INTO bare SELECT * FROM events";

/// How many frames a replay's page has by default.
const PAGE: usize = 50;

type EngineWork<'a> = &'a dyn Fn(&Record, &Replay);

pub fn measure() {
    let rng = &mut StdRng::seed_from_u64(2);
    for scale in [1, 10] {
        let plies = USUAL_PLIES * scale;
        println!("-- Games of {plies} plies");
        games(
            &repeat_with(|| played(plies, rng))
                .filter(|it| it.moves().len() == usize::from(plies))
                .take(9)
                .collect::<Vec<_>>(),
        );
        let count = USUAL_ARCHIVE * usize::from(scale);
        println!("-- An archive of {count} games");
        archive(&repeat_with(|| written(&played(USUAL_PLIES, rng))).take(count).collect::<String>());
    }
}

fn played(max_plies: u16, rng: &mut StdRng) -> Record {
    let terms = Match { max_plies, ..Match::new(Ruleset::Classic.rules()) };
    let game = terms.play_game(&mut Level::Random, &mut Level::Random, rng);
    Record::from_plies(Ruleset::Classic, terms.rules, BySide::default(), game.setups, game.plies, game.result).unwrap()
}

fn written(record: &Record) -> String {
    serde_json::to_string(&record.to_json()).unwrap() + "\n"
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

/// Prints the medians of `count` times and of their floors, which `pair` measures in turn.
fn compare(name: &str, count: usize, pair: impl FnMut(usize) -> (Duration, Duration)) {
    let (times, floors) = (0..count).map(pair).unzip();
    let [time, floor] = [times, floors].map(|it| Timings(it).median_ms());
    println!("{name:24} {time:9.1} ms, floor {floor:9.1} ms, {:.1} times", time / floor);
}

fn with_bare_table(server: &Server) -> postgres::Client {
    let mut database = server.database().connect();
    database.batch_execute("CREATE TABLE bare (LIKE events INCLUDING INDEXES)").unwrap();
    database
}

/// Reads and decodes one game's events, or all.
fn read_events(database: &mut postgres::Client, id: Option<&str>) {
    let filter = id.map(|id| format!("WHERE game_id = '{id}'")).unwrap_or_default();
    let rows = database.query(&format!("SELECT format, event::text FROM events {filter}"), &[]).unwrap();
    rows.iter().for_each(|row| drop(black_box(Event::decode(row.get(0), row.get(1)).unwrap())));
}

fn games(records: &[Record]) {
    let (server, folder) = (Server::start(), scratch_folder());
    let (ada, database, mut ids) = (server.guest(), &mut with_bare_table(&server), Vec::new());
    let files: Vec<_> = records.iter().map(written).collect();
    let read = |index: usize| Record::read(files[index].as_bytes()).unwrap();
    compare("POST /imports", records.len(), |index| {
        let mut answer = None;
        let time = timed(|| answer = Some(ada.send("POST", "imports?visibility=public", &files[index])));
        let id = answer.unwrap().success()["id"].as_str().unwrap().to_owned();
        let floor = timed(|| (read(index), database.execute(&format!("{COPY} WHERE game_id = '{id}'"), &[]).unwrap()));
        ids.push(id);
        (time, floor)
    });

    let last = records[0].moves().len() as u16;
    let routes: [(String, EngineWork); 6] = [
        (String::new(), &|_, _| ()),
        ("/replay".into(), &|_, replay| {
            let frames: Vec<_> = replay.frames(0, Perspective::All).take(PAGE).collect();
            drop(black_box(serde_json::to_vec(&frames)))
        }),
        (format!("/replay/{last}"), &|_, _| ()),
        ("/export".into(), &|record, _| drop(black_box(written(record)))),
        ("/chances".into(), &|record, _| drop(black_box(chances(record)))),
        (format!("/replay/{last}/beliefs"), &|record, _| {
            drop(black_box(hidden_ranks(record, last, Perspective::Spectator)))
        }),
    ];
    // Each on a server that has not met the games, but has its connections.
    let fresh = || {
        let server = server.sibling();
        server.anonymous().get("games");
        server
    };
    for (route, work) in routes {
        let server = fresh();
        compare(&format!("GET {route}"), records.len(), |index| {
            let (reader, path) = (server.anonymous(), format!("games/{}{route}", ids[index]));
            let time = timed(|| assert_eq!(reader.send("GET", &path, "").status, 200));
            let (game, log) = records[index].import(Uuid::nil(), Default::default(), Uuid::nil(), Visibility::Public);
            let replay = game.replay(log).unwrap();
            (time, timed(|| (read_events(database, Some(&ids[index])), work(&records[index], &replay))))
        });
    }
    let server = fresh();
    let mut socket = server.anonymous().socket();
    compare("Following on a socket", records.len(), |index| {
        let time = timed(|| socket.ok(json!({"type": "follow", "topic": "game", "game": ids[index]})));
        (time, timed(|| read_events(database, Some(&ids[index]))))
    });

    let file = folder.path().join("game.json");
    fs::write(&file, &files[0]).unwrap();
    let judging = timed(|| Agenda::new(&records[0]).judged(0).count());
    compare("stratego analyse", 1, |_| (run(program().arg("analyse").arg(&file)), judging));
    compare("stratego replay", 9, |_| {
        (run(program().arg("replay").arg(&file)), run(program().arg("--version")) + timed(|| read(0)))
    });
}

fn archive(lines: &str) {
    let (server, folder) = (Server::start(), scratch_folder());
    let (ada, database, file) =
        (server.account("ada"), &mut with_bare_table(&server), folder.path().join("games.ndjson"));
    fs::write(&file, lines).unwrap();
    let reading = || timed(|| lines.lines().for_each(|line| drop(black_box(Record::read(line.as_bytes()).unwrap()))));
    compare("stratego verify", 3, |_| (run(program().arg("verify").arg(&file)), reading()));
    compare("stratego import", 1, |_| {
        let time = run(program().args(["import", "--server", &server.url(), "--token", ada.token()]).arg(&file));
        (time, reading() + timed(|| database.execute(COPY, &[]).unwrap()))
    });
    compare("GET /me/exports", 3, |_| {
        let time = timed(|| assert_eq!(ada.send("GET", "me/exports", "").text.lines().count(), lines.lines().count()));
        (time, timed(|| read_events(database, None)))
    });
    compare("stratego check", 3, |_| {
        (
            run(program().arg("check").env("DATABASE_URL", server.database().url())),
            timed(|| read_events(database, None)),
        )
    });
    println!("Starting a server: {:.0?}", timed(|| server.sibling().wait_until_ready()));
}

fn run(command: &mut Command) -> Duration {
    timed(|| printed(command))
}

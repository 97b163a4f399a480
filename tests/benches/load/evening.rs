//! Everything at once: people's games on sockets, spectators, a tournament, bots, analyses and imports.

use std::{
    thread,
    time::{Duration, Instant},
};

use futures_util::future::{join, join_all, join3};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use stratego_engine::BySide;
use stratego_tests::Server;
use tokio::time::{sleep_until, timeout_at};

use crate::{
    busy_bots::{Siege, TURNS},
    crowd::run,
    limited_server,
    neighbours::peak_megabytes,
    pairs::{deliver, following},
    socket::Socket,
    study::Studies,
    swiss::Swiss,
    tables::Table,
    timings::Timings,
    vacuum_and_checkpoint,
    wire::{Request, Wire},
};

const GAMES: usize = 7500;
/// The mean time between two moves of a game.
const PACE: Duration = Duration::from_secs(5);
/// A quicker pace stands for more games, whose sockets one address could not hold.
const SPEEDS: [u32; 5] = [1, 2, 3, 4, 5];
const STAGE: Duration = Duration::from_secs(20);
/// Each of the first games has so many spectators.
const AUDIENCES: [usize; 5] = [500, 200, 100, 100, 100];
const BOT_GAMES: usize = 100;
const TOURNAMENT_PLAYERS: usize = 200;

struct Game {
    table: Table,
    sockets: BySide<Socket>,
    random: StdRng,
}

pub fn measure() {
    let server = limited_server();
    let (studies, mut swiss) = (Studies::new(&server, 10), Swiss::open(&server, TOURNAMENT_PLAYERS, SPEEDS.len()));
    let tables = Table::apart(&server, GAMES, &json!({"initial_s": 1800, "increment_s": 5}));
    let against_bots = server.guest();
    let sieges: Vec<_> = (0..BOT_GAMES).map(|_| Siege::by_the_bot(&against_bots)).collect();
    vacuum_and_checkpoint(server.database());
    let watch = async |table: &Table| {
        let mut socket = table.socket(&server, None).await;
        socket.ask(&table.follow()).await;
        socket
    };
    let audiences = tables.iter().zip(AUDIENCES).flat_map(|(table, size)| (0..size).map(|_| run(watch(table))));
    let mut spectators: Vec<Socket> = audiences.collect();
    let mut games: Vec<Game> =
        tables.into_iter().zip(0..).map(|(table, seed)| run(Game::open(&server, table, seed))).collect();

    studies.during(|| {
        for (speed, stage) in SPEEDS.into_iter().zip(0..) {
            let end = Instant::now() + STAGE;
            let playing = join_all(games.iter_mut().map(|game| game.play(PACE / speed, end)));
            let watching = async { timeout_at(end.into(), join_all(spectators.iter_mut().map(Socket::listen))).await };
            let besieged =
                join_all(sieges.iter().zip(0..).map(|(siege, place)| hold_out(&server, siege, place, stage)));
            let (delays, _, answers) = thread::scope(|scope| {
                scope.spawn(|| {
                    swiss.start_round();
                    thread::sleep(STAGE / 2);
                    swiss.enter_results();
                });
                run(join3(playing, watching, besieged))
            });
            let (delays, answers) = (Timings(delays.concat()), Timings(answers.concat()));
            println!(
                "As {} players, {:.0} moves a second: to both players in {:.1} ms, p99 {:.1} ms; bots' p99 {:.0} ms",
                2 * GAMES * speed as usize,
                delays.0.len() as f64 / STAGE.as_secs_f64(),
                delays.median_ms(),
                delays.percentile_ms(99),
                answers.percentile_ms(99),
            );
        }
    });
    println!("At most {:.0} MB", peak_megabytes(&server));
}

impl Game {
    async fn open(server: &Server, table: Table, seed: u64) -> Self {
        let sockets = following(server, std::slice::from_ref(&table)).await;
        Self { table, sockets, random: StdRng::seed_from_u64(seed) }
    }

    /// For each move, the time from when it was due until both players have it.
    async fn play(&mut self, pace: Duration, end: Instant) -> Vec<Duration> {
        let mut delays = Vec::new();
        loop {
            let due = Instant::now() + pace.mul_f64(-self.random.random_range(1e-9..1.0_f64).ln());
            let BySide { red, blue } = &mut self.sockets;
            timeout_at(due.min(end).into(), join(red.listen(), blue.listen())).await.ok();
            if due > end {
                return delays;
            }
            deliver(&mut self.sockets, &mut self.table).await;
            delays.push(due.elapsed());
        }
    }
}

/// The bot's times to answer in one stage. The games take their turns evenly spread.
async fn hold_out(server: &Server, siege: &Siege, place: u32, stage: u32) -> Vec<Duration> {
    let turns = TURNS / SPEEDS.len() as u32;
    let (first, mut wire) = (Instant::now() + STAGE / turns * place / BOT_GAMES as u32, connect(server).await);
    let mut waits = Vec::new();
    for turn in 0..turns {
        sleep_until((first + STAGE / turns * turn).into()).await;
        waits.push(siege.wait(&mut wire, stage * turns + turn).await);
    }
    waits
}

/// The server keeps an idle connection only after its first request.
async fn connect(server: &Server) -> Wire {
    Wire::following(server, &Request::anonymous("/healthz", "")).await
}

//! How long studying takes, and what it costs the games that are being played. Limits are on.

use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::StdRng};
use stratego_engine::{
    BySide, Record, Ruleset,
    bot::{Level, Match},
};
use stratego_tests::{Client, Launch, Server, path_of};

use crate::{
    neighbours::{GAMES, moves, peak_megabytes},
    tables::Table,
    timings::Timings,
};

const PLIES: u16 = 400;
const ARCHIVED: usize = 1500;

/// Imported games of 400 plies, and an archive.
pub struct Studies<'a> {
    server: &'a Server,
    ada: Client,
    games: Vec<String>,
    archive: String,
}

impl<'a> Studies<'a> {
    pub fn new(server: &'a Server, games: usize) -> Self {
        let rng = &mut StdRng::seed_from_u64(1);
        let mut played = |level: Level| {
            let mut terms = Match::new(Ruleset::Classic.rules());
            (terms.max_plies, terms.positions) = (PLIES, 0);
            let game = terms.play_game(&mut { level }, &mut { level }, rng);
            Record::from_plies(Ruleset::Classic, terms.rules, BySide::default(), game.setups, game.plies, game.result)
                .unwrap()
        };
        let (ada, json) = (server.guest(), |record: Record| serde_json::to_string(&record.to_json()).unwrap() + "\n");
        let long =
            std::iter::repeat_with(|| played(Level::Novice)).filter(|game| game.moves().len() == usize::from(PLIES));
        let games =
            long.take(games).map(|record| path_of(&ada.send("POST", "imports", json(record)).success())).collect();
        Self { server, ada, games, archive: (0..ARCHIVED).map(|_| json(played(Level::Random))).collect() }
    }

    fn import(&self) {
        assert_eq!(self.server.guest().send("POST", "imports/archive", &self.archive).text.lines().count(), ARCHIVED);
    }

    /// Does `work` while one game after the other is analysed, and the archive is imported again and again.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let is_over = AtomicBool::new(false);
        let goes_on = || !is_over.load(Ordering::Relaxed);
        thread::scope(|scope| {
            scope.spawn(|| self.games.iter().take_while(|_| goes_on()).for_each(|game| analyse(&self.ada, game)));
            scope.spawn(|| (0..).take_while(|_| goes_on()).for_each(|_: u32| self.import()));
            // The upload comes first.
            thread::sleep(Duration::from_secs(1));
            let outcome = catch_unwind(AssertUnwindSafe(work));
            is_over.store(true, Ordering::Relaxed);
            outcome.unwrap_or_else(|panic| resume_unwind(panic))
        })
    }
}

pub fn measure() {
    let server = Launch::with_limits().start();
    let studies = Studies::new(&server, 6);
    let Studies { ada, games, .. } = &studies;
    for route in ["replay/200/beliefs?perspective=red", "replay/400/beliefs", "chances"] {
        let timings = (0..50).map(|_| timed(|| drop(ada.get(&format!("{}/{route}", games[0])))));
        println!("{route}: {:.1} ms", Timings(timings.collect()).median_ms());
    }
    let reviews = (0..50).map(|_| timed(|| drop(ada.send("POST", "setups/review", "").success())));
    println!("setups/review: {:.1} ms", Timings(reviews.collect()).median_ms());
    println!("An analysis of {PLIES} plies: {:.1?}", timed(|| analyse(ada, &games[0])));
    let imported = timed(|| studies.import());
    println!("An archive of {ARCHIVED} such games: {imported:.1?}, at most {:.0} MB", peak_megabytes(&server));

    let tables = &mut Table::many(&server, GAMES);
    let (before, beside) = (moves(&server, tables), studies.during(|| moves(&server, tables)));
    let usual = Timings([before.0, moves(&server, tables).0].concat()).median_ms();
    println!("Beside both, a move takes {:.2} times the usual {usual:.2} ms", beside.median_ms() / usual);
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn analyse(client: &Client, game: &str) {
    while client.send("POST", &format!("{game}/analysis"), "").success()["status"] != "done" {
        thread::sleep(Duration::from_millis(200));
    }
}

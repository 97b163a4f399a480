//! The same requests to a database with 100,000 stored games and to one with 1,000,000.

use nix::sys::signal::Signal;
use serde_json::json;
use stratego_tests::{PASSWORD, Server, eventually};

use crate::{
    archive::copies,
    crowd::{flat_out, one_by_one, visit},
    kilobytes, limited_server,
    swiss::Swiss,
    tables::Table,
    throughput::GAMES,
    timings::median,
    vacuum_and_checkpoint,
};

const SIZES: [usize; 2] = [100_000, 1_000_000];
const STORED_PLIES: usize = 2;
/// So many are viewed to fill the cache.
const TOUCHED: usize = 100_000;
/// Most filters here pass few games or none, which is the most expensive case. `regular` has a tenth of all games, and
/// `EARLY` stands for the time of the hundredth.
const LISTS: [&str; 31] = [
    "games",
    "games?status=finished",
    "games?player=ada",
    "me/games",
    "me/games?turn=mine",
    "me/games?needs=me",
    "me/games?aborted=false&status=waiting,finished",
    "games?open=true",
    "games?status=waiting,setup",
    "games?rated=true",
    "games?aborted=true",
    "games?since=EARLY",
    "games?until=EARLY",
    "games?player=regular",
    "games?player=regular&result=drawn",
    "games?player=regular&rated=true",
    "games?player=regular&aborted=true",
    "games?player=regular&opponent=bob",
    "games?player=regular&until=EARLY",
    "games?source=imported",
    "explorer/setups",
    "explorer/setups?player=ada",
    "users/ada/against/bob",
    "users/regular/against/bob",
    "users/regular",
    "users/regular/ratings/classic",
    "users?prefix=reg",
    "leaderboard?ruleset=classic",
    "tournaments",
    "SWISS/standings",
    "SWISS/rounds/2",
];

/// Gives a tenth of the stored games to one account, as far as lists are concerned.
const REGULAR: &str = "
    UPDATE participants SET user_id = (SELECT id FROM users WHERE username = 'regular')
    WHERE stage = 'won' AND number % 10 = 0";
/// Gives every account a rating: 1500 for that one, and a bell curve around it for the others.
const RATINGS: &str = "
    INSERT INTO ratings (user_id, kind, ruleset, rating, deviation, volatility, wins, draws, losses, played_at)
    SELECT id, kind, 'classic', 1500 + 500 * (random() + random() + random() - 1.5) * (username <> 'regular')::int,
        80, 0.06, 10, 0, 10, now()
    FROM users WHERE kind = 'user'";
/// Gives every account the explorer's totals of the one game that was played. Counting all copies would take too long.
const TOTALS: &str = "
    INSERT INTO setup_totals SELECT prefix || id, ruleset, setups, counts, half_points
    FROM setup_totals, users, unnest(ARRAY['user:', 'own:']) AS prefix WHERE collection = 'all' ON CONFLICT DO NOTHING";

struct Site {
    server: Server,
    stored: Vec<Table>,
    playing: Vec<Table>,
    early: String,
    swiss: String,
}

pub fn measure() {
    let mut sites = SIZES.map(Site::with);
    for list in LISTS {
        compare(&mut sites, &format!("/{list}, in ms"), 50, |site| {
            site.time("GET", &list.replace("EARLY", &site.early).replace("SWISS", &site.swiss), "", 10)
        });
    }
    let login = json!({"username": "ada", "password": PASSWORD}).to_string();
    compare(&mut sites, "A login, in ms", 50, |site| site.time("POST", "auth/login", &login, 1));
    // Last, since it changes what the players' lists show.
    compare(&mut sites, "Moves a second", 5, |site| flat_out(&site.server, &mut site.playing, Table::next_move));

    let [_, large] = &mut sites;
    visit(&large.server, &mut large.stored[..TOUCHED], Table::view, 1);
    println!("Memory with {TOUCHED} games touched: {:.0} MB", kilobytes(&large.server) / 1000.0);
    println!("Rows read by scanning a table that grows: {}", large.rows_scanned());
}

/// The two take turns, so that a busy moment of the machine falls on both.
fn compare(sites: &mut [Site; 2], what: &str, rounds: usize, figure: impl Fn(&mut Site) -> f64) {
    let rounds: Vec<_> = (0..rounds).map(|_| sites.each_mut().map(&figure)).collect();
    let [small, large] = [0, 1].map(|site| median(rounds.iter().map(|round| round[site])));
    println!("{what}: {small:.2} with {} games, {large:.2} with {}, {:.2} times", SIZES[0], SIZES[1], large / small);
}

impl Site {
    fn with(games: usize) -> Self {
        let server = limited_server();
        let mut model = Table::between(&server.account("ada"), &server.account("bob"));
        one_by_one(&server, (0..STORED_PLIES).map(|_| model.next_move()));
        one_by_one(&server, [model.request("POST", &format!("{}/resign", model.path), "")]);
        let (playing, stored) = (Table::many(&server, GAMES), copies(&server, &model, games));
        let mut swiss = Swiss::open(&server, 100, 3);
        for _ in 0..2 {
            swiss.start_round();
            swiss.enter_results();
        }
        server.account("regular");
        let mut database = server.database().connect();
        // So many ratings in one transaction bloat their counts, as play never would.
        [REGULAR, RATINGS, "VACUUM FULL rating_counts"]
            .into_iter()
            .for_each(|sql| database.batch_execute(sql).unwrap());
        let early = "SELECT to_json(created_at AT TIME ZONE 'UTC') #>> '{}' || 'Z' FROM games
                     WHERE status = 'finished' ORDER BY number OFFSET 100 LIMIT 1";
        let early = database.query_one(early, &[]).unwrap().get(0);
        eventually("the model is counted", || (server.count("setup_totals") > 0).then_some(()));
        database.batch_execute(TOTALS).unwrap();
        drop(database);
        vacuum_and_checkpoint(server.database());
        let mut site = Self { server, stored, playing, early, swiss: swiss.path };
        site.stop();
        site.server.database().connect().batch_execute("SELECT pg_stat_reset()").unwrap();
        site.server.resume();
        site
    }

    fn time(&self, method: &str, path: &str, body: &str, times: usize) -> f64 {
        one_by_one(&self.server, self.playing[..times].iter().map(|table| table.request(method, path, body)))
            .median_ms()
    }

    fn rows_scanned(&mut self) -> i64 {
        self.stop();
        let sql = "SELECT sum(seq_tup_read)::bigint FROM pg_stat_user_tables
                   WHERE relname NOT IN ('installation', 'heartbeat', 'outages', 'long_outages',
                                         'own_objects', 'analyses', 'setup_backlog', '__diesel_schema_migrations')";
        self.server.database().connect().query_one(sql, &[]).unwrap().get(0)
    }

    /// A connection has reported all of its statistics once it has ended.
    fn stop(&mut self) {
        self.server.stop(Signal::SIGTERM);
        let mut database = self.server.database().connect();
        let others = "SELECT FROM pg_stat_activity
                      WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()";
        eventually("the server's connections end", || database.query(others, &[]).unwrap().is_empty().then_some(()));
    }
}

//! Moves and views beside bare inserts into the same database, and how long a move takes.

use std::{io::Write, process::Command};

use stratego_tests::{Server, postgres_programs};

use crate::{
    crowd::{CONNECTIONS, ROUND, flat_out, one_by_one, paced},
    limited_server,
    pairs::on_sockets,
    tables::Table,
    timings::median,
    vacuum_and_checkpoint,
};

pub const GAMES: usize = 2000;
const ROUNDS: usize = 5;

pub fn measure() {
    let server = limited_server();
    let tables = &mut Table::many(&server, GAMES);
    let bare = "CREATE TABLE bare (game int, seq serial, event jsonb, PRIMARY KEY (game, seq))";
    server.database().connect().batch_execute(bare).unwrap();

    let rounds = [(); ROUNDS].map(|()| {
        let inserts = bare_inserts(&server);
        let [single, several] = [1, 4].map(|at_once| on_sockets(&server, tables, at_once));
        let [moves, brief, views] =
            [Table::next_move, Table::next_brief_move, Table::view].map(|ask| flat_out(&server, tables, ask));
        [inserts, single, several, moves, brief, views]
    });
    let rates = [0, 1, 2, 3, 4, 5].map(|column| median(rounds.map(|round| round[column])));
    let [inserts, _, _, moves, ..] = rates;
    println!("Bare inserts: {inserts:.0} a second");
    for (what, column) in
        ["Moves on sockets, one on each", "Four on each", "Moves over HTTP", "With return=minimal", "Views"]
            .into_iter()
            .zip(1..)
    {
        let (rate, each) = (rates[column], rounds.map(|round| round[column] / round[0]));
        println!("{what}: {rate:.0} a second, {:.2} times the inserts; in each round {each:.2?}", rate / inserts);
    }

    vacuum_and_checkpoint(server.database());
    let lone = one_by_one(&server, tables.iter_mut().map(Table::next_move)).median_ms();
    let rounds = [(); ROUNDS].map(|()| paced(&server, tables, Table::next_move, moves / 2.0));
    let [usual, slow] = [50, 99].map(|percent| median(rounds.iter().map(|round| round.percentile_ms(percent))));
    println!("A lone move: median {lone:.2} ms");
    println!("At half the load: median {usual:.2} ms, p99 {slow:.2} ms, {:.1} times a lone move", slow / lone);
    println!("p99 in each round: {:.1?} ms", rounds.map(|round| round.percentile_ms(99)));
}

fn bare_inserts(server: &Server) -> f64 {
    let mut script = tempfile::NamedTempFile::new().unwrap();
    writeln!(script, "\\set game random(1, {GAMES})\nINSERT INTO bare (game, event) VALUES (:game, '{{\"to\": 44}}');")
        .unwrap();
    let mut pgbench = Command::new(postgres_programs().join("pgbench"));
    pgbench.args(["-n", "-M", "prepared", "-c", &CONNECTIONS.to_string(), "-T", &ROUND.as_secs().to_string(), "-f"]);
    let output = pgbench.arg(script.path()).arg(server.database().url()).output().expect("pgbench beside postgres");
    let report = String::from_utf8_lossy(&output.stdout);
    let rate = report.split("tps = ").nth(1).and_then(|rest| rest.split(' ').next()?.parse().ok());
    rate.unwrap_or_else(|| panic!("pgbench failed: {}", String::from_utf8_lossy(&output.stderr)))
}

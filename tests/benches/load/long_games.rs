//! What a game's length costs: in a move, in loading it, and on disk.

use stratego_tests::Server;

use crate::{
    crowd::{one_by_one, visit},
    limited_server,
    tables::Table,
    timings::median,
};

const GAMES: usize = 16;
const LONG: usize = 9000;
const SHORT: usize = 100;
const PLIES_TIMED: usize = 50;

pub fn measure() {
    let server = limited_server();
    let [mut long, mut short] = [(); 2].map(|()| Table::apart(&server, GAMES, &serde_json::Value::Null));
    let before = bytes(&server);
    visit(&server, &mut long, Table::next_move, LONG);
    let stored = (bytes(&server) - before) / (GAMES * LONG) as i64;
    visit(&server, &mut short, Table::next_move, SHORT);

    let time = |table: &mut Table| one_by_one(&server, (0..PLIES_TIMED).map(|_| table.next_move())).median_ms();
    let (late, early): (Vec<_>, Vec<_>) =
        long.iter_mut().zip(&mut short).map(|(long, short)| (time(long), time(short))).unzip();
    let (late, early) = (median(late), median(early));
    println!("A move at ply {LONG}: {late:.3} ms, {:.2} times one at ply {SHORT} ({early:.3} ms)", late / early);

    let cold = server.sibling();
    let [short, long] =
        [short, long].map(|mut tables| one_by_one(&cold, tables.iter_mut().map(Table::view)).median_ms());
    println!("The first view on a new server: {long:.1} ms at ply {LONG}, {short:.1} ms at ply {SHORT}");
    println!("Stored: {stored} bytes a move, with the index");
}

fn bytes(server: &Server) -> i64 {
    let sql = "SELECT pg_total_relation_size('events') + pg_total_relation_size('games')";
    server.database().connect().query_one(sql, &[]).unwrap().get(0)
}

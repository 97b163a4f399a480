//! Pairs of players, who have as many moves in flight together as the other loads have connections.

use std::time::Instant;

use futures_util::future::join_all;
use stratego_engine::{BySide, Side};
use stratego_tests::Server;

use crate::{
    crowd::{CONNECTIONS, ROUND, run},
    socket::{Socket, follow_me},
    tables::{TABLES_FOR_A_PAIR, Table},
    wire::Wire,
};

const OK: &str = r#"{"type":"ok""#;

/// Moves a second that are answered, when each pair plays so many games at once.
pub fn on_sockets(server: &Server, tables: &mut [Table], at_once: usize) -> f64 {
    let play = async |sockets: &mut BySide<Socket>, tables: &mut [Table]| {
        let movers: Vec<Side> = tables.iter().map(Table::turn).collect();
        for table in tables {
            sockets[table.turn()].send(&table.next_frame()).await;
        }
        for side in movers {
            sockets[side].wait_for(&[OK]).await;
        }
    };
    rate(tables, at_once, async |tables| sockets(server, &tables[0]).await, play)
}

/// Moves a second that are answered, and reach both players as a change.
pub fn delivered_on_sockets(server: &Server, tables: &mut [Table]) -> f64 {
    rate(
        tables,
        1,
        async |tables| following(server, tables).await,
        async |sockets, tables| deliver(sockets, &mut tables[0]).await,
    )
}

/// A pair's sockets, which follow what their browsers would.
pub async fn following(server: &Server, tables: &[Table]) -> BySide<Socket> {
    let mut sockets = sockets(server, &tables[0]).await;
    for side in Side::BOTH {
        for request in tables.iter().map(Table::follow).chain([follow_me()]) {
            sockets[side].ask(&request).await;
        }
    }
    sockets
}

/// Makes the table's next move, and waits until both players have it.
pub async fn deliver(sockets: &mut BySide<Socket>, table: &mut Table) {
    let (mover, request, change) = (table.turn(), table.next_frame(), table.latest_change());
    sockets[mover].send(&request).await;
    sockets[mover].wait_for(&[OK, &change]).await;
    sockets[mover.opponent()].wait_for(&[&change]).await;
}

/// The same by a request for the move and a long poll from each player.
pub fn delivered_by_polls(server: &Server, tables: &mut [Table]) -> f64 {
    let connect = async |_: &[Table]| [Wire::to(server).await, Wire::to(server).await, Wire::to(server).await];
    let play = async |wires: &mut [Wire; 3], tables: &mut [Table]| {
        let table = &mut tables[0];
        let requests = [table.poll(Side::Red), table.poll(Side::Blue), table.next_move()];
        for (wire, request) in wires.iter_mut().zip(&requests) {
            wire.send(request).await.unwrap();
        }
        for wire in wires {
            assert_eq!(wire.whole_answer().await.unwrap(), 200);
        }
    };
    rate(tables, 1, connect, play)
}

async fn sockets(server: &Server, table: &Table) -> BySide<Socket> {
    BySide { red: table.socket(server, Some(Side::Red)).await, blue: table.socket(server, Some(Side::Blue)).await }
}

/// Each pair goes round its own tables.
fn rate<Links>(
    tables: &mut [Table],
    at_once: usize,
    connect: impl AsyncFn(&[Table]) -> Links,
    play: impl AsyncFn(&mut Links, &mut [Table]),
) -> f64 {
    let pairs: Vec<_> = tables.chunks_mut(TABLES_FOR_A_PAIR).take(CONNECTIONS / at_once).collect();
    let links = run(join_all(pairs.iter().map(|tables| connect(tables))));
    let began = Instant::now();
    let playing = pairs.into_iter().zip(links).map(async |(tables, mut links)| {
        let mut moves = 0;
        while began.elapsed() < ROUND {
            play(&mut links, &mut tables[moves % TABLES_FOR_A_PAIR..][..at_once]).await;
            moves += at_once;
        }
        moves
    });
    run(join_all(playing)).into_iter().sum::<usize>() as f64 / began.elapsed().as_secs_f64()
}

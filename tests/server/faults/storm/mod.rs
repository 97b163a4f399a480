//! Clients race on two servers while things fail, and afterwards the history is checked.

mod checker;
mod clients;
mod cluster;
mod faults;
mod racer;
mod site;
mod tournaments;

use std::{collections::BTreeMap, thread};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use stratego_engine::Event;
use stratego_tests::eventually;

use super::history::{Answer, History, Stored};
use clients::{Clients, TABLES};
use racer::Racer;
use site::Site;

/// It decides the faults, their order and the clients' choices, but not how threads interleave.
fn seeded() -> StdRng {
    let seed = std::env::var("FAULT_SEED").map_or(1, |seed| seed.parse().expect("FAULT_SEED is a number"));
    println!("FAULT_SEED={seed}");
    StdRng::seed_from_u64(seed)
}

/// Has games played for as long as `inject_faults` runs, and then to their ends.
fn play_through(rng: &mut StdRng, inject_faults: impl FnOnce(&mut Site, &mut StdRng)) -> (History, Stored) {
    let clients = &Clients::default();
    let stored = thread::scope(|scope| {
        // If the test fails, dropping this stops the clients.
        let mut site = Site::start(clients);
        let mut threads = Vec::new();
        for (table, server) in (0..TABLES).flat_map(|table| [(table, 0), (table, 1)]) {
            let rng = StdRng::seed_from_u64(rng.random());
            threads.push(scope.spawn(move || racer::race(clients, table, server, rng)));
            threads.push(scope.spawn(move || clients.watch(table, server)));
            threads.push(scope.spawn(move || clients.follow(table, server)));
        }
        for server in 0..2 {
            let racer = Racer { clients, server, rng: StdRng::seed_from_u64(rng.random()) };
            threads.push(scope.spawn(|| racer.hold_tournaments()));
        }
        site.wait_for_play();
        inject_faults(&mut site, rng);
        clients.call_last_round();
        eventually("every client finishes", || threads.iter().all(|thread| thread.is_finished()).then_some(()));
        site.cluster.assert_sound();
        let is_settled = |stored: &Stored| stored.games.values().all(|game| !game.row["position"].is_null());
        eventually("every game is settled", || Some(site.cluster.stored()).filter(is_settled))
    });
    let history = clients.history().clone();
    (history, stored)
}

#[test]
fn nothing_is_lost_or_doubled_while_servers_die_the_database_crashes_and_links_fail() {
    let (history, stored) = play_through(&mut seeded(), |site, rng| {
        for fault in faults::schedule(rng) {
            println!("{fault:?}");
            fault.strike(site);
            site.wait_for_play();
            assert_eq!(site.cluster.stored().violations(), [""; 0]);
            site.cluster.assert_sound();
        }
    });
    assert_eq!(history.violations(&stored), [""; 0]);

    let answered = |answer| history.attempts.iter().filter(|attempt| attempt.answer == answer).count();
    let events = || stored.games.values().flat_map(|game| &game.log).map(|(_, entry)| &entry.event);
    let boards = stored.games.values().filter(|game| !game.row["tournament_id"].is_null()).count();
    let met = BTreeMap::from([
        ("games", stored.games.len()),
        ("boards of tournaments", boards),
        ("moves made", answered(Answer::Made)),
        ("moves refused", answered(Answer::Refused)),
        ("moves in doubt", answered(Answer::Unknown)),
        ("clocks adjusted", events().filter(|event| matches!(event, Event::ClockAdjusted { .. })).count()),
        ("ratings", stored.ratings.len()),
    ]);
    println!("{met:?}");
    assert!(met.values().all(|&count| count > 0), "the run has shown too little");
    assert_eq!(history.streams.len(), 2 * (stored.games.len() - boards));
}

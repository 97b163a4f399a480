//! Two games that differ only in ranks that a viewer has not seen must give that viewer the same bytes.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::json;
use stratego_engine::{BySide, Move, Position, Rank, Ruleset, Setup, Side, Square};
use stratego_tests::{Client, Match, Response, Server, path_of};

use super::support::attempt;

const PLIES: usize = 40;

/// Random moves, and the setups again with the ranks shuffled that those moves leave unseen.
fn script(ruleset: Ruleset, setups: &BySide<Setup>, rng: &mut StdRng) -> (Vec<Move>, BySide<Setup>) {
    let mut position = Position::new(ruleset.rules(), setups);
    let (mut moves, mut origins, mut shown) = (Vec::new(), Square::all().collect::<Vec<_>>(), Vec::new());
    let mut moved = Vec::new();
    while moves.len() < PLIES {
        let legal = position.legal_moves();
        let (mv, side) = (legal.get(rng.random_range(0..legal.len())).unwrap(), position.turn());
        let (mover, target) = (origins[mv.from.index()], origins[mv.to.index()]);
        moved.push(mover);
        if position.play(mv).unwrap().is_some() {
            shown.extend([mover, target]);
        } else if mv.distance() > 1 {
            shown.push(mover);
        }
        if position.board().get(mv.to).is_some_and(|piece| piece.side == side) {
            origins[mv.to.index()] = mover;
        }
        moves.push(mv);
    }
    assert!(position.result().is_none() && position.board().occupied().len() < 80, "choose a seed with fights");

    let shuffled = setups.clone().map(|setup| {
        let (squares, mut ranks): (Vec<Square>, Vec<Rank>) =
            setup.pieces().filter(|(at, _)| !shown.contains(at)).unzip();
        ranks.shuffle(rng);
        while squares.iter().zip(&ranks).any(|(square, rank)| moved.contains(square) && !rank.moves()) {
            ranks.shuffle(rng);
        }
        setup.pieces().chain(squares.into_iter().zip(ranks)).collect()
    });
    (moves, shuffled)
}

/// All that a viewer is sent in the course of a game, without its id, the times and the list's cursor.
fn transcript(game: &Match, viewer: &Client, setups: &BySide<Setup>, moves: &[Move]) -> Vec<String> {
    let mut told = Vec::new();
    let mut note = |answer: Response| {
        let text = answer.text.split(r#","next":"#).next().unwrap().replace(game.id(), "");
        let timeless: Vec<&str> =
            text.split('"').filter(|part| part.parse::<chrono::DateTime<chrono::Utc>>().is_err()).collect();
        told.push(format!("{} {}", answer.status, timeless.concat()));
    };
    let mut step = |side: Side, answer: Response| {
        answer.success();
        if game.players[side].session == viewer.session {
            note(answer);
        }
        for path in [&game.path, &game.at("events"), &game.at("replay/0"), "games?limit=1"] {
            note(viewer.send("GET", path, ""));
        }
        note(viewer.with("Accept", "text/plain").send("GET", &game.path, ""));
        // Never legal, whoever stands there: the reason must not tell.
        for mv in ["a1-b2", "e2-f3", "e9-f8", "j10-i9"] {
            note(attempt(viewer, game, mv, None));
        }
    };
    for (side, ready) in [(Side::Red, false), (Side::Blue, false), (Side::Red, true), (Side::Blue, true)] {
        step(side, game.players[side].call("PUT", &game.at("setup"), json!({"pieces": setups[side], "ready": ready})));
    }
    for (mv, side) in moves.iter().zip(Side::BOTH.into_iter().cycle()) {
        step(side, attempt(&game.players[side], game, &mv.to_string(), None));
    }
    assert_eq!(path_of(&viewer.get("games")["items"][0]), game.path);
    told
}

fn assert_secret(ruleset: Ruleset, seed: u64) {
    let (server, mut rng) = (Server::start(), StdRng::seed_from_u64(seed));
    let (red, blue, spectator) = (server.guest(), server.guest(), server.guest());
    let setups = BySide::from_fn(|side| Setup::default().filled(&ruleset.rules(), side, &mut rng));
    let (moves, shuffled) = script(ruleset, &setups, &mut rng);
    assert!(shuffled.red != setups.red && shuffled.blue != setups.blue);
    for (viewer, own) in [(&red, Some(Side::Red)), (&blue, Some(Side::Blue)), (&spectator, None)] {
        let other = BySide::from_fn(|side| if own == Some(side) { &setups } else { &shuffled }[side].clone());
        let [first, second] = [&setups, &other]
            .map(|setups| transcript(&Match::seated(&red, &blue, json!({"ruleset": ruleset})), viewer, setups, &moves));
        assert_eq!(first.len(), second.len());
        first.iter().zip(&second).for_each(|(first, second)| assert_eq!(first, second, "seen by {own:?}"));
    }
}

#[test]
fn unseen_ranks_change_no_byte_of_a_tournament_game() {
    assert_secret(Ruleset::Tournament, 1);
}

#[test]
fn unseen_ranks_change_no_byte_under_the_memory_rule() {
    assert_secret(Ruleset::Animals, 2);
}

//! Two games that differ only in ranks that a viewer has not seen must give that viewer the same bytes.

use std::thread;

use chrono::{DateTime, Utc};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::{Value, json};
use stratego_engine::{BySide, Move, Position, Rank, Ruleset, Setup, Side, Square};
use stratego_tests::{Client, Match, Response, Server, Socket, Stream, eventually, path_of};

use super::support::attempt;
use crate::study::support::analysed;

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
struct Transcript<'a> {
    game: &'a Match,
    viewer: &'a Client,
    events: Stream,
    /// `/me/stream`, which only tells players of the game.
    own_games: Option<Stream>,
    socket: Socket,
    version: u64,
    told: Vec<String>,
}

impl<'a> Transcript<'a> {
    fn of(game: &'a Match, viewer: &'a Client, setups: &BySide<Setup>, moves: &[Move]) -> Vec<String> {
        let plays = Side::BOTH.iter().any(|&side| game.players[side].session == viewer.session);
        let (events, own_games) = (viewer.stream(&game.at("stream")), plays.then(|| viewer.stream("me/stream")));
        let mut socket = viewer.socket();
        socket.follow_game(game.id());
        let mut transcript = Self { game, viewer, events, own_games, socket, version: 0, told: Vec::new() };
        transcript.read_streams();
        for (side, ready) in [(Side::Red, false), (Side::Blue, false), (Side::Red, true), (Side::Blue, true)] {
            let setup = json!({"pieces": setups[side], "ready": ready});
            transcript.step(side, ready, |player| player.call("PUT", &game.at("setup"), setup));
        }
        for (mv, side) in moves.iter().zip(Side::BOTH.into_iter().cycle()) {
            transcript.step(side, true, |player| attempt(player, game, &mv.to_string(), None));
        }
        assert_eq!(path_of(&viewer.get("games")["items"][0]), game.path);
        if !plays && game.view(Side::Red)["sealed"] == true {
            transcript.step(Side::Red, true, |player| player.send("POST", &game.at("resign"), ""));
            transcript.study();
        }
        transcript.told
    }

    /// Every route that has to do with a finished game, after a player has had it analysed.
    fn study(&mut self) {
        let (game, viewer) = (self.game, self.viewer);
        analysed(&game.players.red, &game.path);
        let frames = ["replay", "replay/0", "replay/40", "replay/40/beliefs"];
        for route in frames.iter().flat_map(|route| [route.to_string(), format!("{route}?perspective=spectator")]) {
            for client in [viewer.clone(), viewer.with("Accept", "text/plain")] {
                let answer = client.send("GET", &game.at(&route), "");
                assert_eq!(answer.status, 200);
                self.note_answer(answer);
            }
        }
        let others =
            frames.iter().flat_map(|route| ["all", "red", "blue"].map(|it| format!("{route}?perspective={it}")));
        let whole = ["export", "export?format=gravon", "chances", "analysis"].map(str::to_owned);
        let mut refusals: Vec<Response> = others.chain(whole).map(|it| viewer.send("GET", &game.at(&it), "")).collect();
        refusals.extend([
            viewer.send("POST", &game.at("analysis"), ""),
            viewer.call("POST", &game.at("replay/0/judge"), json!({"from": "a4", "to": "a5"})),
            viewer.call("POST", "games", json!({"from": {"game": game.id(), "ply": 2}, "opponent": {"bot": "random"}})),
            viewer.call("PUT", "me/setups/theirs", json!({"game": game.id(), "side": "red"})),
        ]);
        refusals.iter().for_each(|refusal| drop(refusal.refused(403, "forbidden")));
        self.socket.refused(json!({"type": "follow", "topic": "analysis", "game": game.id()}), 403, "forbidden");
        let own = format!("me/explorer/setups?ruleset={}", game.view(Side::Red)["ruleset"].as_str().unwrap());
        eventually("it is counted", || (game.players.red.get(&own)["setups"] != 0).then_some(()));
        for path in ["exports", &own[3..]] {
            self.note_answer(viewer.send("GET", path, ""));
        }
    }

    /// One side acts while the viewer is in a long poll, and then the viewer looks in every other way.
    fn step(&mut self, side: Side, adds_events: bool, act: impl FnOnce(&Client) -> Response) {
        let (game, viewer) = (self.game, self.viewer);
        let poll = format!("{}?after={}&wait={}", game.path, self.version, if adds_events { 60 } else { 0 });
        let (polled, answer) = thread::scope(|scope| {
            let polling = scope.spawn(|| viewer.send("GET", &poll, ""));
            // A draft wakes no poll, so one that raced with it could see the draft before or after.
            if adds_events {
                let answer = act(&game.players[side]);
                (polling.join().unwrap(), answer)
            } else {
                (polling.join().unwrap(), act(&game.players[side]))
            }
        });
        answer.success();
        polled.success();
        self.note_answer(polled);
        if game.players[side].session == viewer.session {
            self.note_answer(answer);
        }
        self.read_streams();
        for path in [&game.path, &game.at("events"), &game.at("replay/0"), "games?limit=1"] {
            self.note_answer(viewer.send("GET", path, ""));
        }
        self.note_answer(viewer.with("Accept", "text/plain").send("GET", &game.path, ""));
        // Never legal, whoever stands there: the reason must not tell.
        for mv in ["a1-b2", "e2-f3", "e9-f8", "j10-i9"] {
            self.note_answer(attempt(viewer, game, mv, None));
            let (from, to) = mv.split_once('-').unwrap();
            self.socket.try_ask(json!({"type": "move", "game": game.id(), "from": from, "to": to}));
        }
    }

    /// What is new on the open streams, and all that a stream sends which is opened now.
    fn read_streams(&mut self) {
        let view = self.viewer.get(&self.game.path);
        let version = view["version"].as_u64().unwrap();
        let mut messages: Vec<_> = self.events.by_ref().take((version - self.version) as usize).collect();
        messages.extend(self.viewer.stream(&self.game.at("stream")).take(version as usize));
        if let Some(own_games) = self.own_games.as_mut().filter(|_| version > self.version) {
            for stream in [own_games, &mut self.viewer.stream("me/stream")] {
                messages.push(stream.find(|message| message.data["id"] == view["id"]).unwrap());
            }
        }
        self.read_sockets(&view);
        self.version = version;
        messages.iter().for_each(|message| self.note(&message.text));
    }

    /// What is new on the open socket, and what a new one is sent first.
    fn read_sockets(&mut self, view: &Value) {
        self.socket.game_when(self.game.id(), |seen| seen == view).unwrap();
        let mut fresh = self.viewer.socket();
        fresh.follow_game(self.game.id());
        fresh.follow("me");
        fresh.transcript.retain(|text| text.contains(self.game.id()));
        for text in [std::mem::take(&mut self.socket.transcript), fresh.transcript].concat() {
            self.note(&text);
        }
    }

    fn note_answer(&mut self, answer: Response) {
        self.note(&format!("{} {}", answer.status, answer.text.split(r#","next":"#).next().unwrap()));
    }

    fn note(&mut self, text: &str) {
        let text = text.replace(self.game.id(), "");
        self.told.push(text.split('"').filter(|part| part.parse::<DateTime<Utc>>().is_err()).collect());
    }
}

fn assert_secret(ruleset: Ruleset, seed: u64, is_sealed: bool) {
    let (server, mut rng) = (Server::start(), StdRng::seed_from_u64(seed));
    let (red, blue, spectator) = (server.guest(), server.guest(), server.guest());
    let setups = BySide::from_fn(|side| Setup::default().filled(&ruleset.rules(), side, &mut rng));
    let mut spectators_games = spectator.stream("me/stream");
    let (moves, shuffled) = script(ruleset, &setups, &mut rng);
    assert!(shuffled.red != setups.red && shuffled.blue != setups.blue);
    blue.call("PATCH", "me", json!({"seal_setups": is_sealed})).success();
    let viewers = [(&red, Some(Side::Red)), (&blue, Some(Side::Blue)), (&spectator, None)];
    for (viewer, own) in viewers.into_iter().filter(|(_, own)| !is_sealed || own.is_none()) {
        let other = BySide::from_fn(|side| if own == Some(side) { &setups } else { &shuffled }[side].clone());
        let [first, second] = [&setups, &other].map(|setups| {
            Transcript::of(&Match::seated(&red, &blue, json!({"ruleset": ruleset})), viewer, setups, &moves)
        });
        assert_eq!(first.len(), second.len());
        first.iter().zip(&second).for_each(|(first, second)| assert_eq!(first, second, "seen by {own:?}"));
    }
    // The games that it only watched have not been sent there at all.
    let first_own = spectator.post("games", json!({}));
    assert_eq!(spectators_games.next().unwrap().data["id"], first_own["id"]);
}

#[test]
fn unseen_ranks_change_no_byte_of_a_tournament_game() {
    assert_secret(Ruleset::Tournament, 1, false);
}

#[test]
fn unseen_ranks_change_no_byte_under_the_memory_rule() {
    assert_secret(Ruleset::Animals, 2, false);
}

#[test]
fn unseen_ranks_of_a_sealed_game_change_no_byte_for_a_stranger_after_its_end_either() {
    assert_secret(Ruleset::Tournament, 1, true);
}

#[test]
fn nor_do_they_in_a_sealed_game_under_the_memory_rule() {
    assert_secret(Ruleset::Animals, 2, true);
}

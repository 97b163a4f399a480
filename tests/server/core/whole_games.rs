//! Seeded random games, played through the server beside the engine's `Position`.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use stratego_engine::{BySide, Move, Position, Ruleset, SeenFight, Setup, Side};
use stratego_tests::{Match, Server};

const PERSPECTIVES: [&str; 4] = ["all", "red", "blue", "spectator"];

fn pieces(position: &Position, perspective: &str) -> Value {
    let seen = position.board().pieces().map(|(square, piece)| {
        let revealed = position.is_revealed(piece);
        let rank = (revealed || ["all", piece.side.name()].contains(&perspective)).then_some(piece.rank);
        json!({"square": square, "side": piece.side, "rank": rank, "moved": piece.moved, "revealed": revealed})
    });
    seen.collect()
}

fn legal_moves(position: &Position) -> Value {
    let mut moves: Vec<Move> = position.legal_moves().iter().collect();
    moves.sort_unstable();
    let targets = |moves: &[Move]| moves.iter().map(|mv| json!(mv.to)).collect::<Value>();
    moves.chunk_by(|left, right| left.from == right.from).map(|moves| (moves[0].from.name(), targets(moves))).collect()
}

/// Mostly a move towards the nearest enemy, so that a game takes hundreds of plies and not thousands.
fn choose(position: &Position, rng: &mut StdRng) -> Move {
    let (moves, enemies) = (position.legal_moves(), position.board().side(position.turn().opponent()));
    let gap = |square| enemies.into_iter().map(|enemy| enemy.distance(square)).min();
    let tried = (0..8).map(|_| moves.get(rng.random_range(0..moves.len())).unwrap());
    tried.min_by_key(|mv| gap(mv.to)).unwrap()
}

fn play_and_replay(ruleset: Ruleset, seed: u64) {
    let (server, rules, mut rng) = (Server::start(), ruleset.rules(), StdRng::seed_from_u64(seed));
    let setups = BySide::from_fn(|side| Setup::default().filled(&rules, side, &mut rng));
    let game = Match::seated(&server.guest(), &server.guest(), json!({"ruleset": ruleset}));
    let game = game.begin(json!(setups.red), json!(setups.blue));
    let mut position = Position::new(rules, &setups);
    let mut history = vec![(position.clone(), Value::Null, json!({"red": [], "blue": []}))];
    while position.result().is_none() {
        let (side, mv, after_ply) = (position.turn(), choose(&position, &mut rng), position.ply());
        let view = game.view(side);
        assert_eq!(view["pieces"], pieces(&position, side.name()), "after ply {after_ply}");
        assert_eq!(view["legal_moves"], legal_moves(&position), "after ply {after_ply}");

        let fight = position.play(mv).unwrap().map(SeenFight::from);
        let played =
            json!({"ply": position.ply(), "side": side, "from": mv.from, "to": mv.to, "fight": fight, "rescue": null});
        let body = json!({"from": mv.from, "to": mv.to, "after_ply": after_ply});
        let mut answer = game.players[side].post(&game.at("moves"), body);
        assert_eq!(answer["recent_moves"].as_array().unwrap().last(), Some(&played));
        assert_eq!(answer["result"], json!(position.result()));
        history.push((position.clone(), played, answer["captured"].take()));
    }

    // Another server has only the log to go by.
    let other = server.sibling();
    let end = game.players.red.at(&other).get(&game.path);
    assert_eq!((&end, &end["pieces"]), (&game.view(Side::Red), &pieces(&position, "all")));
    for perspective in PERSPECTIVES {
        let frames = other.anonymous().all(&game.at(&format!("replay?perspective={perspective}&limit=200")));
        assert_eq!(frames.len(), history.len());
        for (frame, (then, played, captured)) in frames.iter().zip(&history) {
            let expected = json!({
                "ply": then.ply(), "plies": position.ply(), "pieces": pieces(then, perspective), "captured": captured,
                "move": played, "at": frame["at"], "clock": null, "result": then.result(),
            });
            assert_eq!(*frame, expected, "as {perspective}");
        }
    }
}

#[test]
fn a_classic_game_is_played_and_replayed_as_the_engine_has_it() {
    play_and_replay(Ruleset::Classic, 1);
}

#[test]
fn an_animals_game_is_played_and_replayed_as_the_engine_has_it() {
    play_and_replay(Ruleset::Animals, 2);
}

#[test]
fn a_tournament_game_is_played_and_replayed_as_the_engine_has_it() {
    play_and_replay(Ruleset::Tournament, 3);
}

#[test]
fn a_barrage_game_is_played_and_replayed_as_the_engine_has_it() {
    play_and_replay(Ruleset::Barrage, 4);
}

#[test]
fn a_duel_is_played_and_replayed_as_the_engine_has_it() {
    play_and_replay(Ruleset::Duel, 5);
}

//! A bot knows all that its side has been shown, and nothing else.

use rand::{RngExt, seq::IndexedRandom};
use stratego_engine::{BySide, Fight, Move, Outcome, Ply, Position, Rank, Ruleset, Settings, Side, Square, bot::Level};

use super::{Bout, choice};
use crate::support::{Policy, Session, permuted, random_rules, random_setups, seeded};

#[test]
fn unseen_ranks_change_no_move_and_no_answer_to_a_draw() {
    let mut compared = 0;
    for seed in 0..60 {
        let rng = &mut seeded(seed);
        let mut settings = Settings::new(Ruleset::Classic);
        settings.rules = random_rules(seed, rng);
        let setups = random_setups(&settings.rules, rng);
        let mut session = Session::playing(settings, &setups);
        let moves = session.play_randomly(&setups, rng.random_range(0..120), rng);
        let Some(side) = session.game.header().turn() else { continue };
        let twin_setups = permuted(settings.rules, &setups, &moves, Some(side), rng);
        let mut twin = Session::playing(settings, &twin_setups);
        // Having no moves can end just one of the two.
        if twin_setups == setups
            || !moves.iter().all(|ply| twin.make_rescuing(ply.mv, ply.rescue).is_ok())
            || twin.result().is_some()
        {
            continue;
        }
        for &level in Level::ALL {
            let positions = if level == Level::Master { 30_000 } else { 1500 };
            let [one, other] = [&session, &twin].map(|session| {
                let seen = session.game.observation(side).unwrap();
                (choice(level, &seen, positions, &mut seeded(seed)).unwrap(), level.accepts_draw(&seen))
            });
            assert_eq!(one, other, "{level}, seed {seed}");
        }
        compared += 1;
    }
    assert!(compared >= 25, "only {compared} pairs differed in a secret");
}

#[test]
fn unseen_ranks_change_no_rescue() {
    let (rules, mut compared) = (Ruleset::Lightning.rules(), 0);
    for seed in 0..20 {
        let rng = &mut seeded(seed);
        let setups = BySide::from_fn(|side| Level::Novice.set_up(&rules, side, rng));
        let (mut bout, mut plies) = (Bout::new(rules, &setups), Vec::new());
        while bout.position.result().is_none() && bout.position.legal_rescues().is_none() {
            plies.push(bout.let_play(Level::Novice, 0, rng));
        }
        let Some(legal) = bout.position.legal_rescues() else { continue };
        let side = bout.position.turn();
        let twin_setups = permuted(rules, &setups, &plies, Some(side), rng);
        let mut twin = Bout::new(rules, &twin_setups);
        plies.iter().for_each(|&ply| assert_eq!(twin.play(ply.mv, ply.rescue), ply));
        for &level in Level::ALL {
            let [one, other] =
                [&bout, &twin].map(|bout| level.choose_rescue(&bout.seen[side], legal.moves[0], &mut seeded(seed)));
            assert!(one.is_some() && one == other, "{level}, seed {seed}: {one:?}, {other:?}");
        }
        compared += usize::from(twin_setups != setups);
    }
    assert!(compared >= 10, "only {compared} pairs differed in a secret");
}

#[test]
fn in_the_memory_edition_a_bot_remembers_each_rank_that_is_hidden_again() {
    let (settings, rng) = (Settings::new(Ruleset::Animals), &mut seeded(1));
    let setups = random_setups(&settings.rules, rng);
    let (mut session, mut position) = (Session::playing(settings, &setups), Position::new(settings.rules, &setups));
    let (mut policy, mut hidden_again) = (Policy::default(), 0);
    while position.ply() < 200 && position.result().is_none() {
        for side in Side::BOTH {
            let seen = session.game.observation(side).unwrap();
            for (square, piece) in position.board().pieces() {
                let was_shown = piece.side == side || piece.exposed;
                assert_eq!(seen.rank(square), was_shown.then_some(piece.rank), "{square}, ply {}", position.ply());
                hidden_again += usize::from(piece.side != side && piece.exposed && !position.is_revealed(piece));
            }
            let left = position.board().pieces().filter(|(_, piece)| piece.side != side).map(|(_, piece)| piece.rank);
            assert_eq!(seen.army(side.opponent()), left.collect());
        }
        let mv = policy.choose(&position, rng);
        position.play(mv).unwrap();
        session.make(mv).unwrap();
    }
    assert!(hidden_again >= 100, "only {hidden_again} ranks had to be remembered");
}

#[test]
fn a_game_that_is_not_being_played_gives_no_observation() {
    assert!(Session::seated(Settings::new(Ruleset::Barrage)).game.observation(Side::Red).is_none());
    let mut finished = Session::barrage();
    finished.play("f4-f7");
    assert!(finished.game.observation(Side::Blue).is_none());
}

#[test]
fn a_bot_that_is_told_nonsense_still_picks_one_of_the_moves_that_it_believes_in() {
    let (squares, mut asked): (Vec<Square>, _) = (Square::all().collect(), 0);
    for seed in 0..60 {
        let rng = &mut seeded(seed);
        let rules = random_rules(seed, rng);
        let mut seen = Bout::new(rules, &random_setups(&rules, rng)).seen[Side::BOTH[seed as usize % 2]].clone();
        for step in 0..120 {
            // A move from an empty square is ignored, so most start from a piece.
            let pieces: Vec<Square> = seen.squares(*Side::BOTH.choose(rng).unwrap()).into_iter().collect();
            let from = *pieces.choose(rng).filter(|_| step % 9 > 0).unwrap_or(squares.choose(rng).unwrap());
            let [attacker, defender] = [(); 2].map(|()| *Rank::ALL.choose(rng).unwrap());
            let fight = Fight { attacker, defender, outcome: *Outcome::ALL.choose(rng).unwrap() };
            seen.observe(Ply::new(
                Move { from, to: *squares.choose(rng).unwrap() },
                rng.random_bool(0.6).then_some(fight),
                None,
            ));
            for &level in Level::ALL.iter().filter(|_| step % 6 == 0) {
                level.accepts_draw(&seen);
                if let Some(mv) = choice(level, &seen, if step % 30 == 0 { 12_000 } else { 200 }, rng) {
                    assert!(seen.legal_moves().unwrap().contains(mv), "{level}, seed {seed}: {mv}");
                    level.choose_rescue(&seen, mv, rng);
                    asked += 1;
                }
            }
        }
    }
    assert!(asked >= 500, "only {asked} moves were chosen");
}

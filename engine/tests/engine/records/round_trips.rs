//! Seeded games, written and read again.

use std::{collections::BTreeMap, fmt::Write};

use serde_json::json;
use stratego_engine::{
    BySide, Game, GameResult, MOVE_LIMIT, NotForGravon, Ply, Reason, Record, Ruleset, Side, Visibility, ucc,
};

use super::samples::{ALL, as_json, random_record, read, record_of, under};
use crate::support::{EVE, GAME, Session, changed, mv, names, random_setups, seeded, skirmish, start};

fn plies(record: &Record) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
    record.moves().iter().map(|played| (played.mv, played.fight, played.rescue)).collect()
}

#[test]
fn json_keeps_everything_under_every_ruleset_and_option() {
    let mut met = BTreeMap::<Reason, u32>::new();
    for seed in 0..400 {
        let record = random_record(seed);
        assert_eq!(read(as_json(&record)), record, "seed {seed}");
        *met.entry(record.result().reason).or_default() += 1;
    }
    for reason in [Reason::FlagCaptured, Reason::NoMoves, Reason::QuietLimit, Reason::Resigned] {
        assert!(met.get(&reason) >= Some(&5), "too few of {reason} in {met:?}");
    }
}

#[test]
fn json_keeps_each_option_that_differs_from_its_ruleset() {
    let overrides = json!({
        "theme": "animals", "lakes": false, "scout_strike": false, "attacker_wins_ties": true, "chase_rule": false,
        "two_squares_limit": null, "remember_ranks": false, "draw_if_both_stuck": false, "quiet_limit": null,
        "army": Ruleset::Barrage.rules().army, "one_time_bombs": true, "defuser": "spy", "captain_double_step": true,
        "rescues": 9, "rescue_bombs": true,
    });
    for (option, usual) in json!(Ruleset::Tournament.rules()).as_object().unwrap() {
        assert_ne!(overrides.get(option).unwrap(), usual);
        let rules = changed(Ruleset::Tournament, json!({option: overrides[option]}));
        let settings = under(Ruleset::Tournament, rules);
        let record = record_of(Session::playing(settings, &random_setups(&rules, &mut seeded(0))));
        assert_eq!(*read(as_json(&record)).rules(), rules, "{option}");
        let is_new =
            ["one_time_bombs", "defuser", "captain_double_step", "rescues", "rescue_bombs"].contains(&&**option);
        assert_eq!(record.to_json().version, if is_new { 2 } else { 1 }, "{option}");
    }
}

#[test]
fn an_import_is_a_lawful_log_that_gives_the_record_back() {
    for record in (0..200).map(random_record).chain(ALL.map(read)) {
        let (game, log) = record.import(GAME, start(), EVE, Visibility::Unlisted);
        assert_eq!(Game::audit(GAME, &log).unwrap().header(), game.header());
        assert_eq!(game.clone().replay(log.to_vec()).unwrap().record(names), record);
    }
}

#[test]
fn gravon_keeps_the_game_or_refuses_it() {
    let (mut written, mut rescues) = (0, 0);
    for seed in 0..400 {
        let record = random_record(seed);
        match record.to_gravon() {
            Ok(xml) => {
                let again = read(&xml);
                assert_eq!((again.players(), again.setups()), (record.players(), record.setups()), "seed {seed}");
                assert_eq!(plies(&again), plies(&record), "seed {seed}");
                assert_eq!(again.to_gravon().map(read), Ok(again), "seed {seed}");
                written += 1;
                rescues += xml.matches("<rescue ").count();
            }
            Err(why) if *record.rules() == record.ruleset().rules() && record.ruleset() != Ruleset::Ucc => {
                assert_eq!((record.ruleset(), why), (Ruleset::Animals, NotForGravon::NoLakes), "seed {seed}");
            }
            Err(_) => {}
        }
    }
    assert!(written >= 140 && rescues >= 20, "only {written} were written, with {rescues} rescues");
}

#[test]
fn a_ucc_log_of_a_game_reads_as_that_game() {
    for seed in 0..40 {
        let (rng, rules) = (&mut seeded(seed), ucc::rules());
        let setups = random_setups(&rules, rng);
        let mut session = Session::playing(under(Ruleset::Classic, rules), &setups);
        session.play_randomly(&setups, 600, rng);
        let record = record_of(session);

        let rows = BySide::from_fn(|side| ucc::write_setup(&setups[side], side).join("\n"));
        let mut log = format!("ada RED SETUP\n{}\nbob BLUE SETUP\n{}\n", rows.red, rows.blue);
        for (index, played) in record.moves().iter().enumerate() {
            let (side, mv, report) =
                (["RED", "BLU"][index % 2], ucc::write_move(played.mv), ucc::Report::of(played.fight));
            writeln!(log, "{} {side}: {mv} {report}", index / 2 + 1).unwrap();
        }
        let loser = if record.result().winner == Some(Side::Red) { "bob BLUE" } else { "ada RED" };
        let again = read(format!("{log}{loser} SURRENDER {} 0 0", record.moves().len().div_ceil(2)));
        assert_eq!((again.setups(), again.result()), (&setups, record.result()), "seed {seed}");
        assert_eq!(plies(&again), plies(&record), "seed {seed}");
    }
}

#[test]
fn the_longest_game_fits_a_file_and_one_more_ply_is_refused() {
    let rules = changed(Ruleset::Barrage, json!({"two_squares_limit": null, "quiet_limit": null}));
    let result = GameResult::undecided(Reason::MoveLimit);
    let shuttling = |plies: u16| {
        let moves = ["e4-e5", "j8-j9", "e5-e4", "j9-j8"].map(mv).into_iter().cycle().take(plies.into());
        let names = BySide::from_fn(|side: Side| side.to_string());
        Record::from_plies(Ruleset::Barrage, rules, names, skirmish(), moves.map(|mv| Ply::new(mv, None, None)), result)
    };
    let record = shuttling(MOVE_LIMIT).unwrap();
    assert_eq!(read(serde_json::to_vec_pretty(&record.to_json()).unwrap()), record);
    assert_eq!(shuttling(MOVE_LIMIT + 1).unwrap_err().ply, Some(10_001));
}

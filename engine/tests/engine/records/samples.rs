//! A short game in each format, spelt out so that no reader is judged only by its own writer, and seeded long ones.

use rand::RngExt;
use stratego_engine::{Command, InvalidRecord, Record, Rules, Ruleset, Settings, Side};

use crate::support::{Session, names, random_rules, random_setups, seeded};

/// The `skirmish`, which blue resigns after four plies.
pub const JSON: &str = r#"{
  "format": "stratego-record", "version": 1,
  "ruleset": "barrage", "rules": {"quiet_limit": 50},
  "players": {"red": "Zoë", "blue": "bob"},
  "setups": {
    "red": {"a1": "flag", "a2": "bomb", "a4": "scout", "b4": "marshal",
            "e4": "general", "f4": "scout", "i4": "miner", "j4": "spy"},
    "blue": {"a7": "miner", "b7": "spy", "e7": "marshal", "f7": "flag",
             "i7": "bomb", "j7": "scout", "e8": "general", "j8": "scout"}
  },
  "moves": [
    {"from": "a4", "to": "a7", "fight": {"attacker": "scout", "defender": "miner", "outcome": "defender_wins"}},
    {"from": "j8", "to": "j10", "fight": null, "at": "2026-01-05T10:00:07Z"},
    {"from": "e4", "to": "e5"},
    {"from": "j10", "to": "j9"}
  ],
  "result": {"winner": "red", "reason": "resigned"}
}
"#;

/// The same game.
pub const GRAVON: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<stratego>
 <game type="barrage">
  <field content="MAAAAAAAAABAAAAAAAAAAAAAAAAAAADLAAKDAAECAA__AA__AAAA__AA__AAQOAAXYAANPAAAAWAAAAPAAAAAAAAAAAAAAAAAAAA"/>
  <move id="1" source="A4" target="A7"/>
  <move id="2" source="K8" target="K:"/>
  <move id="3" source="E4" target="E5"/>
  <move id="4" source="K:" target="K9"/>
  <player id="1">Zoë</player>
  <player id="2">bob</player>
  <result type="3" winner="1"/>
 </game>
</stratego>
"#;

/// A classic game in which red takes the flag at ply 5.
pub const UCC: &str = "Zoë RED SETUP
FBBBBBB334
4455556666
7777888889
91999s2999
bob BLUE SETUP
92991s999F
7777888899
4455556666
8BBBBBB334
1 RED: 0 3 DOWN 3 BOTHDIE 9 9
1 BLU: 1 6 UP OK
2 RED: 1 3 DOWN OK
2 BLU: 1 5 UP DIES 2 1
3 RED: 9 3 DOWN 3 VICTORY_FLAG
Game ends on RED's turn - REASON: Captured the flag
Zoë RED VICTORY 3 146 137
";

pub const ALL: [&str; 3] = [JSON, GRAVON, UCC];

#[track_caller]
pub fn read(file: impl AsRef<[u8]>) -> Record {
    Record::read(file.as_ref()).unwrap()
}

#[track_caller]
pub fn refusal(file: impl AsRef<[u8]>) -> InvalidRecord {
    Record::read(file.as_ref()).unwrap_err()
}

/// Checks that the refusal begins with a place such as `Line 5, ply 1: `, and has `cause` in it.
#[track_caller]
pub fn assert_refused(file: impl AsRef<[u8]>, place: &str, cause: &str) {
    let message = refusal(file).to_string();
    assert!(message.starts_with(place) && message.contains(cause), "wanted {place:?} and {cause:?} in: {message}");
}

/// The file with one passage replaced, which must be there.
#[track_caller]
pub fn edited(file: &str, old: &str, new: &str) -> String {
    assert!(file.contains(old), "{old:?} is not in the file");
    file.replacen(old, new, 1)
}

/// The moves in the form `a4-a7 j8-j10`.
pub fn moves(record: &Record) -> String {
    record.moves().iter().map(|played| played.mv.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn as_json(record: &Record) -> String {
    serde_json::to_string(&record.to_json()).unwrap()
}

pub fn under(ruleset: Ruleset, rules: Rules) -> Settings {
    let mut settings = Settings::new(ruleset);
    settings.rules = rules;
    settings
}

/// The record of a session, in which red resigns unless the game is over.
pub fn record_of(mut session: Session) -> Record {
    if session.result().is_none() {
        session.run(Command::Resign(Side::Red)).unwrap();
    }
    session.game.clone().replay(session.log.to_vec()).unwrap().record(names)
}

/// A game under the `random_rules` of this seed.
pub fn random_record(seed: u64) -> Record {
    let rng = &mut seeded(seed);
    let rules = random_rules(seed, rng);
    let setups = random_setups(&rules, rng);
    let mut session =
        Session::playing(under(Ruleset::PLAYABLE[seed as usize % Ruleset::PLAYABLE.len()], rules), &setups);
    session.wait_ms(rng.random_range(0..100_000));
    session.play_randomly(&setups, rng.random_range(0..400), rng);
    record_of(session)
}

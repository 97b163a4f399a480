//! What must hold of every file that is read as a record, whatever its format.

use libfuzzer_sys::Corpus;
use stratego_engine::{Game, Record, Timestamp, Visibility};
use uuid::Uuid;

/// Checks the file. It joins the corpus only if it has the `mark` of the target's format, so that a run stays with
/// one reader.
pub fn check(file: &[u8], mark: &[u8]) -> Corpus {
    match Record::read(file) {
        Ok(record) => {
            imports_as_a_legal_game(&record);
            survives_json(&record);
            survives_gravon(&record);
        }
        Err(invalid) => assert!(invalid.cause.ends_with('.') && invalid.cause.chars().count() < 2000, "{invalid}"),
    }
    if file.windows(mark.len()).any(|window| window == mark) { Corpus::Keep } else { Corpus::Reject }
}

fn imports_as_a_legal_game(record: &Record) {
    let (_, log) = record.import(Uuid::nil(), Timestamp::default(), Uuid::max(), Visibility::Public);
    let game = Game::audit(Uuid::nil(), &log).unwrap();
    assert_eq!(
        game.clone().replay(log.to_vec()).unwrap().record(|_| unreachable!("an import has no accounts")),
        *record
    );
}

fn survives_json(record: &Record) {
    assert_eq!(Record::read(&serde_json::to_vec(&record.to_json()).unwrap()).as_ref(), Ok(record));
}

/// The format has no place for options, times and some results, and cannot hold every game.
fn survives_gravon(record: &Record) {
    let Ok(xml) = record.to_gravon() else { return };
    let again = Record::read(xml.as_bytes()).unwrap();
    let plies = |record: &Record| record.moves().iter().map(|played| (played.mv, played.fight)).collect::<Vec<_>>();
    assert_eq!((again.players(), again.setups(), plies(&again)), (record.players(), record.setups(), plies(record)));
}

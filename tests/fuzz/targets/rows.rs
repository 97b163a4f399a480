//! The `rows` notation of a setup, one row a line.

#![no_main]

use stratego_engine::{Ruleset, Setup, Side};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rows: Vec<&str> = text.lines().collect();
    let armies = Ruleset::PLAYABLE.iter().map(|ruleset| Some(ruleset.rules().army));
    for side in Side::BOTH {
        for army in armies.clone().chain([None]) {
            match Setup::from_rows(&rows, side, army) {
                Ok(setup) => {
                    // Other texts may have separators, `10` or Gravon's letters.
                    if text.chars().all(|symbol| "FS23456789MB.\n".contains(symbol)) && text.contains('.') {
                        assert_eq!(setup.pieces().count(), text.matches(char::is_alphanumeric).count());
                    }
                    // Rows with more pieces than the army has may be refused as numbered backwards.
                    let army = army.filter(|&army| setup.army().without(army).size() == 0);
                    assert_eq!(Setup::from_rows(&setup.rows(side), side, army), Ok(setup));
                }
                Err(invalid) => assert!((1..2000).contains(&invalid.to_string().len()), "{invalid}"),
            }
        }
    }
});

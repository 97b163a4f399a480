//! Agents that misbehave in the arena.

use stratego_engine::{GameResult, Reason, Side};

use super::scripts::{AGENT, Arena};

/// The agent forfeits with each colour, for this cause, and leaves no process behind.
#[track_caller]
fn assert_forfeits_within(timeout_ms: u32, script: &str, cause: &str) -> Arena {
    let arena = Arena::with_agent(script);
    let (report, errors) =
        arena.referee([AGENT, "random"], &format!("--games 2 --jobs 2 --timeout-ms {timeout_ms} --save games"));
    let ending = "Forfeits: 2 by agent, 0 by random\nScore:    none, since no game was played out\n";
    assert!(report.ends_with(ending), "{report}");
    for start in ["Game 1: agent (red) forfeits: ", "Game 2: agent (blue) forfeits: "] {
        assert!(errors.lines().any(|line| line.starts_with(start) && line.contains(cause)), "{script}\n{errors}");
    }
    assert!(errors.lines().count() == 2 && !errors.contains('\x1b'), "{errors:?}");
    arena.assert_cleaned_up();
    arena
}

#[track_caller]
fn assert_forfeits(script: &str, cause: &str) -> Arena {
    assert_forfeits_within(30_000, script, cause)
}

#[test]
fn an_agent_that_crashes_forfeits() {
    assert_forfeits("exit 3", "it ended without an answer");
    assert_forfeits("set_up; kill -KILL $$", "it ended without an answer");
}

#[test]
fn an_agent_that_hangs_forfeits_even_if_it_ignores_signals() {
    assert_forfeits_within(200, "trap '' TERM INT HUP; set_up; printf '0 3'; wait", "it did not answer within");
}

#[test]
fn an_agent_that_never_sets_up_forfeits() {
    let arena = assert_forfeits_within(1, "wait", "it did not answer within 3001 ms");
    assert!(arena.records().is_empty());
}

#[test]
fn an_agent_that_floods_forfeits() {
    assert_forfeits("set_up; yes | tr -d '\\n'", "its line is too long");
    assert_forfeits("yes", "\"y\" is not a row of ten pieces");
}

#[test]
fn an_agent_that_plays_illegally_forfeits_and_the_record_says_so() {
    let arena = assert_forfeits("set_up; echo 2 4 DOWN", "`2 4 DOWN` at ply");
    let results: Vec<_> = arena.records().iter().map(|record| record.result()).collect();
    assert_eq!(results, [Side::Blue, Side::Red].map(|winner| GameResult::won(winner, Reason::Forfeit)));
    assert_forfeits("set_up; echo 0 3 DOWN 0", "is illegal");
    assert_forfeits("set_up; echo 0 3 LEFT 4000000000", "leaves the board");
    assert_forfeits("set_up; printf 'a4-a5\\033[2J\\377\\n'", "is not a move");
}

#[test]
fn an_agent_that_sets_up_wrongly_forfeits() {
    assert_forfeits("set_up | tr 9 1", "Too many of rank marshal");
    assert_forfeits("set_up | tr F .", "Still to place: 1 × flag");
    assert_forfeits("set_up | cut -c 2-", "is not a row of ten pieces");
}

//! The XML of the Gravon game site's archive, StraDoS2.

mod read;
mod write;

pub(super) use read::read;
pub use write::NotForGravon;

use crate::{Rank, Reason, Rules, Ruleset};

const TYPES: [(&str, Ruleset); 5] = [
    ("classic", Ruleset::Classic),
    ("barrage", Ruleset::Barrage),
    ("duell", Ruleset::Duel),
    ("classicfree", Ruleset::Free),
    ("ultimate lightning", Ruleset::Lightning),
];

/// Where a reason has several codes, the first is written.
const RESULTS: [(&str, Reason); 10] = [
    ("0", Reason::NoMoves),
    ("1", Reason::FlagCaptured),
    ("2", Reason::NoMoves),
    ("3", Reason::Resigned),
    ("4", Reason::AgreedDraw),
    ("10", Reason::Abandoned),
    ("11", Reason::Timeout),
    ("12", Reason::Timeout),
    ("13", Reason::Timeout),
    ("14", Reason::Abandoned),
];

/// The ranks that `rescuepiece` numbers, from 1. Blue's numbers are sometimes 12 higher.
const RESCUED: [Rank; 12] = {
    use Rank::*;
    [Bomb, Spy, Scout, Miner, Sergeant, Lieutenant, Captain, Major, Colonel, General, Marshal, Flag]
};
const LAKE: char = '_';
const COLUMNS: &[u8; 10] = b"ABCDEFGHIK";
const ROWS: &[u8; 10] = b"123456789:";

/// Files do not record options, so these allow whatever the site ever has.
fn rules(ruleset: Ruleset) -> Rules {
    Rules {
        two_squares_limit: Some(5),
        chase_rule: false,
        draw_if_both_stuck: true,
        quiet_limit: None,
        ..ruleset.rules()
    }
}

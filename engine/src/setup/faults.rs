//! What can be wrong with a setup.

use std::fmt;

use crate::{Army, Rank, Side, Square, Squares, wording::listed};

/// One thing that is wrong with a setup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum SetupFault {
    #[error("Outside {side}'s rows {}: {}.", if *.side == Side::Red { "1-4" } else { "7-10" }, listed(*.squares, "and"))]
    OutsideZone { side: Side, squares: Squares },
    #[error("Too many of rank {rank}: {placed} placed, and the army has {allowed}.")]
    TooMany { rank: Rank, placed: u8, allowed: u8 },
    #[error("Still to place: {}.", listed(.0.counts().map(|(rank, count)| format!("{count} × {rank}")), "and"))]
    Missing(Army),
    #[error("No piece can make a first move: put one that moves in front of an open square.")]
    NoFirstMove,
    #[error("A piece stands in the lake at {0}.")]
    InLake(Square),
    #[error("A setup has four rows, not {0}.")]
    RowCount(usize),
    #[error("Row {row} has {symbols} symbols instead of ten.")]
    RowLength { row: usize, symbols: usize },
    #[error("Unknown symbols: {}. Use M or 10, 9 to 2, S or 1, B, F, and . for an empty square.", listed(.0.iter().map(|symbol| format!("{symbol:?}")), "and"))]
    UnknownSymbols(Vec<char>),
    #[error(
        "The rows look numbered the other way round: here M or 10 is the marshal, 9 the general, 2 the scout, and S or 1 the spy."
    )]
    NumberedBackwards,
}

impl SetupFault {
    pub(crate) fn excess(placed: Army, army: Army) -> impl Iterator<Item = Self> {
        let ranks = placed.without(army).counts();
        ranks.map(move |(rank, _)| Self::TooMany { rank, placed: placed[rank], allowed: army[rank] })
    }
}

/// Everything that is wrong with a setup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InvalidSetup(Vec<SetupFault>);

impl InvalidSetup {
    pub(super) fn unless_empty(faults: Vec<SetupFault>) -> Result<(), Self> {
        if faults.is_empty() { Ok(()) } else { Err(Self(faults)) }
    }

    /// The faults; there is at least one.
    pub fn faults(&self) -> &[SetupFault] {
        &self.0
    }
}

impl fmt::Display for InvalidSetup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    }
}

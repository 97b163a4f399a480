//! An analysis as it is shown.

use serde::Serialize;

use super::Judgement;
use crate::{Move, Side, Square};

/// A game's moves, each judged from what its player knew.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Analysis {
    /// How far it has come.
    pub status: AnalysisStatus,
    /// The number of plies judged so far.
    pub analysed: u16,
    /// The version of the judge. Asking again replaces an analysis by another one.
    pub analyser: String,
    /// Those plies, in order.
    pub plies: Vec<AnalysedPly>,
    /// Their verdicts, counted.
    pub sides: SidesErrors,
}

/// `queued`: no ply is judged yet. `running`: some are. `done`: all are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the type says it")]
pub enum AnalysisStatus {
    Queued,
    Running,
    Done,
}

/// One ply of an analysis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AnalysedPly {
    /// Its number, from 1.
    pub ply: u16,
    /// The move that the strongest bot prefers.
    pub best: BestMove,
    /// The expected score that the played move gave away, from 0 to 1.
    pub loss: f32,
    /// What that loss is called; `null` if it is small.
    pub verdict: Option<Verdict>,
}

/// A move that might have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BestMove {
    /// Where the piece stood.
    pub from: Square,
    /// Where it would have gone.
    pub to: Square,
}

/// `inaccuracy`: a loss of 0.05 or more. `mistake`: 0.1. `blunder`: 0.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the type says it")]
pub enum Verdict {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// Both sides' errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SidesErrors {
    /// Red's.
    pub red: SideErrors,
    /// Blue's.
    pub blue: SideErrors,
}

/// How many of a side's moves got each verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SideErrors {
    /// Small errors.
    pub inaccuracies: u16,
    /// Greater ones.
    pub mistakes: u16,
    /// The greatest.
    pub blunders: u16,
}

impl Judgement {
    /// What its loss is called.
    pub fn verdict(self) -> Option<Verdict> {
        match self.loss {
            0.2.. => Some(Verdict::Blunder),
            0.1.. => Some(Verdict::Mistake),
            0.05.. => Some(Verdict::Inaccuracy),
            _ => None,
        }
    }
}

impl Analysis {
    /// From what `analyser` has made of the first plies of a game that has `length` of them.
    pub fn new(analyser: String, judgements: impl IntoIterator<Item = Judgement>, length: u16) -> Self {
        let row = |(ply, judgement): (u16, Judgement)| {
            let Judgement { best: Move { from, to }, loss } = judgement;
            AnalysedPly { ply, best: BestMove { from, to }, loss, verdict: judgement.verdict() }
        };
        let plies: Vec<_> = (1..=length).zip(judgements).map(row).collect();
        let errors = |side| {
            let own = plies.iter().filter(|it| Side::of_ply(it.ply) == side);
            let [inaccuracies, mistakes, blunders] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder]
                .map(|verdict| own.clone().filter(|it| it.verdict == Some(verdict)).count() as u16);
            SideErrors { inaccuracies, mistakes, blunders }
        };
        let (analysed, sides) = (plies.len() as u16, SidesErrors { red: errors(Side::Red), blue: errors(Side::Blue) });
        let status = match analysed {
            _ if analysed == length => AnalysisStatus::Done,
            0 => AnalysisStatus::Queued,
            _ => AnalysisStatus::Running,
        };
        Self { status, analysed, analyser, plies, sides }
    }
}

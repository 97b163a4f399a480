//! An analysis as it is shown.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    course::rounded,
    explanation::{LineMove, VerdictReason},
    judgement::{Judgement, Verdict},
    odds::Odds,
    story::{JudgedPly, Swing},
};
use crate::{Move, Side, Square};

/// A chance that comes up again after more plies than this is a new one.
const SAME_CHANCE_WITHIN: u16 = 20;

/// A game's moves, each judged from what its player knew.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Analysis {
    /// How far it has come.
    pub status: AnalysisStatus,
    /// How many of the first plies are judged so far.
    pub analysed: u16,
    /// The version of the judge. Asking again replaces an analysis by another one.
    pub analyser: String,
    /// Those plies, in order.
    pub plies: Vec<AnalysedPly>,
    /// Their verdicts, counted, and their losses and luck, added up.
    pub sides: SidesErrors,
    /// Up to five moments at which the winning chances moved most, the greatest first. They are judged before the rest.
    pub turning_points: Vec<TurningPoint>,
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
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AnalysedPly {
    /// Its number, from 1.
    pub ply: u16,
    /// The move that did best, of the played one and those that the strongest bot considers.
    pub best: BestMove,
    /// The expected score that the played move gave away, from 0 to 1.
    pub loss: f32,
    /// What that loss is called; `null` if it is small, or `repeats` another.
    pub verdict: Option<Verdict>,
    /// Why it has a verdict; otherwise `null`.
    pub reason: Option<VerdictReason>,
    /// With a verdict, up to 8 moves from the position before this ply: how it is punished, or what `best` wins.
    pub line: Vec<LineMove>,
    /// The earlier ply at which the same chance was first missed, or `null`.
    pub repeats: Option<u16>,
    /// For an attack on a hidden piece, as the mover could reckon them; otherwise `null`.
    pub odds: Option<Odds>,
    /// How far that fight moved the mover's chances beyond what the mover could expect, from -1 to 1; otherwise 0.
    pub luck: f32,
}

/// A moment at which the winning chances moved against a side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TurningPoint {
    /// The side's error, or else the ply of either side with which the chances moved.
    pub ply: u16,
    /// Whose chances fell.
    pub side: Side,
    /// How far, from 0 to 1.
    pub swing: f32,
    /// Whether the side could have known better.
    pub cause: SwingCause,
}

/// `decision`: a move that was an error by what its player knew. `luck`: ranks that the player could not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the type says it")]
pub enum SwingCause {
    Decision,
    Luck,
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

/// Both sides' errors.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SidesErrors {
    /// Red's.
    pub red: SideErrors,
    /// Blue's.
    pub blue: SideErrors,
}

/// A side's moves, summed up. Those that repeat an error are left out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SideErrors {
    /// Small errors.
    pub inaccuracies: u16,
    /// Greater ones.
    pub mistakes: u16,
    /// The greatest.
    pub blunders: u16,
    /// The sum of their `loss`.
    pub loss: f32,
    /// The sum of their `luck`.
    pub luck: f32,
}

impl From<JudgedPly> for AnalysedPly {
    fn from(JudgedPly { ply, judgement, luck, .. }: JudgedPly) -> Self {
        let verdict = judgement.verdict();
        let Judgement { best: Move { from, to }, loss, odds, reason, line, .. } = judgement;
        Self { ply, best: BestMove { from, to }, loss, verdict, reason, line, repeats: None, odds, luck }
    }
}

impl Analysis {
    /// From what `analyser` has made of some plies, in any order, of a game that has `length` of them.
    pub fn new(analyser: String, judged: impl IntoIterator<Item = JudgedPly>, length: u16) -> Self {
        let mut judged: Vec<_> = judged.into_iter().collect();
        judged.sort_by_key(|it| it.ply);
        let mut turning_points: Vec<_> =
            judged.iter().filter_map(|it| Some(turning_point(&judged, it, it.swing?))).collect();
        // One error can take two turns to tell.
        turning_points.sort_by_key(|it| (it.ply, it.side == Side::Red));
        turning_points.dedup_by(|later, first| {
            let is_same = (later.ply, later.side) == (first.ply, first.side);
            if is_same {
                first.swing = rounded(first.swing + later.swing).min(1.0);
            }
            is_same
        });
        turning_points.sort_by(|left, right| right.swing.total_cmp(&left.swing));
        let is_queued = judged.is_empty();
        let plies = rows(judged.into_iter().zip(1..=length).map_while(|(it, ply)| (it.ply == ply).then_some(it)));
        let errors = |side| {
            let own = plies.iter().filter(|it| Side::of_ply(it.ply) == side && it.repeats.is_none());
            let [inaccuracies, mistakes, blunders] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder]
                .map(|verdict| own.clone().filter(|it| it.verdict == Some(verdict)).count() as u16);
            let (loss, luck) = own.fold((0.0, 0.0), |(loss, luck), it| (loss + it.loss, luck + it.luck));
            SideErrors { inaccuracies, mistakes, blunders, loss: rounded(loss), luck: rounded(luck) }
        };
        let (analysed, sides) = (plies.len() as u16, SidesErrors { red: errors(Side::Red), blue: errors(Side::Blue) });
        let status = match () {
            () if analysed == length => AnalysisStatus::Done,
            () if is_queued => AnalysisStatus::Queued,
            () => AnalysisStatus::Running,
        };
        Self { status, analysed, analyser, plies, sides, turning_points }
    }
}

/// A chance that is missed again has no verdict, unless missing it has become a graver error.
fn rows(judged: impl Iterator<Item = JudgedPly>) -> Vec<AnalysedPly> {
    // By side and subject: the ply that has the verdict, that verdict, and the latest ply that missed the chance.
    let mut missed = BTreeMap::new();
    let row = |judged: JudgedPly| {
        let (subject, row) = (judged.judgement.subject, AnalysedPly::from(judged));
        let Some(subject) = subject else { return row };
        let new = (row.ply, row.verdict, row.ply);
        let chance = missed.entry((row.ply % 2, subject)).or_insert(new);
        let (first, verdict, latest) = *chance;
        if first == row.ply
            || row.ply - latest > SAME_CHANCE_WITHIN
            || row.verdict > verdict.max(Some(Verdict::Mistake))
        {
            *chance = new;
            return row;
        }
        chance.2 = row.ply;
        AnalysedPly { verdict: None, reason: None, line: Vec::new(), repeats: Some(first), ..row }
    };
    judged.map(row).collect()
}

/// A trap closes a move after it is entered, so the side's move before may be the cause too.
fn turning_point(all: &[JudgedPly], at: &JudgedPly, Swing { size, is_in_reply }: Swing) -> TurningPoint {
    let before = all.iter().find(|it| it.ply + 2 == at.ply);
    let explains = |it: &&JudgedPly| it.judgement.verdict().is_some() && 4.0 * it.judgement.loss >= size;
    let error = [Some(at), before.filter(|_| -2.0 * at.luck < size)].into_iter().flatten().find(explains);
    let (ply, cause) =
        error.map_or((at.ply + u16::from(is_in_reply), SwingCause::Luck), |it| (it.ply, SwingCause::Decision));
    TurningPoint { ply, side: Side::of_ply(at.ply), swing: size, cause }
}

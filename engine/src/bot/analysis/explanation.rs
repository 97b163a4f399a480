//! Why a move was an error, read from how its rollouts went against those of the better move.

use serde::{Deserialize, Serialize};

use super::{
    comparison::{Comparison, Pair, Trial},
    odds::{Odds, winning_chance},
};
use crate::{Move, Outcome, Ply, Rank, Side, Square, bot::inputs::evaluation::Evaluation};

const LONGEST_LINE: usize = 8;
/// A line without a fight shows little, so it is kept short.
const QUIET_LINE: usize = 3;
/// In points: less than this of material is no reason.
const LEAST_MATERIAL: f32 = 25.0;
/// So many more of the rollouts must end in a flag's capture, for that to be the reason.
const LEAST_FLAG_SHARE: f32 = 0.08;

/// Why a move has a verdict. Later releases may add reasons.
///
/// `hangs_piece`: it loses a piece at once. `bad_gamble`: it attacks a hidden piece against the odds.
/// `misses_capture` and `misses_win`: the better move wins a piece, or the game. `exposes_flag`: it lets the opponent at
/// the flag. `gets_trapped`: it loses a piece some moves later. `reveals_rank`: it shows a rank for too little.
/// `position`: none of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the type says it")]
pub enum VerdictReason {
    HangsPiece,
    BadGamble,
    MissesCapture,
    MissesWin,
    ExposesFlag,
    GetsTrapped,
    RevealsRank,
    Position,
}

/// A move of a line. The sides take turns, and the one whose move is judged begins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LineMove {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// How its fight ends, if the judged side knew both ranks; otherwise `null`.
    pub outcome: Option<Outcome>,
    /// For a fight with a piece that was hidden from the judged side, which ends the line; otherwise `null`.
    pub odds: Option<Odds>,
}

pub(super) fn reason(eval: &Evaluation, played: Move, comparison: &Comparison) -> VerdictReason {
    use VerdictReason::*;
    let (mover, rank) = (eval.seen.side(), eval.seen.rank(played.from).unwrap_or(Rank::Scout));
    // How much more of something the played move's rollouts have than the rival's.
    let excess = |of: &dyn Fn(&[Ply]) -> f32| comparison.mean(|it| of(&it.played.plies) - of(&it.rival.plies)).0;
    let flags = |side| excess(&|plies| f32::from(fallen(mover, plies, side).any(|rank| rank == Rank::Flag)));
    // The observer's table of worths serves for both sides; a rank that it lacks counts as a small piece.
    let worth = |rank| if rank == Rank::Flag { 0.0 } else { eval.material.own[rank].max(LEAST_MATERIAL) };
    let lost =
        |side, within: usize| excess(&|plies| fallen(mover, &plies[..within.min(plies.len())], side).map(worth).sum());
    let (at_once, in_all, not_taken) = (lost(mover, 2), lost(mover, usize::MAX), -lost(mover.opponent(), usize::MAX));
    let loses = eval.beliefs.at(played.to).expect(eval.material.attacking[rank as usize].lost);
    let shows_rank = eval.is_hidden(played.from) && (eval.enemies.contains(played.to) || played.distance() > 1);
    match () {
        () if winning_chance(eval, comparison.rival) - winning_chance(eval, played) >= 0.5 => MissesWin,
        () if loses > 0.99 => HangsPiece,
        () if flags(mover) > LEAST_FLAG_SHARE && loses < 0.3 => ExposesFlag,
        () if loses >= 0.1 => BadGamble,
        () if -flags(mover.opponent()) > 0.5 => MissesWin,
        () if not_taken > in_all.max(LEAST_MATERIAL) => MissesCapture,
        // An even trade loses nothing.
        () if in_all + not_taken.min(0.0) > LEAST_MATERIAL => {
            if 2.0 * at_once > in_all {
                HangsPiece
            } else {
                GetsTrapped
            }
        }
        () if shows_rank => RevealsRank,
        () => Position,
    }
}

/// The pieces that a side loses in plies of which `mover` makes the first.
fn fallen(mover: Side, plies: &[Ply], side: Side) -> impl Iterator<Item = Rank> {
    plies.iter().zip([mover, mover.opponent()].into_iter().cycle()).filter_map(move |(ply, attacker)| {
        let fight = ply.fight?;
        let (rank, survives) = if attacker == side {
            (fight.attacker, Outcome::AttackerWins)
        } else {
            (fight.defender, Outcome::DefenderWins)
        };
        (fight.outcome != survives).then_some(rank)
    })
}

/// What most of those rollouts have in common in which the difference was greatest.
pub(super) fn line(eval: &Evaluation, reason: VerdictReason, comparison: &Comparison) -> Vec<LineMove> {
    let gap = |pair: &Pair| pair.rival.score - pair.played.score;
    let shows_gain = matches!(reason, VerdictReason::MissesCapture | VerdictReason::MissesWin);
    let mean = comparison.mean(gap).0 - 1e-4;
    let telling = comparison.pairs.iter().filter(|pair| gap(pair) >= mean);
    let mut trials: Vec<&Trial> = telling.map(|pair| if shows_gain { &pair.rival } else { &pair.played }).collect();
    // For each square, where its piece stands now.
    let mut starts: Vec<Square> = Square::all().collect();
    let mut line = Vec::new();
    for index in 0..LONGEST_LINE {
        let next = |trial: &Trial| trial.plies.get(index).copied();
        let count = |ply: &Ply| trials.iter().filter(|trial| next(trial).is_some_and(|it| it.mv == ply.mv)).count();
        let Some(ply) = trials.iter().filter_map(|trial| next(trial)).max_by_key(count) else { break };
        trials.retain(|trial| next(trial).is_some_and(|it| it.mv == ply.mv));
        let Move { from, to } = ply.mv;
        let [attacker, defender] = [from, to].map(|square| starts[square.index()]);
        let (hidden, rules) = (eval.beliefs.hidden, eval.seen.rules());
        let odds = ply.fight.and_then(|fight| match (hidden.contains(attacker), hidden.contains(defender)) {
            (true, _) => Some(Odds::new(eval.beliefs.at(attacker).moving(), rules, |rank| (rank, fight.defender))),
            (_, true) => Some(Odds::new(eval.beliefs.at(defender), rules, |rank| (fight.attacker, rank))),
            _ => None,
        });
        let outcome = ply.fight.filter(|_| odds.is_none()).map(|fight| fight.outcome);
        line.push(LineMove { from, to, outcome, odds });
        if odds.is_some() || ply.rescue.is_some() {
            break;
        }
        if outcome != Some(Outcome::DefenderWins) {
            starts[to.index()] = attacker;
        }
    }
    // After a loss that comes at once, later fights only distract.
    let shown = if reason == VerdictReason::HangsPiece { 2 } else { LONGEST_LINE };
    let end = line.iter().take(shown).rposition(|it| it.outcome.is_some() || it.odds.is_some());
    line.truncate(end.map_or(QUIET_LINE, |index| index + 1));
    line
}

//! Whether what the analysis and the review of setups say comes true in people's games.

use std::{collections::BTreeMap, fmt};

use super::records::{is_classic_between_people, score};
use crate::{
    Record, Setup, Side,
    bot::{
        analysis::{Agenda, Analysis, FindingCode, chances, findings},
        models::value::for_side,
    },
};

/// Sums over people's decided classic games of 150 to 500 plies, and their verdicts in open positions.
#[derive(Debug, Default)]
pub struct Losses {
    /// How many games it has taken in.
    pub games: u32,
    lost_by_more: u32,
    verdicts: u32,
    said: f32,
    by_chart: f32,
    by_result: f32,
}

impl Losses {
    /// Analyses a game, if it is of that kind.
    pub fn add(&mut self, record: &Record) {
        let (Some(winner), length) = (record.result().winner, record.moves().len()) else { return };
        if !is_classic_between_people(record) || !(150..=500).contains(&length) {
            return;
        }
        let (analysis, chances) =
            (Analysis::new(String::new(), Agenda::new(record).judged(0), length as u16), chances(record));
        self.games += 1;
        self.lost_by_more += u32::from((analysis.sides.red.loss > analysis.sides.blue.loss) == (winner == Side::Blue));
        for row in analysis.plies.iter().filter(|row| row.verdict.is_some()) {
            let (side, ply) = (Side::of_ply(row.ply), usize::from(row.ply));
            let [before, later] = [ply - 1, (ply + 9).min(length)].map(|ply| for_side(side, chances[ply]));
            if (0.25..0.75).contains(&before) {
                self.verdicts += 1;
                self.said += row.loss;
                self.by_chart += before - later;
                self.by_result += before - f32::from(side == winner);
            }
        }
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (games, verdicts) = (self.games.max(1) as f32, self.verdicts.max(1) as f32);
        let [said, by_chart, by_result] = [self.said, self.by_chart, self.by_result].map(|sum| sum / verdicts);
        writeln!(
            out,
            "{} games, with {:.1} verdicts each in open positions",
            self.games,
            self.verdicts as f32 / games
        )?;
        writeln!(
            out,
            "They are said to cost {said:.3}, and cost {by_chart:.3} ten plies on and {by_result:.3} by the result"
        )?;
        writeln!(out, "The loser's loss is the greater in {:.0}%", 100.0 * self.lost_by_more as f32 / games)
    }
}

/// For each ruleset and finding: how many setups have it, and the sum of their results.
#[derive(Debug, Default)]
pub struct Findings(BTreeMap<(String, FindingCode), (u32, f32)>);

impl Findings {
    /// Takes in both setups of a game in which both sides have moved.
    pub fn add(&mut self, record: &Record) {
        let Some(red) = score(record.result()).filter(|_| record.moves().len() >= 2) else { return };
        for side in Side::BOTH {
            let setup: Setup = record.setups()[side].pieces().map(|(at, rank)| (at.seen_by(side), rank)).collect();
            for finding in findings(&setup, record.rules()) {
                let (count, sum) = self.0.entry((record.ruleset().to_string(), finding.code)).or_default();
                (*count, *sum) = (*count + 1, *sum + for_side(side, red));
            }
        }
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|((ruleset, code), &(count, sum))| {
            writeln!(out, "{ruleset}, {code:?}: {count} setups score {:.1}%", 100.0 * sum / count as f32)
        })
    }
}

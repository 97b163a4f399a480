//! How often the analysis calls a known error one, and how seldom a move of its own player.

use std::fmt;

use rand::{Rng, seq::IteratorRandom};

use super::records::{is_classic_between_people, replay};
use crate::{
    BySide, Move, Observation, Rank, Record, Ruleset, Square,
    bot::{
        Level, Match,
        analysis::{Agenda, Verdict, judge},
        inputs::beliefs::Beliefs,
    },
};

const KINDS: [&str; 4] = [
    "A known general attacks a known marshal",
    "A known general steps next to a known marshal",
    "A flag that can be nowhere else is left untaken",
    "The master's own moves",
];

/// For each kind of move: how many were judged, and how many of them called a mistake or a blunder.
#[derive(Debug, Default)]
pub struct Verdicts([[u32; 2]; KINDS.len()]);

impl Verdicts {
    /// Judges one error of each kind in a classic game, at the first ply that allows it.
    pub fn plant(&mut self, record: &Record, rng: &mut impl Rng) {
        let mut is_due = [is_classic_between_people(record); 3];
        replay(record, |position, seen, _| {
            let seen = &seen[position.turn()];
            for (kind, error) in errors(seen, rng).into_iter().enumerate() {
                if let Some(error) = error.filter(|_| std::mem::take(&mut is_due[kind])) {
                    self.count(kind, judge(seen, error).verdict());
                }
            }
        });
    }

    /// Judges all moves of a game that the master plays against itself.
    pub fn add_own_game(&mut self, rng: &mut impl Rng) {
        let terms = Match { max_plies: 400, ..Match::new(Ruleset::Classic.rules()) };
        let game = terms.play_game(&mut Level::Master, &mut Level::Master, rng);
        let record =
            Record::from_plies(Ruleset::Classic, terms.rules, BySide::default(), game.setups, game.plies, game.result);
        if let Ok(record) = record {
            Agenda::new(&record).judged(0).for_each(|judged| self.count(3, judged.judgement.verdict()));
        }
    }

    fn count(&mut self, kind: usize, verdict: Option<Verdict>) {
        self.0[kind][0] += 1;
        self.0[kind][1] += u32::from(verdict >= Some(Verdict::Mistake));
    }
}

fn errors(seen: &Observation, rng: &mut impl Rng) -> [Option<Move>; 3] {
    let (moves, enemy) =
        (seen.legal_moves().iter().flat_map(|it| it.iter()).collect::<Vec<_>>(), seen.side().opponent());
    let known = |side, rank| seen.pieces(seen.squares(side)).find(|(_, piece)| piece.public_rank() == Some(rank));
    let pair = known(seen.side(), Rank::General).zip(known(enemy, Rank::Marshal));
    let by_general = |test: &dyn Fn(Move, Square) -> bool| {
        let ((general, _), (marshal, _)) = pair?;
        moves.iter().copied().find(|&mv| mv.from == general && test(mv, marshal))
    };
    let beliefs = Beliefs::counted(seen, enemy);
    let wins = |mv: &Move| beliefs.chance(mv.to, Rank::Flag) > 0.99;
    [
        by_general(&|mv, marshal| mv.to == marshal),
        by_general(&|mv, marshal| mv.to.distance(marshal) == 1 && seen.piece(mv.to).is_none()),
        moves.iter().any(wins).then(|| moves.iter().copied().filter(|mv| !wins(mv)).choose(rng)).flatten(),
    ]
}

impl fmt::Display for Verdicts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        KINDS.iter().zip(self.0).try_for_each(|(kind, [judged, called])| {
            let share = 100.0 * f64::from(called) / f64::from(judged.max(1));
            writeln!(out, "{kind}: {share:.1}% of {judged} are called a mistake or a blunder")
        })
    }
}

//! Judging the plies of a game, those first at which it turned.

use serde::{Deserialize, Serialize};

use super::{
    course::{chances, observation, plies, position, rounded},
    judgement::{Judgement, judge, rng},
    odds::luck,
};
use crate::{IllegalMove, Move, Observation, Ply, Position, Record, Side, bot::models::value::for_side};

const MOST_TURNING_POINTS: usize = 5;
const LEAST_SWING: f32 = 0.05;

/// All that is said of a ply.
#[derive(Clone, Debug, PartialEq)]
pub struct JudgedPly {
    /// Its number, from 1.
    pub ply: u16,
    /// From what the mover knew.
    pub judgement: Judgement,
    /// How far the rank that its attack met moved the mover's chances, beyond what the mover could expect.
    pub luck: f32,
    /// If the game turned against the mover here.
    pub swing: Option<Swing>,
}

/// A fall in the mover's winning chances over a ply and the reply to it, which the next two plies do not undo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swing {
    /// How far they fell.
    pub size: f32,
    /// Whether most of that came with the reply.
    pub is_in_reply: bool,
}

/// The order in which a game's plies are judged: the turning points with the mover's ply before each, then the rest.
pub struct Agenda<'a> {
    record: &'a Record,
    swings: Vec<(u16, Swing)>,
    order: Vec<u16>,
}

impl<'a> Agenda<'a> {
    /// It takes some 20 µs a ply.
    pub fn new(record: &'a Record) -> Self {
        let swings = swings(&chances(record));
        let first = swings.iter().flat_map(|&(ply, _)| [ply.saturating_sub(2), ply]).filter(|&ply| ply > 0);
        let mut is_due = vec![true; record.moves().len() + 1];
        let order = first.chain(1..=record.moves().len() as u16);
        let order = order.filter(|&ply| std::mem::take(&mut is_due[usize::from(ply)])).collect();
        Self { record, swings, order }
    }

    /// How many of the game's first plies are among the first `done` of the agenda.
    pub fn unbroken(&self, done: usize) -> usize {
        self.order.iter().skip(done).min().map_or(self.order.len(), |&ply| usize::from(ply) - 1)
    }

    /// Judges the plies, leaving out the first `done` of the agenda.
    pub fn judged(&self, done: usize) -> impl Iterator<Item = JudgedPly> {
        let mut latest: [Option<Observation>; 2] = [None, None];
        self.order.iter().skip(done).filter_map(move |&number| {
            let before = usize::from(number) - 1;
            let kept = latest[before % 2].take().filter(|seen| seen.ply() < number);
            let mut seen = kept.unwrap_or_else(|| observation(self.record, Side::of_ply(number), 0));
            plies(self.record).take(before).skip(seen.ply().into()).for_each(|ply| seen.observe(ply));
            let end = (before + 1 == self.order.len()).then(|| position(self.record, before + 1));
            let judged = judge_ply(&seen, plies(self.record).nth(before)?, end.as_ref());
            latest[before % 2] = Some(seen);
            let swing = self.swings.iter().find(|&&(ply, _)| ply == number).map(|&(_, swing)| swing);
            Some(JudgedPly { swing, ..judged })
        })
    }
}

/// Judges another move for the side that is to move after so many plies; `None` if nobody was.
pub fn judge_instead(record: &Record, after: u16, mv: Move) -> Option<Result<JudgedPly, IllegalMove>> {
    let mut position = position(record, after.into());
    let seen = observation(record, position.turn(), after.into());
    let is_open = position.ply() == after && position.result().is_none();
    is_open.then(|| position.play_rescuing(mv, None).map(|ply| judge_ply(&seen, ply, Some(&position))))
}

/// `after` is needed only if the ply may end the game.
fn judge_ply(seen: &Observation, ply: Ply, after: Option<&Position>) -> JudgedPly {
    let mut judgement = judge(seen, ply.mv);
    if after.and_then(Position::result).is_some_and(|result| result.winner == Some(seen.side())) {
        judgement = Judgement { odds: judgement.odds, ..Judgement::sound(ply.mv) };
    }
    let met = ply.fight.filter(|_| judgement.odds.is_some()).map(|fight| fight.defender);
    let luck = met.map_or(0.0, |met| luck(seen, ply.mv, met, &mut rng(seen)));
    JudgedPly { ply: seen.ply() + 1, judgement, luck, swing: None }
}

/// The greatest, each with its ply.
fn swings(chances: &[f32]) -> Vec<(u16, Swing)> {
    let swing = |ply: u16| {
        let at =
            |later: usize| for_side(Side::of_ply(ply), chances[(usize::from(ply) - 1 + later).min(chances.len() - 1)]);
        (ply, Swing { size: rounded(at(0) - at(2).max(at(4))), is_in_reply: at(1) - at(2) > at(0) - at(1) })
    };
    let mut swings: Vec<_> = (1..chances.len() as u16).map(swing).filter(|(_, it)| it.size >= LEAST_SWING).collect();
    swings.sort_by(|left, right| right.1.size.total_cmp(&left.1.size));
    swings.truncate(MOST_TURNING_POINTS);
    swings
}

//! A few plies of a game in which the hidden ranks are a guess. Each side moves by its own observation, so the
//! observer learns the guess only as it would learn the truth, and the opponent never learns the observer's secrets.

use std::cell::OnceCell;

use rand::{Rng, RngExt};

use super::{
    noise::{gumbel_of, hash},
    playout::Playout,
    priors,
    style::Style,
    tree::{self, Candidate},
};
use crate::{
    BySide, Move, Observation, Ply, Rank, Side, Squares,
    bot::{
        inputs::{
            evaluation::{Evaluation, logistic},
            material::{Material, POINTS},
        },
        models::{Judge, Knowledge, Weights, value},
    },
};

/// What all rollouts from one position share.
pub(crate) struct Worlds<'a> {
    weights: &'a Weights,
    judge: &'a Judge,
    styles: BySide<Style>,
    seen: &'a Observation,
    /// Its material stays as it is here, since that takes long to work out and changes slowly.
    knowledge: &'a Knowledge,
    /// It depends on nothing that is hidden, so the first world's serves for all.
    enemy_material: OnceCell<Material>,
}

#[derive(Clone)]
pub(crate) struct Rollout<'a> {
    worlds: &'a Worlds<'a>,
    materials: BySide<&'a Material>,
    playout: Playout,
    /// The pieces that each side will look at on its next turn.
    in_mind: BySide<Squares>,
    seed: u64,
}

impl<'a> Worlds<'a> {
    pub(crate) fn new(
        weights: &'a Weights,
        style: &Style,
        judge: &'a Judge,
        seen: &'a Observation,
        knowledge: &'a Knowledge,
    ) -> Self {
        let styles = BySide::from_fn(|side| {
            let temperature = if side == seen.side() { style.own_temperature } else { style.enemy_temperature };
            Style { temperature, depth: style.rollout_depth, ..*style }
        });
        Self { weights, judge, styles, seen, knowledge, enemy_material: OnceCell::new() }
    }

    /// `None` if the draw has left a piece with no rank that it can have.
    pub(crate) fn draw(&self, rng: &mut dyn Rng) -> Option<Rollout<'_>> {
        let (seen, knowledge, observer) = (self.seen, self.knowledge, self.seen.side());
        let position = seen.determinize(&knowledge.beliefs[observer.opponent()].sample(rng)?).ok()?;
        let seen = BySide::from_fn(|side| if side == observer { seen.clone() } else { seen.opposite_in(&position) });
        let enemy = self.enemy_material.get_or_init(|| Material::new(self.weights, &seen[observer.opponent()]));
        Some(Rollout {
            worlds: self,
            materials: BySide::from_fn(|side| if side == observer { &knowledge.material } else { enemy }),
            playout: Playout { position, seen, beliefs: knowledge.beliefs.clone() },
            in_mind: BySide::from_fn(|_| !Squares::EMPTY),
            seed: rng.random(),
        })
    }
}

impl Rollout<'_> {
    /// The observer's expected score as things stand.
    pub(crate) fn value(&self) -> f32 {
        let Worlds { weights, judge, seen, .. } = self.worlds;
        value::for_side(seen.side(), value::score(weights, judge, &self.playout.position))
    }

    /// The same after this move and those that follow. `goes_on` is told each ply; `None` if it says no.
    pub(crate) fn play(mut self, first: Move, rng: &mut dyn Rng, mut goes_on: impl FnMut(Ply) -> bool) -> Option<f32> {
        let Worlds { weights, styles, seen, .. } = self.worlds;
        let (style, mut score, mut weight) = (&styles[seen.side()], 0.0, 1.0);
        for ply in 1..=style.rollout_plies {
            let Some(mv) = (if ply == 1 { Some(first) } else { self.choose() }) else { break };
            score -= weight * self.luck(mv);
            let Some(played) = self.playout.play(weights, mv, rng) else { break };
            if !goes_on(played) {
                return None;
            }
            if self.playout.position.result().is_some() {
                break;
            }
            score -= weight * style.stall_cost * f32::from(self.playout.position.quiet_plies());
            if ply % style.plies_between_values == 0 && ply < style.rollout_plies {
                score += weight * style.value_share * self.value();
                weight *= 1.0 - style.value_share;
            }
            let near = (Squares::from(mv.from) | mv.to).neighbours();
            for side in Side::BOTH {
                let is_survey = played.fight.is_some() || ply % (2 * style.turns_between_surveys) == 0;
                self.in_mind[side] |= if is_survey { !Squares::EMPTY } else { near | mv.to.neighbours().neighbours() };
            }
        }
        Some(score + weight * self.value())
    }

    fn choose(&mut self) -> Option<Move> {
        let (Playout { position, seen, beliefs }, worlds) = (&self.playout, self.worlds);
        let (side, style) = (position.turn(), &worlds.styles[position.turn()]);
        let eval = Evaluation::new(&seen[side], self.materials[side], beliefs);
        let mut moves = priors::moves_from(&eval, self.in_mind[side]);
        if moves.is_empty() {
            moves = priors::moves_from(&eval, eval.movers);
        }
        if moves.len() > style.most_moves_with_runs {
            moves.retain(|mv| mv.distance() <= 2 || eval.enemies.contains(mv.to));
        }
        // A move has the same noise wherever in this world it comes up, which keeps the world's rollouts alike.
        let noise = |mv: Move| {
            let bits = hash(self.seed ^ (mv.from.index() << 8 | mv.to.index()) as u64);
            gumbel_of((f32::from(bits as u16) + 0.5) / 65_536.0)
        };
        let mut candidates = priors::candidates(worlds.weights, style, &eval, &moves, noise);
        tree::rank(style, &eval, &mut candidates, 0.0, &mut |_| true);
        // The search has brought its choice to the front, and left the others in the order of their priors.
        let add = |pieces: Squares, it: &Candidate| {
            if pieces.len() < style.pieces_in_mind { pieces | it.mv.from } else { pieces }
        };
        self.in_mind[side] = candidates.iter().fold(Squares::EMPTY, add);
        candidates.first().map(|best| best.mv)
    }

    /// How much more score the observer's attack on a hidden piece gains in this world than in the mean of all.
    fn luck(&self, mv: Move) -> f32 {
        let (observer, board) = (self.worlds.seen.side(), self.playout.position.board());
        let material = self.materials[observer];
        let Some((attacker, defender)) = board.get(mv.from).zip(board.get(mv.to)) else { return 0.0 };
        if attacker.side != observer || defender.exposed {
            return 0.0;
        }
        let gains = material.attacking[attacker.rank as usize].gain;
        let gains = gains + material.disclosure(attacker.rank, !attacker.exposed, true);
        let mut scores = gains.map(|gain| logistic((material.lead + gain) / POINTS));
        scores[Rank::Flag] = 1.0;
        scores[defender.rank] - self.playout.beliefs[defender.side].at(mv.to).expect(scores)
    }
}

//! A few plies of a game in which the hidden ranks are a guess. Each side moves by its own observation, so the
//! observer learns the guess only as it would learn the truth, and the opponent never learns the observer's secrets.

use rand::{Rng, RngExt};

use crate::{
    BySide, Move, Observation, Position, Rank, Side,
    bot::{
        Weights,
        beliefs::Beliefs,
        evaluation::{Evaluation, Material, POINTS, logistic, self_play_score},
        hash::hash,
        level::MASTER,
        rescue, search,
        style::{Style, gumbel_of},
    },
};

const PLIES: u16 = 20;
/// What a ply costs for each quiet one before it. Otherwise whoever is ahead would put every risk off for ever.
const STALL_COST: f32 = 1e-5;

const OWN_STYLE: Style = Style { depth: 2, temperature: 0.3, rolls_out: false, ..MASTER };
/// Less can be said of what the opponent will do.
const ENEMY_STYLE: Style = Style { temperature: 0.5, ..OWN_STYLE };

/// What all rollouts from one position share.
pub(super) struct Start<'a> {
    weights: &'a Weights,
    eval: &'a Evaluation<'a>,
    /// It depends on nothing that is hidden, so the first world's serves for all.
    enemy_material: Option<Material>,
}

#[derive(Clone)]
pub(super) struct Rollout<'a> {
    weights: &'a Weights,
    observer: Side,
    position: Position,
    seen: BySide<Observation>,
    /// About each side's pieces.
    beliefs: BySide<Beliefs>,
    /// They stay as they were at the start, since they take long to work out and change slowly.
    materials: BySide<Material>,
    seed: u64,
}

impl<'a> Start<'a> {
    pub(super) fn new(weights: &'a Weights, eval: &'a Evaluation<'a>) -> Self {
        Self { weights, eval, enemy_material: None }
    }

    /// `None` if the draw has left a piece with no rank that it can have.
    pub(super) fn draw_world(&mut self, rng: &mut dyn Rng) -> Option<Rollout<'a>> {
        let Self { weights, eval, .. } = *self;
        let (guess, observer) = (eval.beliefs.sample(rng)?, eval.seen.side());
        let (position, opposite) = (eval.seen.determinize(&guess).ok()?, eval.seen.opposite(&guess).ok()?);
        let enemy_material = self.enemy_material.get_or_insert_with(|| Material::new(weights, &opposite));
        Some(Rollout {
            weights,
            observer,
            position,
            beliefs: by_side(observer, &eval.appearances, &eval.beliefs),
            materials: by_side(observer, &eval.material, enemy_material),
            seen: by_side(observer, eval.seen, &opposite),
            seed: rng.random(),
        })
    }
}

impl Rollout<'_> {
    /// The observer's expected score after this move and those that follow; `None` if time has run out.
    pub(super) fn play(mut self, first: Move, rng: &mut dyn Rng, may_play: &mut dyn FnMut() -> bool) -> Option<f32> {
        let mut excess = 0.0;
        for ply in 0..PLIES {
            if !may_play() {
                return None;
            }
            let Some(mv) = (if ply == 0 { Some(first) } else { self.choose() }) else { break };
            excess += self.luck(mv);
            self.make(mv, rng);
            if self.position.result().is_some() {
                break;
            }
            excess += STALL_COST * f32::from(self.position.quiet_plies());
        }
        let red = self_play_score(self.weights, &self.position);
        Some(if self.observer == Side::Red { red } else { 1.0 - red } - excess)
    }

    fn choose(&self) -> Option<Move> {
        let (side, seen) = (self.position.turn(), &self.seen[self.position.turn()]);
        let style = if side == self.observer { OWN_STYLE } else { ENEMY_STYLE };
        let eval = Evaluation::new(seen, self.materials[side].clone(), |side| self.beliefs[side].clone());
        // A move has the same noise wherever in this world it comes up, which keeps the world's rollouts alike.
        let mut noise = |mv: Move| {
            let bits = hash(self.seed ^ (mv.from.index() << 8 | mv.to.index()) as u64);
            gumbel_of((f32::from(bits as u16) + 0.5) / 65_536.0)
        };
        let mut candidates = style.candidates(self.weights, &eval, seen.legal_moves()?, &mut noise);
        search::rank(&eval, &mut candidates, style.depth, 0.0, &mut |_| true);
        candidates.first().map(|best| best.mv)
    }

    /// How much more score the observer's attack on a hidden piece gains in this world than in the mean of all.
    fn luck(&self, mv: Move) -> f32 {
        let (board, material) = (self.position.board(), &self.materials[self.observer]);
        let Some((attacker, defender)) = board.get(mv.from).zip(board.get(mv.to)) else { return 0.0 };
        if attacker.side != self.observer || defender.exposed {
            return 0.0;
        }
        let gains = material.attacking[attacker.rank as usize].gain;
        let gains = gains + material.disclosure(attacker.rank, !attacker.exposed, true);
        let mut scores = gains.map(|gain| logistic((material.lead + gain) / POINTS));
        scores[Rank::Flag] = 1.0;
        scores[defender.rank] - self.beliefs[defender.side].at(mv.to).expect(scores)
    }

    fn make(&mut self, mv: Move, rng: &mut dyn Rng) {
        let (weights, side) = (self.weights, self.position.turn());
        let rescue = rescue::best(weights, &self.seen[side], mv, rng);
        let Ok(ply) = self.position.play_rescuing(mv, rescue) else { return };
        Side::BOTH.into_iter().for_each(|side| self.seen[side].observe(ply));
        let (seen, beliefs) = (&self.seen[side], &mut self.beliefs);
        if ply.fight.is_some() || ply.rescue.is_some() || mv.distance() > 1 && beliefs[side].hidden.contains(mv.from) {
            *beliefs = BySide::from_fn(|side| Beliefs::inferred(weights, seen, side));
        } else {
            beliefs[side].follow(weights, seen, side, mv);
        }
    }
}

fn by_side<T: Clone>(observer: Side, own: &T, enemy: &T) -> BySide<T> {
    BySide::from_fn(|side| if side == observer { own } else { enemy }.clone())
}

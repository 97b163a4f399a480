//! The moves that are worth searching, the likeliest first.

use smallvec::SmallVec;

use super::node::{Node, PieceStack};
use crate::{Direction, Move, Rank, Square, Squares, bot::inputs::evaluation::Evaluation};

/// Each with its priority. `None` is a pass.
pub(super) struct MoveList(SmallVec<[(f32, Option<Move>); 32]>);

impl MoveList {
    pub(super) fn list(
        eval: &Evaluation,
        pieces: &PieceStack,
        node: &Node,
        depth: i8,
        hash_move: Option<Move>,
    ) -> impl Iterator<Item = Option<Move>> + use<> {
        let (mover, rules) = (usize::from(node.own_turn), eval.seen.rules());
        let open = !(node.occupied() | rules.lake_squares());
        let is_alone = node.movers_left[mover] == 1 && node.movers[mover].len() == 1;
        let mut list = Self(SmallVec::new());
        let captains = double_steppers(eval, pieces, node);
        list.add_attacks(eval, pieces, node, captains, open, depth);
        if depth > 0 {
            list.add_steps(eval, node, captains, open, if is_alone { None } else { Some(depth) });
            if let Some(limit) = rules.two_squares_limit.filter(|_| node.two_squares[mover].is_under_way()) {
                node.two_squares[mover]
                    .forbidden(limit)
                    .for_each(|mv| list.0.retain(|(_, choice)| *choice != Some(mv)));
            }
            if !is_alone || list.0.is_empty() {
                list.0.push((0.0, None));
            }
        }
        for (priority, _) in list.0.iter_mut().filter(|(_, choice)| hash_move.is_some() && *choice == hash_move) {
            *priority = f32::INFINITY;
        }
        list.0.sort_unstable_by(|left, right| right.0.total_cmp(&left.0));
        list.0.into_iter().map(|(_, choice)| choice)
    }

    /// Attacks by enemies of uncertain rank are left to `Search::enemy_turn`.
    fn add_attacks(
        &mut self,
        eval: &Evaluation,
        pieces: &PieceStack,
        node: &Node,
        captains: Squares,
        open: Squares,
        depth: i8,
    ) {
        let (material, own) = (eval.material, node.own_turn);
        let attackers = node.movers[usize::from(own)] - node.uncertain;
        let spared = if depth > 0 { node.uncertain - node.movers[0] } else { node.uncertain };
        let targets = node.sides[usize::from(!own)] - spared;
        let mut consider = |from: Square, to: Square| {
            let (attacker, defender) = (&pieces[(node, from)], &pieces[(node, to)]);
            let Some(rank) = attacker.rank else { return };
            let priority = if own {
                let fight = &material.attacking[rank as usize];
                let gain = material.attack(rank, attacker.hidden, defender.odds, defender.hidden);
                let is_run = rank == Rank::Scout && from.distance(to) > 1;
                (defender.odds.expect(fight.lost) < 0.6 || gain > 0.0 && !is_run).then_some(gain)
            } else {
                let fight = defender.rank.map(|victim| &material.defending[victim as usize]);
                fight.filter(|fight| fight.won[rank] == 0.0).map(|fight| -fight.gain[rank])
            };
            self.0.extend(priority.map(|priority| (priority, Some(Move { from, to }))));
        };
        for from in attackers & targets.neighbours() {
            (from.neighbours() & targets).into_iter().for_each(|to| consider(from, to));
        }
        for from in attackers & captains {
            (eval.double_steps(from.into(), open) & targets).into_iter().for_each(|to| consider(from, to));
        }
        if depth > -2 && eval.seen.rules().scout_strike {
            let runners = (attackers & open.neighbours())
                .into_iter()
                .filter(|&from| pieces[(node, from)].rank == Some(Rank::Scout));
            for (from, direction) in runners.flat_map(|from| Direction::ALL.map(|direction| (from, direction))) {
                let met = (Squares::ray(from, direction) - open).nearest(direction);
                met.filter(|&to| targets.contains(to) && from.distance(to) > 1)
                    .into_iter()
                    .for_each(|to| consider(from, to));
            }
        }
    }

    /// Steps away from an enemy, and steps towards one that could lead to a fight within `depth`, if that is given.
    fn add_steps(&mut self, eval: &Evaluation, node: &Node, captains: Squares, open: Squares, depth: Option<i8>) {
        let (movers, rivals) = (node.movers[usize::from(node.own_turn)], usize::from(!node.own_turn));
        let engaged = node.movers[rivals].neighbours() | eval.double_steps(captains - movers, open);
        let first_ring = node.sides[rivals].neighbours() & open;
        let helping = (movers & engaged).neighbours() & open;
        let goals = match depth {
            None => open,
            Some(..=1) => helping,
            Some(2..=3) => helping | first_ring,
            Some(4..=5) => helping | first_ring | first_ring.neighbours(),
            Some(_) => helping | first_ring | first_ring.neighbours() | (first_ring.neighbours() & open).neighbours(),
        };
        for from in movers & (engaged | goals.neighbours() | captains) {
            let flees = engaged.contains(from);
            let reach = from.neighbours() | eval.double_steps(captains & from, open);
            for to in reach & open & if flees { open } else { goals } {
                let priority =
                    if flees { -0.1 - f32::from(engaged.contains(to)) } else { -3.0 + f32::from(engaged.contains(to)) };
                self.0.push((priority, Some(Move { from, to })));
            }
        }
    }
}

/// The pieces of both sides that the observer knows may take two steps.
fn double_steppers(eval: &Evaluation, pieces: &PieceStack, node: &Node) -> Squares {
    let rules = eval.seen.rules();
    let movers = if rules.captain_double_step { node.movers[0] | node.movers[1] } else { Squares::EMPTY };
    movers
        .into_iter()
        .filter(|&square| pieces[(node, square)].rank.is_some_and(|rank| rules.steps_twice(rank)))
        .collect()
}

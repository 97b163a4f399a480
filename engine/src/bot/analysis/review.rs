//! Judging a setup before it is played.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Serialize;

use super::course::rounded;
use crate::{
    BySide, Direction, Observation, Position, Rank, Rules, Setup, Side, Square, Squares,
    bot::{
        inputs::{
            beliefs::Beliefs,
            placing::{holding, shut_in},
        },
        models::{
            Weights, setup,
            value::{expected_score, for_side},
        },
    },
};

const OPPONENTS: usize = 16;

/// What is made of a setup.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SetupReview {
    /// The expected result against setups like people's, from 0 to 1.
    pub score: f32,
    /// The chance that an opponent's beliefs give a piece's true rank before the first move, in the mean of all pieces.
    pub predictability: f32,
    /// Its weaknesses, the gravest first.
    pub findings: Vec<Finding>,
}

/// A weakness that costs results in people's games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Finding {
    /// Its kind.
    pub code: FindingCode,
    /// The pieces that it is about, from red's seat.
    pub squares: Vec<Square>,
    /// The same in an English sentence.
    pub detail: &'static str,
}

/// A kind of weakness. Later releases may add kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each detail says it")]
pub enum FindingCode {
    KeyPieceShutIn,
    FlagInReach,
    MinersInFront,
    PiecesShutIn,
    FlagInFront,
    FlagWithoutBomb,
    WeakLane,
}

/// Reviews a valid draft of red's. If it is partial, it is filled in several ways, and a finding must hold in all.
pub fn review(draft: &Setup, rules: &Rules) -> SetupReview {
    let (weights, rng) = (Weights::built_in(), &mut Xoshiro256PlusPlus::seed_from_u64(0));
    // Drawn before the fills, so that every draft meets the same.
    let opponents = [(); OPPONENTS].map(|()| setup::draw(&weights.human_setup, rules, Side::Red, rng));
    let (mut score, mut predictability, mut found) = (0.0, 0.0, None::<Vec<Finding>>);
    for (opponent, side) in opponents.iter().zip(Side::BOTH.into_iter().cycle()) {
        let whole = draft.clone().filled(rules, Side::Red, rng);
        let setups = BySide::from_fn(|seat| -> Setup {
            if seat == side { &whole } else { opponent }.pieces().map(|(at, rank)| (at.seen_by(seat), rank)).collect()
        });
        score += for_side(side, expected_score(&Position::new(*rules, &setups)));
        let beliefs =
            Beliefs::new(&Observation::new(*rules, side, &setups[side], setups[side.opponent()].squares()), side);
        let guessed: f32 = setups[side].pieces().map(|(square, rank)| beliefs.chance(square, rank)).sum();
        predictability += guessed / rules.army.size() as f32;
        let here = findings(&whole, rules);
        found.get_or_insert_with(|| here.clone()).retain_mut(|Finding { code, squares, .. }| {
            squares.retain(|square| here.iter().any(|it| it.code == *code && it.squares.contains(square)));
            !squares.is_empty()
        });
    }
    let [score, predictability] = [score, predictability].map(|sum| rounded(sum / OPPONENTS as f32));
    SetupReview { score, predictability, findings: found.unwrap_or_default() }
}

/// The weaknesses of a whole setup of red's.
pub fn findings(setup: &Setup, rules: &Rules) -> Vec<Finding> {
    use FindingCode::*;
    let of = |rank| holding(setup, |it| it == rank);
    let only_if = |holds: bool, squares: Squares| if holds { squares } else { Squares::EMPTY };
    let front: Squares = Squares::zone(Side::Red).into_iter().filter(|square| square.row() >= 2).collect();
    let (flag, defusers, bombs) = (of(Rank::Flag), of(rules.defuser), of(Rank::Bomb));
    let shut_in = shut_in(bombs | flag, rules) & setup.squares();
    let ahead = flag.first().map_or(Squares::EMPTY, |flag| Squares::ray(flag, Direction::North));
    let is_in_reach = rules.scout_strike
        && rules.army[Rank::Scout] > 0
        && (ahead & (setup.squares() | rules.lake_squares())).is_empty();
    // A small army cannot hold every lane, and does no worse for a miner in front.
    let is_full = setup.squares() == Squares::zone(Side::Red);
    let officers = holding(setup, |rank| rank.moves() && rank >= Rank::Captain);
    let lanes = [0..3, 3..7, 7..10]
        .map(|columns| front.into_iter().filter(|it| columns.contains(&it.column())).collect::<Squares>());
    let weak_lanes = lanes.into_iter().filter(|&lane| (lane & officers).is_empty()).flatten().collect();
    let all = [
        (
            KeyPieceShutIn,
            shut_in & (of(Rank::Marshal) | of(Rank::General) | of(Rank::Spy)),
            "The marshal, the general or the spy is shut in by bombs.",
        ),
        (FlagInReach, only_if(is_in_reach, flag), "Nothing stands between the flag and the opponent's scouts."),
        (
            MinersInFront,
            only_if(is_full && (defusers - front).is_empty(), defusers),
            "All pieces that clear bombs stand in the front two rows, where they are soon lost.",
        ),
        (PiecesShutIn, only_if(shut_in.len() >= 3, shut_in), "Three or more pieces are shut in by bombs."),
        (FlagInFront, only_if(!is_in_reach, flag & front), "The flag stands in the front two rows."),
        (
            FlagWithoutBomb,
            only_if(!bombs.is_empty() && (flag.neighbours() & bombs).is_empty(), flag),
            "No bomb stands next to the flag.",
        ),
        (
            WeakLane,
            only_if(is_full && rules.lakes, weak_lanes),
            "A lane has no captain or stronger piece in its front two rows.",
        ),
    ];
    let found = all.into_iter().filter(|(_, squares, _)| !squares.is_empty());
    found.map(|(code, squares, detail)| Finding { code, squares: squares.into_iter().collect(), detail }).collect()
}

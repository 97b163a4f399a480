use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

use super::{super::Player, *};

const ODD: Points = Points { win: 100, draw: 37, loss: 1 };

#[test]
fn in_round_one_the_upper_half_meets_the_lower_half_and_sides_alternate() {
    assert_eq!(swiss_after(8, &[]).next_round(&[]), Some(round("1-5, 6-2, 3-7, 8-4")));
    assert_eq!(swiss_after(7, &[]).next_round(&[]), Some(round("1-4, 5-2, 3-6, 7")));
}

#[test]
fn chosen_boards_come_first_and_whoever_asked_for_a_bye_sits_out() {
    let mut table = swiss_after(8, &[]);
    table.requested_byes.push(RequestedBye { player: 2, round: 1, points: 1 });
    assert_eq!(table.next_round(&round("8-1").boards), Some(round("8-1, 2-5, 6-4, 7")));
}

#[test]
fn it_ends_after_its_rounds_or_when_no_pairing_is_left() {
    assert_eq!(pair_all(table(System::Swiss { rounds: 2 }, 8)).rounds.len(), 2);
    assert_eq!(pair_all(table(System::Swiss { rounds: 9 }, 4)).rounds.len(), 3);
    // Only 1, 2 and 3, and 4, 5 and 6, have not met each other.
    assert_eq!(swiss_after(6, &["1-4, 2-5, 3-6", "1-5, 2-6, 3-4", "1-6, 2-4, 3-5"]).next_round(&[]), None);
}

/// What the rules need of the rounds so far, worked out without the code under test.
#[derive(Clone)]
struct History {
    points: Vec<i64>,
    /// In the games that were played: 1 for Red, and -1 for Blue.
    sides: Vec<Vec<i64>>,
    /// A bye is a meeting with oneself.
    met: HashSet<(Player, Player)>,
    /// 0 for a full claim to the bye, 1 after a win by forfeit, and 2 more for each bye.
    claims: Vec<usize>,
    is_last_round: bool,
}

/// The breaches of the rule on sides, and the sums of the squared differences in points and of the squared balances.
type Cost = (i64, i64, i64);
type Pairs = Vec<(Player, Player)>;

impl History {
    fn of(table: &CrossTable) -> Self {
        let (count, Points { win, draw, loss }) = (table.entries.len(), table.points);
        let (mut points, mut sides, mut met) = (vec![0; count], vec![vec![]; count], HashSet::new());
        let (mut byes, mut has_free_win) = (vec![0; count], vec![false; count]);
        for round in &table.rounds {
            for &Board { red, blue, result } in &round.boards {
                let (for_red, for_blue, is_played) = match result.unwrap() {
                    BoardResult::Red => (win, loss, true),
                    BoardResult::Blue => (loss, win, true),
                    BoardResult::Draw => (draw, draw, true),
                    BoardResult::BothLose => (loss, loss, true),
                    BoardResult::RedForfeits => (0, win, false),
                    BoardResult::BlueForfeits => (win, 0, false),
                    BoardResult::BothForfeit => (0, 0, false),
                };
                for (player, gain, side) in [(red, for_red, 1), (blue, for_blue, -1)] {
                    points[player] += i64::from(gain);
                    sides[player].extend(is_played.then_some(side));
                    has_free_win[player] |= !is_played && gain == win;
                }
                met.extend([(red, blue), (blue, red)]);
            }
            if let Some(player) = round.bye {
                (points[player], byes[player]) = (points[player] + i64::from(win), byes[player] + 1);
                met.insert((player, player));
            }
        }
        let claims = byes.iter().zip(has_free_win).map(|(&byes, won)| (2 * byes).max(won.into())).collect();
        Self { points, sides, met, claims, is_last_round: table.rounds.len() + 1 == table.system.rounds(0) as usize }
    }

    fn cost(&self, pairs: &[(Player, Player)]) -> Cost {
        let mut cost = (0, 0, 0);
        for &(red, blue) in pairs {
            for (had, side) in [(&self.sides[red], 1), (&self.sides[blue], -1)] {
                let balance = had.iter().sum::<i64>() + side;
                cost.0 += i64::from(!self.is_last_round && (had.ends_with(&[side, side]) || balance * side >= 3));
                cost.2 += balance.pow(2);
            }
            cost.1 += (self.points[red] - self.points[blue]).pow(2);
        }
        cost
    }

    /// Every way to pair these players without a repeat, each pair with its better sides.
    fn pairings(&self, players: &[Player]) -> Vec<Pairs> {
        let Some((&first, others)) = players.split_first() else { return vec![Vec::new()] };
        let partners = others.iter().filter(|&&other| !self.met.contains(&(first, other)));
        let with = |&other: &Player| {
            let pair = [(first, other), (other, first)].into_iter().min_by_key(|&pair| self.cost(&[pair])).unwrap();
            self.pairings(&without(others, Some(other))).into_iter().map(move |rest| [vec![pair], rest].concat())
        };
        partners.flat_map(with).collect()
    }

    /// Each with its bye, the lowest-placed first.
    fn rounds(&self, field: &[Player]) -> Vec<(Option<Player>, Pairs)> {
        let byes: Vec<_> =
            if field.len() % 2 == 1 { field.iter().rev().copied().map(Some).collect() } else { vec![None] };
        byes.into_iter()
            .flat_map(|bye| self.pairings(&without(field, bye)).into_iter().map(move |it| (bye, it)))
            .collect()
    }

    /// How many more rounds, up to `most`, can be paired after this one with no second bye.
    fn rounds_after(&self, (bye, pairs): &(Option<Player>, Pairs), field: &[Player], most: usize) -> usize {
        let mut after = self.clone();
        after.met.extend(pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).chain(bye.map(|it| (it, it))));
        let mut best = 0;
        for next in if most == 0 { Vec::new() } else { after.rounds(field) } {
            if best < most && next.0.is_none_or(|bye| !after.met.contains(&(bye, bye))) {
                best = best.max(1 + after.rounds_after(&next, field, most - 1));
            }
        }
        best
    }
}

fn without(players: &[Player], left_out: Option<Player>) -> Vec<Player> {
    players.iter().copied().filter(|&player| Some(player) != left_out).collect()
}

fn pairs_of(round: &Round) -> Pairs {
    round.boards.iter().map(|board| (board.red, board.blue)).collect()
}

/// Adds a round with random results.
fn play(table: &mut CrossTable, mut round: Round, random: &mut Random) {
    for board in &mut round.boards {
        let results = if random.random_bool(0.7) { &[BoardResult::Red, BoardResult::Blue] } else { BoardResult::ALL };
        board.result = results.choose(random).copied();
    }
    table.rounds.push(round);
}

/// Players join, withdraw and return.
fn come_and_go(table: &mut CrossTable, random: &mut Random) {
    while random.random_bool(0.25) {
        match random.random_range(..=table.entries.len()) {
            new if new == table.entries.len() => table.entries.push(Entry::Playing),
            player if table.is_playing(player) => table.entries[player] = Entry::Withdrawn,
            player => table.entries[player] = Entry::Playing,
        }
    }
}

#[test]
fn small_fields_are_paired_as_brute_force_pairs_them_in_the_order_of_precedence() {
    // How often each rule overrode those after it: the claim to the bye, the rounds that remain, and the sides.
    let mut overrides = [0; 3];
    for seed in 0..300 {
        let random = &mut Random::seed_from_u64(seed);
        let (players, points) = (random.random_range(3..=8), *[USUAL, GRAVON].choose(random).unwrap());
        let rounds = random.random_range(2..players.clamp(3, 6));
        let mut table = CrossTable { points, ..table(System::Swiss { rounds: rounds as u32 }, players) };
        let first = table.next_round(&[]).unwrap();
        play(&mut table, first, random);
        for later in (0..rounds - 1).rev() {
            come_and_go(&mut table, random);
            let history = History::of(&table);
            let mut field: Vec<_> = table.standings().iter().map(|standing| standing.player).collect();
            field.retain(|&player| table.is_playing(player));
            if !(2..=8).contains(&field.len()) {
                break;
            }
            let merit = |round: &(Option<Player>, Pairs)| {
                let (breaches, points, sides) = history.cost(&round.1);
                let place = field.iter().rev().position(|&player| Some(player) == round.0).unwrap_or(0);
                let lost_rounds = later - history.rounds_after(round, &field, later);
                [
                    round.0.map_or(0, |bye| history.claims[bye]),
                    lost_rounds,
                    breaches as usize,
                    place,
                    points as usize,
                    sides as usize,
                ]
            };
            let all: Vec<_> = history.rounds(&field).iter().map(merit).collect();
            let paired = table.next_round(&[]);
            assert_eq!(
                paired.as_ref().map(|it| merit(&(it.bye, pairs_of(it)))),
                all.iter().copied().min(),
                "seed {seed}"
            );
            let Some(round) = paired else { break };
            assert!(pairs_of(&round).iter().all(|pair| !history.met.contains(pair)), "seed {seed}");
            assert_eq!(2 * round.boards.len() + usize::from(round.bye.is_some()), field.len());
            for (rule, count) in overrides.iter_mut().enumerate() {
                *count += usize::from(
                    all.iter().min_by_key(|it| &it[rule + 1..]).unwrap()[rule] > all.iter().min().unwrap()[rule],
                );
            }
            play(&mut table, round, random);
        }
    }
    assert!(overrides.iter().all(|&count| count > 0), "a rule never mattered: {overrides:?}");
}

#[test]
fn with_up_to_sixteen_players_every_round_that_fits_is_played() {
    for (seed, players) in (0..).zip((2..=16).chain([15, 16, 16])) {
        for rounds in [players - 1, (players + players % 2) - 1] {
            let random = &mut Random::seed_from_u64(seed);
            let mut table = table(System::Swiss { rounds: rounds as u32 }, players);
            while let Some(round) = table.next_round(&[]) {
                play(&mut table, round, random);
            }
            let byes: Vec<_> = table.rounds.iter().filter_map(|round| round.bye).collect();
            assert_eq!((table.rounds.len(), HashSet::<_>::from_iter(&byes).len()), (rounds, byes.len()), "seed {seed}");
        }
    }
}

#[test]
fn larger_fields_keep_the_rules_and_no_exchange_of_two_pairs_would_be_better() {
    let events = [(17, 7, USUAL), (40, 9, GRAVON), (61, 6, ODD), (241, 5, ODD), (300, 4, USUAL)];
    for (seed, (players, rounds, points)) in (0..).zip(events) {
        let random = &mut Random::seed_from_u64(seed);
        let mut table = CrossTable { points, ..table(System::Swiss { rounds }, players) };
        while let Some(mut round) = table.next_round(&[]) {
            let (history, pairs) = (History::of(&table), pairs_of(&round));
            assert!(pairs.iter().all(|pair| !history.met.contains(pair)) && history.cost(&pairs).0 == 0, "seed {seed}");
            assert!(round.bye.is_none_or(|bye| history.claims[bye] == 0), "seed {seed}");
            assert_eq!(
                pairs.iter().flat_map(|&(red, blue)| [red, blue]).chain(round.bye).collect::<HashSet<_>>().len(),
                players
            );
            for (at, &(a, b)) in pairs.iter().enumerate() {
                for &(c, d) in &pairs[..at] {
                    let least = history.pairings(&[a, b, c, d]).iter().map(|it| history.cost(it)).min().unwrap();
                    let ours = history.cost(&[(a, b), (c, d)]);
                    assert_eq!((ours.0, ours.1), (least.0, least.1), "seed {seed}");
                }
            }
            if seed == 4 {
                // Then whole score groups are due the same side.
                round.boards.iter_mut().for_each(|board| board.result = Some(BoardResult::Red));
                table.rounds.push(round);
            } else {
                play(&mut table, round, random);
            }
        }
        assert_eq!(table.rounds.len(), rounds as usize);
    }
}

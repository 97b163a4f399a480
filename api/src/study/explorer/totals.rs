//! What a game adds to the explorer, and the sums of that.

use std::collections::BTreeMap;

use diesel::Queryable;
use serde::Serialize;
use stratego_engine::{Player, Rank, Reason, Side, Square, Squares};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    games::{Access, setups::Beginning},
    platform::sha256,
};

const RANKS: usize = Rank::ALL.len();
const CELLS: usize = 40 * RANKS;

/// Whose setups are summed together.
pub enum Collection<'a> {
    Public,
    /// An account's setups in public games.
    User(Uuid),
    /// An account's setups in all its games.
    Own(Uuid),
    /// The setups of a player's name in public imports.
    Name(&'a str),
}

impl Collection<'_> {
    /// The collection's key. Keys are stored in the database, so their form must not change.
    pub fn key(&self) -> String {
        match self {
            Self::Public => "all".to_owned(),
            Self::User(id) => format!("user:{id}"),
            Self::Own(id) => format!("own:{id}"),
            Self::Name(name) => format!("name:{}", name.trim().nfc().collect::<String>().to_lowercase()),
        }
    }
}

/// One side's setup, as it is counted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Queryable, Serialize)]
pub struct Counted {
    pub game_id: Uuid,
    pub side: String,
    pub ruleset: String,
    pub collections: Vec<String>,
    pub symbols: String,
    pub half_points: i32,
    /// The same for copies of a game.
    pub fingerprint: Uuid,
    pub imported: bool,
}

impl Counted {
    /// The setups to count of a game: none if a side has not played, or for practice, whose setups are only copies.
    pub fn all(game: &Beginning) -> impl Iterator<Item = Self> {
        let Beginning { header, setups, .. } = game;
        let (access, fingerprint) = (Access::to(header), fingerprint(game));
        let is_public = access.is_listed() && access.shows_all_ranks(None);
        let is_ended_by_move =
            header.result.is_some_and(|it| matches!(it.reason, Reason::FlagCaptured | Reason::NoMoves));
        let was_played = header.ply >= if is_ended_by_move { 1 } else { 2 };
        let of_side = move |side: Side| {
            let (own, public) = match header.players[side].as_ref()? {
                Player::Account(id) => (Some(Collection::Own(*id)), Collection::User(*id)),
                Player::Imported(name) => (None, Collection::Name(name)),
            };
            let collections = [Collection::Public, public].into_iter().filter(|_| is_public).chain(own);
            let symbol = |square: Square| setups[side].get(square.seen_by(side)).map_or('.', Rank::symbol);
            Some(Self {
                game_id: header.id,
                side: side.name().to_owned(),
                ruleset: header.settings.ruleset.name().to_owned(),
                collections: collections.map(|collection| collection.key()).collect(),
                symbols: Squares::zone(Side::Red).into_iter().map(symbol).collect(),
                half_points: header.result?.winner.map_or(1, |winner| if winner == side { 2 } else { 0 }),
                fingerprint,
                imported: header.account(side).is_none(),
            })
        };
        let sides = Side::BOTH.into_iter().filter(move |_| was_played && header.settings.from_ply().is_none());
        sides.filter_map(of_side).filter(|counted| !counted.collections.is_empty())
    }
}

/// Games with the same setups, first moves and length are taken for one. Fingerprints are stored, so this must not change.
fn fingerprint(Beginning { header, setups, moves }: &Beginning) -> Uuid {
    let pieces = Side::BOTH.into_iter().flat_map(|side| setups[side].pieces());
    let pieces: String = pieces.map(|(square, rank)| format!("{square}{}", rank.symbol())).collect();
    let digest = sha256(format!("{pieces} {moves} {}", header.ply).as_bytes());
    Uuid::from_bytes(std::array::from_fn(|place| digest[place]))
}

/// A collection's sums in one ruleset, by square and then by rank.
#[derive(PartialEq, Eq, Queryable, Serialize)]
pub struct Totals {
    pub setups: i32,
    pub counts: Vec<i32>,
    pub half_points: Vec<i32>,
}

impl Default for Totals {
    fn default() -> Self {
        Self { setups: 0, counts: vec![0; CELLS], half_points: vec![0; CELLS] }
    }
}

impl Totals {
    /// With `times` of -1 it takes the setup out.
    pub fn add(&mut self, symbols: &str, half_points: i32, times: i32) {
        self.setups += times;
        let by_square = self.counts.chunks_exact_mut(RANKS).zip(self.half_points.chunks_exact_mut(RANKS));
        for ((counts, points), symbol) in by_square.zip(symbols.chars()) {
            if let Some(rank) = Rank::from_symbol(symbol) {
                counts[rank as usize] += times;
                points[rank as usize] += times * half_points;
            }
        }
    }
}

/// Where each rank was set up, with every setup turned to red's seat.
#[derive(Serialize, ToSchema)]
pub struct SetupStatistics {
    /// How many setups are counted. A game has two.
    setups: i32,
    /// By square, from a1 to j4.
    squares: BTreeMap<Square, SquareStatistics>,
}

/// The ranks that have stood on a square.
#[derive(Serialize, ToSchema)]
pub struct SquareStatistics(BTreeMap<Rank, Placings>);

/// The setups that have one rank on one square.
#[derive(Serialize, ToSchema)]
pub struct Placings {
    /// How many there are.
    count: i32,
    /// Their mean result: 1 for a win, 0 for a loss, and a half for any other.
    score: f64,
}

impl From<Totals> for SetupStatistics {
    fn from(totals: Totals) -> Self {
        let on_square = |(counts, points): (&[i32], &[i32])| {
            let placed = Rank::ALL.iter().zip(counts).zip(points).filter(|&((_, &count), _)| count > 0);
            let placings = |count, points: i32| Placings { count, score: f64::from(points) / 2.0 / f64::from(count) };
            SquareStatistics(placed.map(|((&rank, &count), &points)| (rank, placings(count, points))).collect())
        };
        let squares = totals.counts.chunks(RANKS).zip(totals.half_points.chunks(RANKS)).map(on_square);
        Self { setups: totals.setups, squares: Squares::zone(Side::Red).into_iter().zip(squares).collect() }
    }
}

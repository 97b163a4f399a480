//! Finding and counting games by their rows.

use std::ops::Range;

use diesel::sql_types::{self, Array, BigInt, Bool, Nullable, Text, Timestamptz};
use diesel_async::RunQueryDsl;
use stratego_engine::{Ruleset, Timestamp};
use uuid::Uuid;

use crate::{
    games::{access::is_listed, stage::Stage},
    platform::{
        ServerResult,
        db::{Db, only, statement},
    },
};

#[derive(Clone)]
pub struct Filter {
    pub stages: Vec<Stage>,
    pub ruleset: Option<Ruleset>,
    pub rated: Option<bool>,
    /// Bounds on the time of creation. The upper one is not included.
    pub since: Option<Timestamp>,
    pub until: Option<Timestamp>,
}

#[derive(Clone, Copy)]
pub enum Listed {
    Public,
    Of { user: Uuid, opponent: Option<Uuid>, scope: Scope },
}

/// Which of an account's games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The public ones in which it has a seat.
    Public,
    All,
    /// Those that wait for its move, its setup or its answer to an invitation.
    Awaited,
}

// In the three queries below, each combination of the filters' values is a run that is read in order from an index, and
// the runs are merged. So a filter that few games pass costs no more than any other. `IS NOT FALSE` lets a missing
// bound pass, and keeps the planner from the index on `created_at`.

const PUBLIC: &str = concat!(
    "SELECT run.* FROM unnest($1) AS s, unnest($2) AS r, unnest($3) AS is_rated, LATERAL (
        SELECT number, id FROM games
        WHERE ",
    is_listed!(),
    " AND stage = s AND ruleset = r AND rated = is_rated AND number >= $4 AND number < $5
            AND (created_at >= $6 AND created_at < $7) IS NOT FALSE
        ORDER BY number DESC LIMIT $8
    ) run ORDER BY number DESC LIMIT $8"
);

/// The conditions on a participant's game. The row in `games` is read only if one of them applies.
macro_rules! game_fits {
    () => {
        "($6 IS NULL AND $7 IS NULL AND NOT $11 OR (
             SELECT (created_at >= $6 AND created_at < $7) IS NOT FALSE AND (NOT $11 OR CASE status
                 WHEN 'playing' THEN to_move = $9
                 WHEN 'setup' THEN NOT CASE WHEN red = $9 THEN red_ready ELSE blue_ready END
                 ELSE true
             END) FROM games WHERE id = game_id
         ))"
    };
}

const OF_USER: &str = concat!(
    "SELECT run.* FROM
         unnest(ARRAY(
             SELECT s FROM unnest($1) AS s
             WHERE (SELECT true FROM participants WHERE stage = s AND user_id = $9 ORDER BY ruleset LIMIT 1)
         )) AS s, unnest($2) AS r, unnest($3) AS is_rated, unnest($10) AS is_listed, LATERAL (
         SELECT number, game_id FROM participants
         WHERE stage = s AND user_id = $9 AND ruleset = r AND rated = is_rated AND listed = is_listed
             AND number >= $4 AND number < $5 AND ",
    game_fits!(),
    " ORDER BY number DESC LIMIT $8) run ORDER BY number DESC LIMIT $8"
);

/// The games of two accounts are few enough to be divided by stage alone.
const OF_PAIR: &str = concat!(
    "SELECT run.* FROM unnest($1) AS s, LATERAL (
         SELECT number, game_id FROM participants
         WHERE opponent = $12 AND user_id = $9 AND stage COLLATE \"C\" = s AND number >= $4 AND number < $5
             AND (ruleset = ANY ($2) AND rated = ANY ($3) AND listed = ANY ($10)) IS TRUE AND ",
    game_fits!(),
    " ORDER BY number DESC LIMIT $8) run ORDER BY number DESC LIMIT $8"
);

/// The numbers and ids of the games with a number `before` this, newest first.
pub async fn page(
    db: &Db,
    whose: Listed,
    filter: &Filter,
    before: Option<i64>,
    limit: i64,
) -> ServerResult<Vec<(i64, Uuid)>> {
    let numbers = numbers_of_period(db, filter).await?;
    let rulesets = Ruleset::ALL.iter().filter(|&&ruleset| filter.ruleset.is_none_or(|wanted| wanted == ruleset));
    let either = |wanted: Option<bool>| wanted.map_or(vec![false, true], |wanted| vec![wanted]);
    let page = |sql| {
        statement::<(BigInt, sql_types::Uuid)>(sql)
            .bind::<Array<Text>>(filter.stages.iter().map(|stage| stage.name()).collect::<Vec<_>>())
            .bind::<Array<Text>>(rulesets.map(|ruleset| ruleset.name()).collect::<Vec<_>>())
            .bind::<Array<Bool>>(either(filter.rated))
            .bind::<BigInt>(numbers.start)
            .bind::<BigInt>(numbers.end.min(before.unwrap_or(i64::MAX)))
            .bind::<Nullable<Timestamptz>>(filter.since)
            .bind::<Nullable<Timestamptz>>(filter.until)
            .bind::<BigInt>(limit)
    };
    let listing = match whose {
        Listed::Public => page(PUBLIC),
        Listed::Of { user, opponent, scope } => {
            let listing = page(if opponent.is_some() { OF_PAIR } else { OF_USER })
                .bind::<sql_types::Uuid>(user)
                .bind::<Array<Bool>>(either((scope == Scope::Public).then_some(true)))
                .bind::<Bool>(scope == Scope::Awaited);
            match opponent {
                Some(opponent) => listing.bind::<sql_types::Uuid>(opponent),
                None => listing,
            }
        }
    };
    db.run(async |connection| listing.load(connection).await).await
}

/// A range of numbers that includes all games created in the filter's period. A game gets its number a moment after its
/// `created_at`, so the two orders can differ, but by no more than a request may take.
async fn numbers_of_period(db: &Db, filter: &Filter) -> ServerResult<Range<i64>> {
    if filter.since.is_none() && filter.until.is_none() {
        return Ok(0..i64::MAX);
    }
    let finding = statement::<(Nullable<BigInt>, Nullable<BigInt>)>(
        "SELECT (SELECT min(number) FROM games WHERE created_at BETWEEN earliest AND earliest + interval '15 s'),
             (SELECT max(number) + 1 FROM games WHERE created_at BETWEEN latest - interval '15 s' AND latest)
         FROM (SELECT min(created_at) AS earliest FROM games WHERE created_at >= $1) AS since,
             (SELECT max(created_at) AS latest FROM games WHERE created_at < $2) AS until",
    )
    .bind::<Nullable<Timestamptz>>(filter.since)
    .bind::<Nullable<Timestamptz>>(filter.until);
    let (start, end): (Option<i64>, Option<i64>) =
        db.run(async |connection| only(finding.load(connection).await?)).await?;
    Ok(filter.since.map_or(0, |_| start.unwrap_or(i64::MAX))..filter.until.map_or(i64::MAX, |_| end.unwrap_or(0)))
}

/// How many unfinished games an account has a seat in. Invitations do not count: anyone can send those.
pub async fn count_open(db: &Db, user: Uuid) -> ServerResult<i64> {
    let counting = statement::<BigInt>(
        "SELECT count(*) FROM participants WHERE user_id = $1 AND status IN ('waiting', 'setup', 'playing')
         AND (SELECT $1 IN (red, blue) FROM games WHERE id = game_id)",
    )
    .bind::<sql_types::Uuid>(user);
    db.run(async |connection| counting.get_result(connection).await).await
}

/// An account's unfinished games, invitations to it included.
pub async fn open_games(db: &Db, user: Uuid) -> ServerResult<Vec<Uuid>> {
    let listing = statement::<sql_types::Uuid>(
        "SELECT game_id FROM participants WHERE user_id = $1 AND status IN ('waiting', 'setup', 'playing')",
    );
    db.run(async |connection| listing.bind::<sql_types::Uuid>(user).load(connection).await).await
}

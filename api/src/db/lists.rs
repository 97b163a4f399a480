//! Lists of games, read from their projections.

use diesel::{
    prelude::*,
    sql_types::{self, Array, BigInt, Bool, Text},
};
use diesel_async::RunQueryDsl;
use stratego_engine::{BySide, Clock, Event, GameResult, Header, Player, Ruleset, Status, TimeLeft, Timestamp};
use uuid::Uuid;

use super::{
    Db, DbError, DbResult,
    log::decode,
    parse,
    schema::{events, games},
    statement::statement,
};

/// Which games, newest first.
pub struct Filter {
    pub whose: Listed,
    pub status: Option<Status>,
    pub ruleset: Option<Ruleset>,
    /// Only games with a lower number.
    pub before: Option<i64>,
    pub limit: i64,
}

#[derive(Clone, Copy)]
pub enum Listed {
    Public,
    /// The public games in which this account has a seat.
    PlayedBy(Uuid),
    /// All that this account takes part in.
    Own(Uuid),
    /// Those in which it is this account's turn.
    ToMove(Uuid),
}

impl Db {
    /// The numbers and ids of a page. Each status and ruleset is read in order from an index, and the runs are merged.
    pub async fn list_games(&self, filter: &Filter) -> DbResult<Vec<(i64, Uuid)>> {
        let statuses = Status::ALL.iter().filter(|&&status| filter.status.is_none_or(|wanted| wanted == status));
        let statuses =
            statuses.filter(|&&status| status == Status::Playing || !matches!(filter.whose, Listed::ToMove(_)));
        let rulesets = Ruleset::ALL.iter().filter(|&&ruleset| filter.ruleset.is_none_or(|wanted| wanted == ruleset));
        let page = |sql| {
            statement::<(BigInt, sql_types::Uuid)>(sql)
                .bind::<Array<Text>>(statuses.map(|status| status.name()).collect::<Vec<_>>())
                .bind::<Array<Text>>(rulesets.map(|ruleset| ruleset.name()).collect::<Vec<_>>())
                .bind::<BigInt>(filter.before.unwrap_or(i64::MAX))
                .bind::<BigInt>(filter.limit)
        };
        let listing = match filter.whose {
            Listed::Public => page(
                "SELECT run.* FROM unnest($1) AS s, unnest($2) AS r, LATERAL (
                     SELECT number, id FROM games WHERE visibility = 'public' AND status = s AND ruleset = r AND number < $3
                     ORDER BY number DESC LIMIT $4
                 ) run ORDER BY number DESC LIMIT $4",
            ),
            Listed::PlayedBy(user) | Listed::Own(user) | Listed::ToMove(user) => page(
                "SELECT run.* FROM unnest($1) AS s, LATERAL (
                     SELECT number, game_id FROM participants WHERE user_id = $5 AND status = s AND number < $3 AND (
                         SELECT ruleset = ANY ($2) AND (NOT $6 OR visibility = 'public' AND $5 IN (red, blue))
                             AND (NOT $7 OR $5 = CASE ply % 2 WHEN 0 THEN red ELSE blue END)
                         FROM games WHERE id = game_id
                     ) ORDER BY number DESC LIMIT $4
                 ) run ORDER BY number DESC LIMIT $4",
            )
            .bind::<sql_types::Uuid>(user)
            .bind::<Bool>(matches!(filter.whose, Listed::PlayedBy(_)))
            .bind::<Bool>(matches!(filter.whose, Listed::ToMove(_))),
        };
        self.run(async |connection| listing.load(connection).await).await
    }

    /// The headers of these games as their rows have them, newest first. Each fails alone.
    pub async fn headers(&self, ids: &[Uuid]) -> DbResult<Vec<DbResult<Header>>> {
        let rows = games::table
            .inner_join(events::table.on(events::game_id.eq(games::id).and(events::seq.eq(1))))
            .filter(games::id.eq_any(ids).and(events::game_id.eq_any(ids)))
            .order(games::number.desc())
            .select((Projection::as_select(), (events::format, events::at, events::event)));
        let rows: Vec<(Projection, _)> = self.run(async |connection| rows.load(connection).await).await?;
        Ok(rows.into_iter().map(|(projection, created)| projection.header(created)).collect())
    }

    /// How many unfinished games an account has a seat in. Invitations do not count: anyone can send those.
    pub async fn count_open_games(&self, user: Uuid) -> DbResult<i64> {
        let counting = statement::<BigInt>(
            "SELECT count(*) FROM participants WHERE user_id = $1 AND status IN ('waiting', 'setup', 'playing')
             AND (SELECT $1 IN (red, blue) FROM games WHERE id = game_id)",
        )
        .bind::<sql_types::Uuid>(user);
        self.run(async |connection| counting.get_result(connection).await).await
    }
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = games)]
struct Projection {
    id: Uuid,
    version: i32,
    status: String,
    red: Option<Uuid>,
    blue: Option<Uuid>,
    red_name: Option<String>,
    blue_name: Option<String>,
    red_ready: bool,
    blue_ready: bool,
    ply: i32,
    draw_offer: Option<String>,
    red_ms: Option<i64>,
    blue_ms: Option<i64>,
    deadline: Option<Timestamp>,
    winner: Option<String>,
    reason: Option<String>,
    finished_at: Option<Timestamp>,
}

impl Projection {
    fn header(self, (format, at, created): (i16, Option<Timestamp>, String)) -> DbResult<Header> {
        let (Some(at), Event::Created(settings)) = (at, decode(self.id, 1, format, &created)?) else {
            return Err(DbError::Failed(format!("game {}: its log does not begin with `created`", self.id)));
        };
        let player =
            |account: Option<Uuid>, name: Option<String>| account.map(Player::Account).or(name.map(Player::Imported));
        let left = self.red_ms.zip(self.blue_ms).map(|(red_ms, blue_ms)| TimeLeft { red_ms, blue_ms });
        let winner = self.winner.as_deref().map(parse).transpose()?;
        let mut header = Header::new(self.id, at, settings);
        header.version = self.version.unsigned_abs();
        header.status = parse(&self.status)?;
        header.players = BySide { red: player(self.red, self.red_name), blue: player(self.blue, self.blue_name) };
        header.ready = BySide { red: self.red_ready, blue: self.blue_ready };
        header.ply = self.ply as u16;
        header.draw_offer = self.draw_offer.as_deref().map(parse).transpose()?;
        header.clock = left.map(|left| Clock { left, deadline: self.deadline });
        header.result = self.reason.as_deref().map(parse).transpose()?.map(|reason| GameResult { winner, reason });
        header.finished_at = self.finished_at;
        Ok(header)
    }
}

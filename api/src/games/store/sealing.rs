//! Who wants a game sealed. One query asks the tables of accounts and of tournaments.

use diesel::sql_types::{self, Array, Bool, Nullable};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Db, statement},
};

pub async fn is_wanted(db: &Db, players: &[Uuid], tournament: Option<Uuid>) -> ServerResult<bool> {
    let asking = statement::<Bool>(
        "SELECT EXISTS (SELECT FROM users WHERE id = ANY ($1) AND seal_setups)
             OR EXISTS (SELECT FROM tournaments WHERE id = $2 AND seal_setups)",
    );
    let asking = asking.bind::<Array<sql_types::Uuid>>(players).bind::<Nullable<sql_types::Uuid>>(tournament);
    db.run(async |connection| asking.get_result(connection).await).await
}

//! Clearing away what has expired.

use diesel::sql_types::{BigInt, Bool, Timestamptz};
use diesel_async::RunQueryDsl;

use super::{Db, DbResult, statement::statement};

/// A guest whose last session goes can never come back, and goes with it unless a game or a program's token names it.
const SESSIONS: &str = "
    WITH expired AS (
        DELETE FROM sessions WHERE id = ANY (ARRAY(SELECT id FROM sessions WHERE expires_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED))
        RETURNING user_id
    ), unused AS (
        DELETE FROM users WHERE id = ANY (ARRAY(SELECT user_id FROM expired)) AND kind = 'guest'
            AND NOT EXISTS (SELECT FROM participants WHERE user_id = users.id)
            AND NOT EXISTS (SELECT FROM program_tokens WHERE user_id = users.id)
    ) SELECT FROM expired";
const REFRESH_TOKENS: &str = "
    DELETE FROM refresh_tokens
    WHERE sha256 = ANY (ARRAY(SELECT sha256 FROM refresh_tokens WHERE expires_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED))";
const KEYS: &str = "
    DELETE FROM idempotency_keys
    WHERE ctid = ANY (ARRAY(SELECT ctid FROM idempotency_keys WHERE expires_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED))";

const ROWS_AT_ONCE: usize = 500;

impl Db {
    /// Deletes expired sessions, refresh tokens and idempotency keys, and unused guests.
    pub async fn sweep(&self) -> DbResult<()> {
        for sql in [SESSIONS, REFRESH_TOKENS, KEYS] {
            let deleting =
                || statement::<Bool>(sql).bind::<Timestamptz>(self.now()).bind::<BigInt>(ROWS_AT_ONCE as i64);
            while self.run(async |connection| deleting().execute(connection).await).await? == ROWS_AT_ONCE {}
        }
        Ok(())
    }
}

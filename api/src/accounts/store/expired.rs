//! Clearing away what has expired.

use crate::platform::{ServerResult, db::Db};

/// A guest cannot return once its session expires, so it is deleted too, unless it has a game or a program's token.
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
const PROGRAM_TOKENS: &str = "
    DELETE FROM program_tokens
    WHERE id = ANY (ARRAY(SELECT id FROM program_tokens WHERE expires_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED))";

/// Deletes expired sessions and tokens, and unused guests.
pub async fn delete(db: &Db) -> ServerResult<()> {
    db.delete_expired(PROGRAM_TOKENS).await?;
    db.delete_expired(SESSIONS).await?;
    db.delete_expired(REFRESH_TOKENS).await
}

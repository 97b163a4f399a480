//! What can go wrong with the database.

use diesel::result::{DatabaseErrorKind, Error};

#[derive(Clone, Debug, thiserror::Error)]
pub enum DbError {
    /// Worth another try. Whether a write took effect is unknown.
    #[error("{0}")]
    Unavailable(String),
    /// A fault in the server or its data.
    #[error("{0}")]
    Failed(String),
}

/// SQLSTATE classes that say nothing about the statement: connection, rollback, resources, locks, shutdown or
/// time-out, and I/O.
const PASSING: [&str; 7] = ["08", "25", "40", "53", "55", "57", "58"];

impl From<Error> for DbError {
    fn from(error: Error) -> Self {
        let passing = match &error {
            Error::DatabaseError(DatabaseErrorKind::UnableToSendCommand | DatabaseErrorKind::ClosedConnection, _) => {
                true
            }
            Error::DatabaseError(_, details) => {
                details.sqlstate().is_some_and(|state| PASSING.iter().any(|class| state.to_string().starts_with(class)))
            }
            Error::RollbackErrorOnCommit { .. } | Error::BrokenTransactionManager => true,
            _ => false,
        };
        if passing { Self::Unavailable(error.to_string()) } else { Self::Failed(error.to_string()) }
    }
}

pub(super) fn is_duplicate(error: &Error) -> bool {
    matches!(error, Error::DatabaseError(DatabaseErrorKind::UniqueViolation, _))
}

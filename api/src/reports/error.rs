//! Why something about a report is refused.

use crate::http::{Code, Problem};

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum ReportError {
    #[error("A report needs a `user`, unless its `game` is an import.")]
    #[strum(props(field = "user"))]
    NobodyReported,
    #[error("You cannot report yourself.")]
    #[strum(props(field = "user"))]
    ReportingOneself,
    #[error("There is no such report.")]
    NoSuchReport,
}

impl From<ReportError> for Problem {
    fn from(error: ReportError) -> Self {
        match error {
            ReportError::NoSuchReport => Code::NotFound.broken(&error),
            _ => Code::InvalidRequest.broken(&error),
        }
    }
}

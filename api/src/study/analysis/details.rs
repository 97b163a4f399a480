//! What is stored of a judged ply beside its best move and its loss.

use serde::{Deserialize, Serialize};
use stratego_engine::{
    Square,
    bot::analysis::{JudgedPly, Judgement, LineMove, Odds, Swing, VerdictReason},
};

use crate::platform::{ServerError, ServerResult, db::parse};

/// Most plies have none of it, and neither have those of analysers 1 and 2.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Details {
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<Odds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    luck: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<VerdictReason>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line: Vec<LineMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    subject: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swing: Option<Swing>,
}

impl Details {
    pub(super) fn write(judged: &JudgedPly) -> ServerResult<String> {
        let JudgedPly { judgement: Judgement { odds, reason, line, subject, .. }, luck, swing, .. } = judged.clone();
        let details = Self { odds, luck: odds.and(Some(luck)), reason, line, subject, swing };
        serde_json::to_string(&details).map_err(ServerError::internal)
    }

    pub(super) fn read(ply: i32, best: &str, loss: f32, details: &str) -> ServerResult<JudgedPly> {
        let Self { odds, luck, reason, line, subject, swing } =
            serde_json::from_str(details).map_err(ServerError::internal)?;
        let judgement = Judgement { best: parse(best)?, loss, odds, reason, line, subject };
        Ok(JudgedPly {
            ply: ply.try_into().map_err(ServerError::internal)?,
            judgement,
            luck: luck.unwrap_or(0.0),
            swing,
        })
    }
}

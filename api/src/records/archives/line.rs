//! The answer to an archive.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::http::bounded_detail;

/// What has become of one record of an archive.
#[derive(Serialize, Deserialize)]
pub struct ArchiveLine {
    /// Its name in the archive, or its line in NDJSON. It is `null` if the rest of the archive is refused.
    pub file: Option<String>,
    pub status: Fate,
    /// The new game, or the one that was there before.
    pub game: Option<Uuid>,
    /// Why it is refused, or how it differs from the game that was there before.
    pub detail: Option<String>,
    /// What differs from that game.
    #[serde(default)]
    pub differs: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Imported,
    /// The caller has imported these setups and moves before.
    Duplicate,
    Refused,
    /// It has taken the place of such an import.
    Replaced,
}

/// What can differ between two imports with the same setups and moves.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Players,
    Result,
    Rules,
    FromPly,
    Times,
    Visibility,
}

/// Each part that differs, with a sentence.
pub(super) type Differences = Vec<(Part, String)>;

impl ArchiveLine {
    pub fn refused(file: Option<String>, detail: String) -> Self {
        Self { file, status: Fate::Refused, game: None, detail: Some(bounded_detail(detail)), differs: Vec::new() }
    }

    pub(super) fn new(file: Option<String>, status: Fate, game: Uuid, differences: Differences) -> Self {
        let (differs, sentences): (Vec<_>, Vec<_>) = differences.into_iter().unzip();
        let detail = (!differs.is_empty()).then(|| bounded_detail(sentences.join(" ")));
        Self { file, status, game: Some(game), detail, differs }
    }
}

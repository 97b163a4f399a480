//! The query parameters that both lists of games take.

use serde::Deserialize;
use stratego_engine::{Ruleset, Status, UnknownName};
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;
use utoipa::{IntoParams, ToSchema};

use crate::{
    games::{lists::Search, stage::Stage, store::lists::Filter},
    http::Time,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filters {
    /// Only games with this status. Several may be given with commas, such as `setup,playing`.
    #[param(value_type = Option<Status>)]
    status: Option<Statuses>,
    /// Only games of this ruleset.
    ruleset: Option<Ruleset>,
    /// `false` leaves out the games that were called off, and `true` all others.
    #[param(example = false)]
    aborted: Option<bool>,
    /// Only rated games, or only unrated ones.
    #[param(example = true)]
    rated: Option<bool>,
    /// Only games of the `player`, or else the caller, in which the account of this name has the other seat.
    #[param(example = "bob")]
    opponent: Option<String>,
    /// Only games that ended so for the `player`, or else the caller.
    #[param(inline, example = "won")]
    result: Option<OwnResult>,
    /// Only games created at this time or later. A date stands for its start in UTC.
    #[param(value_type = Option<String>, format = DateTime, example = "2026-01-01T00:00:00Z")]
    since: Option<Time>,
    /// Only games created before this time. A date stands for its start in UTC.
    #[param(value_type = Option<String>, format = DateTime, example = "2026-02-01T00:00:00Z")]
    until: Option<Time>,
    /// Only games that were played here, or only imports.
    #[param(inline, example = "imported")]
    source: Option<Source>,
    /// Only imports whose title or a player's name contains this text, in any letter case. One request looks through up
    /// to 20,000, so a page can be short or empty and still have a `next`.
    #[param(value_type = Option<String>, max_length = 255, example = "final")]
    q: Option<Sought>,
}

impl Filters {
    /// These filters together with a route's own, which `admits` some stages.
    pub(super) fn and(self, admits: impl Fn(Stage) -> bool) -> Search {
        let passes = |&stage: &Stage| {
            admits(stage)
                && self.status.as_ref().is_none_or(|Statuses(wanted)| wanted.contains(&stage.status()))
                && self.aborted.is_none_or(|wanted| wanted == matches!(stage, Stage::Aborted | Stage::Declined))
                && self.result.is_none_or(|wanted| stage == wanted.into())
                && self.source.is_none_or(|wanted| (wanted == Source::Imported) == (stage == Stage::Imported))
                && (self.q.is_none() || stage == Stage::Imported)
        };
        let filter = Filter {
            stages: Stage::VARIANTS.iter().copied().filter(passes).collect(),
            ruleset: self.ruleset,
            rated: self.rated,
            since: self.since.map(|Time(time)| time),
            until: self.until.map(|Time(time)| time),
        };
        let text = self.q.map(|Sought(text)| text);
        Search { filter, text, is_personal: self.opponent.is_some() || self.result.is_some(), opponent: self.opponent }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Statuses(Vec<Status>);

impl TryFrom<String> for Statuses {
    type Error = UnknownName;

    fn try_from(text: String) -> Result<Self, UnknownName> {
        text.split(',').map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum OwnResult {
    Won,
    Lost,
    Drawn,
}

impl From<OwnResult> for Stage {
    fn from(result: OwnResult) -> Self {
        match result {
            OwnResult::Won => Self::Won,
            OwnResult::Lost => Self::Lost,
            OwnResult::Drawn => Self::Drawn,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Played,
    Imported,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Sought(String);

impl TryFrom<String> for Sought {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_valid = text.chars().count() <= 255 && !text.contains(char::is_control);
        is_valid
            .then(|| Self(text.nfc().collect()))
            .ok_or("expected up to 255 characters, none of them a control character")
    }
}

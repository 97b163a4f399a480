//! Placing pieces, and declaring ready.

use serde::Deserialize;
use stratego_engine::{Command, Rank, RuleOverrides, Rules, Ruleset, Setup, Side, Square, View};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    SetupError, SetupResult, Setups,
    rows::Rows,
    store::{self, SavedSetupRow},
};
use crate::{
    games::{GameError, Intent, Snapshot},
    http::label,
};

/// A change to the whole draft. At most one of `pieces`, `rows` and `saved` replaces it; with none it is kept.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SetupChange {
    /// The draft by squares; it may be partial.
    pieces: Option<Setup>,
    /// The draft as four rows of ten symbols (`M 9 8 7 6 5 4 3 2 S B F`, `.` for empty): front row first, left to right
    /// as the player sits. The marshal may be `10` and the spy `1`, and spaces and commas are ignored.
    #[schema(value_type = Option<Vec<String>>)]
    rows: Option<Rows>,
    /// The name of one of the caller's saved setups.
    saved: Option<String>,
    /// Places the rest of the army sensibly, differently each time.
    fill: Option<bool>,
    /// Also declares ready. If that is refused, the draft stays as it was.
    ready: Option<bool>,
}

impl Setups {
    pub(super) async fn set_up(&self, id: Uuid, caller: Uuid, change: SetupChange) -> SetupResult<View> {
        let sources = [change.pieces.is_some(), change.rows.is_some(), change.saved.is_some()];
        if sources.into_iter().filter(|&given| given).count() > 1 {
            return Err(SetupError::SeveralSetups);
        }
        let mut saved = None;
        if let Some(name) = &change.saved {
            let found = store::find(&self.db, caller, label("saved", name)?).await?;
            saved = Some(found.ok_or_else(|| SetupError::UnknownSavedSetup(name.clone()))?);
        }
        let intend = |snapshot: &Snapshot| change.intent(saved.as_ref(), snapshot, snapshot.seat(caller)?);
        Ok(self.games.change(id, caller, intend).await?)
    }

    pub(super) async fn declare_ready(&self, id: Uuid, caller: Uuid) -> SetupResult<View> {
        self.set_up(id, caller, SetupChange { ready: Some(true), ..SetupChange::default() }).await
    }

    /// Puts a piece on a square of the draft, or with `None` empties it.
    pub(super) async fn set_square(
        &self,
        id: Uuid,
        caller: Uuid,
        square: Square,
        rank: Option<Rank>,
    ) -> SetupResult<View> {
        let intend = |snapshot: &Snapshot| {
            let side = snapshot.seat(caller)?;
            snapshot.header().check_setting_up(side)?;
            let mut draft = snapshot.draft(side)?.unwrap_or_default();
            draft.set(square, rank);
            draft.check_draft(&snapshot.header().settings.rules, side)?;
            Ok(Intent::Draft(side, Box::new(draft)))
        };
        Ok(self.games.change(id, caller, intend).await?)
    }
}

impl SetupChange {
    fn intent(&self, saved: Option<&SavedSetupRow>, snapshot: &Snapshot, side: Side) -> Result<Intent, GameError> {
        let (header, rules) = (snapshot.header(), &snapshot.header().settings.rules);
        let (fill, ready) = (self.fill == Some(true), self.ready == Some(true));
        let given = match (&self.pieces, &self.rows, saved) {
            (Some(pieces), ..) => Ok(Some(pieces.clone())),
            (_, Some(Rows(rows)), _) => Setup::from_rows(rows, side, Some(rules.army)).map(Some),
            (.., Some(saved)) => Ok(Some(saved.for_side(side)?)),
            _ => Ok(None),
        };
        // If the side is ready with a setup that this request could have made, the engine answers it as a repeat.
        let stands = |given: &Setup| snapshot.game().is_ready_with(side, given, fill);
        if ready && header.ready[side] && given.as_ref().is_ok_and(|given| given.as_ref().is_none_or(stands)) {
            return Ok(Command::Ready(side, Box::default()).into());
        }
        header.check_setting_up(side)?;
        let mut draft = given?.or(snapshot.draft(side)?).unwrap_or_default();
        if fill || !ready {
            draft.check_draft(rules, side)?;
        }
        if fill {
            draft = draft.filled(rules, side, &mut rand::rng());
        }
        Ok(if ready { Command::Ready(side, Box::new(draft)).into() } else { Intent::Draft(side, Box::new(draft)) })
    }
}

/// Reads a setup that belongs to no game. Rows read the same for either side.
pub(super) fn draft_of(ruleset: Ruleset, changes: RuleOverrides, rows: Option<Rows>) -> SetupResult<(Setup, Rules)> {
    let (rules, side) = (ruleset.rules().with(changes)?, Side::Red);
    let draft = rows.map(|Rows(rows)| Setup::from_rows(&rows, side, Some(rules.army))).transpose()?.unwrap_or_default();
    draft.check_draft(&rules, side)?;
    Ok((draft, rules))
}

//! Running a tournament: starting its rounds, taking their results, and ending it.

mod check_in;
mod error;
mod job;
mod meeting;
mod pairing;
mod progress;
mod results;
mod start;
mod take_back;
mod view;

use serde_json::json;
use uuid::Uuid;

pub use error::RoundError;
pub use pairing::{ChosenBoard, check_rounds_fit};
pub use progress::schedule_next;
pub use start::Started;
pub use view::{BoardView, Proposal, RoundView};

use super::{
    EndCause, Status, TournamentResult, Tournaments,
    log::{self, Action, Deed},
    store,
    view::TournamentView,
};
use crate::accounts::Member;

impl Tournaments {
    pub(super) async fn round(&self, id: Uuid, number: u32) -> TournamentResult<RoundView> {
        self.stored(id).await?;
        let round = self.db.run(async |connection| store::rounds::find(connection, id, number).await).await?;
        Ok(self.round_view(id, round.ok_or(RoundError::NoSuchRound)?).await?)
    }

    /// Games under way go on, and still count.
    pub(super) async fn end(&self, id: Uuid, member: Member, reason: Option<&str>) -> TournamentResult<TournamentView> {
        let ending = self.arbitrate(id, member, async |_, tournament| {
            let reason = reason.map(log::reason).transpose()?;
            Ok((tournament.status != Status::Finished).then(|| {
                tournament.finish(EndCause::Arbiter, reason.clone());
                Deed::of(Action::EndTournament).with(json!({"reason": reason}))
            }))
        });
        self.view(ending.await?, Some(member.id)).await
    }
}

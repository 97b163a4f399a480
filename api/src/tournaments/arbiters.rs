//! Naming and dismissing arbiters.

use stratego_engine::UserKind;
use uuid::Uuid;

use super::{
    Tournament, TournamentError, TournamentResult, Tournaments,
    log::{Action, Deed},
    view::TournamentView,
};
use crate::accounts::Member;

const MOST_ARBITERS: usize = 10;

impl Tournaments {
    /// Also after the end, since results can still be corrected.
    pub(super) async fn add_arbiter(&self, id: Uuid, member: Member, name: &str) -> TournamentResult<TournamentView> {
        check_organiser(&self.stored(id).await?, &member)?;
        let account = self.accounts.named(name).await?.filter(|it| matches!(it.kind, UserKind::User | UserKind::Bot));
        let arbiter = account.ok_or(TournamentError::NoSuchUser)?.id;
        self.accounts.check_may_play(member.id, arbiter).await?;
        let naming = self.arbitrate(id, member, async |_, tournament| {
            if tournament.has_arbiter(arbiter) {
                return Ok(None);
            }
            if tournament.arbiters.len() >= MOST_ARBITERS {
                return Err(TournamentError::TooManyArbiters(MOST_ARBITERS));
            }
            tournament.arbiters.push(arbiter);
            Ok(Some(Deed::of(Action::AddArbiter).about(arbiter)))
        });
        self.view(naming.await?, Some(member.id)).await
    }

    /// An arbiter may also step down.
    pub(super) async fn remove_arbiter(&self, id: Uuid, member: Member, name: &str) -> TournamentResult<()> {
        let arbiter = self.accounts.named(name).await?.map(|account| account.id);
        let dismissing = self.arbitrate(id, member, async |_, tournament| {
            if arbiter != Some(member.id) {
                check_organiser(tournament, &member)?;
            }
            let arbiter = arbiter.ok_or(TournamentError::NoSuchUser)?;
            let gone = tournament.arbiters.extract_if(.., |other| *other == arbiter).next();
            Ok(gone.map(|arbiter| Deed::of(Action::RemoveArbiter).about(arbiter)))
        });
        dismissing.await.map(drop)
    }
}

fn check_organiser(tournament: &Tournament, member: &Member) -> TournamentResult<()> {
    if member.may_act_for(tournament.organiser) { Ok(()) } else { Err(TournamentError::NotTheOrganiser) }
}

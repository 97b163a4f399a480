//! Taking a seat, and calling a game off.

use stratego_engine::{Command, Refusal, UserKind, View};
use uuid::Uuid;

use super::{Lobby, LobbyResult};
use crate::{
    accounts::Account,
    games::{Snapshot, Viewer, count_open, counts},
    http::limits::{Allowance, LimitError, QuotaPermit},
};

/// Whether an account may have one more game. A refusal is not raised at once, since a repeated request must succeed.
pub(super) type Admission = Result<QuotaPermit, LimitError>;

impl Lobby {
    pub(super) async fn admit(&self, account: Uuid) -> Admission {
        self.limits.spend(Allowance::NewGames)?;
        self.limits.one_more(Allowance::OpenGames, count_open(&self.db, account)).await
    }

    /// The caller must hold the account's admission. Otherwise simultaneous requests could all take the last place.
    pub(super) async fn check_room_in_lobby(&self, account: &Account) -> Result<(), LimitError> {
        if account.kind == UserKind::Bot {
            return Ok(());
        }
        self.limits.one_more(Allowance::LobbyGames, counts::in_lobby(&self.db, account.id)).await.map(drop)
    }

    pub(super) async fn join(&self, id: Uuid, caller: Uuid) -> LobbyResult<View> {
        let account = self.accounts.of_caller(caller).await?;
        let admission = self.admit(account.id).await;
        let snapshot = self.games.read_as(id, Viewer::player(caller)).await?;
        if let Some(host) = snapshot.header().empty_seat().and_then(|side| snapshot.header().account(side.opponent())) {
            self.accounts.check_may_play(caller, host).await?;
            self.check_wishes(&snapshot, host, &account).await?;
        }
        let joining = self.joining(snapshot.header(), caller, account.kind == UserKind::Guest).await?;
        self.sit_down(id, caller, joining, &admission).await
    }

    /// Joins a seek.
    pub(super) async fn take_seat(&self, id: Uuid, account: &Account, admission: &Admission) -> LobbyResult<View> {
        let joining = Command::Join { account: account.id, is_guest: account.kind == UserKind::Guest };
        self.sit_down(id, account.id, joining, admission).await
    }

    async fn sit_down(&self, id: Uuid, caller: Uuid, joining: Command, admission: &Admission) -> LobbyResult<View> {
        let join = |snapshot: &Snapshot| match admission {
            Err(refusal) if snapshot.header().side_of(caller).is_none() => Err(refusal.clone().into()),
            _ => Ok(joining.clone().into()),
        };
        Ok(self.games.change(id, caller, join).await?)
    }

    /// Calls a game off, for a player or for the invited account, which acts as the empty seat's side.
    pub(super) async fn abort(&self, id: Uuid, caller: Uuid, only_if_waiting: bool) -> LobbyResult<View> {
        let abort = |snapshot: &Snapshot| {
            if only_if_waiting && snapshot.header().empty_seat().is_none() {
                return Err(Refusal::GameFull.into());
            }
            let kept_seat = snapshot.header().empty_seat().filter(|_| snapshot.header().invited() == Some(caller));
            Ok(Command::Abort(kept_seat.map_or_else(|| snapshot.seat(caller), Ok)?).into())
        };
        Ok(self.games.change(id, caller, abort).await?)
    }
}

//! The same game again, with the sides swapped. The database lets a game have one rematch that is not aborted.

use stratego_engine::{Header, Origin, Side};
use uuid::Uuid;

use super::{InvalidSettings, Lobby, LobbyError, LobbyResult};
use crate::{
    games::{GameError, Started, Viewer, pairs},
    http::limits::Allowance,
    platform::ServerError,
};

impl Lobby {
    pub(super) async fn rematch(&self, id: Uuid, caller: Uuid) -> LobbyResult<Started> {
        let played = self.games.read(id, Some(caller)).await?;
        let side = played.seat(caller)?;
        if played.header().settings.tournament().is_some() {
            return Err(LobbyError::RematchInTournament);
        }
        if !played.header().is_played_out() {
            return Err(LobbyError::NotPlayedOut);
        }
        if let Some(accepted) = self.accept_rematch(id, caller).await? {
            return Ok(accepted);
        }
        let offered = self.offer_rematch(played.header(), side, caller).await;
        if let Ok(Some(started)) = offered {
            return Ok(started);
        }
        // Another request may have come first, and may even be why this one was refused.
        match self.accept_rematch(id, caller).await? {
            Some(accepted) => Ok(accepted),
            None => {
                offered?.ok_or_else(|| ServerError::Unavailable("the rematch has just been called off".into()).into())
            }
        }
    }

    async fn offer_rematch(&self, played: &Header, side: Side, caller: Uuid) -> LobbyResult<Option<Started>> {
        let creator = self.accounts.of_caller(caller).await?;
        let invited = played.account(side.opponent()).ok_or(GameError::NoSuchUser)?;
        let opponent = self.accounts.find(invited).await?.ok_or(GameError::NoSuchUser)?;
        let mut settings = played.settings;
        (settings.origin, settings.rematch_of, settings.invited) = (Origin::Created, Some(played.id), Some(invited));
        if let Some((_, ply)) = played.settings.practice() {
            self.limits.spend(Allowance::PracticeGames)?;
            // The first game has the same opening as its own source, which may have been deleted since.
            settings.origin = Origin::Practice { game: played.id, ply };
        }
        // Since the first game, the opponent may have deleted their account.
        if settings.rated && opponent.password_hash.is_none() {
            return Err(InvalidSettings::RatedWithUnregisteredOpponent.into());
        }
        self.start(&creator, Some(&opponent), settings, side.opponent(), None).await
    }

    /// Joins a game's rematch if a seat is kept for the caller, and otherwise only shows it. `None` if none stands.
    async fn accept_rematch(&self, played: Uuid, caller: Uuid) -> LobbyResult<Option<Started>> {
        let Some(id) = pairs::rematch_of(&self.db, played).await? else { return Ok(None) };
        let rematch = self.games.read(id, Some(caller)).await?;
        let view = match rematch.header() {
            header if header.is_aborted() => return Ok(None),
            header if header.invited() == Some(caller) => self.join(id, caller).await?,
            _ => self.games.view(&rematch, Viewer::player(caller)).await?,
        };
        Ok(Some(Started { view, created: false }))
    }
}

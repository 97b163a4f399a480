//! New games.

use stratego_engine::{Command, Game, Settings, Side, UserKind, Visibility};
use uuid::Uuid;

use super::{Lobby, LobbyResult, new_game::NewGame};
use crate::{
    accounts::{Account, builtin},
    games::{Started, Viewer},
    http::IdempotencyKey,
    platform::ServerError,
};

impl Lobby {
    /// If the key has been used, answers with that game instead.
    pub(super) async fn create(
        &self,
        caller: Uuid,
        wanted: NewGame,
        key: Option<&IdempotencyKey>,
    ) -> LobbyResult<Started> {
        if let Some(repeat) = self.games.created_before(key).await? {
            return Ok(repeat);
        }
        let creator = self.accounts.of_caller(caller).await?;
        let (from, visibility) = (wanted.from, wanted.visibility);
        let (mut settings, side, opponent) = wanted.resolve(&self.accounts, &creator).await?;
        if let Some(moment) = from {
            self.take_rules_from(moment, caller, &mut settings, visibility).await?;
        }
        match self.start(&creator, opponent.as_ref(), settings, side, key).await? {
            Some(started) => Ok(started),
            None => {
                let expired =
                    || ServerError::Unavailable("the request's Idempotency-Key has just expired".into()).into();
                self.games.created_before(key).await?.ok_or_else(expired)
            }
        }
    }

    /// Starts a game with its creator seated. A built-in bot that is invited sits down and is ready at once. `None`,
    /// with nothing stored, if the key or the place as a rematch is taken.
    pub(super) async fn start(
        &self,
        creator: &Account,
        opponent: Option<&Account>,
        settings: Settings,
        side: Side,
        key: Option<&IdempotencyKey>,
    ) -> LobbyResult<Option<Started>> {
        let _permit = self.admit(creator.id).await?;
        if let Some(opponent) = opponent.filter(|opponent| opponent.kind != UserKind::Builtin) {
            self.accounts.check_may_play(creator.id, opponent.id).await?;
            self.check_invitation_quota(creator.id, opponent).await?;
        }
        if settings.invited.is_none() && settings.visibility == Visibility::Public {
            self.check_room_in_lobby(creator).await?;
        }
        let now = self.db.now();
        let (mut game, mut log) = Game::create(Uuid::new_v4(), now, settings, side, creator.id);
        if let Some((account, level)) = settings.invited.zip(settings.invited.and_then(builtin::level_of)) {
            let joining = self.joining(game.header(), account, false).await?;
            log.extend(self.games.execute_on(&mut game, &joining, now).await?);
            if game.header().turn().is_none() {
                let setup = Box::new(level.set_up(&settings.rules, side.opponent(), &mut rand::rng()));
                log.extend(game.execute(&Command::Ready(side.opponent(), setup), now)?);
            }
        }
        let Some(snapshot) = self.games.try_insert(creator, game, &log, key, None).await? else { return Ok(None) };
        let snapshot = self.withdraw_if_overtaken(snapshot, creator.id).await?;
        Ok(Some(Started { view: self.games.view(&snapshot, Viewer::player(creator.id)).await?, created: true }))
    }
}

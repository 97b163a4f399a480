//! Games that go on from a moment of a finished one.

use stratego_engine::{Command, Header, Opening, Origin, Settings, Visibility};
use uuid::Uuid;

use super::{Lobby, LobbyResult, new_game::Moment};
use crate::{games::GameError, http::limits::Allowance};

impl Lobby {
    /// Copies the rules of the chosen game into `settings`, and also its visibility unless the caller has given one.
    pub(super) async fn take_rules_from(
        &self,
        Moment { game, ply }: Moment,
        caller: Uuid,
        settings: &mut Settings,
        visibility: Option<Visibility>,
    ) -> LobbyResult<()> {
        let source = self.games.played_out(game, Some(caller)).await?;
        source.game().opening(ply)?;
        self.limits.spend(Allowance::PracticeGames)?;
        let Settings { ruleset, rules, .. } = source.header().settings;
        (settings.ruleset, settings.rules, settings.origin) = (ruleset, rules, Origin::Practice { game, ply });
        settings.visibility = visibility.unwrap_or(source.access().visibility);
        Ok(())
    }

    /// The command by which an account takes a game's empty seat.
    pub(super) async fn joining(&self, header: &Header, account: Uuid, is_guest: bool) -> LobbyResult<Command> {
        Ok(match self.opening_of(header).await? {
            Some(opening) => Command::JoinPractice { account, opening: opening.into() },
            None => Command::Join { account, is_guest },
        })
    }

    async fn opening_of(&self, header: &Header) -> LobbyResult<Option<Opening>> {
        let Some((game, ply)) = header.settings.practice().filter(|_| header.empty_seat().is_some()) else {
            return Ok(None);
        };
        match self.games.load(game).await {
            // The source game has been deleted. Without an opening, the engine refuses the join.
            Err(GameError::NotFound) => Ok(None),
            source => Ok(Some(source?.game().opening(ply)?)),
        }
    }
}

//! A game is sealed if either player or its tournament wants that when play starts.

use stratego_engine::{Command, Entry, Event, Game, Timestamp};
use uuid::Uuid;

use super::{GameError, Games, store};

impl Games {
    /// Like [`Game::execute`], for any command that may start play.
    pub async fn execute_on(
        &self,
        game: &mut Game,
        command: &Command,
        now: Timestamp,
    ) -> Result<Vec<Entry>, GameError> {
        let (mut events, header) = (game.decide(command, now)?, game.header());
        let start =
            events.iter_mut().find_map(|event| if let Event::Started { sealed } = event { Some(sealed) } else { None });
        if let Some(sealed) = start {
            // Only practice starts with a join, and whoever joins that is the invited.
            let players: Vec<Uuid> = header.participants().collect();
            let tournament = header.settings.tournament().map(|board| board.id);
            *sealed |= Box::pin(store::sealing::is_wanted(&self.db, &players, tournament)).await?;
        }
        Ok(game.apply_all(events, now))
    }
}

//! Chat between the players of a game, or those of a tournament's board and its arbiters. It is no part of any game's log.

mod error;
mod news;
mod room;
pub mod routes;
mod store;

use std::{sync::Arc, time::Duration};

use chrono::{DateTime, Utc};
use serde::Serialize;
use stratego_engine::{User, UserKind};
use utoipa::ToSchema;
use uuid::Uuid;

pub use news::Listener;
pub use room::Place;
pub use store::StoredLine;

use crate::{
    accounts::Accounts,
    games::Games,
    http::{
        ApiResult, Page, PageRequest,
        limits::{Allowance, Limits, Purpose},
        text,
    },
    platform::{ServerResult, db::Db, jobs::Jobs},
    tournaments::Tournaments,
};
use error::ChatError;

const LONGEST_LINE: usize = 300;
/// A line's row without its text, with as many readers as it can have, and its indexes. A mute is smaller.
const ROW_BYTES: u64 = 600;
/// The most lines that are copied for a report: all that two players can write in one place.
const MOST_COPIED: i64 = 400;
const SWEEP: Duration = Duration::from_secs(60);

pub struct Chat {
    pub db: Db,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    pub tournaments: Arc<Tournaments>,
    pub limits: Arc<Limits>,
}

/// Something that was said.
#[derive(Serialize, ToSchema)]
pub struct ChatLine {
    /// Later lines have higher ones.
    id: i64,
    /// When it was written.
    at: DateTime<Utc>,
    /// Who wrote it.
    author: User,
    /// Plain text.
    text: String,
}

impl StoredLine {
    pub fn shown(self, names: impl Fn(Uuid) -> User) -> ChatLine {
        ChatLine { id: self.id, at: self.at, author: names(self.author), text: self.text }
    }
}

impl Chat {
    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        jobs.every("sweep_chat", SWEEP, self, async |chat| store::delete_expired(&chat.db).await);
    }

    async fn say(&self, place: Place, caller: Uuid, said: &str) -> ApiResult<ChatLine> {
        let (room, author) = (self.enter(place, caller).await?, self.accounts.of_caller(caller).await?);
        if author.kind == UserKind::Guest {
            return Err(ChatError::GuestInChat.into());
        }
        let said = text::line("text", said, LONGEST_LINE)?;
        let is_player = room.players.contains(&caller);
        if let Place::Board { tournament, .. } = place
            && is_player
            && self.tournaments.has_removed(tournament, caller).await?
        {
            return Err(ChatError::Removed.into());
        }
        // Arbiters and players must be able to reach each other, so a block holds only between the players.
        let opponents: Vec<Uuid> = room.players.iter().copied().filter(|&other| is_player && other != caller).collect();
        let apart = self.accounts.kept_apart(caller, &opponents).await?;
        let readers: Vec<Uuid> = room.people.iter().copied().filter(|person| !apart.contains(person)).collect();
        if readers == [caller] {
            return Err(if apart.is_empty() { ChatError::NobodyToChatWith } else { ChatError::ChatSilenced }.into());
        }
        let _permit =
            self.limits.one_more(Allowance::ChatLinesInOnePlace, store::count(&self.db, caller, Some(room.id))).await?;
        self.limits.spend(Allowance::ChatLines)?;
        self.limits.store(ROW_BYTES + said.len() as u64, Purpose::SomethingNew)?;
        Ok(store::insert(&self.db, &room, caller, said, &readers).await?.shown(|_| author.user()))
    }

    /// A page of the lines that the caller is shown, and whether they have muted the place.
    async fn read(&self, place: Place, caller: Uuid, page: PageRequest<i64>) -> ApiResult<(Page<ChatLine>, bool)> {
        let room = self.enter(place, caller).await?;
        let lines =
            page.cut(store::after(&self.db, room.id, caller, page.cursor, page.to_fetch()).await?, |line| line.id);
        let names = self.accounts.directory.names(lines.items.iter().map(|line| line.author), None).await?;
        Ok((lines.map(|line| line.shown(&names)), store::is_muted(&self.db, room.id, caller).await?))
    }

    async fn mute(&self, place: Place, caller: Uuid) -> ApiResult<()> {
        let room = self.enter(place, caller).await?;
        self.limits.store(ROW_BYTES, Purpose::BegunGame)?;
        Ok(store::mute(&self.db, room.id, caller).await?)
    }

    async fn unmute(&self, place: Place, caller: Uuid) -> ApiResult<()> {
        Ok(store::unmute(&self.db, self.enter(place, caller).await?.id, caller).await?)
    }

    /// What the reporter is shown of the game's chat, and of the tournament's boards where the reported has written.
    pub async fn copy(
        &self,
        reporter: Uuid,
        reported: Uuid,
        game: Option<Uuid>,
        tournament: Option<Uuid>,
    ) -> ServerResult<Vec<StoredLine>> {
        store::latest(&self.db, reporter, reported, game, tournament, MOST_COPIED).await
    }

    pub async fn count_lines(&self, author: Uuid) -> ServerResult<i64> {
        store::count(&self.db, author, None).await
    }

    /// Removes a deleted account's lines and mutes.
    pub async fn forget(&self, account: Uuid) -> ServerResult<()> {
        while store::delete_some(&self.db, account).await? {}
        Ok(())
    }
}

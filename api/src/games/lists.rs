//! Lists of games, made from their rows without folding their logs.

use stratego_engine::{Header, Summary};
use uuid::Uuid;

use super::{
    Access, GameError, Games, Viewer,
    stage::Stage,
    store::{
        self,
        lists::{Filter, Listed, Scope},
        pairs::Score,
    },
    text_search,
};
use crate::{
    accounts::{Caller, Visitor},
    http::{Page, PageRequest},
    platform::{ServerError, ServerResult},
};

/// What a caller asks of a list.
pub struct Search {
    pub filter: Filter,
    /// What a title or an imported name must contain.
    pub text: Option<String>,
    pub opponent: Option<String>,
    /// Whether it asks for what only a player has: an opponent or a result.
    pub is_personal: bool,
}

impl Games {
    /// The public games, or those of them in which the account of this name has a seat.
    pub(super) async fn list_public(
        &self,
        viewer: Viewer,
        player: Option<&str>,
        search: Search,
        page: PageRequest<i64>,
    ) -> Result<Page<Summary>, GameError> {
        let opponent = self.accounts.id_to_match(search.opponent.as_deref()).await?;
        let whose = match self.accounts.id_to_match(player).await?.or(viewer.account.filter(|_| search.is_personal)) {
            Some(user) => Listed::Of { user, opponent, scope: Scope::Public },
            None if search.is_personal => return Err(GameError::FilterWithoutPlayer),
            None => Listed::Public,
        };
        Ok(self.list(viewer, whose, search, page).await?)
    }

    /// The first page of the games that anyone may join, as a spectator sees them.
    pub async fn open_to_all(&self) -> ServerResult<Vec<Summary>> {
        let filter = Filter { stages: vec![Stage::Open], ruleset: None, rated: None, since: None, until: None };
        let search = Search { filter, text: None, opponent: None, is_personal: false };
        Ok(self.list(Viewer::ANYONE, Listed::Public, search, PageRequest::first()).await?.items)
    }

    pub(super) async fn list_own(
        &self,
        caller: Caller,
        scope: Scope,
        search: Search,
        page: PageRequest<i64>,
    ) -> ServerResult<Page<Summary>> {
        let opponent = self.accounts.id_to_match(search.opponent.as_deref()).await?;
        self.list(Visitor::from(caller).into(), Listed::Of { user: caller.id, opponent, scope }, search, page).await
    }

    /// How the account of one name has done against that of another.
    pub(super) async fn score(&self, username: &str, opponent: &str) -> Result<Score, GameError> {
        let user = self.accounts.named(username).await?.ok_or(GameError::NoSuchUser)?;
        let opponent = self.accounts.named(opponent).await?.ok_or(GameError::NoSuchUser)?;
        Ok(store::pairs::score(&self.db, user.id, opponent.id).await?)
    }

    /// Newest first. A game that cannot be read is left out, so that it fails alone.
    async fn list(
        &self,
        viewer: Viewer,
        whose: Listed,
        Search { filter, text, .. }: Search,
        page: PageRequest<i64>,
    ) -> ServerResult<Page<Summary>> {
        let Page { items: ids, next } = match text {
            Some(text) => {
                let (db, filter) = (self.db.clone(), filter.clone());
                self.limits
                    .spare_time
                    .run(async move || text_search::page(&db, whose, &filter, &text, &page).await)
                    .await?
            }
            None => {
                let found = store::lists::page(&self.db, whose, &filter, page.cursor, page.to_fetch()).await?;
                page.cut(found, |&(number, _)| number).map(|(_, id)| id)
            }
        };
        let headers = self.headers(&ids).await?.into_iter();
        let headers = headers.filter_map(|header| header.inspect_err(ServerError::report).ok());
        let headers: Vec<Header> = headers.filter(|header| still_matches(header, whose, &filter)).collect();
        let names = self.accounts.directory.names(headers.iter().flat_map(Header::participants), None).await?;
        let now = self.db.now();
        let summary = |header: &Header| header.summary(Access::to(header).side(viewer), now, &names);
        Ok(Page { items: self.with_rows(headers.iter().map(summary).collect()).await?, next })
    }

    async fn with_rows(&self, mut games: Vec<Summary>) -> ServerResult<Vec<Summary>> {
        let ids: Vec<Uuid> = games.iter().map(|game| game.id).collect();
        for (game, row) in games.iter_mut().zip(store::log::versions(&self.db, &ids).await?) {
            if let Some(row) = row {
                game.players.set_ratings(row.ratings);
                row.complete(game);
            }
        }
        self.add_rulings(&mut games).await?;
        Ok(games)
    }
}

/// Checks the filter again, since a game can change between being found and being read.
fn still_matches(header: &Header, whose: Listed, filter: &Filter) -> bool {
    let Listed::Of { user, scope, .. } = whose else {
        return filter.stages.contains(&Stage::of(header, None)) && Access::to(header).is_listed();
    };
    let is_awaited = || header.side_of(user).is_none_or(|side| header.turn() == Some(side) || !header.ready[side]);
    filter.stages.contains(&Stage::of(header, Some(user))) && (scope != Scope::Awaited || is_awaited())
}

//! Changing a game: decide on one version, store only if it is still that version, else catch up and decide again.

use stratego_engine::{Command, Entry, Game, Header, Setup, Side, Status, Timestamp};
use uuid::Uuid;

use super::{Folded, Games, SEEK_PATIENCE, Snapshot, is_seek};
use crate::{
    accounts::builtin,
    db::{Change, Moment},
    deadline::within_patience,
    error::Answer,
};

/// What a caller wants done to the game that it was shown.
pub enum Intent {
    Command(Command),
    Draft(Side, Box<Setup>),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Games {
    /// Carries out what `intend` makes of the game, which it may be shown more than once.
    pub async fn change(
        &self,
        id: Uuid,
        caller: Uuid,
        intend: impl Fn(&Snapshot) -> Answer<Intent>,
    ) -> Answer<Snapshot> {
        self.change_as_server(id, |snapshot| snapshot.check_visible(Some(caller)).and_then(|()| intend(snapshot))).await
    }

    /// Carries out a command of the caller's side.
    pub async fn play(&self, id: Uuid, caller: Uuid, command: impl Fn(Side) -> Command) -> Answer<Snapshot> {
        self.change(id, caller, |snapshot| Ok(command(snapshot.seat(caller)?).into())).await
    }

    /// Like [`change`](Self::change), whatever the game's visibility.
    pub async fn change_as_server(&self, id: Uuid, intend: impl Fn(&Snapshot) -> Answer<Intent>) -> Answer<Snapshot> {
        within_patience(async {
            let _turn = self.turns.take(id).await;
            // A move usually costs one statement: if the cached game is old, the append says so.
            let cached = self.cache.get(id).filter(|cached| cached.game.header().status == Status::Playing);
            let mut unchecked = cached.map(|folded| Snapshot { folded, head: None, names_epoch: None });
            loop {
                let snapshot = match unchecked.take() {
                    Some(snapshot) => snapshot,
                    None => self.load(id).await?,
                };
                if let Some(changed) = self.attempt(snapshot, &intend).await? {
                    return Ok(changed);
                }
            }
        })
        .await
    }

    /// `None` if the snapshot has turned out to be old, or may be.
    async fn attempt(
        &self,
        snapshot: Snapshot,
        intend: impl Fn(&Snapshot) -> Answer<Intent>,
    ) -> Answer<Option<Snapshot>> {
        let moment = match snapshot.header().clock {
            Some(_) => self.db.moment().await?,
            None => Moment { now: self.db.now(), ..Moment::default() },
        };
        let mut game = Box::new(snapshot.game().clone());
        // What time has done to the game comes first, and is stored whatever becomes of the intent.
        let elapsed = let_time_pass(&mut game, &moment);
        if !elapsed.is_empty() {
            return self.commit(&snapshot, game, &elapsed).await.map(|_| None);
        }
        let decided = match intend(&snapshot) {
            Ok(Intent::Draft(side, draft)) => return self.save_draft(snapshot, side, &draft).await,
            Ok(Intent::Command(command)) => game.execute(&command, moment.now).map_err(Into::into),
            Err(problem) => Err(problem),
        };
        match decided {
            Ok(entries) if !entries.is_empty() => self.commit(&snapshot, game, &entries).await,
            _ if snapshot.head.is_none() => Ok(None),
            unchanged => unchanged.map(|_| Some(snapshot)),
        }
    }

    async fn commit(&self, before: &Snapshot, game: Box<Game>, entries: &[Entry]) -> Answer<Option<Snapshot>> {
        let read_revision = before.head.as_ref().map(|head| head.revision);
        let change =
            Change::new(Some(before.header()), entries, game.header(), read_revision, self.due_at(game.header()));
        let Some(names_epoch) = self.appends.ask(change).await? else { return Ok(None) };
        let folded = Folded::new(*game, Some(&before.folded), entries);
        self.publish(&folded);
        Ok(Some(Snapshot { folded, head: before.head.clone(), names_epoch: Some(names_epoch) }))
    }

    async fn save_draft(&self, mut snapshot: Snapshot, side: Side, draft: &Setup) -> Answer<Option<Snapshot>> {
        let Some(head) = snapshot.head.take() else { return Ok(None) };
        let saved = self.db.save_draft(snapshot.header(), &head, side, draft).await?;
        Ok(saved.then(|| Snapshot { head: Some(head.with_draft(side, draft)), ..snapshot }))
    }

    /// When a game that has just changed next needs the server's attention.
    pub fn due_at(&self, header: &Header) -> Option<Timestamp> {
        let (bot, seek) =
            (builtin::awaited(header).map(|_| self.db.now()), is_seek(header).then(|| self.db.now() + SEEK_PATIENCE));
        [header.deadline(), bot, seek].into_iter().flatten().min()
    }
}

/// Gives back what outages took from the clock, and then ends the game if it is overdue.
fn let_time_pass(game: &mut Game, moment: &Moment) -> Vec<Entry> {
    let give_back = moment.outages.iter().map(|outage| Command::GiveBack { from: outage.start, until: outage.end });
    give_back.chain([Command::Expire]).flat_map(|command| game.execute(&command, moment.now)).flatten().collect()
}

//! Analyses: asked for by anybody who may see a game, made once in spare time, and kept.

mod details;
mod store;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use stratego_engine::{
    Replay,
    bot::analysis::{ANALYSER, Agenda, Analysis, AnalysisStatus},
};
use uuid::Uuid;

use super::{Study, StudyError, StudyResult, replay::nameless_record};
use crate::{
    accounts::Visitor,
    games::UnlessDeleted,
    http::{
        ApiResult,
        limits::{Allowance, Hold, Holder, Purpose},
    },
    platform::{ServerResult, db::Db, jobs::Job},
};

/// An analysis in the database, and each of its plies.
const ANALYSIS_BYTES: u64 = 500;
const PLY_BYTES: u64 = 170;
/// After this long a request has stored its analysis, or never will.
const STORED_WITHIN: Duration = Duration::from_secs(5);
/// One asker's turn. Other work for spare time may have to wait so long.
const TURN: Duration = Duration::from_millis(50);
/// How often to look for analyses that another server has left undone.
const POLL: Duration = Duration::from_secs(10);

/// The places in the queue that were taken through this server, by game, and since when. An address's share is counted
/// from these, in memory, because the database must not hold addresses.
pub(super) type Places = Mutex<HashMap<Uuid, (Instant, Hold)>>;

impl Study {
    /// Asks for an analysis, unless this analyser's is there or under way. Gives it as it stands.
    pub(super) async fn ask_for_analysis(&self, id: Uuid, caller: Uuid) -> StudyResult<Analysis> {
        let plies = self.games.played_out(id, Some(caller)).await?.header().ply;
        if let Some(analysis) = store::read(&self.db, id, plies).await?.filter(|it| it.analyser == ANALYSER) {
            return Ok(analysis);
        }
        let _permit = self.limits.one_more(Allowance::Analyses, store::count_pending(&self.db, caller)).await?;
        let place = self.find_place().await?;
        self.limits.store(ANALYSIS_BYTES + u64::from(plies) * PLY_BYTES, Purpose::SomethingNew)?;
        // The place is noted before storing, since the analysis may be stored even if this request then fails.
        self.analysis_places.lock().insert(id, (Instant::now(), place));
        store::ask(&self.db, id, Some(caller).filter(|_| plies > 0)).await?;
        self.analysis_is_asked_for.notify_one();
        Ok(Analysis::new(ANALYSER.to_owned(), [], plies))
    }

    /// A place in the queue for the caller's address, once those of the analyses that are done have been freed.
    async fn find_place(&self) -> StudyResult<Hold> {
        let (asked, pending) = (Instant::now(), HashSet::<Uuid>::from_iter(store::pending(&self.db).await?));
        self.analysis_places.lock().retain(|game, (since, _)| pending.contains(game) || asked < *since + STORED_WITHIN);
        self.limits.check_stored(Allowance::Analyses, Holder::Server, pending.len() as i64 + 1)?;
        Ok(self.limits.hold(Allowance::Analyses, 1)?)
    }

    pub(super) async fn has_analysis(&self, id: Uuid) -> ServerResult<bool> {
        Ok(store::progress(&self.db, id).await?.is_some())
    }

    /// How many plies of a game have been analysed, and whether those are all.
    pub async fn progress_of_analysis(&self, id: Uuid, caller: Option<Uuid>) -> ApiResult<(i32, bool)> {
        self.games.played_out(id, caller).await?;
        Ok(store::progress(&self.db, id).await?.ok_or(StudyError::NoAnalysis)?)
    }

    pub(super) async fn analysis(&self, id: Uuid, visitor: Visitor) -> StudyResult<Analysis> {
        let plies = self.games.played_out(id, visitor.id).await?.header().ply;
        store::read(&self.db, id, plies).await?.ok_or(StudyError::NoAnalysis)
    }
}

pub async fn queue_length(db: Db) -> ServerResult<i64> {
    Ok(store::pending(&db).await?.len() as i64)
}

pub(super) fn is_done(analysis: &Analysis) -> bool {
    analysis.status == AnalysisStatus::Done
}

pub(super) struct Analysing(pub(super) Arc<Study>);

/// An asker's turn, in the analysis that they have waited for longest.
#[derive(Clone, Debug, PartialEq, Eq, Hash, diesel::Queryable)]
pub(super) struct Turn {
    game: Uuid,
    asker: Uuid,
    /// How many plies of the agenda are done.
    judged: i32,
}

impl Job for Analysing {
    type Item = Turn;
    const CONCURRENCY: usize = 1;

    async fn find(&self, _: usize, _: &[Turn]) -> ServerResult<Vec<Turn>> {
        store::claim(&self.0.db).await
    }

    async fn run(&self, turn: &Turn) -> ServerResult<()> {
        let Study { db, games, .. } = &*self.0;
        let Some(snapshot) = games.load(turn.game).await.unless_deleted()? else { return Ok(()) };
        let done = turn.judged.unsigned_abs() as usize;
        let judging = move |replay: &Replay| {
            let (record, began, mut judged) = (nameless_record(replay), Instant::now(), Vec::new());
            let agenda = Agenda::new(&record);
            for ply in agenda.judged(done) {
                judged.push(ply);
                if began.elapsed() >= TURN {
                    break;
                }
            }
            (agenda.unbroken(done + judged.len()), judged)
        };
        let Some((analysed, judged)) = games.with_replay(&snapshot, judging).await.unless_deleted()? else {
            return Ok(());
        };
        store::add(db, turn, judged, analysed, analysed >= usize::from(snapshot.header().ply)).await?;
        games.details_have_changed(turn.game);
        Ok(())
    }

    async fn extend_lease(&self, turn: &Turn, span: Duration) -> ServerResult<()> {
        store::put_off(&self.0.db, turn, span).await
    }

    async fn wait(&self) {
        tokio::select! {
            () = self.0.analysis_is_asked_for.notified() => {}
            () = tokio::time::sleep(POLL) => {}
        }
    }
}

//! A finished game, frame by frame.

use stratego_engine::{
    Frame, Move, Perspective, Record, Refusal, Replay, Rules, User, UserKind,
    bot::analysis::{self, AnalysedPly, HiddenRanks},
};
use uuid::Uuid;

use super::{Study, StudyError, StudyResult};
use crate::{
    accounts::Visitor,
    http::{Page, PageRequest},
};

/// Following so many plies holds a request's thread for about a millisecond.
const SHORT_GAME: u16 = 600;

pub(super) fn nameless_record(replay: &Replay) -> Record {
    replay.record(|id| User::new(Some(id), String::new(), UserKind::Guest))
}

impl Study {
    /// The frame, and the rules and the perspective to draw it by. `None` stands for a ply that no game has.
    pub(super) async fn frame(
        &self,
        id: Uuid,
        visitor: Visitor,
        ply: Option<u16>,
        wanted: Option<Perspective>,
    ) -> StudyResult<(Frame, Rules, Perspective)> {
        let (snapshot, perspective) = self.games.replayable(id, visitor.id, wanted).await?;
        let find = move |replay: &Replay| replay.frame(ply?, perspective);
        let frame = match self.games.cached_replay(&snapshot) {
            Some(replay) => find(&replay),
            None => self.games.with_replay(&snapshot, find).await?,
        };
        let header = snapshot.header();
        Ok((frame.ok_or(StudyError::NoSuchFrame { last: header.ply })?, header.settings.rules, perspective))
    }

    pub(super) async fn hidden_ranks(
        &self,
        id: Uuid,
        visitor: Visitor,
        ply: Option<u16>,
        perspective: Perspective,
    ) -> StudyResult<HiddenRanks> {
        let (snapshot, _) = self.games.replayable(id, visitor.id, Some(perspective)).await?;
        let infer = move |replay: &Replay| analysis::hidden_ranks(&nameless_record(replay), ply?, perspective);
        let ranks = match self.games.cached_replay(&snapshot).filter(|_| snapshot.header().ply <= SHORT_GAME) {
            Some(replay) => infer(&replay),
            None => self.games.with_replay(&snapshot, infer).await?,
        };
        ranks.ok_or(StudyError::NoSuchFrame { last: snapshot.header().ply })
    }

    pub(super) async fn chances(&self, id: Uuid, visitor: Visitor) -> StudyResult<Vec<f32>> {
        let snapshot = self.games.played_out(id, visitor.id).await?;
        let evaluate = |replay: &Replay| analysis::chances(&nameless_record(replay));
        Ok(self.games.with_replay(&snapshot, evaluate).await?)
    }

    /// Judges a move for the side that was to move after a ply.
    pub(super) async fn judge(
        &self,
        id: Uuid,
        visitor: Visitor,
        ply: Option<u16>,
        mv: Move,
    ) -> StudyResult<AnalysedPly> {
        let snapshot = self.games.played_out(id, visitor.id).await?;
        let last = snapshot.header().ply;
        let ply = ply.filter(|&ply| ply <= last).ok_or(StudyError::NoSuchFrame { last })?;
        let judging = move |replay: &Replay| analysis::judge_instead(&nameless_record(replay), ply, mv);
        let judged = self.games.with_replay(&snapshot, judging).await?.ok_or(StudyError::NoMoveToMake)?;
        Ok(judged.map_err(Refusal::IllegalMove)?.into())
    }

    /// What `write` makes of a page of frames, in spare time.
    pub(super) async fn frames<T: Send + 'static>(
        &self,
        id: Uuid,
        visitor: Visitor,
        wanted: Option<Perspective>,
        page: PageRequest<u16>,
        write: impl FnOnce(Page<Frame>) -> T + Send + 'static,
    ) -> StudyResult<T> {
        let (snapshot, perspective) = self.games.replayable(id, visitor.id, wanted).await?;
        let writing = move |replay: &Replay| {
            let rest = replay.frames(page.cursor.unwrap_or(0), perspective);
            write(page.cut(rest.take(page.to_fetch() as usize).collect(), |last| last.ply + 1))
        };
        Ok(self.games.with_replay(&snapshot, writing).await?)
    }
}

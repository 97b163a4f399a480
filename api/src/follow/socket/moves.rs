//! A move on a socket.

use stratego_engine::{Command, Move};

use super::{Sockets, requests::MoveRequest};
use crate::{
    accounts::{Scope, Visitor},
    games::Snapshot,
    http::{ApiResult, Code, limits::Allowance},
    platform::{catch_panic, deadline, lanes},
};

impl Sockets {
    /// Gives the game's version.
    pub(super) async fn make_move(&self, visitor: Visitor, request: ApiResult<MoveRequest>) -> ApiResult<u32> {
        let (accounts, games) = (&self.follow.accounts, &self.follow.games);
        let caller =
            visitor.id.ok_or_else(|| Code::Unauthenticated.because("Moving needs a token: send `auth` first."))?;
        visitor.require(Scope::Play)?;
        let MoveRequest { game, from, to, rescue, after_ply, .. } = request?;
        let intend = |snapshot: &Snapshot| {
            Ok(Command::Move { side: snapshot.seat(caller)?, mv: Move { from, to }, rescue, after_ply }.into())
        };
        let moving = async {
            games.choose_lane(game, Some(caller)).await?;
            accounts.admit(visitor, Allowance::Moves).await?;
            Ok(games.change_unseen(game, caller, intend).await?.header().version)
        };
        deadline::during(async {
            let turn = games.take_turn(game, caller).await?;
            let outcome: ApiResult<u32> = lanes::timed(catch_panic(moving)).await;
            turn.end(outcome.as_ref().is_err_and(|problem| problem.status >= 500));
            outcome
        })
        .await
    }
}

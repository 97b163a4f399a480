//! Checking what is stored about tournaments, while servers go on writing. Each fault is a sentence.

use stratego_engine::{BoardResult, Header, Side, Status};
use uuid::Uuid;

use super::store::{self, boards::Board};
use crate::platform::{ServerError, ServerResult, db::Db};

pub use super::store::audit::next_id;

/// Compares a tournament's row, players, rounds and boards with each other.
pub async fn check(db: &Db, id: Uuid) -> ServerResult<Vec<String>> {
    let mut faults = store::audit::faults(db, id).await?;
    match db.run(async |connection| store::rounds::whole(connection, id).await.map(drop)).await {
        Err(ServerError::Internal(cause)) => faults.push(format!("it cannot be read ({cause})")),
        read => read?,
    }
    Ok(faults.into_iter().map(|fault| format!("tournament {id}: {fault}")).collect())
}

/// Compares a game with the board that its log names, if it names one.
pub async fn check_game(db: &Db, game: &Header) -> ServerResult<Vec<String>> {
    let Some(place) = game.settings.tournament() else { return Ok(Vec::new()) };
    let (id, round, number) = (place.id, place.round.into(), place.board.into());
    let fault = match db.run(async |connection| store::boards::find(connection, id, round, number).await).await {
        Ok(board) if is_taken_back(db, game, board.as_ref()).await? => None,
        Ok(Some(board)) => difference(&board, game),
        Ok(None) => Some("is missing".to_owned()),
        Err(ServerError::Internal(cause)) => Some(format!("cannot be read ({cause})")),
        Err(unavailable) => return Err(unavailable),
    };
    Ok(Vec::from_iter(
        fault.map(|fault| format!("tournament {id}: round {round}, board {number} {fault} (game {})", game.id)),
    ))
}

/// A game whose round was taken back has no board. That can have happened since the game was read.
async fn is_taken_back(db: &Db, game: &Header, board: Option<&Board>) -> ServerResult<bool> {
    match game.settings.tournament() {
        Some(place) if game.ply == 0 && board.is_none_or(|board| board.game != Some(game.id)) => {
            store::log::has_taken_back(db, place.id, place.round.into()).await
        }
        _ => Ok(false),
    }
}

/// The board was read later than the game, so it may have a result that the game lacks.
fn difference(board: &Board, game: &Header) -> Option<String> {
    if board.game != Some(game.id) {
        return Some("does not name its game".to_owned());
    }
    if Side::BOTH.into_iter().any(|side| game.account(side) != Some(board.players[side])) {
        return Some("has other players than its game".to_owned());
    }
    let stored = board.result.filter(|_| board.reason.is_none() && game.status == Status::Finished)?;
    let [stored, played] = [stored, BoardResult::of(game)].map(BoardResult::name);
    (stored != played).then(|| format!("has the result {stored}, but should have {played}"))
}

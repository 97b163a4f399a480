//! Rounds and boards as they are sent.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::Serialize;
use stratego_engine::{BoardResult, User};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    platform::ServerResult,
    tournaments::{
        Tournament, Tournaments,
        spreadsheet::{Cell, Sheet},
        store::{
            self,
            boards::Board,
            rounds::{Field, Round},
        },
        system,
    },
};

/// A round of a tournament.
#[derive(Serialize, ToSchema)]
#[schema(as = Round)]
pub struct RoundView {
    /// Its number, from 1.
    round: u32,
    /// When it was paired.
    started_at: DateTime<Utc>,
    /// Until when its players can check in; `null` without a window.
    closes_at: Option<DateTime<Utc>>,
    /// Who meets whom.
    boards: Vec<BoardView>,
    /// Who has no opponent, and gets the points of a win.
    bye: Option<User>,
    /// Who has asked to sit it out.
    requested_byes: Vec<RequestedBye>,
}

/// Two players who meet in a round.
#[derive(Serialize, ToSchema)]
#[schema(as = Board)]
pub struct BoardView {
    /// Its number, from 1.
    board: u32,
    /// Who plays red.
    red: User,
    /// Who plays blue.
    blue: User,
    /// The game's id. It is `null` at tables, until both have checked in, and in a round robin if one had withdrawn.
    game: Option<Uuid>,
    /// `null` while it is undecided.
    result: Option<BoardResult>,
    /// Why an arbiter has set the result; otherwise `null`, as for a first result at tables.
    reason: Option<String>,
    /// The arbiter who has set the result, if one has.
    ruled_by: Option<User>,
    /// When each player last checked in.
    checked_in_at: CheckIns,
}

/// When the players of a board last checked in.
#[derive(Serialize, ToSchema)]
pub struct CheckIns {
    /// `null` if Red has not.
    red: Option<DateTime<Utc>>,
    /// `null` if Blue has not.
    blue: Option<DateTime<Utc>>,
}

/// A round that a player has asked to sit out.
#[derive(Serialize, ToSchema)]
pub struct RequestedBye {
    /// Who.
    player: User,
    /// What it brings.
    points: u32,
}

/// The next round as the system would pair it now.
#[derive(Serialize, ToSchema)]
pub struct Proposal {
    /// Its number.
    round: u32,
    /// The tournament's `version`, at which this holds.
    version: u32,
    /// Who would meet whom, from board 1 on. With `manual` there are none.
    boards: Vec<ProposedBoard>,
    /// Who is there and has no board: whoever would get the bye, or with `manual` everybody.
    unpaired: Vec<User>,
}

/// Two players who would meet.
#[derive(Serialize, ToSchema)]
pub struct ProposedBoard {
    /// Who would play red.
    red: User,
    /// Who would play blue.
    blue: User,
}

impl BoardView {
    fn of(board: Board, names: impl Fn(Uuid) -> User) -> Self {
        let Board { number, players, game, result, reason, ruled_by, checked_in_at, .. } = board;
        let (red, blue, ruled_by) = (names(players.red), names(players.blue), ruled_by.map(&names));
        let checked_in_at = CheckIns { red: checked_in_at.red, blue: checked_in_at.blue };
        Self { board: number, red, blue, game, result, reason, ruled_by, checked_in_at }
    }
}

impl RoundView {
    /// A row for each board, and then one for each bye.
    pub fn sheet(&self) -> Sheet {
        let text = |text: &str| Cell::Text(text.to_owned());
        let boards = self.boards.iter().map(|it| {
            let (result, reason) = (it.result.map_or("", BoardResult::name), it.reason.as_deref().unwrap_or_default());
            vec![it.board.into(), text(&it.red.username), text(&it.blue.username), text(result), text(reason)]
        });
        let byes = self.bye.iter().map(|player| (player, "bye"));
        let byes = byes.chain(self.requested_byes.iter().map(|it| (&it.player, "requested_bye")));
        let byes = byes.map(|(player, kind)| vec![text(""), text(&player.username), text(""), text(kind), text("")]);
        Sheet::new(["board", "red", "blue", "result", "reason"], boards.chain(byes))
    }
}

fn people_of(board: &Board) -> impl Iterator<Item = Uuid> + use<> {
    [board.players.red, board.players.blue].into_iter().chain(board.ruled_by)
}

impl Tournaments {
    pub(super) async fn round_view(&self, id: Uuid, round: Round) -> ServerResult<RoundView> {
        let Round { number, started_at, closes_at, boards, bye } = round;
        let requested =
            self.db.run(async |connection| store::players::sitting_out(connection, id, number).await).await?;
        let people = boards.iter().flat_map(people_of).chain(bye).chain(requested.iter().map(|&(player, _)| player));
        let names = self.names(id, people).await?;
        let requested_bye =
            |(player, points): (Uuid, i32)| RequestedBye { player: names(player), points: points as u32 };
        Ok(RoundView {
            round: number,
            started_at,
            closes_at,
            boards: boards.into_iter().map(|board| BoardView::of(board, &names)).collect(),
            bye: bye.map(&names),
            requested_byes: requested.into_iter().map(requested_bye).collect(),
        })
    }

    pub(super) async fn board_view(&self, id: Uuid, board: Board) -> ServerResult<BoardView> {
        let names = self.names(id, people_of(&board)).await?;
        Ok(BoardView::of(board, names))
    }

    pub(super) async fn proposal(
        &self,
        tournament: &Tournament,
        field: &Field,
        round: &system::Round,
    ) -> ServerResult<Proposal> {
        let names = self.names(tournament.id, field.players.iter().map(|player| player.user)).await?;
        let user = |seed: system::Player| names(field.players[seed].user);
        let number = field.rounds.len() + 1;
        let seated: BTreeSet<_> = round.boards.iter().flat_map(|board| [board.red, board.blue]).collect();
        Ok(Proposal {
            round: number as u32,
            version: tournament.version,
            boards: round.boards.iter().map(|it| ProposedBoard { red: user(it.red), blue: user(it.blue) }).collect(),
            unpaired: field.table.present_in(number).into_iter().filter(|it| !seated.contains(it)).map(user).collect(),
        })
    }
}

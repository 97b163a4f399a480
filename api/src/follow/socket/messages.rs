//! What the server sends.

use serde::Serialize;
use stratego_engine::{ChangedFields, ChangedSquares, Summary, View};
use utoipa::ToSchema;
use uuid::Uuid;

use super::requests::{Followed, RequestId, TopicName};
use crate::{
    chat::{ChatLine, Place},
    games::ViewJson,
    http::{ApiResult, Cause, Code, Message, Problem},
    tournaments::{Notice, TournamentView},
};

/// A request has been carried out.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename = "ok")]
pub struct OkMessage {
    /// The request's.
    id: Option<RequestId>,
    /// After a move, the game's `version`; otherwise `null`.
    version: Option<u32>,
}

/// A request is refused or has failed, as it would be over HTTP.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename = "problem")]
pub struct ProblemMessage {
    /// The request's; `null` if it has none that can be read.
    id: Option<RequestId>,
    /// The HTTP status.
    status: u16,
    /// The kind of problem, for programs.
    #[schema(value_type = String)]
    code: Code,
    /// The cause and, where there is one, the mend.
    detail: String,
    #[serde(flatten)]
    cause: Cause,
    /// What `Retry-After` would say.
    retry_after_s: Option<u32>,
}

pub(super) fn answer(id: Option<RequestId>, outcome: ApiResult<Option<u32>>) -> ApiResult<Message> {
    match outcome {
        Ok(version) => Message::frame(&OkMessage { id, version }),
        Err(Problem { status, code, detail, cause, retry_after_s, .. }) => {
            Message::frame(&ProblemMessage { id, status, code, detail, cause, retry_after_s })
        }
    }
}

/// A whole game, which the next changes apply to.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename = "game")]
pub struct GameMessage<'a> {
    /// As `GET /games/{id}` answers.
    #[schema(value_type = View)]
    pub game: ViewJson<'a>,
}

/// The difference between two views of a game. One change can span several versions.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename = "change")]
pub struct ChangeMessage<'a> {
    /// The game's id.
    pub game: Uuid,
    /// Each field of the game that differs, except `pieces`.
    #[schema(value_type = Object)]
    pub set: ChangedFields<'a>,
    /// Each square that differs, with its piece or `null`.
    #[schema(value_type = Object)]
    pub squares: ChangedSquares<'a>,
}

/// One of the caller's games is new or has changed.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename = "summary")]
pub struct SummaryMessage<'a> {
    /// As lists show it.
    pub game: &'a Summary,
}

/// Something that has happened in one of the caller's tournaments or chats.
#[derive(Default, Serialize, ToSchema)]
#[serde(tag = "type", rename = "notice")]
pub struct NoticeMessage {
    /// `round_started`; `bye` if the caller has a bye in the round; `check_in` if the caller's opponent has checked in; or
    /// `chat` for a new line, the caller's own too. Later releases may add kinds.
    kind: &'static str,
    /// The game whose chat it is; otherwise `null`.
    game: Option<Uuid>,
    /// The tournament's id; `null` for a game's chat.
    tournament: Option<Uuid>,
    /// The round, from 1; `null` for a game's chat.
    round: Option<i32>,
    /// The board whose chat it is; otherwise `null`.
    board: Option<i32>,
    /// The new line of a chat; otherwise `null`.
    line: Option<ChatLine>,
}

impl From<&Notice> for NoticeMessage {
    fn from(&Notice { kind, tournament, round, .. }: &Notice) -> Self {
        Self { kind, tournament: Some(tournament), round: Some(round), ..Self::default() }
    }
}

impl From<(Place, ChatLine)> for NoticeMessage {
    fn from((place, line): (Place, ChatLine)) -> Self {
        let notice = Self { kind: "chat", line: Some(line), ..Self::default() };
        match place {
            Place::Game(id) => Self { game: Some(id), ..notice },
            Place::Board { tournament, round, board } => {
                Self { tournament: Some(tournament), round: Some(round as i32), board: Some(board as i32), ..notice }
            }
        }
    }
}

/// The games that anyone may join.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename = "lobby")]
pub struct LobbyMessage<'a> {
    /// The first page of `GET /games?open=true`.
    #[schema(value_type = Vec<Summary>)]
    pub games: &'a [Summary],
}

/// A tournament as it is now.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename = "tournament")]
pub struct TournamentMessage {
    /// As `GET /tournaments/{id}` answers.
    pub tournament: TournamentView,
}

/// How far an analysis has come. `GET /games/{id}/analysis` has what it has found.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename = "analysis")]
pub struct AnalysisMessage {
    /// The game's id.
    pub game: Uuid,
    /// How many plies are judged.
    pub analysed: i32,
    /// Whether those are all.
    pub done: bool,
}

/// A topic can no longer be followed, as when an import is deleted.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename = "unfollowed")]
pub struct UnfollowedMessage {
    /// As in the request to follow it.
    topic: TopicName,
    /// As in that request.
    game: Option<Uuid>,
    /// As in that request.
    tournament: Option<Uuid>,
    /// The kind of problem, for programs.
    #[schema(value_type = String)]
    code: Code,
    /// The cause.
    detail: String,
}

impl UnfollowedMessage {
    pub(super) fn new(followed: Followed, Problem { code, detail, .. }: Problem) -> Self {
        let (topic, game, tournament) = followed.fields();
        Self { topic, game, tournament, code, detail }
    }
}

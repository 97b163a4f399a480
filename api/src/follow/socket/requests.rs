//! What a client sends.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Number;
use stratego_engine::{Rescue, Square};
use strum::IntoStaticStr;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::{ApiResult, Problem, read_json};

const LONGEST_ID: usize = 128;

/// A request's `id`, of the client's choice: a number, or a text of up to 128 bytes.
#[derive(Clone, Deserialize, Serialize, ToSchema)]
#[serde(untagged, expecting = "use a number or a text")]
pub enum RequestId {
    #[schema(value_type = f64)]
    Number(Number),
    Text(String),
}

#[derive(Clone, Copy, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Kind {
    Auth,
    Follow,
    Unfollow,
    Move,
    Ping,
}

/// A request's id and type. The id is given even if the type is wrong, so that the refusal can have it.
pub(super) fn read_envelope(text: &str) -> (Option<RequestId>, ApiResult<Kind>) {
    #[derive(Deserialize)]
    struct Envelope<Kind> {
        id: Option<RequestId>,
        #[serde(rename = "type")]
        kind: Kind,
    }

    match read_json(text) {
        Ok(Envelope { id: Some(RequestId::Text(id)), .. }) if id.len() > LONGEST_ID => (None, Err(long_id())),
        Ok(Envelope { id, kind }) => (id, Ok(kind)),
        Err(problem) => {
            let id = read_json::<Envelope<Option<IgnoredAny>>>(text).ok().and_then(|envelope| envelope.id);
            (id.filter(|id| !matches!(id, RequestId::Text(id) if id.len() > LONGEST_ID)), Err(problem))
        }
    }
}

fn long_id() -> Problem {
    Problem::invalid(format_args!("`id` has at most {LONGEST_ID} bytes."))
}

/// Declares a request's fields. `id` and `type` are read with its envelope, and the document adds them.
macro_rules! request {
    ($(#[$meta:meta])* $name:ident { $($fields:tt)* }) => {
        $(#[$meta])*
        #[derive(Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            #[serde(default, rename = "id")]
            #[schema(ignore, value_type = Option<String>)]
            _id: IgnoredAny,
            #[serde(rename = "type")]
            #[schema(ignore, value_type = String)]
            _type: IgnoredAny,
            $($fields)*
        }
    };
}

request! {
    /// Says who is asking. With a new token of the same account it keeps the socket open.
    AuthRequest {
        /// An access token, or a token for a program.
        pub token: String,
    }
}

request! {
    /// Sends the topic as it is, answers, and then sends its changes. Following a topic again starts it afresh.
    FollowRequest {
        /// What to follow.
        topic: TopicName,
        /// For `game` and `analysis`: the game's id.
        game: Option<Uuid>,
        /// For `tournament`: its id.
        tournament: Option<Uuid>,
    }
}

request! {
    /// The same move as by `POST /games/{id}/moves`. The answer has the game's `version`.
    MoveRequest {
        /// The game's id.
        pub game: Uuid,
        /// Where the piece stands.
        pub from: Square,
        /// Where it goes, or the piece that it attacks.
        pub to: Square,
        /// A captured piece to bring back, if the move is among the view's `legal_rescues`.
        pub rescue: Option<Rescue>,
        /// The game's `ply` as the caller last saw it. It makes the request safe to send again.
        pub after_ply: Option<u32>,
    }
}

request! {
    /// Does nothing but get an answer. It is for browsers, which cannot see the server's pings.
    PingRequest {}
}

/// What a socket can follow.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TopicName {
    Game,
    Me,
    Lobby,
    Tournament,
    Analysis,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Followed {
    Game(Uuid),
    Me,
    Lobby,
    Tournament(Uuid),
    Analysis(Uuid),
}

impl Followed {
    /// Reads a request to follow or to unfollow.
    pub(super) fn read(text: &str) -> ApiResult<Self> {
        let FollowRequest { topic, game, tournament, .. } = read_json(text)?;
        let takes = |what| Err(Problem::invalid(format_args!("This topic takes {what}.")));
        match (topic, game, tournament) {
            (TopicName::Game, Some(id), None) => Ok(Self::Game(id)),
            (TopicName::Analysis, Some(id), None) => Ok(Self::Analysis(id)),
            (TopicName::Tournament, None, Some(id)) => Ok(Self::Tournament(id)),
            (TopicName::Me, None, None) => Ok(Self::Me),
            (TopicName::Lobby, None, None) => Ok(Self::Lobby),
            (TopicName::Game | TopicName::Analysis, ..) => takes("a `game`, and no `tournament`"),
            (TopicName::Tournament, ..) => takes("a `tournament`, and no `game`"),
            (TopicName::Me | TopicName::Lobby, ..) => takes("neither a `game` nor a `tournament`"),
        }
    }

    /// The `topic`, `game` and `tournament` that name it.
    pub(super) fn fields(self) -> (TopicName, Option<Uuid>, Option<Uuid>) {
        match self {
            Self::Game(id) => (TopicName::Game, Some(id), None),
            Self::Analysis(id) => (TopicName::Analysis, Some(id), None),
            Self::Tournament(id) => (TopicName::Tournament, None, Some(id)),
            Self::Me => (TopicName::Me, None, None),
            Self::Lobby => (TopicName::Lobby, None, None),
        }
    }
}

//! Every error that a client can get, as RFC 9457 problems with stable codes. Each feature's error type converts to one.

use std::{fmt, ops::RangeInclusive, time::Duration};

use actix_web::{
    HttpResponse, ResponseError,
    http::{StatusCode, header},
};
use chrono::{DateTime, SecondsFormat, Utc};
use serde::Serialize;
use strum::{EnumProperty, EnumString, IntoStaticStr};
use utoipa::ToSchema;

use super::problem_types;
use crate::platform::ServerError;

pub type ApiResult<T> = Result<T, Problem>;

/// A detail may quote the request, which is long enough to need cutting.
const LONGEST_DETAIL: usize = 1200;

pub fn bounded_detail(detail: String) -> String {
    if detail.len() > LONGEST_DETAIL {
        format!("{}…", &detail[..detail.floor_char_boundary(LONGEST_DETAIL)])
    } else {
        detail
    }
}

macro_rules! codes {
    ($($code:ident $status:literal $title:literal $example:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize, EnumString, IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        #[serde(rename_all = "snake_case")]
        pub enum Code { $($code,)+ }

        impl Code {
            /// The status, the title, and a typical detail.
            const fn facts(self) -> (u16, &'static str, &'static str) {
                match self { $(Self::$code => ($status, $title, $example),)+ }
            }
        }
    };
}

codes! {
    MalformedRequest 400 "Malformed request" "The body is not JSON: key must be a string at line 1 column 2.",
    Unauthenticated 401 "Not authenticated" "This needs a token: get one from POST /api/v1/auth/guest, and send it as `Authorization: Bearer …`.",
    TokenExpired 401 "Token expired" "The access token has expired: get a new one from POST /api/v1/auth/refresh.",
    NotAPlayer 403 "Not a player" "You have no seat in this game.",
    Forbidden 403 "Forbidden" "The empty seat is kept for somebody else.",
    Suspended 403 "Suspended" "This account is suspended: ask whoever runs the server.",
    QuotaExceeded 403 "Quota exceeded" "This would take you past the limit of 200 open games: end one first.",
    NotFound 404 "Not found" "There is no such game.",
    MethodNotAllowed 405 "Method not allowed" "This route takes GET.",
    WrongStatus 409 "Wrong status" "Moving is not possible now: the game is finished.",
    NotYourTurn 409 "Not your turn" "It is blue's turn.",
    StalePly 409 "Stale ply" "The game is at ply 6, not 4: fetch it again.",
    GameFull 409 "Game full" "Both seats are taken.",
    AlreadyReady 409 "Already ready" "You have declared ready, so your setup can no longer change.",
    UsernameTaken 409 "Username taken" "That username is taken: choose another, or log in if it is yours.",
    NoDrawOffer 409 "No draw offer" "Your opponent has not offered a draw.",
    DrawAlreadyOffered 409 "Draw already offered" "You have already offered a draw: move before you offer again.",
    NotClaimable 409 "Not claimable" "Your opponent has until 2026-01-05T10:10:00Z to move.",
    TooLarge 413 "Too large" "The body is larger than 64 KiB.",
    InvalidRequest 422 "Invalid request" "`from`: \"k1\" is not a square; use a1 to j10.",
    InvalidSetup 422 "Invalid setup" "Still to place: 1 × spy and 2 × bomb.",
    InvalidRecord 422 "Invalid record" "Line 22, ply 17: The move e4-e6 is not legal for red. The piece on e4 moves one square at a time.",
    NotYourPiece 422 "Illegal move" "You have no piece on e7.",
    ImmovablePiece 422 "Illegal move" "The piece on a1 is a bomb or a flag, which never moves.",
    IllegalPath 422 "Illegal move" "The piece on e4 moves one square at a time.",
    Blocked 422 "Illegal move" "The lake at c5 is in the way.",
    ScoutStrike 422 "Illegal move" "In this game a run cannot end in a fight: attack a7 from the next square.",
    TwoSquaresRule 422 "Illegal move" "A piece may cross the same border on only 2 turns in a row: move elsewhere, or move another piece.",
    ChaseRule 422 "Illegal move" "This move would repeat a position of the chase: the chaser must play something else.",
    InvalidRescue 422 "Invalid rescue" "You have no captured piece of that rank.",
    RateLimited 429 "Rate limited" "Too many requests: try again in 2 s.",
    Internal 500 "Internal error" "Something went wrong on the server.",
    Unavailable 503 "Unavailable" "The server cannot take this request now, and a change may or may not have been made: send it again.",
}

impl Code {
    /// As clients see it, such as `not_your_turn`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn because(self, detail: impl fmt::Display) -> Problem {
        let ((status, title, _), detail) = (self.facts(), bounded_detail(detail.to_string()));
        let kind = format!("{}{}", problem_types::FOLDER, self.name()).into();
        let retry_after_s = (self == Self::Unavailable).then_some(1);
        Problem { kind, title, status, code: self, detail, cause: Cause::default(), retry_after_s }
    }

    /// The problem for an error whose variant names the rule, and whose property `field`, if it has one, the field.
    pub fn broken<Error: fmt::Display + EnumProperty>(self, error: &Error) -> Problem
    where
        for<'a> &'a Error: Into<&'static str>,
    {
        let cause =
            Cause { field: error.get_str("field").map(Into::into), rule: Some(error.into()), ..Cause::default() };
        Problem { cause, ..self.because(error) }
    }

    /// The problem with its typical detail, for the codes that have nothing more to say, and for the documentation.
    pub fn problem(self) -> Problem {
        self.because(self.facts().2)
    }
}

/// What went wrong, as `application/problem+json` (RFC 9457).
#[derive(Clone, Debug, Serialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    /// The path of a page on this server that describes the `code`.
    #[serde(rename = "type")]
    #[schema(format = "uri-reference")]
    kind: Box<str>,
    /// The kind of problem, for people.
    pub title: &'static str,
    /// The HTTP status again.
    pub status: u16,
    /// The kind of problem, for programs. Each route lists its codes; later releases may add some.
    #[schema(value_type = String)]
    pub code: Code,
    /// The cause and, where there is one, the mend.
    pub detail: String,
    #[serde(flatten)]
    pub cause: Cause,
    #[serde(skip)]
    pub retry_after_s: Option<u32>,
}

/// What a client needs to put a problem into words of its own.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct Cause {
    /// The field or parameter at fault, such as `opponent.user`, if it is one.
    #[schema(value_type = Option<String>, example = "username")]
    field: Option<Box<str>>,
    /// Which rule is broken, where the `code` has several. For `quota_exceeded` it is the allowance. Later releases may add some.
    #[schema(example = "lake")]
    rule: Option<&'static str>,
    /// The number that the rule sets, if there is one.
    #[schema(example = 200)]
    limit: Option<u32>,
    /// Only with the code `suspended`.
    suspension: Option<Box<Suspension>>,
}

/// What a suspended account is told.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Suspension {
    /// The administrator's words, if there are any for the account.
    pub reason: Option<String>,
    /// When it ends; `null` if it has no end.
    pub until: Option<DateTime<Utc>>,
    /// How to reach whoever runs the server, if they have said.
    pub contact: Option<String>,
}

impl From<Box<Suspension>> for Problem {
    fn from(suspension: Box<Suspension>) -> Self {
        let Suspension { reason, until, contact } = &*suspension;
        let end = until.map(|until| format!(" until {}", until.to_rfc3339_opts(SecondsFormat::Secs, true)));
        let (end, contact) = (end.unwrap_or_default(), contact.as_deref().unwrap_or("whoever runs the server"));
        let reason = reason.as_ref().map(|reason| format!(" The reason: {reason}")).unwrap_or_default();
        let problem = Code::Suspended.because(format_args!("This account is suspended{end}: ask {contact}.{reason}"));
        Self { cause: Cause { suspension: Some(suspension), ..problem.cause }, ..problem }
    }
}

impl Problem {
    pub fn invalid(detail: impl fmt::Display) -> Self {
        Code::InvalidRequest.because(detail)
    }

    pub fn at_field(self, field: &str) -> Self {
        Self { cause: Cause { field: Some(bounded_detail(field.into()).into()), ..self.cause }, ..self }
    }

    pub fn by_rule(self, rule: &'static str) -> Self {
        Self { cause: Cause { rule: Some(rule), ..self.cause }, ..self }
    }

    pub fn with_limit(self, limit: impl TryInto<u32>) -> Self {
        Self { cause: Cause { limit: limit.try_into().ok(), ..self.cause }, ..self }
    }

    /// Says that a field's number is outside its range, and which end it has passed.
    pub fn beyond(self, field: &str, range: RangeInclusive<u32>, number: u32) -> Self {
        let (rule, limit) =
            if number < *range.start() { ("too_small", range.start()) } else { ("too_large", range.end()) };
        self.at_field(field).by_rule(rule).with_limit(*limit)
    }

    /// Says in `Retry-After` when to come back.
    pub(super) fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after_s: wait.as_secs().try_into().ok(), ..self }
    }

    /// The cause goes to the log, and not to the client.
    pub fn internal(cause: impl fmt::Display) -> Self {
        ServerError::internal(cause).into()
    }
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(seconds) = self.retry_after_s {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        if self.status_code() == StatusCode::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        response.content_type("application/problem+json").json(self)
    }
}

impl From<ServerError> for Problem {
    fn from(error: ServerError) -> Self {
        error.report();
        match error {
            ServerError::Unavailable(_) => Code::Unavailable.problem(),
            ServerError::Internal(_) => Code::Internal.problem(),
        }
    }
}

pub(super) fn no_such_route() -> HttpResponse {
    HttpResponse::from_error(Code::NotFound.because("There is no such route: /docs lists them all."))
}

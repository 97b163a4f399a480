//! Why something about an account is refused.

use super::Scope;
use crate::{
    http::{Code, InvalidText, Problem, Suspension, limits::LimitError},
    platform::ServerError,
};

pub(super) type AccountResult<T> = Result<T, AccountError>;

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum AccountError {
    #[error("Write the Authorization header as `Bearer` and the token.")]
    NotBearer,
    #[error("The token is not one of this server's: log in again.")]
    ForeignToken,
    #[error("the access token has expired")]
    TokenExpired,
    #[error("The token has been revoked.")]
    TokenRevoked,
    #[error("This token's account no longer exists.")]
    Gone,
    #[error("The username or the password is wrong.")]
    WrongCredentials,
    #[error("Your present password is wrong.")]
    WrongPassword,
    #[error("The username or the recovery code is wrong, or the code is used up.")]
    WrongCode,
    #[error("the account is suspended")]
    Suspended(Box<Suspension>),
    #[error("Only an administrator may do this.")]
    NotAnAdmin,
    #[error("You cannot play this user.")]
    KeptApart,
    #[error("There is no such user.")]
    NoSuchUser,
    #[error("You cannot block yourself or a built-in bot.")]
    Unblockable,
    #[error("You cannot suspend yourself.")]
    SuspendingOneself,
    #[error("A built-in bot cannot be changed.")]
    BuiltinSubject,
    #[error("That user is a guest, and this works only on a registered account.")]
    GuestSubject,
    #[error("`suspended_until` must be in the future, and cannot go with `\"suspended\": false`.")]
    #[strum(props(field = "suspended_until"))]
    InvalidSuspensionEnd,
    #[error("The refresh token is unknown, used up or revoked: log in again.")]
    BadRefreshToken,
    #[error("A program's token cannot manage tokens, the password or accounts: log in instead.")]
    NotForPrograms,
    #[error("A guest has no password: register to choose one.")]
    NotForGuests,
    #[error("This needs a registered account: register first.")]
    NotAMember,
    #[error("This needs a token with the scope `{}`.", .0.name())]
    MissingScope(Scope),
    #[error("`scope` is any of read, play, study, organise and chat, with spaces between them.")]
    #[strum(props(field = "scope"))]
    UnknownScope,
    #[error("`expires_at` must be in the future.")]
    #[strum(props(field = "expires_at"))]
    ExpiryHasPassed,
    #[error("You have no such token.")]
    NoSuchToken,
    #[error("the username is taken")]
    UsernameTaken,
    #[error("`username` is 3 to 32 of the characters A-Z, a-z, 0-9, _ and -.")]
    #[strum(props(field = "username"))]
    InvalidUsername,
    #[error("`username` may not begin with {0}: such names are the server's.")]
    #[strum(props(field = "username"))]
    ReservedUsername(&'static str),
    #[error("That `username` is kept for whoever runs the server: choose another.")]
    #[strum(props(field = "username"))]
    OfficialUsername,
    #[error("`{field}` is 8 to 256 characters, not {length}.")]
    PasswordLength { field: &'static str, length: usize },
    #[error(transparent)]
    Text(#[from] InvalidText),
    #[error(transparent)]
    Limit(#[from] LimitError),
    #[error(transparent)]
    Server(#[from] ServerError),
}

impl From<AccountError> for Problem {
    fn from(error: AccountError) -> Self {
        use AccountError::*;
        match error {
            NotBearer | ForeignToken | TokenRevoked | Gone | WrongCredentials | WrongPassword | WrongCode
            | BadRefreshToken => Code::Unauthenticated.broken(&error),
            TokenExpired => Code::TokenExpired.problem(),
            Suspended(suspension) => suspension.into(),
            NotForPrograms | NotForGuests | NotAMember | NotAnAdmin | KeptApart | MissingScope(_) => {
                Code::Forbidden.broken(&error)
            }
            NoSuchToken | NoSuchUser => Code::NotFound.broken(&error),
            UsernameTaken => Code::UsernameTaken.problem().at_field("username"),
            InvalidUsername | ReservedUsername(_) | OfficialUsername | InvalidSuspensionEnd | UnknownScope
            | ExpiryHasPassed => Code::InvalidRequest.broken(&error),
            PasswordLength { field, .. } => Code::InvalidRequest.broken(&error).at_field(field),
            Text(error) => error.into(),
            Unblockable | SuspendingOneself | BuiltinSubject | GuestSubject => Code::InvalidRequest.broken(&error),
            Limit(error) => error.into(),
            Server(error) => error.into(),
        }
    }
}

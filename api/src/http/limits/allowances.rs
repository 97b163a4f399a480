//! Everything that a client can use up, and how much of it each may have. A new limit is a line here.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::platform::config::Config;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Allowance {
    Requests,
    AnonymousRequests,
    /// Counted apart from other requests, so that those cannot keep a player from moving.
    Moves,
    NewAccounts,
    Refreshes,
    Logins,
    WrongPasswords,
    /// Counted for each username that is tried, whoever tries it.
    WrongPasswordsForName,
    NewGames,
    OpenGames,
    LobbyGames,
    UnansweredInvitations,
    DeclinedInvitations,
    PracticeGames,
    Imports,
    ImportedPlies,
    GuestsImportedPlies,
    Archives,
    Analyses,
    NewTournaments,
    OrganisedTournaments,
    TournamentJoins,
    TournamentEntries,
    WrongEntryCodes,
    ProgramTokens,
    PushSubscriptions,
    /// Counted for each device and inviter.
    InvitationPushes,
    SavedSetups,
    Blocks,
    ChatLines,
    ChatLinesInOnePlace,
    Reports,
    Streams,
    Follows,
    /// In bytes.
    Transfers,
    /// In bytes.
    Storage,
}

/// Whose use is counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    /// An account, or else all who have no token at one address.
    Client,
    Address,
    Server,
}

#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// A burst that may be used at once, and then one more after each interval.
    Rate(u32, Duration),
    /// So much in any 24 hours.
    Daily(u64),
    /// So much at a time, on this server.
    AtOnce(u64),
    /// So much in the database, where the feature counts it.
    Stored(u64),
}

pub(super) struct Terms {
    /// What is counted, for a refusal.
    pub(super) of: &'static str,
    /// What makes room. Without a remedy the client can only wait, and the refusal is `rate_limited`.
    pub(super) remedy: Option<&'static str>,
    pub(super) rules: Vec<(Holder, Rule)>,
}

impl Allowance {
    pub(super) fn terms(self, config: &Config) -> Terms {
        use {Holder::*, Rule::*};
        let rate = |holder, of, burst, ms| Terms {
            of,
            remedy: None,
            rules: vec![(holder, Rate(burst, Duration::from_millis(ms)))],
        };
        let wait = |of, rules: &[_]| Terms { of, remedy: None, rules: rules.to_vec() };
        let quota = |of, remedy, rules: &[_]| Terms { of, remedy: Some(remedy), rules: rules.to_vec() };
        let stored = |most, of, remedy| quota(of, remedy, &[(Client, Stored(most))]);
        let (plies, bytes) = (config.import_quota, config.daily_storage.saturating_mul(1_000_000));
        match self {
            Self::Requests => rate(Client, "requests", 5000, 1),
            Self::AnonymousRequests => rate(Address, "requests without a token", 500, 10),
            Self::Moves => rate(Client, "moves", 5000, 1),
            Self::NewAccounts => rate(Address, "new accounts", 150, 60_000),
            Self::Refreshes => rate(Client, "refreshes of a session", 500, 1000),
            Self::Logins => rate(Address, "logins", 200, 1000),
            Self::WrongPasswords => rate(Address, "password attempts", 20, 15_000),
            // It refills faster than an address's, so that one guesser cannot lock the owner out.
            Self::WrongPasswordsForName => rate(Client, "password attempts for this username", 40, 10_000),
            Self::NewGames => rate(Client, "new games", 300, 500),
            Self::OpenGames => stored(200, "open games", "end one first"),
            Self::LobbyGames => stored(10, "games in the lobby", "abort one first"),
            Self::UnansweredInvitations => {
                stored(3, "invitations that this user has not answered", "wait, or abort one")
            }
            Self::DeclinedInvitations => {
                stored(3, "invitations that this user has declined", "wait until 10 minutes after the latest")
            }
            Self::PracticeGames => rate(Client, "games for practice", 60, 10_000),
            Self::Imports => rate(Client, "imports", 120, 1000),
            Self::ImportedPlies => quota(
                "plies in imports and practice",
                "delete some first",
                &[(Client, Stored(10_000_000)), (Address, Daily(plies / 10)), (Server, Stored(plies))],
            ),
            Self::GuestsImportedPlies => {
                stored(2_000_000, "plies in a guest's imports and practice", "register, or delete some first")
            }
            Self::Archives => {
                wait("archives at once", &[(Client, AtOnce(1)), (Address, AtOnce(1)), (Server, AtOnce(16))])
            }
            Self::Analyses => quota(
                "analyses that are not done",
                "wait for one",
                &[(Client, Stored(20)), (Address, AtOnce(200)), (Server, Stored(2000))],
            ),
            Self::NewTournaments => rate(Client, "new tournaments", 30, 60_000),
            Self::OrganisedTournaments => stored(10, "unfinished tournaments", "end one first"),
            Self::TournamentJoins => rate(Client, "requests to join a tournament or check in", 100, 2000),
            Self::TournamentEntries => stored(50, "entries in unfinished tournaments", "withdraw from one first"),
            Self::WrongEntryCodes => rate(Client, "wrong entry codes", 20, 15_000),
            Self::ProgramTokens => stored(20, "tokens", "revoke one first"),
            Self::PushSubscriptions => stored(10, "push subscriptions", "delete one first"),
            Self::InvitationPushes => rate(Client, "push messages about invitations", 3, 300_000),
            Self::SavedSetups => stored(100, "saved setups", "delete one first"),
            Self::Blocks => stored(1000, "blocks", "lift one first"),
            Self::ChatLines => rate(Client, "lines of chat", 20, 3000),
            Self::ChatLinesInOnePlace => stored(200, "lines in one chat", "no more can be written here"),
            Self::Reports => wait("reports in a day", &[(Client, Daily(10)), (Address, Daily(100))]),
            // The server's total is counted only for the metrics: the limit on connections bounds it already.
            Self::Streams => quota(
                "sockets, streams and long polls",
                "close one first",
                &[(Client, AtOnce(256)), (Server, AtOnce(u64::MAX))],
            ),
            Self::Follows => quota(
                "things followed on sockets",
                "unfollow one first",
                &[(Client, AtOnce(1024)), (Address, AtOnce(8192))],
            ),
            Self::Transfers => wait(
                "large transfers at once",
                &[(Client, AtOnce(12 << 20)), (Address, AtOnce(16 << 20)), (Server, AtOnce(160 << 20))],
            ),
            Self::Storage => wait("bytes stored in a day", &[(Address, Daily(bytes)), (Client, Daily(bytes))]),
        }
    }

    pub(super) fn bit(self) -> u64 {
        1 << self as u8
    }
}

/// What bytes are stored for. The last of a day's storage is kept for what can least be done without.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// An import, or practice. A few archives must not keep an address from playing.
    Copy,
    SomethingNew,
    BegunGame,
    /// Getting ready in a tournament, where a refusal would be a forfeit.
    TournamentGame,
    Login,
}

impl Purpose {
    /// The percentage of a day's storage allowance that may be filled for this purpose.
    pub(super) fn percent(self) -> u64 {
        match self {
            Self::Copy => 80,
            Self::SomethingNew => 85,
            Self::BegunGame => 90,
            Self::TournamentGame => 99,
            Self::Login => 100,
        }
    }
}

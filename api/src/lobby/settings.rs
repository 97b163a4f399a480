//! Which settings a new game may have, and above all which games may be rated.

use stratego_engine::{InvalidRules, InvalidTimeControl, Ruleset, Settings, Side, TimeControl, UserKind, Visibility};

use super::{
    LobbyError, LobbyResult,
    new_game::{ClockChoice, NewGame, Opponent, SideChoice},
};
use crate::accounts::{Account, Accounts};

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum InvalidSettings {
    #[error(transparent)]
    Rules(#[from] InvalidRules),
    #[error(transparent)]
    Clock(#[from] InvalidTimeControl),
    #[error("`clock` takes `initial_s` with `increment_s` or `delay_s`, or `per_move_s` alone.")]
    ClockFields,
    #[error("`opponent` takes `user` or `bot`, one of the two.")]
    OpponentFields,
    #[error("`opponent.user`: you cannot invite yourself.")]
    #[strum(props(field = "opponent.user"))]
    OpponentIsCreator,
    #[error("`opponent.user`: there is no user named {0:?}.")]
    #[strum(props(field = "opponent.user"))]
    UnknownOpponent(String),
    #[error("A `private` game needs an `opponent`.")]
    PrivateWithoutOpponent,
    #[error("A `rated` game needs a `clock`.")]
    RatedWithoutClock,
    #[error("A `rated` game cannot change its `rules`.")]
    RatedWithOtherRules,
    #[error("In a `rated` game `side` must be random.")]
    RatedWithChosenSide,
    #[error("The `opponent` in a `rated` game must be a registered account, not a guest or a built-in bot.")]
    #[strum(props(field = "opponent"))]
    RatedWithUnregisteredOpponent,
    #[error("`keep` needs a `clock` with `per_move_s`.")]
    KeptWithoutPerMove,
    #[error("A practice game, with `from`, needs an `opponent`.")]
    PracticeWithoutOpponent,
    #[error("A practice game has the rules of the game in `from`: leave out `ruleset` and `rules`.")]
    PracticeWithRules,
    #[error("A practice game, with `from`, cannot be `rated`.")]
    RatedPractice,
}

/// The settings that every way of starting a game takes.
pub(super) fn basic_settings(
    ruleset: Option<Ruleset>,
    clock: Option<ClockChoice>,
    rated: Option<bool>,
    player: &Account,
) -> LobbyResult<Settings> {
    let mut settings = Settings::new(ruleset.unwrap_or_default());
    settings.clock = clock.map(time_control).transpose()?;
    settings.rated = rated.unwrap_or(false);
    match settings {
        Settings { rated: true, clock: None, .. } => Err(InvalidSettings::RatedWithoutClock.into()),
        Settings { rated: true, .. } if player.kind == UserKind::Guest => Err(LobbyError::RatedGuest),
        _ => Ok(settings),
    }
}

impl NewGame {
    /// The settings, the creator's side, and who is invited.
    pub(super) async fn resolve(
        self,
        accounts: &Accounts,
        creator: &Account,
    ) -> LobbyResult<(Settings, Side, Option<Account>)> {
        match self.from {
            Some(_) if self.rated == Some(true) => Err(InvalidSettings::RatedPractice)?,
            Some(_) if self.ruleset.is_some() || self.rules.is_some() => Err(InvalidSettings::PracticeWithRules)?,
            Some(_) if self.opponent.is_none() => Err(InvalidSettings::PracticeWithoutOpponent)?,
            _ => {}
        }
        let mut settings = basic_settings(self.ruleset, self.clock, self.rated, creator)?;
        settings.rules = settings.rules.with(self.rules.unwrap_or_default()).map_err(InvalidSettings::from)?;
        settings.visibility = self.visibility.unwrap_or_default();
        let opponent = match self.opponent {
            Some(opponent) => Some(account_of(opponent, accounts, creator).await?),
            None => None,
        };
        settings.invited = opponent.as_ref().map(|account| account.id);
        let side = self.side.unwrap_or(if settings.rated { SideChoice::Random } else { SideChoice::Red });
        check(&settings, side, opponent.as_ref())?;
        let side = match side {
            SideChoice::Red => Side::Red,
            SideChoice::Blue => Side::Blue,
            SideChoice::Random => Side::BOTH[rand::random_range(0..2)],
        };
        Ok((settings, side, opponent))
    }
}

fn check(settings: &Settings, side: SideChoice, opponent: Option<&Account>) -> Result<(), InvalidSettings> {
    match settings {
        Settings { visibility: Visibility::Private, invited: None, .. } => Err(InvalidSettings::PrivateWithoutOpponent),
        Settings { rated: false, .. } => Ok(()),
        _ if settings.rules != settings.ruleset.rules() => Err(InvalidSettings::RatedWithOtherRules),
        _ if side != SideChoice::Random => Err(InvalidSettings::RatedWithChosenSide),
        _ if opponent.is_some_and(|account| account.password_hash.is_none()) => {
            Err(InvalidSettings::RatedWithUnregisteredOpponent)
        }
        _ => Ok(()),
    }
}

async fn account_of(opponent: Opponent, accounts: &Accounts, creator: &Account) -> LobbyResult<Account> {
    let name = match (opponent.user, opponent.bot) {
        (Some(name), None) => name,
        (None, Some(level)) => return Ok(accounts.of_bot(level).await?),
        _ => return Err(InvalidSettings::OpponentFields.into()),
    };
    match accounts.named(&name).await? {
        Some(account) if account.id == creator.id => Err(InvalidSettings::OpponentIsCreator.into()),
        Some(account) => Ok(account),
        None => Err(InvalidSettings::UnknownOpponent(name).into()),
    }
}

pub fn time_control(choice: ClockChoice) -> Result<TimeControl, InvalidSettings> {
    match (choice.initial_s, choice.increment_s, choice.delay_s, choice.per_move_s) {
        (Some(initial), increment, None | Some(0), None) => {
            Ok(TimeControl::with_increment(initial, increment.unwrap_or(0))?)
        }
        (Some(initial), None | Some(0), Some(delay), None) => Ok(TimeControl::with_delay(initial, delay)?),
        (None, None, None, Some(per_move)) => Ok(TimeControl::per_move(per_move)?),
        _ => Err(InvalidSettings::ClockFields),
    }
}

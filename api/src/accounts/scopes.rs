//! What a token is allowed. Each route names the scope that it needs in its `security`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use super::AccountError;

/// Something that a token may be allowed. The security scheme `oauth` describes each.
#[derive(
    Clone, Copy, Debug, Serialize, Deserialize, ToSchema, EnumMessage, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scope {
    /// The account's private games, saved setups, lists and exports. Every token has it.
    Read,
    /// Games, seeks, setups, entering tournaments and push. Only it shows own ranks in a game under way.
    Play,
    /// Imports and analyses.
    Study,
    /// Running tournaments.
    Organise,
    /// Chat, blocks and reports.
    Chat,
}

impl Scope {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A set that always has `read`. It is written as OAuth does, with spaces between the names.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Scopes(u8);

impl Scopes {
    pub fn all() -> Self {
        Self((1 << Scope::VARIANTS.len()) - 1)
    }

    pub fn has(self, scope: Scope) -> bool {
        self.0 & 1 << scope as u8 != 0
    }

    pub fn list(self) -> Vec<Scope> {
        Scope::VARIANTS.iter().copied().filter(|&scope| self.has(scope)).collect()
    }
}

impl FromIterator<Scope> for Scopes {
    fn from_iter<All: IntoIterator<Item = Scope>>(scopes: All) -> Self {
        Self(scopes.into_iter().chain([Scope::Read]).fold(0, |bits, scope| bits | 1 << scope as u8))
    }
}

impl FromStr for Scopes {
    type Err = AccountError;

    fn from_str(names: &str) -> Result<Self, AccountError> {
        names.split_whitespace().map(|name| name.parse::<Scope>().map_err(|_| AccountError::UnknownScope)).collect()
    }
}

impl TryFrom<String> for Scopes {
    type Error = AccountError;

    fn try_from(names: String) -> Result<Self, AccountError> {
        names.parse()
    }
}

impl fmt::Display for Scopes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.list().into_iter().map(Scope::name).collect::<Vec<_>>().join(" "))
    }
}

impl From<Scopes> for String {
    fn from(scopes: Scopes) -> Self {
        scopes.to_string()
    }
}

//! Who may do what. A route says whom it is for by the extractor that it takes:
//!
//! | Extractor | Admits |
//! |---|---|
//! | [`Visitor`] | Anybody, though not with a token that is refused below |
//! | [`Caller`] | A token that is in force, of an account that is neither deleted nor suspended |
//! | [`Member`] | A caller who is no guest |
//! | [`Owner`] | A caller, but not with a program's token |
//! | [`Registered`] | An owner who is no guest |
//! | [`Admin`] | An owner who is an administrator |
//!
//! A token must also have the [`Scope`] that the route names. The last four read the account anew for each request.
//! What a seat allows in a game is the engine's to say.

use actix_web::HttpRequest;
use stratego_engine::UserKind;
use uuid::Uuid;

use super::{
    Account, AccountError, AccountResult, Accounts, Caller, Scope, Scopes, Visitor,
    tokens::{Claims, Kind},
};
use crate::{
    http::{ApiResult, extractor, openapi, shared},
    platform::ServerResult,
};

#[derive(Clone, Copy)]
pub struct Member {
    pub id: Uuid,
    pub kind: UserKind,
    /// A program's token does not carry an administrator's rights.
    is_admin: bool,
}

pub struct Owner {
    pub account: Account,
    pub(super) claims: Claims,
}

pub struct Registered(pub Owner);

#[derive(Clone, Copy)]
pub struct Admin(pub(super) Uuid);

impl Account {
    pub(super) fn check_active(&self) -> AccountResult<()> {
        match self {
            Self { deleted: true, .. } => Err(AccountError::Gone),
            Self { suspension: Some(suspension), .. } => Err(AccountError::Suspended(suspension.clone())),
            _ => Ok(()),
        }
    }

    /// `is_listed` says whether a program's token is still among the account's.
    pub(super) fn check_token(&self, claims: &Claims, is_listed: bool) -> AccountResult<()> {
        match claims.kind {
            Kind::Program { .. } if is_listed => self.check_active(),
            Kind::Access { session, generation, .. }
                if generation == self.generation || Some(session) == self.spared_session =>
            {
                self.check_active()
            }
            _ => Err(AccountError::TokenRevoked),
        }
    }
}

impl Member {
    /// Whether this member may manage what `account` owns, such as a tournament: it is that account, or an admin.
    pub fn may_act_for(&self, account: Uuid) -> bool {
        self.id == account || self.is_admin
    }

    pub fn as_admin(&self) -> Option<Admin> {
        self.is_admin.then_some(Admin(self.id))
    }
}

impl Accounts {
    /// For a route that lets anybody in, and allows an administrator more.
    pub async fn as_admin(&self, visitor: Visitor) -> ServerResult<Option<Admin>> {
        let Some(claims) = visitor.claims.filter(|claims| claims.program_token().is_none()) else { return Ok(None) };
        Ok(self.find(claims.account).await?.filter(|account| account.admin).map(|account| Admin(account.id)))
    }
}

impl Admin {
    pub fn id(self) -> Uuid {
        self.0
    }
}

impl Visitor {
    /// Somebody without a token lacks no scope. What needs one refuses them as unauthenticated.
    pub fn has(&self, scope: Scope) -> bool {
        self.scopes().has(scope)
    }

    pub fn scopes(&self) -> Scopes {
        match self.claims {
            Some(Claims { kind: Kind::Program { scope, .. }, .. }) => scope,
            _ => Scopes::all(),
        }
    }

    pub fn require(&self, scope: Scope) -> AccountResult<()> {
        if self.has(scope) { Ok(()) } else { Err(AccountError::MissingScope(scope)) }
    }

    /// A route that names no scope is for no token that lacks one.
    pub(super) fn check_scope(&self, request: &HttpRequest) -> ApiResult<()> {
        if self.scopes() == Scopes::all() {
            return Ok(());
        }
        let needed = openapi::scope_of(request)?.and_then(|name| name.parse().ok());
        Ok(self.require(needed.ok_or(AccountError::NotForPrograms)?)?)
    }
}

impl Claims {
    pub(super) fn refuse_program(&self) -> AccountResult<()> {
        if self.program_token().is_some() { Err(AccountError::NotForPrograms) } else { Ok(()) }
    }
}

extractor!(Member, async |request| {
    let Caller { id, claims } = Caller::extract(&request).await?;
    match shared::<Accounts>(&request)?.of_caller(id).await? {
        Account { kind: UserKind::Guest | UserKind::Builtin, .. } => Err(AccountError::NotAMember.into()),
        Account { admin, kind, .. } => Ok(Self { id, kind, is_admin: admin && claims.program_token().is_none() }),
    }
});

extractor!(Owner, async |request| {
    let Caller { id, claims } = Caller::extract(&request).await?;
    claims.refuse_program()?;
    let account = shared::<Accounts>(&request)?.of_caller(id).await?;
    account.check_token(&claims, false)?;
    Ok(Self { account, claims })
});

extractor!(Registered, async |request| {
    let owner = Owner::extract(&request).await?;
    if owner.account.kind == UserKind::Guest { Err(AccountError::NotForGuests.into()) } else { Ok(Self(owner)) }
});

extractor!(Admin, async |request| {
    let Owner { account, .. } = Owner::extract(&request).await?;
    if account.admin { Ok(Self(account.id)) } else { Err(AccountError::NotAnAdmin.into()) }
});

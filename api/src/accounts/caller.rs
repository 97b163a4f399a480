//! Who is asking. Extracting a [`Caller`] or a [`Visitor`] also counts the request against its rate limit.

use std::{future::pending, sync::Arc};

use actix_web::{HttpMessage, HttpRequest, http::header};
use tokio::{sync::watch, time::timeout};
use uuid::Uuid;

use super::{AccountError, AccountResult, Accounts, tokens::Claims};
use crate::http::{ApiResult, Code, Credential, extractor, limits::Allowance, shared};

/// Somebody with a valid token.
#[derive(Clone, Copy)]
pub struct Caller {
    pub id: Uuid,
    pub(super) claims: Claims,
}

/// Somebody with a valid token or with none.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub id: Option<Uuid>,
    pub(super) claims: Option<Claims>,
}

/// The access token that comes with a registration, if any. An earlier sending of the request may have ended it.
pub struct Registrant(pub(super) Option<Claims>);

impl From<Caller> for Visitor {
    fn from(Caller { id, claims }: Caller) -> Self {
        Self { id: Some(id), claims: Some(claims) }
    }
}

impl Caller {
    pub fn session(&self) -> Option<Uuid> {
        self.claims.session()
    }

    pub fn program_token(&self) -> Option<Uuid> {
        self.claims.program_token()
    }
}

extractor!(Visitor, identify);

extractor!(Caller, async |request| {
    identify(request).await?.caller().ok_or_else(|| Code::Unauthenticated.problem())
});

extractor!(Registrant, async |request| {
    let accounts = shared::<Accounts>(&request)?;
    let Some(claims) = accounts.claims_of(&request)? else { return Ok(Self(None)) };
    claims.refuse_program()?;
    accounts.tokens.check_expiry(&claims)?;
    Ok(Self(Some(claims)))
});

async fn identify(request: HttpRequest) -> ApiResult<Visitor> {
    let accounts = shared::<Accounts>(&request)?;
    let visitor = Visitor::bearing(accounts.claims_of(&request)?);
    // Before any wait, so that this refusal comes ahead of one about the body.
    visitor.check_scope(&request)?;
    let allowance = if Allowance::Moves.is_declared() { Allowance::Moves } else { Allowance::Requests };
    accounts.admit(visitor, allowance).await.map(|()| visitor)
}

impl Accounts {
    /// Whose token this is, by its signature alone. Each of the visitor's requests must pass [`admit`](Self::admit).
    pub fn bearer_of(&self, token: &str) -> AccountResult<Visitor> {
        Ok(Visitor::bearing(Some(self.tokens.read(token)?)))
    }

    /// Lets a request in, and charges it to `allowance` if it has a token.
    pub async fn admit(&self, visitor: Visitor, allowance: Allowance) -> ApiResult<()> {
        let Some(claims) = &visitor.claims else {
            if Allowance::AnonymousRequests.is_declared() {
                self.limits.spend(Allowance::AnonymousRequests)?;
            }
            return Ok(());
        };
        // Check the token before charging, so that a revoked token cannot use up its account's allowance.
        self.tokens.check_in_force(claims).await?;
        Ok(self.limits.spend(allowance)?)
    }

    /// The claims of the request's token, if any. They are cached, since admission and the route both ask for them.
    pub(super) fn claims_of(&self, request: &HttpRequest) -> AccountResult<Option<Claims>> {
        if let Some(&claims) = request.extensions().get::<Claims>() {
            return Ok(Some(claims));
        }
        let Some(authorization) = request.headers().get(header::AUTHORIZATION) else { return Ok(None) };
        let claims = self.tokens.read(bearer_token(authorization).ok_or(AccountError::NotBearer)?)?;
        request.extensions_mut().insert(claims);
        Ok(Some(claims))
    }
}

fn bearer_token(authorization: &header::HeaderValue) -> Option<&str> {
    let (scheme, token) = str::from_utf8(authorization.as_bytes()).ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim_ascii())
}

impl Visitor {
    pub fn caller(self) -> Option<Caller> {
        self.claims.map(|claims| Caller { id: claims.account, claims })
    }

    fn bearing(claims: Option<Claims>) -> Self {
        Self { id: claims.map(|claims| claims.account), claims }
    }

    /// Lets a stream or a long poll notice that its token has expired or been revoked while it is open.
    pub fn credential(&self, accounts: &Arc<Accounts>) -> impl Credential + use<> {
        OpenRequest {
            accounts: accounts.clone(),
            token: self.claims.map(|claims| (claims, accounts.revocations.subscribe(claims.account))),
        }
    }
}

struct OpenRequest {
    accounts: Arc<Accounts>,
    token: Option<(Claims, watch::Receiver<()>)>,
}

impl Credential for OpenRequest {
    async fn check(&self) -> ApiResult<()> {
        let Some((claims, _)) = &self.token else { return Ok(()) };
        Ok(self.accounts.tokens.check_in_force(claims).await?)
    }

    async fn doubted(&mut self) {
        let Some((claims, changes)) = &mut self.token else { return pending().await };
        let time_left = self.accounts.tokens.time_left(claims);
        // Boxed, so that a stream without a token reserves no memory for this future.
        drop(Box::pin(timeout(time_left, changes.changed())).await);
    }
}

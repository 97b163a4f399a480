//! The JSON Web Tokens that requests bear: access tokens, and tokens for programs.

use std::{mem, sync::Arc, time::Duration};

use chrono::NaiveDate;
use futures_util::FutureExt;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    Account, AccountError, AccountResult, Scopes,
    revocations::{Epoch, Revocations},
    store::{self, program_tokens::TokenRow},
};
use crate::platform::{
    ServerError, ServerResult,
    db::{Batcher, Db},
    sha256,
};

pub(super) const ACCESS_TOKEN_S: u32 = 60 * 60;

/// What a valid token says.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Claims {
    #[serde(rename = "sub")]
    pub account: Uuid,
    #[serde(flatten)]
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Kind {
    /// A program's or an app's token, which is revoked by its id, `jti`.
    Program {
        jti: Uuid,
        #[serde(default = "Scopes::all")]
        scope: Scopes,
        #[serde(skip_serializing_if = "Option::is_none")]
        exp: Option<i64>,
    },
    Access {
        exp: i64,
        #[serde(rename = "sid")]
        session: Uuid,
        /// The account's generation, which a change of password raises.
        #[serde(rename = "gen")]
        generation: i32,
    },
}

impl Claims {
    pub(super) fn program_token(&self) -> Option<Uuid> {
        if let Kind::Program { jti, .. } = self.kind { Some(jti) } else { None }
    }

    pub(super) fn session(&self) -> Option<Uuid> {
        if let Kind::Access { session, .. } = self.kind { Some(session) } else { None }
    }
}

/// An account, and whether a program's token is still among its own.
type Holder = (Account, bool);

pub struct Tokens {
    db: Db,
    signing: EncodingKey,
    verifying: DecodingKey,
    validation: Validation,
    /// The claims of tokens whose signature was right, by digest. A client sends the same token with every request.
    verified: Cache<Vec<u8>, Claims>,
    revocations: Arc<Revocations>,
    /// The epoch and the day at which the database last vouched for a token. So each day's first use is noticed.
    vouched: Cache<Claims, (Epoch, NaiveDate)>,
    /// Programs' tokens whose use is yet to be stored.
    used: Mutex<Vec<Uuid>>,
    holders: Batcher<(Uuid, Option<Uuid>), Option<Holder>>,
}

impl Tokens {
    pub(super) fn new(db: Db, revocations: Arc<Revocations>, secret: &str) -> anyhow::Result<Self> {
        // Expiry is judged here, by the database's clock.
        let mut validation = Validation::new(Algorithm::HS256);
        validation.validate_exp = false;
        validation.required_spec_claims.clear();
        let (signing, verifying) =
            (EncodingKey::from_secret(secret.as_bytes())?, DecodingKey::from_secret(secret.as_bytes())?);
        let holders = Batcher::spawn(db.clone(), |db, tokens| store::users::holders(db, tokens).boxed());
        Ok(Self {
            db,
            revocations,
            holders,
            signing,
            verifying,
            validation,
            verified: Cache::new(20_000),
            vouched: Cache::new(50_000),
            used: Mutex::default(),
        })
    }

    pub(super) fn access_token(&self, account: &Account, session: Uuid) -> AccountResult<String> {
        let exp = self.db.now().timestamp() + i64::from(ACCESS_TOKEN_S);
        self.sign(Claims { account: account.id, kind: Kind::Access { exp, session, generation: account.generation } })
    }

    pub(super) fn program_token(&self, row: &TokenRow) -> AccountResult<String> {
        let kind = Kind::Program { jti: row.id, scope: row.scopes, exp: row.expires_at.map(|at| at.timestamp()) };
        self.sign(Claims { account: row.user_id, kind })
    }

    /// Checks the signature. The token must then pass [`check_in_force`](Self::check_in_force).
    pub fn read(&self, token: &str) -> AccountResult<Claims> {
        let digest = sha256(token.as_bytes());
        if let Some(claims) = self.verified.get(&digest) {
            return Ok(claims);
        }
        let read =
            jsonwebtoken::decode(token, &self.verifying, &self.validation).map_err(|_| AccountError::ForeignToken)?;
        self.verified.insert(digest, read.claims);
        Ok(read.claims)
    }

    /// Refuses a token that has expired or been revoked. That takes a query once a day, and when its account changes.
    pub async fn check_in_force(&self, claims: &Claims) -> AccountResult<()> {
        self.check_expiry(claims)?;
        let (epoch, today) = (self.revocations.epoch().await?, self.db.now().date_naive());
        let holds = |(vouched, day)| day == today && self.revocations.holds(claims.account, vouched);
        if !self.vouched.get(claims).is_some_and(holds) {
            let asking = self.holders.submit((claims.account, claims.program_token()));
            let (account, is_listed) = Box::pin(asking).await?.ok_or(AccountError::Gone)?;
            account.check_token(claims, is_listed)?;
            self.vouched.insert(*claims, (epoch, today));
            self.used.lock().extend(claims.program_token());
        }
        Ok(())
    }

    /// Apart from the requests, so that none of them waits for a write.
    pub(super) async fn store_use(&self) -> ServerResult<()> {
        let used = mem::take(&mut *self.used.lock());
        if used.is_empty() { Ok(()) } else { store::program_tokens::note_use(&self.db, &used).await }
    }

    pub(super) fn check_expiry(&self, claims: &Claims) -> AccountResult<()> {
        if self.time_left(claims).is_zero() { Err(AccountError::TokenExpired) } else { Ok(()) }
    }

    pub fn time_left(&self, claims: &Claims) -> Duration {
        let (Kind::Access { exp, .. } | Kind::Program { exp: Some(exp), .. }) = claims.kind else {
            return Duration::MAX;
        };
        let left_ms = exp.saturating_mul(1000).saturating_sub(self.db.now().timestamp_millis());
        Duration::from_millis(left_ms.try_into().unwrap_or(0))
    }

    fn sign(&self, claims: Claims) -> AccountResult<String> {
        let signed = jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing);
        Ok(signed.map_err(ServerError::internal)?)
    }
}

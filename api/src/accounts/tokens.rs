//! The JSON Web Tokens that requests bear: access tokens, and tokens for programs.

use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    Account, AccountError, AccountResult,
    revocations::{Epoch, Revocations},
    store,
};
use crate::platform::{
    ServerError,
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
    /// A program's token, which lasts until it is revoked by its id, `jti`.
    Program { jti: Uuid },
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
        if let Kind::Program { jti } = self.kind { Some(jti) } else { None }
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
    /// The epoch at which the database last vouched for a token.
    vouched: Cache<Claims, Epoch>,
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
        })
    }

    pub(super) fn access_token(&self, account: &Account, session: Uuid) -> AccountResult<String> {
        let exp = self.db.now().timestamp() + i64::from(ACCESS_TOKEN_S);
        self.sign(Claims { account: account.id, kind: Kind::Access { exp, session, generation: account.generation } })
    }

    pub fn program_token(&self, account: Uuid, id: Uuid) -> AccountResult<String> {
        self.sign(Claims { account, kind: Kind::Program { jti: id } })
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

    /// Refuses a token that has expired or been revoked. That takes a query only once, and again when its account changes.
    pub async fn check_in_force(&self, claims: &Claims) -> AccountResult<()> {
        self.check_expiry(claims)?;
        let epoch = self.revocations.epoch().await?;
        if !self.vouched.get(claims).is_some_and(|vouched| self.revocations.holds(claims.account, vouched)) {
            let asking = self.holders.submit((claims.account, claims.program_token()));
            let (account, is_listed) = Box::pin(asking).await?.ok_or(AccountError::Gone)?;
            account.check_token(claims, is_listed)?;
            self.vouched.insert(*claims, epoch);
        }
        Ok(())
    }

    pub(super) fn check_expiry(&self, claims: &Claims) -> AccountResult<()> {
        if self.time_left(claims).is_zero() { Err(AccountError::TokenExpired) } else { Ok(()) }
    }

    pub fn time_left(&self, claims: &Claims) -> Duration {
        let Kind::Access { exp, .. } = claims.kind else { return Duration::MAX };
        let left_ms = exp.saturating_mul(1000).saturating_sub(self.db.now().timestamp_millis());
        Duration::from_millis(left_ms.try_into().unwrap_or(0))
    }

    fn sign(&self, claims: Claims) -> AccountResult<String> {
        let signed = jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing);
        Ok(signed.map_err(ServerError::internal)?)
    }
}

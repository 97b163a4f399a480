//! Sign-in for apps: OAuth 2's authorisation code, with PKCE. An app's token is a program's, made when the user allows it.

mod request;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use chrono::{SubsecRound, TimeDelta};
use serde::{Deserialize, Serialize};
use serde_json::json;

pub use request::AuthorizationRequest;

use super::{
    Accounts, Owner, Scopes, random_secret,
    store::program_tokens::{self as store, NewToken},
};
use crate::{http::ApiResult, platform::sha256};

const CODE_LIFE: TimeDelta = TimeDelta::minutes(1);
const TOKEN_LIFE: TimeDelta = TimeDelta::days(365);

/// What an app sends for its token, beside the `grant_type`.
#[derive(Deserialize)]
pub struct Exchange {
    code: String,
    code_verifier: String,
    client_id: String,
    redirect_uri: String,
}

#[derive(Serialize)]
pub struct AppToken {
    access_token: String,
    token_type: &'static str,
    expires_in: i64,
    scope: Scopes,
}

impl Accounts {
    /// Where to send the user who has allowed this.
    pub(super) async fn authorize(&self, owner: Owner, request: &AuthorizationRequest) -> ApiResult<String> {
        let (asked, code) = (request.check()?, random_secret());
        let digest = digest(&code, &request.code_challenge, &request.client_id, &request.redirect_uri);
        let (app, expires_at) = (Some((asked.app.as_str(), digest)), Some(self.db.now() + CODE_LIFE));
        self.add_token(owner, NewToken { name: asked.name, scopes: asked.scopes, expires_at, app }).await?;
        Ok(asked.redirect(("code", &code), &self.issuer))
    }

    /// `None` if the code is of no use. One that is used again may have been stolen, so that revokes its token.
    pub(super) async fn exchange(&self, exchange: &Exchange) -> ApiResult<Option<AppToken>> {
        let challenge = BASE64_URL_SAFE_NO_PAD.encode(sha256(exchange.code_verifier.as_bytes()));
        let digest = digest(&exchange.code, &challenge, &exchange.client_id, &exchange.redirect_uri);
        let Some(row) = store::redeem(&self.db, &digest, (self.db.now() + TOKEN_LIFE).trunc_subsecs(0)).await? else {
            if store::delete_by_code(&self.db, &digest).await? {
                self.revocations.refresh().await;
            }
            return Ok(None);
        };
        let (access_token, expires_in) = (self.tokens.program_token(&row)?, TOKEN_LIFE.num_seconds());
        Ok(Some(AppToken { access_token, token_type: "Bearer", expires_in, scope: row.scopes }))
    }
}

/// A code is stored only together with all that it is bound to. So whoever has seen the code alone, as in a log, can
/// neither use it nor revoke its token.
fn digest(code: &str, challenge: &str, client_id: &str, redirect_uri: &str) -> Vec<u8> {
    sha256(json!([code, challenge, client_id, redirect_uri]).to_string().as_bytes())
}

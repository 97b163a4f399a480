//! What an app asks for, and where its answer may go.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::Deserialize;
use url::Url;
use utoipa::ToSchema;

use crate::{
    accounts::Scopes,
    http::{ApiResult, Code, Problem, text},
    platform::https::is_loopback,
};

const LONGEST_NAME: usize = 100;
const LONGEST_APP: usize = 300;
const LONGEST_PARAMETER: usize = 2000;

/// The query of `/oauth/authorize`. Other parameters are ignored, as RFC 6749 demands.
#[derive(Deserialize, ToSchema)]
pub struct AuthorizationRequest {
    /// Always `code`.
    response_type: String,
    /// Any name of 1 to 100 characters. Apps do not register.
    pub(super) client_id: String,
    /// Where the answer goes: HTTPS, HTTP on loopback, or an app's own scheme with a dot in it.
    pub(super) redirect_uri: String,
    /// Scopes with spaces between them; `read` by default.
    scope: Option<String>,
    /// Comes back with the answer; at most 2,000 bytes.
    state: Option<String>,
    /// The SHA-256 of the app's `code_verifier`, in base64url without padding.
    pub(super) code_challenge: String,
    /// Always `S256`.
    code_challenge_method: String,
}

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum RequestError {
    #[error("`response_type` must be `code`.")]
    #[strum(props(field = "response_type"))]
    UnsupportedResponseType,
    #[error("`code_challenge_method` must be `S256`.")]
    #[strum(props(field = "code_challenge_method"))]
    UnsupportedChallengeMethod,
    #[error("`code_challenge` is a SHA-256 digest in base64url without padding: 43 characters.")]
    #[strum(props(field = "code_challenge"))]
    InvalidChallenge,
    #[error("`redirect_uri` must be HTTPS, HTTP on loopback, or an app's own scheme with a dot in it.")]
    #[strum(props(field = "redirect_uri"))]
    UnsafeRedirect,
    #[error("`redirect_uri` cannot have a fragment, a username or a password, or over {LONGEST_PARAMETER} bytes.")]
    #[strum(props(field = "redirect_uri"))]
    InvalidRedirect,
    #[error("The query of `redirect_uri` cannot have `code`, `error`, `state` or `iss`, since the answer adds those.")]
    #[strum(props(field = "redirect_uri"))]
    RedirectWithAnswer,
    #[error("`state` is at most {LONGEST_PARAMETER} bytes.")]
    #[strum(props(field = "state"))]
    LongState,
}

impl From<RequestError> for Problem {
    fn from(error: RequestError) -> Self {
        Code::InvalidRequest.broken(&error)
    }
}

/// A request that may be shown to the user.
pub struct Asked<'a> {
    pub name: &'a str,
    /// The origin that gets the answer, with any name in punycode, or the app's own scheme.
    pub app: String,
    pub scopes: Scopes,
    redirect_uri: Url,
    state: Option<&'a str>,
}

impl AuthorizationRequest {
    pub fn check(&self) -> ApiResult<Asked<'_>> {
        let (redirect_uri, app) = destination(&self.redirect_uri)?;
        // RFC 6749, 3.1: a parameter without a value counts as left out.
        let state = self.state.as_deref().filter(|state| !state.is_empty());
        let is_digest = BASE64_URL_SAFE_NO_PAD.decode(&self.code_challenge).is_ok_and(|digest| digest.len() == 32);
        let faults = [
            (self.response_type != "code", RequestError::UnsupportedResponseType),
            (self.code_challenge_method != "S256", RequestError::UnsupportedChallengeMethod),
            (!is_digest, RequestError::InvalidChallenge),
            (state.is_some_and(|state| state.len() > LONGEST_PARAMETER), RequestError::LongState),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|&(applies, _)| applies) {
            return Err(fault.into());
        }
        let name = text::line("client_id", &self.client_id, LONGEST_NAME)?;
        Ok(Asked { name, app, scopes: self.scope.as_deref().unwrap_or_default().parse()?, redirect_uri, state })
    }
}

impl Asked<'_> {
    /// The address that takes an answer to the app. `iss` lets an app that knows several servers tell them apart.
    pub fn redirect(&self, answer: (&str, &str), issuer: &str) -> String {
        let mut url = self.redirect_uri.clone();
        let pairs = [Some(answer), self.state.map(|state| ("state", state)), Some(("iss", issuer))];
        url.query_pairs_mut().extend_pairs(pairs.into_iter().flatten());
        url.into()
    }
}

fn destination(redirect_uri: &str) -> Result<(Url, String), RequestError> {
    let url = Url::parse(redirect_uri).map_err(|_| RequestError::UnsafeRedirect)?;
    let app = match url.scheme() {
        "https" => url.origin().ascii_serialization(),
        // Without the port, which an app on the user's own machine takes anew each time.
        "http" if is_loopback(&url) => format!("http://{}", url.host_str().unwrap_or_default()),
        own if own.contains('.') => format!("{own}:"),
        _ => return Err(RequestError::UnsafeRedirect),
    };
    let has_extras = url.fragment().is_some() || !url.username().is_empty() || url.password().is_some();
    if has_extras || redirect_uri.len() > LONGEST_PARAMETER || app.len() > LONGEST_APP {
        return Err(RequestError::InvalidRedirect);
    }
    if url.query_pairs().any(|(name, _)| matches!(&*name, "code" | "error" | "state" | "iss")) {
        return Err(RequestError::RedirectWithAnswer);
    }
    Ok((url, app))
}

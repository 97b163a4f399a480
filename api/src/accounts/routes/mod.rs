//! The routes of accounts, and their wire types.

mod auth;
mod authorizations;
mod me;
pub mod oauth;
mod program_tokens;
mod reason;
mod recovery;
mod users;

use serde_json::json;
use utoipa_actix_web::service_config::ServiceConfig;

pub use reason::GivenReason;
pub use recovery::RecoveryCode;
pub use users::Username;

use crate::http::openapi::{Examples, SAMPLE_ID, sample_user};

pub fn register(config: &mut ServiceConfig) {
    config.service(auth::guest).service(auth::register).service(auth::login);
    config
        .service(auth::refresh)
        .service(auth::logout)
        .service(me::show)
        .service(me::change)
        .service(me::change_password);
    config.service(program_tokens::create).service(program_tokens::list).service(program_tokens::revoke);
    config.service(authorizations::preview).service(authorizations::create);
    config.service(recovery::create).service(recovery::recover);
    config.service(users::list).service(users::blocks).service(users::unblock);
}

pub fn add_examples(examples: &mut Examples) {
    let (password, refresh_token, created_at) = ("correct horse battery", "Yk3v…", "2026-01-05T10:00:00Z");
    examples.add("Registration", json!({"username": "ada", "password": password, "bot": false}));
    examples.add("Credentials", json!({"username": "ada", "password": password}));
    examples.add("RefreshToken", json!({"refresh_token": refresh_token}));
    examples.add("AccountChange", json!({"seal_setups": true}));
    examples.add("PasswordChange", json!({"current": password, "new": "a staple for the horse"}));
    let session = json!({
        "access_token": "eyJ0…", "token_type": "Bearer", "expires_in": 3600, "refresh_token": refresh_token,
        "user": sample_user(),
    });
    examples.add("Session", session);
    let code = "7KQ2M-XW4HD-9RTBE-C5NAV-LZ3GY";
    examples.add("PasswordConfirmation", json!({"password": password}));
    examples.add("RecoveryCode", json!({"code": code}));
    examples.add("Recovery", json!({"username": "ada", "code": code, "password": "a staple for the horse"}));
    let (scopes, expires_at, app) = (["read", "play"], "2036-01-05T10:00:00Z", "https://app.example");
    examples.add("Scope", json!("play"));
    examples.add("TokenName", json!({"name": "my bot"}));
    examples.add("TokenName", json!({"name": "my bot", "scopes": scopes, "expires_at": expires_at}));
    let mut token = json!({
        "id": SAMPLE_ID, "name": "my bot", "created_at": created_at, "scopes": scopes, "expires_at": expires_at,
        "last_used_at": "2026-01-07T00:00:00Z", "app": app,
    });
    examples.add("ProgramToken", token.clone());
    token["token"] = json!("eyJ0…");
    examples.add("NewProgramToken", token);
    let request = json!({
        "response_type": "code", "client_id": "Pocket", "redirect_uri": format!("{app}/back"), "scope": "read play",
        "state": "x7Kp", "code_challenge": "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM", "code_challenge_method": "S256",
    });
    let answer = |answer| format!("{app}/back?{answer}&state=x7Kp&iss=https%3A%2F%2Fstratego.example");
    examples.add("AuthorizationRequest", request);
    examples.add("Authorization", json!({"redirect": answer("code=Yk3v")}));
    let preview = json!({"name": "Pocket", "app": app, "scopes": scopes, "refusal": answer("error=access_denied")});
    examples.add("AuthorizationPreview", preview);
}

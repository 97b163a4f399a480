//! The routes of accounts, and their wire types.

mod auth;
mod me;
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
    examples.add("TokenName", json!({"name": "my bot"}));
    examples.add("ProgramToken", json!({"id": SAMPLE_ID, "name": "my bot", "created_at": created_at}));
    examples
        .add("NewProgramToken", json!({"id": SAMPLE_ID, "name": "my bot", "created_at": created_at, "token": "eyJ0…"}));
}

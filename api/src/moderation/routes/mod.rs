//! The routes for administrators, and the site's texts.

mod log;
mod site;
mod users;

use serde_json::json;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    http::openapi::{Examples, SAMPLE_ID, sample_user},
    reports::routes::sample_report,
};

pub fn register(config: &mut ServiceConfig) {
    users::register(config);
    site::register(config);
    log::register(config);
}

pub fn add_examples(examples: &mut Examples) {
    let (reason, at, until) = ("Lets the clock run out in lost games.", "2026-01-05T10:00:00Z", "2026-01-12T10:00:00Z");
    examples.add("UserChange", json!({"suspended": true, "reason": reason}));
    examples.add("UserChange", json!({"username": "player-17", "suspended_until": until}));
    let mut user = json!({
        "id": sample_user().id, "username": "ada", "kind": "user", "created_at": at, "admin": false, "suspended": true,
        "suspended_until": until, "suspension_reason": reason,
    });
    examples.add("ModeratedUser", &user);
    (user["games"], user["imports"], user["reports"]) = (120.into(), 3.into(), json!([sample_report()]));
    user["stored"] = json!({"imported_plies": 1140, "saved_setups": 4, "chat_lines": 57});
    examples.add("UserDetails", user);
    let entry = json!({"at": at, "admin": "ada", "action": "close_report", "user": "bob", "subject": SAMPLE_ID, "reason": reason});
    examples.add("AdminLogEntry", entry);
    let site = json!({
        "name": "Stratego club", "contact": "ada@example.org", "announcement": "The championship starts on Saturday.",
        "terms": "Be kind.", "privacy": "We store no e-mail address.",
    });
    examples.add("Site", &site);
    examples.add("NewSite", site);
    examples.add("NewSite", json!({"reason": "A new date."}));
}

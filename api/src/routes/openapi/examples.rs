//! An example for every schema, field and parameter, handed down from a few whole ones.

use serde_json::{Value, json};
use stratego_engine::Ruleset;

use super::{
    items, members, members_mut, referred,
    sample_game::{self, GAME, ROWS},
};
use crate::{error::Code, routes::rulesets::RulesetInfo};

pub(super) fn complete(document: &mut Value) {
    let (played, drawn) = sample_game::examples().expect("the sample game keeps to the rules");
    let schemas = &mut document["components"]["schemas"];
    for (name, example) in played.into_iter().chain(written().map(|(name, example)| (name.to_owned(), example))) {
        illustrate(schemas, &name, &example);
    }
    let lists = members(schemas).filter_map(|(name, schema)| {
        let item = referred(&schema["properties"]["items"]["items"])?;
        Some((name.clone(), json!({"items": [schemas[item]["examples"][0]], "next": "41"})))
    });
    for (name, example) in lists.collect::<Vec<_>>() {
        illustrate(schemas, &name, &example);
    }

    let schemas = schemas.clone();
    for (_, operation) in members_mut(&mut document["paths"]).flat_map(|(_, methods)| members_mut(methods)) {
        for parameter in operation.get_mut("parameters").and_then(Value::as_array_mut).into_iter().flatten() {
            illustrate_parameter(parameter, &schemas);
        }
        for (_, response) in members_mut(&mut operation["responses"]) {
            if let Some(text) =
                response.pointer_mut("/content/text~1plain").filter(|text| text.get("example").is_none())
            {
                text["example"] = drawn.as_str().into();
            }
        }
    }
}

/// Swagger UI sends whatever is a parameter's `example`, so one that is optional has it on its schema instead.
fn illustrate_parameter(parameter: &mut Value, schemas: &Value) {
    let example = match parameter.as_object_mut().and_then(|parameter| parameter.shift_remove("example")) {
        Some(example) => example,
        None if parameter["name"] == "id" => json!(GAME),
        None => referred(&parameter["schema"]).map_or(json!("41"), |name| schemas[name]["examples"][0].clone()),
    };
    if parameter["required"] == true {
        parameter["example"] = example;
    } else {
        parameter["schema"]["examples"] = json!([example]);
    }
}

/// The first example stays, except that one of `null` gives way.
fn illustrate(schemas: &mut Value, name: &str, example: &Value) {
    let offer = |schema: &mut Value, example: &Value| {
        if schema["examples"][0].is_null() {
            schema["examples"] = json!([example]);
        }
    };
    let Some(schema) = schemas.get_mut(name).filter(|_| !example.is_null()) else { return };
    offer(schema, example);
    let mut inner = Vec::new();
    for (field, value) in members(example) {
        let Some(property) = schema.pointer_mut(&format!("/properties/{field}")) else { continue };
        offer(property, value);
        let direct = referred(property).or_else(|| referred(&property["oneOf"][0])).map(|name| (name, value));
        let in_array =
            referred(&property["items"]).into_iter().flat_map(|name| items(value).map(move |item| (name, item)));
        let in_map = referred(&property["additionalProperties"])
            .into_iter()
            .flat_map(|name| members(value).map(move |(_, item)| (name, item)));
        inner.extend(direct.into_iter().chain(in_array).chain(in_map).map(|(name, value)| (name.to_owned(), value)));
    }
    inner.into_iter().for_each(|(name, value)| illustrate(schemas, &name, value));
}

/// A request's first example works as it stands, for whoever presses Execute; later ones show the other fields.
fn written() -> impl Iterator<Item = (&'static str, Value)> {
    let (ada, password, refresh_token) = (sample_game::ada(), "correct horse battery", "Yk3v…");
    let (clock, created_at) = (json!({"initial_s": 600, "increment_s": 5}), "2026-01-05T10:00:00Z");
    let rating = json!({"rating": 1662, "deviation": 290, "wins": 1, "draws": 0, "losses": 0});
    let ada_with = |more: &Value| {
        members(&json!(ada)).chain(members(more)).map(|(name, value)| (name.clone(), value.clone())).collect()
    };
    [
        ("Problem", json!(Code::Blocked.plainly())),
        ("Perspective", json!("spectator")),
        ("RulesetInfo", json!(RulesetInfo::from(Ruleset::Barrage))),
        ("Registration", json!({"username": "ada", "password": password, "bot": false})),
        ("Credentials", json!({"username": "ada", "password": password})),
        ("RefreshToken", json!({"refresh_token": refresh_token})),
        ("PasswordChange", json!({"current": password, "new": "a staple for the horse"})),
        ("Session", json!({"access_token": "eyJ0…", "token_type": "Bearer", "expires_in": 3600, "refresh_token": refresh_token, "user": ada})),
        ("TokenName", json!({"name": "my bot"})),
        ("ProgramToken", json!({"id": GAME, "name": "my bot", "created_at": created_at})),
        ("NewProgramToken", json!({"id": GAME, "name": "my bot", "created_at": created_at, "token": "eyJ0…"})),
        ("Profile", ada_with(&json!({"ratings": {"classic": rating}}))),
        ("RatedUser", ada_with(&rating)),
        ("SetupRows", json!({"rows": ROWS})),
        ("SavedSetup", json!({"name": "rush", "rows": ROWS})),
        ("NewGame", json!({"ruleset": "barrage", "side": "red"})),
        ("NewGame", json!({"rules": {"lakes": false}, "opponent": {"user": "bob"}, "visibility": "private", "clock": clock, "rated": false})),
        ("Opponent", json!({"bot": "novice"})),
        ("RuleOverrides", json!(Ruleset::Barrage.rules())),
        ("Seek", json!({"ruleset": "barrage", "clock": clock, "rated": false})),
        ("ClockChoice", json!({"per_move_s": 86400})),
        ("TimeControl", json!({"per_move_s": 86400})),
        ("Clock", json!({"per_move_s": 86400})),
        ("SetupChange", json!({"fill": true, "ready": true})),
        ("SetupChange", json!({"pieces": {"a1": "flag", "a2": "bomb"}, "rows": ROWS, "saved": "rush"})),
        ("Placement", json!({"rank": "flag"})),
        ("NewMove", json!({"from": "a4", "to": "a5", "after_ply": 0})),
    ]
    .into_iter()
}

//! An example for every schema, field and parameter, handed down from a few whole ones.

use serde_json::{Value, json};
use stratego_engine::{User, UserKind};
use uuid::{Uuid, uuid};

use super::{items, members, members_mut, referred};
use crate::http::Code;

/// Stands for any `id` in a path.
pub const SAMPLE_ID: Uuid = uuid!("6f1c0c5e-3b7a-4a55-9d58-0d8f1f6f7a21");

pub fn sample_user() -> User {
    User::new(Some(uuid!("91be4c1d-7f0a-4c0b-8a67-2f3e5d1b9c40")), "ada".to_owned(), UserKind::User)
}

/// What the features contribute.
#[derive(Default)]
pub struct Examples {
    by_schema: Vec<(String, Value)>,
}

impl Examples {
    /// A request's first example must work as it stands, for whoever presses Execute; later ones show the other fields.
    pub fn add(&mut self, schema: &str, example: impl serde::Serialize) {
        self.by_schema.push((schema.to_owned(), json!(example)));
    }

    pub(super) fn complete(mut self, document: &mut Value) {
        self.add("Problem", Code::Blocked.problem().by_rule("lake"));
        let suspension =
            json!({"reason": "Stalls in lost games.", "until": "2026-01-12T10:00:00Z", "contact": "ada@example.org"});
        for schema in ["Problem", "ProblemMessage"] {
            self.add(schema, json!({"suspension": suspension}));
        }
        illustrate_schemas(&mut document["components"]["schemas"], &self.by_schema);
        illustrate_operations(document);
    }
}

fn illustrate_schemas(schemas: &mut Value, examples: &[(String, Value)]) {
    for (name, example) in examples {
        illustrate(schemas, name, example);
    }
    let tournament = json!({"type": "tournament", "tournament": schemas["Tournament"]["examples"][0]});
    illustrate(schemas, "TournamentMessage", &tournament);
    let lists = members(schemas).filter_map(|(name, schema)| {
        let item = referred(&schema["properties"]["items"]["items"])?;
        Some((name.clone(), json!({"items": [schemas[item]["examples"][0]], "next": "41"})))
    });
    for (name, example) in lists.collect::<Vec<_>>() {
        illustrate(schemas, &name, &example);
    }
}

fn illustrate_operations(document: &mut Value) {
    let schemas = document["components"]["schemas"].clone();
    for (_, operation) in members_mut(&mut document["paths"]).flat_map(|(_, methods)| members_mut(methods)) {
        for parameter in operation.get_mut("parameters").and_then(Value::as_array_mut).into_iter().flatten() {
            illustrate_parameter(parameter, &schemas);
        }
    }
}

/// Swagger UI sends whatever is a parameter's `example`, so one that is optional has it on its schema instead.
fn illustrate_parameter(parameter: &mut Value, schemas: &Value) {
    let example = match parameter.as_object_mut().and_then(|parameter| parameter.shift_remove("example")) {
        Some(example) => example,
        None if parameter["name"] == "id" => json!(SAMPLE_ID),
        None => named(&parameter["schema"]).map_or(json!("41"), |name| schemas[name]["examples"][0].clone()),
    };
    if parameter["required"] == true {
        parameter["example"] = example;
    } else {
        parameter["schema"]["examples"] = json!([example]);
    }
}

/// The schema that a field or a parameter has, though it may also be `null`, a list or any text.
fn named(schema: &Value) -> Option<&str> {
    referred(schema)
        .or_else(|| ["oneOf", "anyOf"].into_iter().find_map(|choice| items(&schema[choice]).find_map(named)))
}

/// Gives a schema, its fields and nested schemas this example, unless they already have one that is not `null`.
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
        let direct = named(property).map(|name| (name, value));
        let in_array =
            referred(&property["items"]).into_iter().flat_map(|name| items(value).map(move |item| (name, item)));
        let in_map = referred(&property["additionalProperties"])
            .into_iter()
            .flat_map(|name| members(value).map(move |(_, item)| (name, item)));
        inner.extend(direct.into_iter().chain(in_array).chain(in_map).map(|(name, value)| (name.to_owned(), value)));
    }
    inner.into_iter().for_each(|(name, value)| illustrate(schemas, &name, value));
}

//! Makes the schemas say what the wire holds, in the shapes that client generators handle well.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::{SCHEMAS, items, members, members_mut, records, referred, socket};

/// Later releases may add values to these.
const OPEN_SETS: [&str; 2] = ["Reason", "Ruleset"];

pub(super) fn complete(document: &mut Value) {
    let collected = document["components"]["schemas"].take();
    let mut schemas: Map<_, _> =
        members(&collected).map(|(name, schema)| (name.clone(), flattened(schema, &collected))).collect();
    name_events(&mut schemas, &collected);
    let mut schemas = Value::Object(schemas);
    socket::complete(&mut schemas);

    let operations = || members(&document["paths"]).flat_map(|(_, methods)| members(methods));
    let mut answered = BTreeSet::new();
    for (_, operation) in operations() {
        reach(&json!([operation["responses"], operation["x-websocket"]["message"]]), &schemas, &mut answered);
    }
    answered.remove(socket::PARTIAL_GAME);
    for (name, schema) in members_mut(&mut schemas) {
        polish(schema, answered.contains(name));
    }
    records::complete(&mut schemas, &mut document["paths"]);
    for part in [&mut schemas, &mut document["paths"]] {
        open_sets(part);
    }
    let mut used = BTreeSet::new();
    reach(&document["paths"], &schemas, &mut used);
    schemas["Square"]["pattern"] = "^[a-j]([1-9]|10)$".into();
    // Generated clients know the answer of `GET /me` as a `User`, so it cannot have a schema of its own.
    for (field, meaning) in [("admin", "is an administrator"), ("seal_setups", "has their games sealed")] {
        let description = format!("Only in `/me`: whether the caller {meaning}.");
        schemas["User"]["properties"][field] =
            json!({"type": "boolean", "description": description, "examples": [false]});
    }
    document["components"]["schemas"] = used.into_iter().map(|name| (name.clone(), schemas[&name].take())).collect();
}

/// One plain object in place of the `allOf` that a flattened field leaves.
fn flattened(schema: &Value, all: &Value) -> Value {
    if schema.get("allOf").is_none() {
        return schema.clone();
    }
    let parts = items(&schema["allOf"]).map(|part| flattened(referred(part).map_or(part, |name| &all[name]), all));
    let properties: Map<_, _> = parts.filter_map(|part| part["properties"].as_object().cloned()).flatten().collect();
    json!({"type": "object", "description": schema["description"], "properties": properties})
}

/// Gives each type of event a schema of its own, told apart by `type`.
fn name_events(schemas: &mut Map<String, Value>, collected: &Value) {
    let envelope = &collected["Event"];
    let mut mapping = Map::new();
    for variant in items(&collected["Happening"]["oneOf"]) {
        let mut event =
            flattened(&json!({"description": variant["description"], "allOf": [envelope, variant]}), collected);
        event["properties"]["type"]["description"] = "Which type of event this is.".into();
        let kind = event["properties"]["type"]["enum"][0].as_str().unwrap_or_default().to_owned();
        mapping.insert(kind.clone(), format!("{SCHEMAS}{}", schema_for(&kind, "Event")).into());
        schemas.insert(schema_for(&kind, "Event"), event);
    }
    let receipt = json!({
        "description": collected["MoveReceipt"]["description"],
        "allOf": [schemas["MovedEvent"], collected["MoveReceipt"]["allOf"][1]],
    });
    schemas.insert("MoveReceipt".into(), flattened(&receipt, collected));
    let variants: Vec<Value> = mapping.values().map(|target| json!({"$ref": target})).collect();
    let discriminator = json!({"propertyName": "type", "mapping": mapping});
    schemas.insert(
        "Event".into(),
        json!({"description": envelope["description"], "oneOf": variants, "discriminator": discriminator}),
    );
}

/// Lets any text stand where a value of an open set does, so that a generated client takes a value that it does not know.
fn open_sets(part: &mut Value) {
    if referred(part).is_some_and(|name| OPEN_SETS.contains(&name)) {
        let known = part.as_object_mut().and_then(|part| part.shift_remove("$ref"));
        part["anyOf"] = json!([{"$ref": known}, {"type": "string"}]);
    } else if let Value::Array(items) = part {
        items.iter_mut().for_each(open_sets);
    } else {
        members_mut(part).for_each(|(_, member)| open_sets(member));
    }
}

/// `draw_offered` and `Event` → `DrawOfferedEvent`
pub fn schema_for(kind: &str, suffix: &str) -> String {
    kind.split('_').chain([suffix]).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// Collects the names of the schemas that a part of the document needs.
fn reach(part: &Value, schemas: &Value, names: &mut BTreeSet<String>) {
    if let Some(name) = referred(part).filter(|&name| names.insert(name.to_owned())) {
        reach(&schemas[name], schemas, names);
    }
    members(part).map(|(_, value)| value).chain(items(part)).for_each(|value| reach(value, schemas, names));
}

fn polish(schema: &mut Value, is_answer: bool) {
    let Some(properties) = schema.get_mut("properties") else { return };
    for (_, property) in members_mut(properties) {
        // utoipa puts the description of a nullable reference on the reference, where nothing shows it.
        let inner =
            property.pointer_mut("/oneOf/0").and_then(|first| first.as_object_mut()?.shift_remove("description"));
        if let Some(description) = inner {
            property["description"] = description;
        }
    }
    // In an answer every field is present, if only as `null`.
    if is_answer {
        schema["required"] = members(&schema["properties"]).map(|(name, _)| name.clone()).collect();
    }
}

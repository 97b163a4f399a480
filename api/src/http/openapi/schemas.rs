//! Makes the schemas say what the wire holds, in the shapes that client generators handle well.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::{SCHEMAS, items, members, members_mut, referred};

/// Fields that every answer has, but that an imported record may leave out.
const OPTIONAL_IN_RECORDS: [(&str, &[&str]); 2] = [
    ("Rules", &["one_time_bombs", "defuser", "captain_double_step", "rescues", "rescue_bombs"]),
    ("RecordedMove", &["rescue"]),
];

pub(super) fn complete(document: &mut Value) {
    let collected = document["components"]["schemas"].take();
    let mut schemas: Map<_, _> =
        members(&collected).map(|(name, schema)| (name.clone(), flattened(schema, &collected))).collect();
    name_events(&mut schemas, &collected);
    let mut schemas = Value::Object(schemas);

    let operations = || members(&document["paths"]).flat_map(|(_, methods)| members(methods));
    let (mut answered, mut used) = (BTreeSet::new(), BTreeSet::new());
    operations().for_each(|(_, operation)| reach(&operation["responses"], &schemas, &mut answered));
    reach(&document["paths"], &schemas, &mut used);
    // Generated clients know a move's answer as a `Game`, so only its description can name the other form.
    for names in [&mut answered, &mut used] {
        reach(&json!({"$ref": format!("{SCHEMAS}MoveReceipt")}), &schemas, names);
    }
    for (name, schema) in members_mut(&mut schemas) {
        polish(schema, answered.contains(name));
    }
    for (name, optional) in OPTIONAL_IN_RECORDS {
        let fields = members(&schemas[name]["properties"]).map(|(field, _)| field.as_str());
        schemas[name]["required"] = fields.filter(|field| !optional.contains(field)).collect();
    }
    schemas["Square"]["pattern"] = "^[a-j]([1-9]|10)$".into();
    // Generated clients know the answer of `GET /me` as a `User`, so it cannot have a schema of its own.
    schemas["User"]["properties"]["admin"] = json!({"type": "boolean", "description": "Only in `GET /me`: whether the caller is an administrator.", "examples": [false]});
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
        mapping.insert(kind.clone(), format!("{SCHEMAS}{}", event_schema(&kind)).into());
        schemas.insert(event_schema(&kind), event);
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

/// `draw_offered` → `DrawOfferedEvent`
pub fn event_schema(kind: &str) -> String {
    kind.split('_').chain(["event"]).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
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

//! A record as it may be imported, which needs far less than an export has.

use serde_json::{Value, json};

use super::{members, reference};

pub(super) fn complete(schemas: &mut Value, paths: &mut Value) {
    let mut derive = |name: &str, from: &str, description: &str, required: &[&str], fields: &[(&str, Value)]| {
        let mut schema = schemas[from].clone();
        (schema["description"], schema["required"]) = (description.into(), required.into());
        for (pointer, inner) in fields {
            if let Some(part) = schema["properties"].pointer_mut(pointer) {
                members(inner).for_each(|(key, value)| part[key] = value.clone());
            }
        }
        schemas[name] = schema;
    };
    derive("NewRecordedMove", "RecordedMove", "A ply of a record to import.", &["from", "to"], &[]);
    let parts = [("/moves/items", reference("NewRecordedMove")), ("/rules", reference("RuleOverrides"))];
    derive("NewRecord", "Record", "A game to import. Only the setups are needed.", &["setups"], &parts);
    schemas["AnyRecord"] = json!({
        "description": "An exported record, or one with only what is needed.",
        "anyOf": [reference("Record"), reference("NewRecord")],
    });
    paths["/api/v1/imports"]["post"]["requestBody"]["content"]["application/json"]["schema"] = reference("AnyRecord");
}

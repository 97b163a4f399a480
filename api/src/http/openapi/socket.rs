//! The socket's frames: a schema for each, told apart by `type`.

use serde_json::{Map, Value, json};

use super::{items, members, reference, schemas::schema_for};

pub(super) const PARTIAL_GAME: &str = "GameFields";

const REQUESTS: [&str; 5] = ["auth", "follow", "unfollow", "move", "ping"];
const MESSAGES: [&str; 10] =
    ["ok", "problem", "game", "change", "summary", "notice", "lobby", "tournament", "analysis", "unfollowed"];

pub(super) fn complete(schemas: &mut Value) {
    schemas["UnfollowRequest"] = schemas["FollowRequest"].clone();
    schemas["UnfollowRequest"]["description"] = "Ends the messages of a topic.".into();
    for kind in REQUESTS {
        let mut id = reference("RequestId");
        id["description"] = "The answer has it too.".into();
        schemas[schema_for(kind, "Request")]["properties"]["id"] = id;
    }
    unite(schemas, "Request", "What a client sends on the socket.", &REQUESTS);
    unite(schemas, "Message", "What the server sends on the socket. Later releases may add types.", &MESSAGES);

    let fields: Map<_, _> = members(&schemas["Game"]["properties"])
        .map(|(name, it)| (name.clone(), it.clone()))
        .filter(|(name, _)| name != "pieces")
        .collect();
    schemas[PARTIAL_GAME] = json!({"type": "object", "description": "Some fields of a game.", "properties": fields});
    let set = &mut schemas["ChangeMessage"]["properties"]["set"];
    *set = json!({"$ref": reference(PARTIAL_GAME)["$ref"], "description": set["description"]});
    let squares = &mut schemas["ChangeMessage"]["properties"]["squares"];
    squares["title"] = "ChangedSquares".into();
    squares["additionalProperties"] = json!({"oneOf": [{"type": "null"}, reference("Piece")]});
}

fn unite(schemas: &mut Value, suffix: &str, description: &str, kinds: &[&str]) {
    let mut mapping = Map::new();
    for &kind in kinds {
        let schema = &mut schemas[schema_for(kind, suffix)];
        schema["properties"]["type"] =
            json!({"type": "string", "enum": [kind], "description": "Which type of frame this is."});
        let required = items(&schema["required"]).filter(|&name| name != "type").cloned();
        schema["required"] = required.chain(["type".into()]).collect();
        mapping.insert(kind.into(), reference(&schema_for(kind, suffix))["$ref"].take());
    }
    let variants: Vec<Value> = mapping.values().map(|target| json!({"$ref": target})).collect();
    schemas[format!("Socket{suffix}")] = json!({
        "description": description, "oneOf": variants, "discriminator": {"propertyName": "type", "mapping": mapping},
    });
}

//! Reading JSON from a client, with refusals that name the field.

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::{ApiResult, Code, Problem};

/// Reads an object, with the refusals that a body gets.
pub fn read_json<T: DeserializeOwned>(text: &str) -> ApiResult<T> {
    // Serde would also read a struct from an array.
    let is_object = text.starts_with('{');
    // Explaining an error takes two more passes over the body, so they are made only if the first fails.
    match serde_json::from_str(text) {
        Ok(value) if is_object => Ok(value),
        _ => {
            serde_json::from_str::<IgnoredAny>(text).map_err(malformed)?;
            if !is_object {
                return Err(Problem::invalid("The body must be a JSON object."));
            }
            serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(invalid)
        }
    }
}

pub(super) fn malformed(cause: impl std::fmt::Display) -> Problem {
    Code::MalformedRequest.because(format_args!("The body is not JSON: {cause}."))
}

/// Reads fields that came in a body, with the refusals that a body gets.
pub fn read_fields<T: DeserializeOwned>(fields: serde_json::Value) -> ApiResult<T> {
    read_json(&fields.to_string())
}

/// Names the field, and says Serde's message in JSON's words.
pub(super) fn invalid(error: serde_path_to_error::Error<impl std::fmt::Display>) -> Problem {
    let (path, message) = (error.path().to_string(), error.inner().to_string());
    let mut message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message).to_owned();
    for (rust, most) in [("u8", u32::from(u8::MAX)), ("u16", u16::MAX.into()), ("u32", u32::MAX)] {
        message = message.replace(&format!("expected {rust}"), &format!("expected a whole number from 0 to {most}"));
    }
    match path.trim_end_matches(".?") {
        "." => Problem::invalid(format_args!("The request is not valid: {message}.")),
        path => Problem::invalid(format_args!("`{path}`: {message}.")).at_field(path),
    }
}

/// For `deserialize_with`: tells `null` from a field that is left out.
pub fn given<'de, T: Deserialize<'de>, D: serde::Deserializer<'de>>(field: D) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}

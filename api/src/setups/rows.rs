//! `rows` in a request.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{SeqAccess, Visitor, value::SeqAccessDeserializer},
};

/// A list of rows. One text, such as forty of Gravon's letters, may come without the list around it.
pub(super) struct Rows(pub Vec<String>);

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RowsVisitor)
    }
}

struct RowsVisitor;

impl<'de> Visitor<'de> for RowsVisitor {
    type Value = Rows;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of four rows")
    }

    fn visit_str<E>(self, text: &str) -> Result<Rows, E> {
        Ok(Rows(vec![text.to_owned()]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> Result<Rows, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(rows)).map(Rows)
    }
}

//! Names as people type them: any letter case, spaces around them ignored.

use std::{fmt, marker::PhantomData, str::FromStr};

use serde::de::{self, Deserializer};

use crate::wording::quoted;

/// A word that names nothing of the kind that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} is not a {kind}; use {choices}")]
pub struct UnknownName {
    found: String,
    kind: &'static str,
    choices: String,
}

impl UnknownName {
    pub(crate) fn new(found: &str, kind: &'static str, choices: impl Into<String>) -> Self {
        Self { found: quoted(found), kind, choices: choices.into() }
    }
}

pub(crate) fn deserialize_name<'de, T, D>(deserializer: D, kind: &'static str) -> Result<T, D::Error>
where
    T: FromStr<Err = UnknownName>,
    D: Deserializer<'de>,
{
    struct Name<T>(&'static str, PhantomData<T>);

    impl<T: FromStr<Err = UnknownName>> de::Visitor<'_> for Name<T> {
        type Value = T;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            write!(formatter, "the name of a {}", self.0)
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Name(kind, PhantomData))
}

/// Declares an enum whose variants are written with their first name and read by any of them.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $kind:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:tt $(| $alias:literal)*,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        pub enum $type {
            $($(#[$variant_meta])* #[serde(rename = $name)] $variant,)+
        }

        impl $type {
            /// Every value, in the order declared.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used in JSON and in text.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let word = text.trim();
                $(if word.eq_ignore_ascii_case($name) $(|| word.eq_ignore_ascii_case($alias))* {
                    return Ok(Self::$variant);
                })+
                Err($crate::UnknownName::new(text, $kind, $crate::wording::listed(Self::ALL, "or")))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::names::deserialize_name(deserializer, $kind)
            }
        }
    };
}

pub(crate) use named_enum;

/// Reads a JSON object in which no key may come twice, however it is spelt: `a1` and `A1` are one key.
pub(crate) fn deserialize_pairs<'de, K, V, D>(deserializer: D, shape: &'static str) -> Result<Vec<(K, V)>, D::Error>
where
    K: de::Deserialize<'de> + PartialEq + fmt::Display,
    V: de::Deserialize<'de>,
    D: Deserializer<'de>,
{
    struct Pairs<K, V>(&'static str, PhantomData<(K, V)>);

    impl<'de, K, V> de::Visitor<'de> for Pairs<K, V>
    where
        K: de::Deserialize<'de> + PartialEq + fmt::Display,
        V: de::Deserialize<'de>,
    {
        type Value = Vec<(K, V)>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str(self.0)
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut pairs: Self::Value = Vec::new();
            while let Some((key, value)) = map.next_entry()? {
                if pairs.iter().any(|(earlier, _)| *earlier == key) {
                    return Err(de::Error::custom(format_args!("{key} is given twice")));
                }
                pairs.push((key, value));
            }
            Ok(pairs)
        }
    }

    deserializer.deserialize_map(Pairs(shape, PhantomData))
}

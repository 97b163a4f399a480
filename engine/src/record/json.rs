//! Our own format, which holds every ruleset and option.

use std::{collections::BTreeMap, fmt::Display};

use chrono::{DateTime, Datelike, Utc};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::{Map, Value, value::RawValue};

use super::{
    InvalidRecord, Record,
    check::{Claim, ClaimedFight, Declared, Unchecked},
};
use crate::{
    BySide, GameResult, Move, Rank, Rescue, RuleOverrides, Rules, Ruleset, SeenFight, SeenRescue, Setup, Setups,
    Square, Timestamp, wording::quoted,
};

const FORMAT: &str = "stratego-record";

/// A record needs four levels; the rest is room for fields that we do not know.
const DEEPEST: usize = 32;
/// An option is read into a `Value`, which can take a hundred times the memory of its text.
const LONGEST_OPTION: usize = 16 << 10;

/// A whole game in one JSON object. An import needs only `setups` and each move's `from` and `to`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Record))]
pub struct JsonRecord {
    /// Always `stratego-record`.
    pub format: &'static str,
    /// 2 if the rules have a variant's option, such as rescues; otherwise 1.
    pub version: u32,
    /// The name of the rules.
    pub ruleset: Ruleset,
    /// Every option.
    pub rules: Rules,
    /// Who played.
    pub players: PlayerNames,
    /// How both set up.
    pub setups: Setups,
    /// The plies, in order.
    pub moves: Vec<JsonMove>,
    /// How it ended.
    pub result: GameResult,
    /// In a game for practice, how many of `moves` are copied from another game; otherwise `null`.
    pub from_ply: Option<u16>,
}

/// The players of a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PlayerNames {
    /// Red's name.
    pub red: String,
    /// Blue's name.
    pub blue: String,
}

/// A ply of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = RecordedMove))]
pub struct JsonMove {
    /// Where the piece stood.
    pub from: Square,
    /// Where it went.
    pub to: Square,
    /// `null` for a move to an empty square.
    pub fight: Option<SeenFight>,
    /// The rescue that took place, or `null`.
    pub rescue: Option<SeenRescue>,
    /// When it was played; `null` where the source had no times.
    pub at: Option<DateTime<Utc>>,
}

impl Record {
    /// The record in our format, ready to be serialised.
    pub fn to_json(&self) -> JsonRecord {
        let (players, setups) = (self.players.clone(), self.setups.clone());
        let moves = self.moves.iter().map(|played| JsonMove {
            from: played.mv.from,
            to: played.mv.to,
            fight: played.fight.map(Into::into),
            rescue: played.rescue.map(Into::into),
            at: played.at,
        });
        JsonRecord {
            format: FORMAT,
            version: if self.rules.is_variant() { 2 } else { 1 },
            ruleset: self.ruleset,
            rules: self.rules,
            players: PlayerNames { red: players.red, blue: players.blue },
            setups: Setups { red: setups.red, blue: setups.blue },
            moves: moves.collect(),
            result: self.result,
            from_ply: self.from_ply,
        }
    }
}

/// Read first, so that a later version is refused as that, and not for some field that it has changed.
#[derive(Default, Deserialize)]
struct Label<'a> {
    format: Option<String>,
    version: Option<u32>,
    /// These are slices of the text, which tell their lines.
    #[serde(borrow)]
    setups: Option<&'a RawValue>,
    result: Option<&'a RawValue>,
    from_ply: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct File {
    ruleset: Option<Ruleset>,
    #[serde(default, deserialize_with = "known_options")]
    rules: RuleOverrides,
    players: Option<BySide<Option<String>>>,
    setups: BySide<Setup>,
    moves: Option<Vec<FileMove>>,
    result: Option<GameResult>,
    from_ply: Option<u16>,
}

#[derive(Deserialize)]
#[serde(expecting = "a move with `from` and `to`")]
struct FileMove {
    from: Square,
    to: Square,
    fight: Option<ClaimedFight>,
    rescue: Option<FileRescue>,
    #[serde(default, deserialize_with = "time")]
    at: Option<Timestamp>,
}

/// A rescue in a file. Unlike one in a request, it may have fields that we do not know.
#[derive(Deserialize)]
#[serde(expecting = "a rescue with `rank` and `square`")]
struct FileRescue {
    rank: Rank,
    square: Square,
}

pub(super) fn read(text: &str) -> Result<Unchecked, InvalidRecord> {
    check_depth(text)?;
    let [setup_line, result_line, from_ply_line] = match only_label(text)? {
        Label { format: Some(format), .. } if format != FORMAT => {
            return Err(InvalidRecord::new(format_args!("`format` is {}, not \"{FORMAT}\".", quoted(&format))));
        }
        Label { version: Some(version), .. } if !matches!(version, 1 | 2) => {
            return Err(InvalidRecord::new(format_args!(
                "`version` is {version}, and this release reads versions 1 and 2."
            )));
        }
        Label { setups, result, from_ply, .. } => {
            [setups, result, from_ply].map(|part| Some(line_of(part?.get(), text)))
        }
    };
    let file: File = serde_json::from_str(text).map_err(invalid)?;
    let by_army = || Ruleset::PLAYABLE.iter().copied().find(|ruleset| ruleset.rules().army == file.setups.red.army());
    let ruleset = file.ruleset.or_else(by_army).unwrap_or_default();
    let claim = |FileMove { from, to, fight, rescue, at }| Claim {
        mv: Some(Move { from, to }),
        fight: fight.map(Some),
        rescue: rescue.map(|FileRescue { rank, square }| Rescue { rank, square }),
        at,
        line: None,
    };
    Ok(Unchecked {
        ruleset,
        rules: ruleset.rules().with(file.rules).map_err(InvalidRecord::new)?,
        players: file.players.unwrap_or_default().map(Option::unwrap_or_default),
        setups: file.setups,
        setup_lines: BySide::from_fn(|_| setup_line),
        moves: file.moves.into_iter().flatten().map(claim).collect(),
        declared: file.result.map(|result| Declared { result, line: result_line }),
        from_ply: file.from_ply.map(|copied| (copied, from_ply_line)),
        missing: None,
        shares_our_endings: true,
        ends_by_move: false,
    })
}

/// Reads the label, and refuses a file with a second record, such as an export of many games.
fn only_label(text: &str) -> Result<Label<'_>, InvalidRecord> {
    let mut labels = serde_json::Deserializer::from_str(text).into_iter();
    let label = labels.next().transpose().map_err(invalid)?.unwrap_or_default();
    let rest = text[labels.byte_offset()..].trim_start();
    if rest.starts_with('{') {
        let cause = "A file holds one record, and here a second begins: give each a file of its own.";
        return Err(InvalidRecord::on_line(line_of(rest, text), cause));
    }
    Ok(label)
}

fn line_of(slice: &str, text: &str) -> usize {
    let offset = slice.as_ptr().addr() - text.as_ptr().addr();
    1 + text[..offset].matches('\n').count()
}

fn invalid(error: serde_json::Error) -> InvalidRecord {
    let message = error.to_string();
    let cause: String =
        message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).chars().take(300).collect();
    InvalidRecord::on_line(
        error.line(),
        format_args!("The JSON is not a record at column {}: {cause}.", error.column()),
    )
}

/// Refuses deep nesting, since serde sets no limit on the depth of an unknown field that it skips.
fn check_depth(text: &str) -> Result<(), InvalidRecord> {
    let (mut depth, mut line, mut in_string, mut escaped) = (0_usize, 1, false, false);
    for byte in text.bytes() {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'\n' => line += 1,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST {
            return Err(InvalidRecord::on_line(line, format_args!("The JSON is nested more than {DEEPEST} deep.")));
        }
    }
    Ok(())
}

/// A request with an unknown option is refused, but a record may have one.
fn known_options<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RuleOverrides, D::Error> {
    let options = Option::<BTreeMap<String, &RawValue>>::deserialize(deserializer)?.unwrap_or_default();
    let invalid = |error: &dyn Display| D::Error::custom(format_args!("in `rules`, {error}"));
    let (known, mut parsed) = (serde_json::json!(Ruleset::Classic.rules()), Map::new());
    for (name, json) in options.into_iter().filter(|(name, _)| known.get(name).is_some()) {
        if json.get().len() > LONGEST_OPTION {
            return Err(invalid(&format_args!("`{name}` is longer than {LONGEST_OPTION} bytes")));
        }
        parsed.insert(name, serde_json::from_str(json.get()).map_err(|error| invalid(&error))?);
    }
    RuleOverrides::deserialize(Value::Object(parsed)).map_err(|error| invalid(&error))
}

/// Within what RFC 3339 and PostgreSQL share: years 1 to 9999, microseconds, and no leap seconds.
fn time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Timestamp>, D::Error> {
    let parse = |text: String| {
        let time = DateTime::parse_from_rfc3339(&text).ok();
        let time = time.and_then(|time| DateTime::from_timestamp_micros(time.timestamp_micros()));
        time.filter(|time| (1..=9999).contains(&time.year())).ok_or_else(|| {
            D::Error::custom(format_args!("`at` is a time like 2026-01-05T10:00:07Z, not {}", quoted(&text)))
        })
    };
    Option::deserialize(deserializer)?.map(parse).transpose()
}

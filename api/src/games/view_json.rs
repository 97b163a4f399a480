//! A view as JSON. Its pieces are most of it and come in few forms, so each form is written once and then copied.

use std::sync::OnceLock;

use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use stratego_engine::{Captured, Rank, RescueOptions, RescuesLeft, SeenMove, SeenPiece, Summary, Targets, View};

/// The JSON of each form of piece: by square, then by rank or none, side, whether moved, and whether revealed.
static FORMS: [[OnceLock<Box<RawValue>>; FORMS_ON_A_SQUARE]; 100] =
    [const { [const { OnceLock::new() }; FORMS_ON_A_SQUARE] }; 100];
const FORMS_ON_A_SQUARE: usize = (Rank::ALL.len() + 1) * 8;

/// Gives the same bytes as the view itself.
#[derive(Serialize)]
pub struct ViewJson<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(serialize_with = "copy_forms")]
    pieces: &'a [SeenPiece],
    captured: &'a Captured,
    recent_moves: &'a [SeenMove],
    legal_moves: &'a Targets,
    legal_rescues: &'a Option<RescueOptions>,
    rescues_left: Option<RescuesLeft>,
}

impl<'a> From<&'a View> for ViewJson<'a> {
    fn from(View { summary, table, .. }: &'a View) -> Self {
        let (captured, legal_moves, legal_rescues) = (&table.captured, &table.legal_moves, &table.legal_rescues);
        Self {
            summary,
            pieces: &table.pieces,
            captured,
            recent_moves: &table.recent_moves,
            legal_moves,
            legal_rescues,
            rescues_left: table.rescues_left,
        }
    }
}

fn copy_forms<S: Serializer>(pieces: &[SeenPiece], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(pieces.iter().map(form))
}

fn form(piece: &SeenPiece) -> &'static RawValue {
    let rank = piece.rank.map_or(0, |rank| rank as usize + 1);
    let index = rank * 8 + piece.side as usize * 4 + usize::from(piece.moved) * 2 + usize::from(piece.revealed);
    FORMS[piece.square.index()][index].get_or_init(|| to_raw_value(piece).expect("a piece has only plain fields"))
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{SeedableRng, rngs::SmallRng};
    use stratego_engine::{Command, Game, Ruleset, Settings, Setup, Side, Timestamp, User, UserKind};
    use uuid::Uuid;

    use super::*;

    #[test]
    fn it_is_the_engines_json_for_every_viewer_all_through_a_game() {
        let (mut rng, now, settings) =
            (SmallRng::seed_from_u64(1), Timestamp::default(), Settings::new(Ruleset::Classic));
        let (mut game, _) = Game::create(Uuid::nil(), now, settings, Side::Red, Uuid::nil());
        game.execute(&Command::Join { account: Uuid::max(), is_guest: true }, now).unwrap();
        for side in Side::BOTH {
            let setup = Setup::default().filled(&settings.rules, side, &mut rng);
            game.execute(&Command::Ready(side, setup.into()), now).unwrap();
        }
        while let Some(side) = game.header().turn() {
            let mv = *game.table(Some(side), None).legal_moves.moves().choose(&mut rng).unwrap();
            game.execute(&Command::Move { side, mv, rescue: None, after_ply: None }, now).unwrap();
            for viewer in [Some(Side::Red), Some(Side::Blue), None] {
                let view = game.view(viewer, None, now, |id| User::new(Some(id), "ada".into(), UserKind::Guest));
                assert_eq!(
                    serde_json::to_string(&ViewJson::from(&view)).unwrap(),
                    serde_json::to_string(&view).unwrap()
                );
            }
        }
    }
}

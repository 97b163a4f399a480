//! Where a chat is held, and who is in it.

use stratego_engine::Side;
use uuid::Uuid;

use super::{Chat, ChatError};
use crate::{http::ApiResult, platform::sha256};

#[derive(Clone, Copy)]
pub enum Place {
    Game(Uuid),
    Board { tournament: Uuid, round: u32, board: u32 },
}

pub(super) struct Room {
    /// What its lines are stored under.
    pub id: Uuid,
    pub place: Place,
    /// The players, and at a board the arbiters.
    pub people: Vec<Uuid>,
    pub players: Vec<Uuid>,
}

impl Chat {
    /// Refuses whoever is not among the place's people.
    pub(super) async fn enter(&self, place: Place, caller: Uuid) -> ApiResult<Room> {
        match place {
            Place::Game(id) => {
                let game = self.games.read(id, Some(caller)).await?;
                game.seat(caller)?;
                let players: Vec<Uuid> =
                    Side::BOTH.into_iter().filter_map(|side| game.header().account(side)).collect();
                Ok(Room { id, place, people: players.clone(), players })
            }
            Place::Board { tournament, round, board } => {
                let meeting = self.tournaments.meeting(tournament, round, board).await?;
                let players = vec![meeting.players.red, meeting.players.blue];
                let mut people = [players.clone(), meeting.arbiters].concat();
                // By its players and not its number: a round that is taken back may seat others at that board.
                let digest = sha256(
                    format!("{tournament} {round} {} {}", people[0].min(people[1]), people[0].max(people[1]))
                        .as_bytes(),
                );
                people.sort_unstable();
                people.dedup();
                let id = Uuid::from_bytes(std::array::from_fn(|byte| digest[byte]));
                if people.contains(&caller) {
                    Ok(Room { id, place, people, players })
                } else {
                    Err(ChatError::NotAtBoard.into())
                }
            }
        }
    }
}

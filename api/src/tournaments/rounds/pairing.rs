//! Working out the next round, with the boards that an arbiter has chosen. Nothing is stored here.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use serde::Deserialize;
use stratego_engine::BySide;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Proposal, RoundError};
use crate::{
    accounts::Member,
    tournaments::{
        TournamentResult, Tournaments, names,
        settings::{System, rounds_to_meet_all},
        store::rounds::Field,
        system::{self, CrossTable},
    },
};

/// The two players of a board, by name.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ChosenBoard {
    /// The name of who plays red.
    red: String,
    /// The name of who plays blue.
    blue: String,
}

/// The players of each chosen board: their ids, and their names for a refusal.
pub(super) type Chosen = Vec<BySide<(Uuid, String)>>;

pub fn check_rounds_fit(system: System, players: u32) -> Result<(), RoundError> {
    match (system, rounds_to_meet_all(players)) {
        (System::Swiss { rounds }, most) if rounds > most => Err(RoundError::TooManyRounds(most)),
        _ => Ok(()),
    }
}

impl ChosenBoard {
    pub(super) fn names(&self, players: BySide<String>) -> bool {
        names::key(&self.red) == names::key(&players.red) && names::key(&self.blue) == names::key(&players.blue)
    }
}

impl Field {
    pub(super) fn check_decided(&self) -> Result<(), RoundError> {
        let undecided = self.rounds.last().filter(|round| round.boards.iter().any(|board| board.result.is_none()));
        undecided.map_or(Ok(()), |round| Err(RoundError::Undecided(round.number)))
    }

    pub(super) fn has_two_to_pair(&self) -> bool {
        self.table.present_in(self.rounds.len() + 1).len() >= 2
    }

    /// Whether somebody who is playing sits the next round out, so that a dead end may last for just that round.
    pub(super) fn has_byes_next(&self) -> bool {
        self.table
            .requested_byes
            .iter()
            .any(|bye| bye.round == self.rounds.len() + 1 && self.table.is_playing(bye.player))
    }

    /// The round that an arbiter asks for. `None` if the players can no longer be paired.
    pub(super) fn pair_with(&self, chosen: &Chosen) -> Result<Option<system::Round>, RoundError> {
        self.check_decided()?;
        if !self.has_two_to_pair() {
            return Err(RoundError::TooFewPlayers);
        }
        match self.table.system {
            System::Manual { .. } if chosen.is_empty() => return Err(RoundError::NoBoards),
            System::RoundRobin { .. } if !chosen.is_empty() => return Err(RoundError::BoardsInRoundRobin),
            system if self.rounds.is_empty() => check_rounds_fit(system, self.players.len() as u32)?,
            _ => {}
        }
        match self.table.next_round(&self.boards(chosen)?) {
            None if !chosen.is_empty() || self.has_byes_next() => Err(RoundError::NoPairingOfTheRest),
            round => Ok(round),
        }
    }

    fn boards(&self, chosen: &Chosen) -> Result<Vec<system::Board>, RoundError> {
        let present = self.table.present_in(self.rounds.len() + 1);
        let mut free: HashMap<Uuid, system::Player> =
            present.into_iter().map(|it| (self.players[it].user, it)).collect();
        let met = must_not_meet(&self.table);
        let board = |BySide { red, blue }: &BySide<(Uuid, String)>| {
            let mut take =
                |(id, name): &(Uuid, String)| free.remove(id).ok_or_else(|| RoundError::NotFree(name.clone()));
            let board = system::Board { red: take(red)?, blue: take(blue)?, result: None };
            if met.contains(&(board.red, board.blue)) {
                return Err(RoundError::MetBefore(red.1.clone(), blue.1.clone()));
            }
            Ok(board)
        };
        chosen.iter().map(board).collect()
    }
}

/// In both orders. With `manual`, two players may meet again, as in a play-off.
fn must_not_meet(table: &CrossTable) -> HashSet<(system::Player, system::Player)> {
    let rounds = table.rounds.iter().filter(|_| matches!(table.system, System::Swiss { .. }));
    rounds.flat_map(|round| &round.boards).flat_map(|it| [(it.red, it.blue), (it.blue, it.red)]).collect()
}

impl Tournaments {
    pub(super) async fn identify(&self, id: Uuid, field: &Field, boards: &[ChosenBoard]) -> TournamentResult<Chosen> {
        if boards.is_empty() {
            return Ok(Vec::new());
        }
        let ids = || field.players.iter().map(|player| player.user);
        let users = self.names(id, ids()).await?;
        let by_name: HashMap<String, Uuid> = ids().map(|id| (names::key(&users(id).username), id)).collect();
        let player = |name: &String| {
            let id = by_name.get(&names::key(name)).ok_or_else(|| RoundError::NotAPlayer(name.clone()))?;
            Ok::<_, RoundError>((*id, name.clone()))
        };
        boards.iter().map(|board| Ok(BySide { red: player(&board.red)?, blue: player(&board.blue)? })).collect()
    }

    /// What starting the next round would give now.
    pub(in crate::tournaments) async fn propose(
        self: &Arc<Self>,
        id: Uuid,
        member: Member,
    ) -> TournamentResult<Proposal> {
        let tournaments = self.clone();
        let proposing = async move || {
            let (tournament, field) = tournaments.whole(id).await?;
            tournament.check_arbiter(&member)?;
            tournament.check_unfinished()?;
            let round = match tournament.settings.system {
                System::Manual { .. } => field.check_decided().map(|()| system::Round::default())?,
                _ => field.pair_with(&Vec::new())?.ok_or(RoundError::NoPairingOfTheRest)?,
            };
            Ok(tournaments.proposal(&tournament, &field, &round).await?)
        };
        self.limits.spare_time.run(proposing).await
    }
}

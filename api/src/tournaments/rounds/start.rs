//! Starting a round. One transaction stores it with all its games, so it exists whole or not at all.

use std::{collections::HashSet, sync::Arc};

use chrono::TimeDelta;
use serde_json::json;
use stratego_engine::{BySide, Origin, Settings, TournamentBoard};
use uuid::Uuid;

use super::{ChosenBoard, RoundError, RoundView, pairing::Chosen, progress};
use crate::{
    accounts::Member,
    games::SeatedGames,
    live::{News, announce},
    platform::{db::Connection, deadline},
    push::{self, PushKind},
    tournaments::{
        EndCause, Status, Tournament, TournamentResult, Tournaments,
        log::{Action, Deed},
        settings::{System, rounds_to_meet_all},
        store::{
            self,
            boards::Board,
            rounds::{Field, Round},
        },
        system,
    },
};

pub struct Started {
    pub round: RoundView,
    /// False if the round had been started before.
    pub created: bool,
}

// A round is paired without the tournament's lock. If the tournament changes meanwhile, it is paired again with the lock,
// so that players who keep joining and withdrawing cannot hold it off.
impl Tournaments {
    pub(in crate::tournaments) async fn start_round(
        self: &Arc<Self>,
        id: Uuid,
        number: u32,
        boards: Vec<ChosenBoard>,
        version: Option<u32>,
        member: Member,
    ) -> TournamentResult<Started> {
        self.stored(id).await?.check_arbiter(&member)?;
        if number == 0 {
            return Err(RoundError::RoundZero.into());
        }
        let tournaments = self.clone();
        self.limits
            .spare_time
            .run(async move || tournaments.start_by_hand(id, number, &boards, version, member).await)
            .await
    }

    async fn start_by_hand(
        &self,
        id: Uuid,
        number: u32,
        boards: &[ChosenBoard],
        version: Option<u32>,
        member: Member,
    ) -> TournamentResult<Started> {
        let (seen, field) = self.whole(id).await?;
        let chosen = self.identify(id, &field, boards).await?;
        let mut games = None;
        if is_next(&seen, number)? {
            let paired = field.pair_with(&chosen);
            deadline::renew();
            let storing = self.arbitrate(id, member, async |transaction, tournament| {
                if !is_next(tournament, number)? {
                    return Ok(None);
                }
                if version.is_some_and(|version| version != tournament.version) {
                    return Err(RoundError::Outdated.into());
                }
                let (paired, field) = match changed_field(transaction, tournament, &seen).await? {
                    Some(field) => (field.pair_with(&chosen)?, field),
                    None => (paired?, field),
                };
                let Some(paired) = paired else {
                    tournament.finish(EndCause::NoPairing, None);
                    return Ok(Some(Deed::of(Action::EndTournament).with(json!({"reason": null}))));
                };
                games = Some(self.store_round(transaction, tournament, &field, &paired).await?);
                Ok(Some(Deed::of(Action::StartRound).in_round(number).with(json!({"chosen_boards": chosen.len()}))))
            });
            if storing.await?.round < number {
                return Err(RoundError::NoPairing.into());
            }
        }
        let created = games.is_some();
        if let Some(games) = games {
            self.games.publish_seated(games).await;
        }
        let round = self.db.run(async |connection| store::rounds::find(connection, id, number).await).await?;
        let round = round.ok_or(RoundError::NoSuchRound)?;
        check_begins_with(&round, &chosen)?;
        Ok(Started { round: self.round_view(id, round).await?, created })
    }

    /// Starts the round that is due, if one is. Where an arbiter would be refused, the schedule must go on: it takes the
    /// rounds that fit, and ends a tournament that lacks players for good.
    pub(super) async fn keep_schedule(self: &Arc<Self>, id: Uuid) -> TournamentResult<()> {
        if !self.is_due(&self.stored(id).await?) {
            return Ok(());
        }
        let tournaments = self.clone();
        self.limits.spare_time.run(async move || tournaments.start_by_schedule(id).await).await
    }

    async fn start_by_schedule(&self, id: Uuid) -> TournamentResult<()> {
        let pair = |mut field: Field| {
            field.check_decided()?;
            if let (System::Swiss { rounds }, []) = (&mut field.table.system, &field.rounds[..]) {
                *rounds = rounds_to_meet_all(field.players.len() as u32).min(*rounds);
            }
            Ok::<_, RoundError>((field.table.next_round(&[]), field))
        };
        let (seen, field) = self.whole(id).await?;
        let prepared = pair(field);
        deadline::renew();
        let storing = self.transaction(async |transaction| {
            let mut tournament = store::tournaments::lock(transaction, id).await?;
            if !self.is_due(&tournament) {
                return Ok(None);
            }
            let (paired, field) = changed_field(transaction, &tournament, &seen).await?.map_or(prepared, pair)?;
            let games = match paired {
                Some(paired) => {
                    tournament.settings.system = field.table.system;
                    Some(self.store_round(transaction, &mut tournament, &field, &paired).await?)
                }
                // It waits for an arbiter, who can change the byes or end it.
                None if field.has_byes_next() => {
                    tournament.next_round_at = None;
                    None
                }
                None => {
                    let cause = if field.has_two_to_pair() { EndCause::NoPairing } else { EndCause::TooFewPlayers };
                    tournament.finish(cause, None);
                    None
                }
            };
            store::tournaments::save(transaction, &mut tournament, self.db.now()).await?;
            Ok(games)
        });
        if let Some(games) = storing.await? {
            self.games.publish_seated(games).await;
        }
        Ok(())
    }

    fn is_due(&self, tournament: &Tournament) -> bool {
        tournament.next_round_at.is_some_and(|at| at <= self.db.now())
    }

    async fn store_round(
        &self,
        transaction: &mut Connection,
        tournament: &mut Tournament,
        field: &Field,
        paired: &system::Round,
    ) -> TournamentResult<SeatedGames> {
        let by_seed: Vec<Uuid> = field.players.iter().map(|player| player.user).collect();
        if tournament.round == 0 {
            store::players::fix_seeds(transaction, tournament.id, &by_seed).await?;
        }
        (tournament.status, tournament.round) = (Status::Running, tournament.round + 1);
        tournament.next_round_at = None;
        store::players::let_byes_lapse(transaction, tournament).await?;
        let boards = paired.boards.iter().zip(1..).map(|(board, number)| Board {
            round: tournament.round,
            number,
            players: BySide { red: by_seed[board.red], blue: by_seed[board.blue] },
            game: (board.result.is_none() && tournament.settings.seats_at_once()).then(Uuid::new_v4),
            result: board.result,
            reason: None,
            ruled_by: None,
            checked_in_at: BySide::default(),
        });
        let (now, bye) = (self.db.now(), paired.bye.map(|seed| by_seed[seed]));
        let closes_at = tournament.settings.window_s.map(|window_s| now + TimeDelta::seconds(window_s.into()));
        let round = Round { number: tournament.round, started_at: now, closes_at, boards: boards.collect(), bye };
        store::rounds::insert(transaction, tournament.id, &round).await?;
        let games = self.seat(transaction, tournament, &round.boards).await?;
        tell_players(transaction, tournament.id, field, &round).await?;
        progress::close_if_decided(transaction, tournament, now).await?;
        Ok(games)
    }

    /// Makes and stores the games that these boards name.
    pub(super) async fn seat(
        &self,
        transaction: &mut Connection,
        tournament: &Tournament,
        boards: &[Board],
    ) -> TournamentResult<SeatedGames> {
        let games = boards.iter().filter_map(|it| Some((it.game?, game_settings(tournament, it), it.players)));
        let games = self.games.seat(games.collect()).await?;
        games.store(transaction).await?;
        Ok(games)
    }
}

async fn tell_players(transaction: &mut Connection, id: Uuid, field: &Field, round: &Round) -> TournamentResult<()> {
    let accounts: HashSet<Uuid> = field.players.iter().filter(|it| it.name.is_none()).map(|it| it.user).collect();
    announce(transaction, &accounts.iter().copied().map(News::Notices).collect::<Vec<_>>()).await?;
    let to_play = round.boards.iter().filter(|board| board.result.is_none()).map(|board| board.players);
    let seated = to_play.flat_map(|BySide { red, blue }| [(red, blue), (blue, red)]);
    let told = seated.map(|(player, opponent)| (player, accounts.get(&opponent).copied()));
    let told: Vec<_> = told.chain(round.bye.map(|player| (player, None))).collect();
    Ok(push::queue_for_tournament(transaction, PushKind::RoundStarted, id, told).await?)
}

/// False if the round has been paired.
fn is_next(tournament: &Tournament, number: u32) -> Result<bool, RoundError> {
    match tournament.round + 1 {
        next if number < next => Ok(false),
        _ if tournament.status == Status::Finished => Err(RoundError::Finished),
        next if number > next => Err(RoundError::NotNext(next)),
        _ => Ok(true),
    }
}

/// The field of a locked tournament, if it is no longer as it was `seen`.
async fn changed_field(
    transaction: &mut Connection,
    tournament: &Tournament,
    seen: &Tournament,
) -> TournamentResult<Option<Field>> {
    if tournament.version == seen.version {
        return Ok(None);
    }
    Ok(Some(store::rounds::field(transaction, tournament).await?))
}

/// A request that comes second must not be told that its boards were taken.
fn check_begins_with(round: &Round, chosen: &Chosen) -> Result<(), RoundError> {
    let (stored, wanted) =
        (round.boards.iter().map(|it| it.players), chosen.iter().map(|it| it.clone().map(|(id, _)| id)));
    if stored.take(chosen.len()).eq(wanted) { Ok(()) } else { Err(RoundError::PairedOtherwise(round.number)) }
}

fn game_settings(tournament: &Tournament, board: &Board) -> Settings {
    let chosen = &tournament.settings;
    let mut settings = Settings::new(chosen.ruleset);
    (settings.clock, settings.rated, settings.visibility) = (chosen.clock, chosen.rated, chosen.visibility);
    let board = TournamentBoard { id: tournament.id, round: board.round as u16, board: board.number as u16 };
    settings.origin = Origin::Tournament { board, setup_s: chosen.setup_s };
    settings
}

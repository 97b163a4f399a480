//! Starting a round. One transaction stores it with all its games, so it exists whole or not at all.

use std::sync::Arc;

use stratego_engine::{BySide, Origin, Settings, Timestamp, TournamentBoard};
use uuid::Uuid;

use super::{RoundError, RoundView, progress};
use crate::{
    accounts::Member,
    games::SeatedGames,
    live::{News, announce},
    platform::{db::Connection, deadline},
    tournaments::{
        Status, Tournament, TournamentResult, Tournaments,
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

#[derive(Clone, Copy)]
pub(super) enum Starter {
    Organiser(Member),
    Schedule,
}

pub(super) enum Attempt {
    Started(Round),
    /// No round is possible, so the tournament is now finished.
    Impossible,
    /// The round exists, or is no longer due.
    Needless,
}

/// The players by seed, and their next round if one can be paired.
struct Pairing {
    by_seed: Vec<Uuid>,
    round: Option<system::Round>,
}

impl Tournaments {
    pub(in crate::tournaments) async fn start_round(
        self: &Arc<Self>,
        id: Uuid,
        number: u32,
        member: Member,
    ) -> TournamentResult<Started> {
        let tournament = self.stored(id).await?;
        tournament.check_organiser(&member)?;
        if number == 0 {
            return Err(RoundError::RoundZero.into());
        }
        match self.try_start(&tournament, number, Starter::Organiser(member)).await? {
            Attempt::Started(round) => Ok(Started { round: self.round_view(round).await?, created: true }),
            Attempt::Needless => Ok(Started { round: self.round(id, number).await?, created: false }),
            Attempt::Impossible => Err(RoundError::NoPairing.into()),
        }
    }

    pub(super) async fn try_start(
        self: &Arc<Self>,
        seen: &Tournament,
        number: u32,
        starter: Starter,
    ) -> TournamentResult<Attempt> {
        if !starter.wants(seen, number, self.db.now())? {
            return Ok(Attempt::Needless);
        }
        let (tournaments, id) = (self.clone(), seen.id);
        self.limits.spare_time.run(async move || tournaments.pair_and_store(id, number, starter).await).await
    }

    /// Pairs the round without the tournament's lock. If the tournament changes meanwhile, pairs it again with the
    /// lock, so that players who keep joining and withdrawing cannot hold a round off.
    async fn pair_and_store(&self, id: Uuid, number: u32, starter: Starter) -> TournamentResult<Attempt> {
        let seen = self.stored(id).await?;
        if !starter.wants(&seen, number, self.db.now())? {
            return Ok(Attempt::Needless);
        }
        let field = self.db.run(async |connection| store::rounds::field(connection, &seen).await).await?;
        let prepared = starter.pair(&field);
        deadline::renew();
        let storing = self.transaction(async |transaction| {
            let mut tournament = store::tournaments::lock(transaction, id).await?;
            if !starter.wants(&tournament, number, self.db.now())? {
                return Ok((Attempt::Needless, None));
            }
            let pairing = if tournament.version == seen.version {
                prepared?
            } else {
                starter.pair(&store::rounds::field(transaction, &tournament).await?)?
            };
            let stored = match &pairing.round {
                Some(round) => {
                    let (round, games) =
                        self.store_round(transaction, &mut tournament, round, &pairing.by_seed).await?;
                    (Attempt::Started(round), Some(games))
                }
                None => {
                    tournament.finish();
                    (Attempt::Impossible, None)
                }
            };
            if let Starter::Organiser(member) = starter {
                tournament.note_action(transaction, &member, "start_round").await?;
            }
            store::tournaments::save(transaction, &mut tournament, self.db.now()).await?;
            Ok(stored)
        });
        let (attempt, games) = storing.await?;
        if let Some(games) = games {
            self.games.publish_seated(games).await;
        }
        Ok(attempt)
    }

    async fn store_round(
        &self,
        transaction: &mut Connection,
        tournament: &mut Tournament,
        paired: &system::Round,
        by_seed: &[Uuid],
    ) -> TournamentResult<(Round, SeatedGames)> {
        if tournament.round == 0 {
            store::players::fix_seeds(transaction, tournament.id, by_seed).await?;
        }
        (tournament.status, tournament.round) = (Status::Running, tournament.round + 1);
        tournament.next_round_at = None;
        let boards = paired.boards.iter().zip(1..).map(|(board, number)| Board {
            round: tournament.round,
            number,
            players: BySide { red: by_seed[board.red], blue: by_seed[board.blue] },
            game: board.result.is_none().then(Uuid::new_v4),
            result: board.result,
            reason: None,
        });
        let (now, bye) = (self.db.now(), paired.bye.map(|seed| by_seed[seed]));
        let round = Round { number: tournament.round, started_at: now, boards: boards.collect(), bye };
        store::rounds::insert(transaction, tournament.id, &round).await?;
        let games = round.boards.iter().filter_map(|it| Some((it.game?, game_settings(tournament, it), it.players)));
        let games = self.games.seat(games.collect()).await?;
        games.store(transaction).await?;
        announce(transaction, &by_seed.iter().copied().map(News::Notices).collect::<Vec<_>>()).await?;
        progress::close_if_decided(transaction, tournament, now).await?;
        Ok((round, games))
    }
}

impl Starter {
    /// Whether round `number` is to be started now.
    fn wants(self, tournament: &Tournament, number: u32, now: Timestamp) -> Result<bool, RoundError> {
        match self {
            _ if number <= tournament.round => Ok(false),
            Self::Schedule => Ok(tournament.next_round_at.is_some_and(|at| at <= now)),
            Self::Organiser(_) if tournament.status == Status::Finished => Err(RoundError::Finished),
            Self::Organiser(_) if number > tournament.round + 1 => Err(RoundError::NotNext(tournament.round + 1)),
            Self::Organiser(_) => Ok(true),
        }
    }

    /// An organiser who lacks players can wait for more, but the schedule must end the tournament.
    fn pair(self, field: &Field) -> Result<Pairing, RoundError> {
        if let Some(round) = field.rounds.last().filter(|round| round.boards.iter().any(|it| it.result.is_none())) {
            return Err(RoundError::Undecided(round.number));
        }
        if matches!(self, Self::Organiser(_)) && field.table.playing.iter().filter(|&&playing| playing).count() < 2 {
            return Err(RoundError::TooFewPlayers);
        }
        Ok(Pairing {
            by_seed: field.players.iter().map(|player| player.user).collect(),
            round: field.table.next_round(),
        })
    }
}

fn game_settings(tournament: &Tournament, board: &Board) -> Settings {
    let chosen = &tournament.settings;
    let mut settings = Settings::new(chosen.ruleset);
    (settings.clock, settings.rated, settings.visibility) = (Some(chosen.clock), chosen.rated, chosen.visibility);
    let board = TournamentBoard { id: tournament.id, round: board.round as u16, board: board.number as u16 };
    settings.origin = Origin::Tournament { board, setup_s: chosen.setup_s };
    settings
}

//! What arbiters do about players: entering them at tables, and changing their status, seed, byes or name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;
use stratego_engine::{BoardResult, User};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Entry, Status, Tournament, TournamentError, TournamentResult, Tournaments,
    log::{Action, Deed},
    names::EntrantName,
    new_tournament::within,
    settings::{System, Venue},
    store::{
        boards::{self, Board},
        players::{self, Player},
    },
};
use crate::{accounts::Member, http::limits::Purpose, platform::db::Connection};

/// An entrant's row, and half a board for each of as many rounds as there can be.
const ENTRANT_BYTES: u64 = 10_000;

/// What to change about a player. What is left out stays as it is.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerChange {
    /// `playing` also brings a player back.
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<Entry>,
    /// Before round 1. Whoever has that seed moves down.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 2000)]
    seed: Option<u32>,
    /// The rounds to sit out, each with its points. It replaces those of the rounds to come, and may also name a past
    /// round that the player missed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = HashMap<String, u32>, required = false)]
    byes: Option<BTreeMap<u32, u32>>,
    /// An entrant's new name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(min_length = 1, max_length = 80)]
    name: Option<String>,
}

/// A player of a tournament. Points and seeds are in its standings.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentPlayer)]
pub struct PlayerView {
    #[serde(flatten)]
    pub user: User,
    /// Whether they are still paired.
    status: Entry,
    /// The rounds that they sit out, each with its points.
    #[schema(value_type = HashMap<String, u32>)]
    byes: BTreeMap<u32, u32>,
}

impl PlayerChange {
    pub fn removal() -> Self {
        Self { status: Some(Entry::Removed), ..Self::default() }
    }
}

impl Tournaments {
    /// An entrant who was taken out before round 1 is entered again.
    pub(super) async fn add_entrant(&self, id: Uuid, member: Member, name: &str) -> TournamentResult<PlayerView> {
        self.stored(id).await?.check_arbiter(&member)?;
        let name = EntrantName::new(name)?;
        let (namesake, mut player) = (self.id_of(id, &name.shown).await?, Player::new(Uuid::new_v4()));
        let adding = self.arbitrate(id, member, async |transaction, tournament| {
            if tournament.settings.venue != Venue::Table {
                return Err(TournamentError::NotAtTables);
            }
            match holder_of(transaction, id, &name, namesake).await? {
                Some(holder) if holder.is_listed() || holder.name.is_none() => return Err(TournamentError::NameTaken),
                Some(holder) => player = holder,
                None => drop(self.limits.store(ENTRANT_BYTES, Purpose::SomethingNew)?),
            }
            player.name = Some(name.shown.clone());
            tournament.set_entry(&mut player, Entry::Playing)?;
            players::save(transaction, tournament, &player).await?;
            Ok(Some(Deed::of(Action::AddPlayer).about(player.user)))
        });
        adding.await?;
        self.player_view(id, player).await
    }

    pub(super) async fn change_player(
        &self,
        id: Uuid,
        member: Member,
        username: &str,
        change: PlayerChange,
    ) -> TournamentResult<PlayerView> {
        self.stored(id).await?.check_arbiter(&member)?;
        let user = self.id_of(id, username).await?.ok_or(TournamentError::NoSuchPlayer)?;
        let name = change.name.as_deref().map(EntrantName::new).transpose()?;
        let namesake = match &name {
            Some(name) => self.id_of(id, &name.shown).await?,
            None => None,
        };
        let (is_active, mut player) = (self.is_active(user).await?, Player::new(user));
        let changing = self.arbitrate(id, member, async |transaction, tournament| {
            let before = players::find(transaction, id, user).await?.ok_or(TournamentError::NoSuchPlayer)?;
            player = before.clone();
            if let Some(name) = name {
                rename(transaction, tournament, &mut player, name, namesake).await?;
            }
            match change.status {
                Some(status) if status == player.entry && player.dropped_in.is_none() => {}
                Some(Entry::Playing) if player.name.is_none() && !is_active => {
                    return Err(TournamentError::AccountGone);
                }
                Some(Entry::Playing) if player.name.is_some() && tournament.settings.venue != Venue::Table => {
                    return Err(TournamentError::NotAtTables);
                }
                Some(Entry::Playing) => tournament.set_entry(&mut player, Entry::Playing)?,
                Some(status) => {
                    check_no_opponent(transaction, tournament, &member, user).await?;
                    tournament.set_entry(&mut player, status)?;
                }
                None => {}
            }
            if let Some(seed) = change.seed {
                choose_seed(transaction, tournament, &mut player, seed).await?;
            }
            if let Some(byes) = &change.byes {
                set_byes(transaction, tournament, &mut player, byes).await?;
            }
            if player == before {
                return Ok(None);
            }
            if user == member.id && player.gains_on(&before) {
                return Err(TournamentError::OwnAdvantage);
            }
            players::save(transaction, tournament, &player).await?;
            let is_removal = player.entry == Entry::Removed && before.entry != Entry::Removed;
            let action = if is_removal { Action::RemovePlayer } else { Action::ChangePlayer };
            Ok(Some(Deed::of(action).about(user).with(json!(change))))
        });
        changing.await?;
        self.player_view(id, player).await
    }

    async fn player_view(&self, id: Uuid, Player { user, entry, byes, .. }: Player) -> TournamentResult<PlayerView> {
        Ok(PlayerView { user: self.names(id, [user].into_iter()).await?(user), status: entry, byes })
    }
}

impl Player {
    /// Whether it has new points for byes, or is back after being put out.
    fn gains_on(&self, before: &Self) -> bool {
        let was_put_out = before.entry == Entry::Removed || before.dropped_in.is_some();
        was_put_out && self.entry != before.entry && self.entry != Entry::Removed
            || self.byes.iter().any(|(round, points)| points > before.byes.get(round).unwrap_or(&0))
    }
}

/// The player who goes by this name. `namesake` is whom it meant before the tournament was locked.
async fn holder_of(
    transaction: &mut Connection,
    tournament: Uuid,
    name: &EntrantName,
    namesake: Option<Uuid>,
) -> TournamentResult<Option<Player>> {
    let Some(holder) = players::entrant(transaction, tournament, &name.key).await?.or(namesake) else {
        return Ok(None);
    };
    Ok(players::find(transaction, tournament, holder).await?)
}

async fn rename(
    transaction: &mut Connection,
    tournament: &Tournament,
    player: &mut Player,
    name: EntrantName,
    namesake: Option<Uuid>,
) -> TournamentResult<()> {
    if player.name.is_none() {
        return Err(TournamentError::NotAnEntrant);
    }
    if holder_of(transaction, tournament.id, &name, namesake).await?.is_some_and(|holder| holder.user != player.user) {
        return Err(TournamentError::NameTaken);
    }
    player.name = Some(name.shown);
    Ok(())
}

async fn check_no_opponent(
    transaction: &mut Connection,
    tournament: &Tournament,
    arbiter: &Member,
    player: Uuid,
) -> TournamentResult<()> {
    // Leaving a round robin early annuls a player's games, so there a game that the arbiter has not won counts too.
    let is_round_robin = matches!(tournament.settings.system, System::RoundRobin { .. });
    let first = if is_round_robin { 1 } else { tournament.round };
    let matters = |board: &Board| match (board.side_of(arbiter.id), board.side_of(player)) {
        (Some(own), Some(other)) if own != other => {
            board.round == tournament.round || board.result.and_then(BoardResult::winner) != Some(own)
        }
        _ => false,
    };
    let played = boards::of_rounds(transaction, tournament.id, first, tournament.round).await?;
    if played.iter().any(matters) { Err(TournamentError::OwnOpponent) } else { Ok(()) }
}

async fn choose_seed(
    transaction: &mut Connection,
    tournament: &Tournament,
    player: &mut Player,
    seed: u32,
) -> TournamentResult<()> {
    if tournament.status != Status::Open {
        return Err(TournamentError::SeedsFixed);
    }
    player.chosen_seed = Some(within("seed", 1..=tournament.players.max(1), seed)?);
    Ok(players::make_room_for(transaction, tournament.id, player.user, seed).await?)
}

async fn set_byes(
    transaction: &mut Connection,
    tournament: &Tournament,
    player: &mut Player,
    byes: &BTreeMap<u32, u32>,
) -> TournamentResult<()> {
    if let System::RoundRobin { .. } = tournament.settings.system {
        return Err(TournamentError::ByesInRoundRobin);
    }
    let paired = players::rounds_paired(transaction, tournament.id, player.user).await?;
    for (&round, &points) in byes {
        let (rounds, win) = (tournament.last_round(), tournament.settings.points.win);
        if !(1..=rounds).contains(&round) || points > win {
            return Err(TournamentError::InvalidByes { rounds, win });
        }
        if paired.contains(&round.cast_signed()) {
            return Err(TournamentError::ByeWasPaired(round));
        }
    }
    player.byes.retain(|&round, _| round <= tournament.round);
    player.byes.extend(byes);
    Ok(())
}

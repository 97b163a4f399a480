//! The turns of built-in bots. They think on threads of their own, a few at a time.

use std::{
    collections::HashSet,
    num::NonZero,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use stratego_engine::{Command, Game, Header, Side, Timestamp, bot::Level};
use tokio::sync::Semaphore;
use uuid::Uuid;

use crate::{
    accounts::builtin,
    error::{Answer, Problem},
    games::Snapshot,
    services::Services,
};

const LONGEST_THOUGHT: Duration = Duration::from_millis(250);
/// Turns that are waiting share what is left of this, so that each is answered within a second.
const ANSWER_WITHIN: Duration = Duration::from_millis(700);
/// A turn that finds no room is due again when its claim runs out.
const MOST_TURNS: usize = 512;
/// A bot spends at most this fraction of its clock on a move.
const CLOCK_SHARE: u32 = 100;

pub(super) struct Bots {
    threads: usize,
    thinking: Semaphore,
    /// The games and versions whose turns have been taken on.
    turns: Mutex<HashSet<(Uuid, u32)>>,
}

impl Bots {
    /// Half of the cores are left to requests.
    pub(super) fn new() -> Arc<Self> {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
        Arc::new(Self { threads, thinking: Semaphore::new(threads), turns: Mutex::default() })
    }

    /// Takes on a bot's turn, if the game has one, and returns at once. One that fails stays due.
    pub(super) fn take_turn(self: &Arc<Self>, services: &Arc<Services>, snapshot: Snapshot) {
        let Some((side, level)) = builtin::awaited(snapshot.header()) else { return };
        let turn = (snapshot.header().id, snapshot.header().version);
        let mut turns = self.turns.lock();
        if turns.len() < MOST_TURNS && turns.insert(turn) {
            let (bots, services) = (self.clone(), services.clone());
            tokio::spawn(async move {
                drop(bots.play(&services, snapshot, side, level).await);
                bots.turns.lock().remove(&turn);
            });
        }
    }

    async fn play(&self, services: &Services, snapshot: Snapshot, side: Side, level: Level) -> Answer<()> {
        let (id, ply, arrived) = (snapshot.header().id, snapshot.header().ply, Instant::now());
        let command = {
            let _thread = self.thinking.acquire().await.map_err(Problem::internal)?;
            let rounds = self.turns.lock().len().div_ceil(self.threads).max(1);
            let share = ANSWER_WITHIN.saturating_sub(arrived.elapsed()) / rounds as u32;
            let until = Instant::now() + share.min(affordable(snapshot.header(), side, services.db.now()));
            let thought = tokio::task::spawn_blocking(move || decide(snapshot.game(), side, level, until));
            thought.await.map_err(Problem::internal)?
        };
        let Some(command) = command else { return Ok(()) };
        // An offer outlasts its maker's move, which may have put the bot ahead. That move has made the bot due again.
        let if_unmoved = |now: &Snapshot| if now.header().ply == ply { command.clone() } else { Command::Expire };
        services.games.change_as_server(id, |now| Ok(if_unmoved(now).into())).await.map(drop)
    }
}

fn affordable(header: &Header, side: Side, now: Timestamp) -> Duration {
    let Some((clock, control)) = header.clock.zip(header.settings.clock) else { return LONGEST_THOUGHT };
    let left = clock.read(header.turn(), now).of(side);
    let millis = |ms: i64| Duration::from_millis(ms.try_into().unwrap_or(0));
    // What the next turn gets back may be spent as well.
    let refund = millis(control.after_move(0)).min(millis(left)) / 4;
    (millis(left) / CLOCK_SHARE + refund).min(LONGEST_THOUGHT)
}

fn decide(game: &Game, side: Side, level: Level, until: Instant) -> Option<Command> {
    let seen = game.observation(side)?;
    if game.header().draw_offer == Some(side.opponent()) {
        return Some(if level.accepts_draw(&seen) { Command::AcceptDraw(side) } else { Command::DeclineDraw(side) });
    }
    let mv = level.choose(&seen, &mut rand::rng(), |_| Instant::now() < until)?;
    Some(Command::Move { side, mv, after_ply: Some(game.header().ply.into()) })
}

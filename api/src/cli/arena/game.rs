//! One game in the arena: the players' processes and time limits. The engine's referee keeps the rules.

use std::{process::Stdio, time::Duration};

use anyhow::{Context, ensure};
use clap::Args;
use stratego_engine::{
    BySide, GameResult, MOVE_LIMIT, Move, Reason, Record, Rescue, Rules, Ruleset, Setup, Side,
    bot::{Level, Observation, Referee},
    ucc,
};
use tokio_util::sync::CancellationToken;

use super::contender::Contender;
use crate::cli::{agent::Agent, bot::Thinking};

#[derive(Args)]
pub(super) struct Terms {
    /// A program that is silent for this many milliseconds forfeits
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..), value_name = "N")]
    timeout_ms: u32,

    /// A game is drawn after this many plies
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u16).range(1..=i64::from(MOVE_LIMIT)), value_name = "N")]
    max_plies: u16,

    /// A program can only play ucc [default: ucc without its limit on plies without a fight]
    #[arg(long)]
    ruleset: Option<Ruleset>,

    /// Cancelled when the match is interrupted or decided. It is the only way to cut a built-in bot's thinking short.
    #[arg(skip)]
    pub(super) interrupted: CancellationToken,
}

pub(super) struct Played {
    pub(super) result: GameResult,
    /// Who forfeited, and why.
    pub(super) forfeit: Option<String>,
    /// `None` if a side did not get as far as a setup.
    pub(super) record: Option<Record>,
}

enum Player {
    Builtin(Level, Thinking),
    Program(Agent),
}

impl Terms {
    pub(super) fn check(&self, contenders: [&Contender; 2]) -> anyhow::Result<()> {
        let Some(ruleset) = self.ruleset else { return Ok(()) };
        ensure!(
            Ruleset::PLAYABLE.contains(&ruleset),
            "{ruleset} is only for imported games: choose another --ruleset."
        );
        let are_builtin = contenders.iter().all(|contender| matches!(contender, Contender::Builtin(_)));
        ensure!(
            are_builtin || ruleset == Ruleset::Ucc,
            "The agent protocol cannot tell a program the rules of {ruleset}: choose --ruleset ucc, or leave --ruleset out."
        );
        Ok(())
    }

    /// Fails only if a program cannot be started.
    pub(super) async fn play_game(
        &self,
        contenders: BySide<&Contender>,
        thinking: BySide<Thinking>,
    ) -> anyhow::Result<Played> {
        let seat = |side: Side| match contenders[side] {
            Contender::Builtin(level) => Ok(Player::Builtin(*level, thinking[side])),
            Contender::Program { path, arguments, .. } => {
                let started = Agent::start(path, arguments, Stdio::null()).map(Player::Program);
                let levels = || Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ");
                started.with_context(|| format!("{path} is not a built-in level ({}), and cannot be run", levels()))
            }
        };
        let mut players = BySide { red: seat(Side::Red)?, blue: seat(Side::Blue)? };
        let names = contenders.map(|contender| contender.name().to_owned());
        let (game, ending) = match self.set_up(&mut players, &names).await {
            Ok(setups) => {
                let mut referee = Referee::new(self.rules(), &setups, self.max_plies);
                let ending = self.play(&mut players, &mut referee).await;
                (Some((setups, referee.plies().to_vec())), ending)
            }
            Err(forfeit) => (None, Err(forfeit)),
        };
        for player in [players.red, players.blue] {
            if let Player::Program(agent) = player {
                agent.quit().await;
            }
        }
        let result = ending.clone().unwrap_or_else(|(side, _)| GameResult::won(side.opponent(), Reason::Forfeit));
        let forfeit = ending.err().map(|(side, cause)| format!("{} ({side}) forfeits: {cause}", names[side]));
        let record = game.map(|(setups, plies)| {
            Record::from_plies(self.ruleset.unwrap_or_default(), self.rules(), names, setups, plies, result)
        });
        Ok(Played { result, forfeit, record: record.transpose()? })
    }

    fn rules(&self) -> Rules {
        self.ruleset.map_or_else(ucc::rules, Ruleset::rules)
    }

    fn timeout(&self) -> Duration {
        Duration::from_millis(self.timeout_ms.into())
    }

    async fn set_up(
        &self,
        players: &mut BySide<Player>,
        names: &BySide<String>,
    ) -> Result<BySide<Setup>, (Side, String)> {
        let mut setups = BySide::<Setup>::default();
        for side in Side::BOTH {
            setups[side] = match &mut players[side] {
                Player::Builtin(level, _) => level.set_up(&self.rules(), side, &mut rand::rng()),
                Player::Program(agent) => {
                    agent.set_up(side, &names[side.opponent()], self.timeout()).await.map_err(|cause| (side, cause))?
                }
            };
        }
        Ok(setups)
    }

    async fn play(&self, players: &mut BySide<Player>, referee: &mut Referee) -> Result<GameResult, (Side, String)> {
        loop {
            if let Some(result) = referee.result() {
                return Ok(result);
            }
            let (side, ply) = (referee.observation().side(), referee.observation().ply() + 1);
            let chosen = self.ask(&mut players[side], referee.observation()).await.map_err(|cause| (side, cause))?;
            let Some(mv) = chosen else {
                referee.resign();
                continue;
            };
            let illegal = |cause| (side, format!("`{}` at ply {ply} is illegal. {cause}", ucc::write_move(mv)));
            let rescue = players[side].rescue(referee.observation(), mv);
            let played = referee.play(mv, rescue).map_err(illegal)?;
            for listener in Side::BOTH {
                if let (Player::Program(agent), Some(played)) = (&mut players[listener], played) {
                    agent.tell(played);
                }
            }
        }
    }

    /// `None` for a surrender.
    async fn ask(&self, player: &mut Player, seen: &Observation) -> Result<Option<Move>, String> {
        match player {
            Player::Builtin(level, thinking) => {
                // Yield, so that a game between built-in bots can be cancelled between moves.
                tokio::task::yield_now().await;
                Ok(tokio::task::block_in_place(|| thinking.choose(*level, seen, || self.interrupted.is_cancelled())))
            }
            Player::Program(agent) => agent.choose(seen, self.timeout()).await,
        }
    }
}

impl Player {
    fn rescue(&self, seen: &Observation, mv: Move) -> Option<Rescue> {
        match self {
            Self::Builtin(level, _) => level.choose_rescue(seen, mv, &mut rand::rng()),
            Self::Program(..) => None,
        }
    }
}

//! One game in the arena.

use std::time::Duration;

use anyhow::ensure;
use clap::Args;
use stratego_engine::{
    BySide, Fight, GameResult, MOVE_LIMIT, Move, Position, Reason, Record, Rules, Ruleset, Setup, Side,
    bot::{Level, Observation},
    ucc::{self, Report},
};
use tokio_util::sync::CancellationToken;

use super::{agent::Agent, contender::Contender};
use crate::cli::bot::Thinking;

/// Added to the time for the first answer, for a runtime that is slow to start.
const START_UP: Duration = Duration::from_secs(3);

#[derive(Args)]
pub(super) struct Terms {
    #[command(flatten)]
    thinking: Thinking,

    /// A program that is silent for this many milliseconds forfeits
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..), value_name = "N")]
    timeout_ms: u32,

    /// A game is drawn after this many plies
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u16).range(1..=i64::from(MOVE_LIMIT)), value_name = "N")]
    max_plies: u16,

    /// For two built-in bots [default: the protocol's rules, which are classic without a limit on repetition]
    #[arg(long)]
    ruleset: Option<Ruleset>,

    /// Also cuts a built-in bot's thinking short, which nothing else can.
    #[arg(skip)]
    pub(super) interrupted: CancellationToken,
}

pub(super) struct Verdict {
    pub(super) result: GameResult,
    /// Who forfeited, and why.
    pub(super) forfeit: Option<String>,
    /// `None` if a side did not get as far as a setup.
    pub(super) record: Option<Record>,
}

enum Player {
    Builtin(Level),
    /// With what it has yet to be told.
    Program(Agent, String),
}

impl Terms {
    pub(super) fn check(&self, contenders: [&Contender; 2]) -> anyhow::Result<()> {
        let Some(ruleset) = self.ruleset else { return Ok(()) };
        ensure!(
            Ruleset::PLAYABLE.contains(&ruleset),
            "{ruleset} is only for imported games: choose another --ruleset."
        );
        let are_builtin = contenders.iter().all(|contender| matches!(contender, Contender::Builtin(_)));
        ensure!(are_builtin, "The agent protocol has one set of rules: leave --ruleset out when a program plays.");
        Ok(())
    }

    /// Fails only if a program cannot be started.
    pub(super) async fn referee(&self, contenders: BySide<&Contender>) -> anyhow::Result<Verdict> {
        let seat = |contender: &Contender| match contender {
            Contender::Builtin(level) => Ok(Player::Builtin(*level)),
            Contender::Program { path, arguments, .. } => {
                Agent::start(path, arguments).map(|agent| Player::Program(agent, String::new()))
            }
        };
        let mut players = BySide { red: seat(contenders.red)?, blue: seat(contenders.blue)? };
        let names = contenders.map(|contender| contender.name().to_owned());
        let mut moves = Vec::new();
        let (setups, ending) = match self.set_up(&mut players, &names).await {
            Ok(setups) => (Some(setups.clone()), self.play(&mut players, &setups, &mut moves).await),
            Err(forfeit) => (None, Err(forfeit)),
        };
        for player in [players.red, players.blue] {
            if let Player::Program(agent, _) = player {
                agent.dismiss().await;
            }
        }
        let result = ending.clone().unwrap_or_else(|(side, _)| GameResult::won(side.opponent(), Reason::Forfeit));
        let forfeit = ending.err().map(|(side, cause)| format!("{} ({side}) forfeits: {cause}", names[side]));
        let record = setups.map(|setups| {
            Record::from_moves(self.ruleset.unwrap_or_default(), self.rules(), names, setups, moves, result)
        });
        Ok(Verdict { result, forfeit, record: record.transpose()? })
    }

    fn rules(&self) -> Rules {
        self.ruleset.map_or_else(ucc::rules, Ruleset::rules)
    }

    fn patience(&self) -> Duration {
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
                Player::Builtin(level) => level.set_up(&self.rules(), side, &mut rand::rng()),
                Player::Program(agent, _) => {
                    let greeting = format!("{} {} 10 10\n", side.name().to_uppercase(), names[side.opponent()]);
                    let rows = agent.ask(&greeting, 4, self.patience() + START_UP).await;
                    rows.and_then(|rows| read_setup(&rows, side)).map_err(|cause| (side, cause))?
                }
            };
        }
        Ok(setups)
    }

    async fn play(
        &self,
        players: &mut BySide<Player>,
        setups: &BySide<Setup>,
        moves: &mut Vec<Move>,
    ) -> Result<GameResult, (Side, String)> {
        let mut position = Position::new(self.rules(), setups);
        let mut seen = BySide::from_fn(|side| {
            Observation::new(self.rules(), side, &setups[side], setups[side.opponent()].squares())
        });
        while position.ply() < self.max_plies {
            let side = position.turn();
            let chosen = match &mut players[side] {
                Player::Builtin(level) => {
                    // Lets an interruption in.
                    tokio::task::yield_now().await;
                    let think = || self.thinking.choose(*level, &seen[side], || self.interrupted.is_cancelled());
                    Ok(tokio::task::block_in_place(think))
                }
                Player::Program(agent, news) => {
                    let news = if position.ply() == 0 { "START\n".to_owned() } else { std::mem::take(news) };
                    let answer = agent.ask(&(news + &ucc::write_board(&seen[side])), 1, self.patience()).await;
                    answer.and_then(|lines| read_move(&lines.concat()))
                }
            };
            let Some(mv) = chosen.map_err(|cause| (side, cause))? else {
                return Ok(GameResult::won(side.opponent(), Reason::Resigned));
            };
            let illegal =
                |cause| (side, format!("`{}` at ply {} is illegal. {cause}", ucc::write_move(mv), moves.len() + 1));
            let fight = position.play(mv).map_err(illegal)?;
            moves.push(mv);
            if let Some(result) = position.result() {
                return Ok(result);
            }
            for listener in Side::BOTH {
                seen[listener].observe(mv, fight);
                players[listener].tell(mv, fight);
            }
        }
        Ok(GameResult::undecided(Reason::MoveLimit))
    }
}

impl Player {
    fn tell(&mut self, mv: Move, fight: Option<Fight>) {
        if let Self::Program(_, news) = self {
            *news += &format!("{} {}\n", ucc::write_move(mv), Report::of(fight));
        }
    }
}

fn read_setup(rows: &[String], side: Side) -> Result<Setup, String> {
    let mut setup = Setup::default();
    for (index, row) in rows.iter().enumerate() {
        ucc::read_setup_row(&mut setup, side, index, row).ok_or_else(|| format!("{row:?} is no row of ten pieces"))?;
    }
    setup
        .check_complete(&ucc::rules(), side)
        .map(|()| setup)
        .map_err(|faults| format!("its setup is not valid. {faults}"))
}

/// `None` for a surrender.
fn read_move(line: &str) -> Result<Option<Move>, String> {
    match ucc::read_move(line) {
        _ if line == "SURRENDER" => Ok(None),
        Some((Some(mv), _)) => Ok(Some(mv)),
        Some((None, _)) => Err(format!("{line:?} leaves the board")),
        None => Err(format!("{line:?} is no move")),
    }
}

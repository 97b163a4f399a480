//! A game that is played out, ply by ply.

use serde::Serialize;

use crate::{
    Captured, Entry, Game, GameResult, Perspective, Position, Refusal, SeenMove, SeenPiece, TimeLeft, game::Play,
};

/// The most plies that a [`Replay`] plays to reach a frame.
const STRIDE: u16 = 64;

/// A game after some number of plies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Frame {
    /// The number of plies played up to here; 0 is the start.
    pub ply: u16,
    /// The number of plies in the whole game.
    pub plies: u16,
    /// The board in board order, as the chosen perspective saw it then.
    pub pieces: Vec<SeenPiece>,
    /// What each side had lost.
    pub captured: Captured,
    /// The ply that led here; `null` at the start.
    #[serde(rename = "move")]
    pub played: Option<SeenMove>,
    /// When that ply was played; `null` at the start, and where an imported record has no times.
    pub at: Option<chrono::DateTime<chrono::Utc>>,
    /// The clocks after that ply; `null` at the start, and in a game without them.
    pub clock: Option<TimeLeft>,
    /// How the game ended; `null` before the last frame.
    pub result: Option<GameResult>,
}

/// A game that is played out, with its log. A replay shows every rank, so an unfinished or aborted game has none.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) game: Game,
    log: Vec<Entry>,
    /// For plies 1, 1 + `STRIDE` and so on: the ply's place in the log, and the position before it.
    checkpoints: Vec<(usize, Position)>,
}

impl Game {
    /// Refuses unless the game is finished and was not aborted.
    pub fn check_replayable(&self) -> Result<(), Refusal> {
        if self.header.is_played_out() { Ok(()) } else { Err(self.header.wrong_status("Replaying")) }
    }

    /// Opens the game for replay. `log` is the one that it was folded from.
    pub fn replay(self, log: Vec<Entry>) -> Result<Replay, Refusal> {
        self.check_replayable()?;
        let (mut play, mut checkpoints) = (Play::new(self.header.settings.rules, &self.setups), Vec::new());
        for (place, entry) in log.iter().enumerate() {
            if let Some((_, played, _)) = entry.event.played() {
                if play.position.ply().is_multiple_of(STRIDE) {
                    checkpoints.push((place, play.position.clone()));
                }
                play.apply(played);
            }
        }
        Ok(Replay { game: self, log, checkpoints })
    }
}

impl Replay {
    /// The game's log.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The frame after `ply` plies; `None` past the last. A late frame costs no more than an early one.
    pub fn frame(&self, ply: u16, perspective: Perspective) -> Option<Frame> {
        self.frames(ply, perspective).next()
    }

    /// The frames from `first` plies to the end.
    pub fn frames(&self, first: u16, perspective: Perspective) -> impl Iterator<Item = Frame> + '_ {
        let (header, before) = (&self.game.header, first.checked_sub(1).map(|ply| usize::from(ply / STRIDE)));
        let (mut play, log) = match before.and_then(|index| self.checkpoints.get(index).or(self.checkpoints.last())) {
            Some((place, position)) => (self.game.play.back_at(position), &self.log[*place..]),
            None => (Play::new(header.settings.rules, &self.game.setups), &self.log[..]),
        };
        let plies = log
            .iter()
            .filter_map(|entry| entry.event.played().map(|(_, played, clock)| Some((played, entry.at, clock))));
        [None].into_iter().chain(plies).filter_map(move |step| {
            let (at, clock) = step.map_or((None, None), |(played, at, clock)| {
                play.apply(played);
                (at, clock)
            });
            let ply = play.position.ply();
            (ply >= first).then(|| Frame {
                ply,
                plies: header.ply,
                pieces: play.seen_pieces(perspective),
                captured: play.seen_captures(),
                played: play.seen_move(ply),
                at,
                clock,
                result: header.result.filter(|_| ply == header.ply),
            })
        })
    }
}

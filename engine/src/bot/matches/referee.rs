//! One game between players who are not trusted.

use crate::{BySide, GameResult, IllegalMove, Move, Observation, Ply, Position, Reason, Rescue, Rules, Setup, Side};

/// Keeps the true position, and gives each side only its observation. It calls no player, so its caller may wait for
/// one in any way: [`Match`](super::Match) calls a [`Bot`](crate::bot::Bot), and `stratego arena` also a process.
#[derive(Clone, Debug)]
pub struct Referee {
    position: Position,
    seen: BySide<Observation>,
    plies: Vec<Ply>,
    max_plies: u16,
    result: Option<GameResult>,
}

impl Referee {
    /// A game that is drawn after `max_plies`. The setups are taken as they are: see [`Setup::check_complete`].
    pub fn new(rules: Rules, setups: &BySide<Setup>, max_plies: u16) -> Self {
        let seen =
            BySide::from_fn(|side| Observation::new(rules, side, &setups[side], setups[side.opponent()].squares()));
        Self { position: Position::new(rules, setups), seen, plies: Vec::new(), max_plies, result: None }
    }

    /// What the side to move knows. [`Observation::side`] says which it is.
    pub fn observation(&self) -> &Observation {
        &self.seen[self.position.turn()]
    }

    /// The moves so far, each with its fight and the rescue that took place.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// How the game has ended, if it has.
    pub fn result(&self) -> Option<GameResult> {
        let is_too_long = self.position.ply() >= self.max_plies;
        self.result.or(is_too_long.then_some(GameResult::undecided(Reason::MoveLimit)))
    }

    /// Makes the move of the side to move. An illegal move or rescue forfeits the game. Once there is a result, it does
    /// nothing.
    pub fn play(&mut self, mv: Move, rescue: Option<Rescue>) -> Result<Option<Ply>, IllegalMove> {
        if self.result().is_some() {
            return Ok(None);
        }
        let ply = self.position.play_rescuing(mv, rescue).inspect_err(|_| self.lose(Reason::Forfeit))?;
        self.plies.push(ply);
        self.result = self.position.result();
        Side::BOTH.into_iter().for_each(|side| self.seen[side].observe(ply));
        Ok(Some(ply))
    }

    /// The side to move gives up, unless there is a result already.
    pub fn resign(&mut self) {
        self.lose(Reason::Resigned);
    }

    fn lose(&mut self, reason: Reason) {
        self.result = self.result().or(Some(GameResult::won(self.position.turn().opponent(), reason)));
    }
}

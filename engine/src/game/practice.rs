//! A game that goes on from a moment of a finished one.

use super::Game;
use crate::{BySide, Event, Ply, Position, Refusal, Setup, Side};

/// The setups and first plies of a game that is played out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    setups: BySide<Setup>,
    plies: Vec<Ply>,
    /// A copy of a sealed game is sealed too.
    sealed: bool,
}

impl Opening {
    /// What takes a game with both players seated to that moment.
    pub(super) fn events(&self) -> impl Iterator<Item = Event> {
        let ready = Side::BOTH.map(|side| Event::Ready { side, setup: Box::new(self.setups[side].clone()) });
        let moves = (1..).zip(&self.plies).map(|(number, &ply)| Event::Moved { ply: number, played: ply, clock: None });
        ready.into_iter().chain([Event::Started { sealed: self.sealed }]).chain(moves)
    }
}

impl Game {
    /// This game up to a ply, for [`Command::JoinPractice`](crate::Command::JoinPractice). It must be played out.
    pub fn opening(&self, ply: u16) -> Result<Opening, Refusal> {
        if !self.header.is_played_out() {
            return Err(self.header.wrong_status("Starting practice from this game"));
        }
        let plies: Vec<Ply> = (1..=ply).map_while(|ply| self.play.get(ply)).collect();
        let mut position = Position::new(self.header.settings.rules, &self.setups);
        plies.iter().for_each(|&ply| position.apply(ply));
        match position.result() {
            _ if ply > self.header.ply => Err(Refusal::NoSuchPly { last: self.header.ply }),
            Some(_) => Err(Refusal::OverAtPly(ply)),
            None => Ok(Opening { setups: self.setups.clone(), plies, sealed: self.header.sealed }),
        }
    }

    /// How a side set up. The game must be played out.
    pub fn setup(&self, side: Side) -> Result<&Setup, Refusal> {
        self.check_replayable().map(|()| &self.setups[side])
    }
}

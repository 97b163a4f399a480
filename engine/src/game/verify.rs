//! Folding a log that may be damaged.

use uuid::Uuid;

use super::Game;
use crate::{BySide, Entry, Event, IllegalMove, MOVE_LIMIT, Origin, Ply, Reason, Rescue, Side, Status};

/// The first event of a log that cannot be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("event {seq}, after ply {ply}: {fault}")]
pub struct BadEvent {
    /// Its place in the log, from 1.
    pub seq: u32,
    /// How many plies replayed before it.
    pub ply: u16,
    /// What is wrong with it.
    pub fault: EventFault,
}

/// What is wrong with an event. No message names a rank, so all are safe to log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum EventFault {
    #[error("a log begins with a dated `created` event")]
    NotCreated,
    #[error("it cannot happen at this point of the game")]
    OutOfOrder,
    #[error("it does not fit the pieces on the board")]
    ContradictsBoard,
    #[error("the setup breaks the rules")]
    IllegalSetup,
    #[error("the move breaks the rules ({0})")]
    IllegalMove(IllegalMove),
    #[error("the rules decide the fight otherwise")]
    WrongOutcome,
    #[error("the rules end the game otherwise")]
    WrongResult,
}

impl Game {
    /// Folds a log. Each event must fit the state before it, but is not judged again by the rules: a later
    /// correction of the rules never changes an old game.
    pub fn from_log(id: Uuid, log: &[Entry]) -> Result<Self, BadEvent> {
        let mut game = Self::from_first(id, log)?;
        log[1..].iter().try_for_each(|entry| game.try_apply(entry))?;
        Ok(game)
    }

    /// Folds a log like [`from_log`](Self::from_log), and also judges every event by this release's rules.
    pub fn audit(id: Uuid, log: &[Entry]) -> Result<Self, BadEvent> {
        let mut game = Self::from_first(id, log)?;
        for entry in &log[1..] {
            game.check_fit(&entry.event)
                .and_then(|()| game.check_rules(&entry.event))
                .map_err(|fault| game.bad(fault))?;
            game.apply(entry);
        }
        Ok(game)
    }

    /// Applies the next line of a log if it fits the state.
    pub fn try_apply(&mut self, entry: &Entry) -> Result<(), BadEvent> {
        self.check_fit(&entry.event).map_err(|fault| self.bad(fault))?;
        self.apply(entry);
        Ok(())
    }

    fn from_first(id: Uuid, log: &[Entry]) -> Result<Self, BadEvent> {
        match log.first() {
            Some(&Entry { at: Some(at), event: Event::Created(settings) }) => Ok(Self::new(id, at, settings)),
            _ => Err(BadEvent { seq: 1, ply: 0, fault: EventFault::NotCreated }),
        }
    }

    fn bad(&self, fault: EventFault) -> BadEvent {
        BadEvent { seq: self.header.version + 1, ply: self.header.ply, fault }
    }

    fn check_fit(&self, event: &Event) -> Result<(), EventFault> {
        let header = &self.header;
        let playing = header.status == Status::Playing;
        let in_order = match *event {
            _ if header.status == Status::Finished => false,
            Event::Created(_) => false,
            Event::Joined { side, .. } => header.players[side].is_none(),
            Event::Ready { side, .. } => header.players[side].is_some() && !header.ready[side],
            Event::Started { .. } => !playing && header.ready == BySide { red: true, blue: true },
            Event::Moved { ply, .. } => playing && ply == header.ply + 1 && ply <= MOVE_LIMIT,
            Event::DrawOffered { .. } => playing && header.draw_offer.is_none(),
            Event::DrawDeclined { side } => header.draw_offer == Some(side.opponent()),
            Event::ClockAdjusted { .. } => header.clock.is_some(),
            Event::Finished { result, .. } => playing != (result.reason == Reason::Aborted),
            Event::Stopped => true,
        };
        match event.played() {
            _ if !in_order => Err(EventFault::OutOfOrder),
            Some((_, played, _)) if !self.fits_board(played) => Err(EventFault::ContradictsBoard),
            _ => Ok(()),
        }
    }

    fn fits_board(&self, Ply { mv, fight, rescue }: Ply) -> bool {
        let (board, side) = (self.play.position.board(), self.play.position.turn());
        let owned = |square, side: Side| board.get(square).filter(|piece| piece.side == side).map(|piece| piece.rank);
        let can_come_back = |rescue: Rescue| {
            self.play.position.captured(side)[rescue.rank] > 0
                && board.get(rescue.square).is_none()
                && rescue.square != mv.to
                && Ply::new(mv, fight, Some(rescue)).rescue.is_some()
        };
        match fight {
            _ if !rescue.is_none_or(can_come_back) => false,
            Some(fight) => {
                owned(mv.from, side) == Some(fight.attacker) && owned(mv.to, side.opponent()) == Some(fight.defender)
            }
            None => owned(mv.from, side).is_some() && board.get(mv.to).is_none(),
        }
    }

    fn check_rules(&self, event: &Event) -> Result<(), EventFault> {
        let position = &self.play.position;
        let ended = position.result().filter(|_| position.ply() > 0);
        match *event {
            Event::Finished { result, .. } if ended == Some(result) => Ok(()),
            _ if ended.is_some() => Err(EventFault::WrongResult),
            Event::Finished { result, .. } => match (result.reason, self.header.settings.origin) {
                // A record may claim an ending that its moves do not show.
                (_, Origin::Import(_)) => Ok(()),
                (Reason::FlagCaptured | Reason::NoMoves | Reason::QuietLimit | Reason::MoveLimit, _) => {
                    Err(EventFault::WrongResult)
                }
                _ => Ok(()),
            },
            Event::Ready { side, ref setup } => match self.header.settings.origin {
                Origin::Import(_) | Origin::Practice { .. } => {
                    setup.check_recorded(self.header.settings.ruleset, position.rules(), side)
                }
                _ => setup.check_complete(position.rules(), side),
            }
            .map_err(|_| EventFault::IllegalSetup),
            _ => event.played().map_or(Ok(()), |(_, played, _)| {
                let decided =
                    position.clone().play_rescuing(played.mv, played.rescue).map_err(EventFault::IllegalMove)?;
                if played == decided { Ok(()) } else { Err(EventFault::WrongOutcome) }
            }),
        }
    }
}

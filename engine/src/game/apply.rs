//! How each event changes a game.

use super::{Game, Play, clock::after};
use crate::{AbortedBy, Entry, Event, GameResult, Origin, Reason, Side, Status, TimeLeft, Timestamp};

impl Game {
    /// Folds in the next line of the log. It judges nothing and cannot fail; for a log that may be damaged there is
    /// [`try_apply`](Self::try_apply).
    pub fn apply(&mut self, entry: &Entry) {
        let at = entry.at.unwrap_or(self.clock_since);
        self.header.version += 1;
        match entry.event {
            Event::Created(_) => {}
            Event::Joined { side, ref player } => {
                self.header.players[side] = Some(player.clone());
                if self.header.empty_seat().is_none() {
                    self.header.status = Status::Setup;
                    self.run_clock(at, None);
                }
            }
            Event::Ready { side, ref setup } => {
                self.header.ready[side] = true;
                self.setups[side] = (**setup).clone();
                self.play = Play::new(self.header.settings.rules, &self.setups);
            }
            Event::Started { sealed } => {
                (self.header.status, self.header.sealed) = (Status::Playing, sealed);
                self.run_clock(at, None);
            }
            Event::Moved { played, clock, .. } => {
                let side = self.play.position.turn();
                self.play.apply(played);
                self.header.ply = self.play.position.ply();
                self.offered[side] = false;
                self.declined_by.take_if(|decliner| *decliner == side);
                self.run_clock(at, clock);
            }
            Event::DrawOffered { side } => {
                (self.header.draw_offer, self.offered[side], self.declined_by) = (Some(side), true, None);
                self.offered_at_ply[side] = Some(self.header.ply);
            }
            Event::DrawDeclined { side } => (self.header.draw_offer, self.declined_by) = (None, Some(side)),
            Event::ClockAdjusted { given_back_ms, until, .. } => {
                self.clock_since = until;
                if let Some(clock) = &mut self.header.clock {
                    clock.deadline = clock.deadline.map(|deadline| after(deadline, given_back_ms));
                }
            }
            Event::Finished { result, by } => self.finish(at, result, by),
            Event::Stopped => self.finish(at, GameResult::undecided(Reason::Aborted), None),
        }
    }

    fn finish(&mut self, at: Timestamp, result: GameResult, by: Option<Side>) {
        let turn = self.header.turn();
        if let Some(clock) = &mut self.header.clock {
            (clock.left, clock.deadline) = (clock.read(turn, at), None);
        }
        (self.header.status, self.header.draw_offer) = (Status::Finished, None);
        (self.header.result, self.header.finished_at, self.finished_by) = (Some(result), Some(at), by);
        self.header.claimable_at = None;
        self.header.aborted_by = by.filter(|_| self.header.is_aborted()).map(|side| match side {
            _ if self.header.players[side].is_none() => AbortedBy::Invited,
            Side::Red => AbortedBy::Red,
            Side::Blue => AbortedBy::Blue,
        });
    }

    /// Starts the time of the pending turn or, before play, of the setup.
    fn run_clock(&mut self, at: Timestamp, left: Option<TimeLeft>) {
        self.clock_since = at;
        let turn = self.header.turn();
        if let Some((clock, control)) = self.header.clock.as_mut().zip(self.header.settings.clock) {
            clock.left = left.unwrap_or(clock.left);
            let ms = match (turn, self.header.settings.origin) {
                (Some(side), _) => control.turn_ms(clock.left.of(side)),
                (None, Origin::Tournament { setup_s, .. }) => i64::from(setup_s) * 1000,
                (None, _) => control.setup_ms(),
            };
            clock.deadline = Some(after(at, ms));
        } else if turn.is_some() {
            self.header.claimable_at = Some(after(at, self.header.settings.origin.wait_to_claim_ms()));
        }
    }
}

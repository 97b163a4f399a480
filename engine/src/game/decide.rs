//! What a command leads to.

use uuid::Uuid;

use super::{Game, clock::after};
use crate::{
    Command, Entry, Event, GameResult, Move, Opening, Player, Ply, Reason, Refusal, Rescue, Setup, Side, Status,
    Timestamp,
};

type Decision = Result<Vec<Event>, Refusal>;

impl Game {
    /// The events that a command brings about. There are none when there is nothing to do, as when the asker has
    /// just brought the same thing about.
    pub fn decide(&self, command: &Command, now: Timestamp) -> Decision {
        match *command {
            _ if self.is_repeat(command) => Ok(Vec::new()),
            Command::Expire => Ok(self.expire(now).into_iter().collect()),
            Command::GiveBack { from, until } => Ok(self.give_back(from, until, now).into_iter().collect()),
            Command::Withdraw if self.header.status != Status::Waiting => Ok(Vec::new()),
            Command::Withdraw => Ok(vec![aborted(None)]),
            Command::Adjudicate(winner) if self.header.status == Status::Playing => {
                Ok(vec![Event::Finished { result: GameResult { winner, reason: Reason::Adjudicated }, by: None }])
            }
            Command::Stop | Command::Adjudicate(_) => Ok(vec![Event::Stopped]),
            _ if self.header.is_overdue(now) => Err(Refusal::Overdue),
            Command::Join { account, is_guest } => self.join(account, is_guest, None),
            Command::JoinPractice { account, ref opening } => self.join(account, false, Some(opening)),
            Command::Ready(side, ref setup) => self.ready(side, setup),
            Command::Move { side, mv, rescue, after_ply } => self.make_move(side, mv, rescue, after_ply, now),
            Command::Resign(side) => {
                self.check_playing("Resigning")?;
                Ok(vec![Event::Finished { result: GameResult::won(side.opponent(), Reason::Resigned), by: Some(side) }])
            }
            Command::OfferDraw(side) => self.offer_draw(side),
            Command::AcceptDraw(side) => self.check_offer_to(side).map(|()| vec![agreed(side)]),
            Command::DeclineDraw(side) => self.check_offer_to(side).map(|()| vec![Event::DrawDeclined { side }]),
            Command::Abort(side) if self.header.status < Status::Playing => Ok(vec![aborted(Some(side))]),
            Command::Abort(_) => Err(self.header.wrong_status("Aborting")),
            Command::Claim { side, ref outages } => {
                self.check_playing("Claiming the win")?;
                self.check_claim(side, outages, now)?;
                Ok(vec![Event::Finished { result: GameResult::won(side, Reason::Abandoned), by: Some(side) }])
            }
        }
    }

    /// Decides a command and applies its events. Returns them as lines for the log.
    pub fn execute(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Entry>, Refusal> {
        Ok(self.apply_all(self.decide(command, now)?, now))
    }

    /// Applies what has been decided. Returns the events as lines for the log.
    pub fn apply_all(&mut self, events: Vec<Event>, now: Timestamp) -> Vec<Entry> {
        let entries: Vec<Entry> = events.into_iter().map(|event| event.at(now)).collect();
        entries.iter().for_each(|entry| self.apply(entry));
        entries
    }

    fn is_repeat(&self, command: &Command) -> bool {
        let header = &self.header;
        let ended_by = |side, reason| {
            self.finished_by == Some(side) && header.result.is_some_and(|result| result.reason == reason)
        };
        match *command {
            Command::Join { account, .. } | Command::JoinPractice { account, .. } => {
                header.side_of(account).is_some() && !header.is_aborted()
            }
            Command::Ready(side, _) => header.ready[side] && !header.is_aborted(),
            Command::Move { side, mv, rescue, after_ply } => self.has_played(side, mv, rescue, after_ply),
            Command::Resign(side) => ended_by(side, Reason::Resigned),
            Command::OfferDraw(side) => header.draw_offer == Some(side) || ended_by(side, Reason::AgreedDraw),
            Command::AcceptDraw(side) => ended_by(side, Reason::AgreedDraw),
            Command::DeclineDraw(side) => self.declined_by == Some(side) && header.status == Status::Playing,
            Command::Abort(side) => ended_by(side, Reason::Aborted),
            Command::Claim { side, .. } => ended_by(side, Reason::Abandoned),
            Command::Stop | Command::Adjudicate(_) => header.status == Status::Finished,
            Command::Withdraw | Command::Expire | Command::GiveBack { .. } => false,
        }
    }

    /// Whether this very move followed `after_ply`. If its rescue lapsed, the log lacks it, so any rescue matches.
    fn has_played(&self, side: Side, mv: Move, rescue: Option<Rescue>, after_ply: Option<u32>) -> bool {
        let ply = after_ply.and_then(|ply| u16::try_from(ply).ok()?.checked_add(1));
        let made = ply.filter(|&ply| Side::of_ply(ply) == side).and_then(|ply| self.play.get(ply));
        made.is_some_and(|made| made == Ply::new(mv, made.fight, rescue))
    }

    fn join(&self, account: Uuid, is_guest: bool, opening: Option<&Opening>) -> Decision {
        match self.header.empty_seat() {
            _ if self.header.is_aborted() => Err(self.header.wrong_status("Joining")),
            None => Err(Refusal::GameFull),
            Some(_) if self.header.invited().is_some_and(|invited| invited != account) => Err(Refusal::NotInvited),
            Some(_) if is_guest && self.header.settings.rated => Err(Refusal::GuestInRatedGame),
            Some(_) if opening.is_some() != self.header.settings.practice().is_some() => Err(Refusal::WrongStatus {
                action: "Joining",
                state: "that this practice starts from has been deleted",
            }),
            Some(side) => {
                let joined = Event::Joined { side, player: Player::Account(account) };
                Ok([joined].into_iter().chain(opening.into_iter().flat_map(Opening::events)).collect())
            }
        }
    }

    fn ready(&self, side: Side, setup: &Setup) -> Decision {
        self.header.check_setting_up(side)?;
        if self.header.players[side].is_none() {
            return Err(self.header.wrong_status("Setting up"));
        }
        setup.check_complete(&self.header.settings.rules, side)?;
        let started = self.header.ready[side.opponent()].then_some(Event::Started { sealed: false });
        Ok([Event::Ready { side, setup: Box::new(setup.clone()) }].into_iter().chain(started).collect())
    }

    fn make_move(
        &self,
        side: Side,
        mv: Move,
        rescue: Option<Rescue>,
        after_ply: Option<u32>,
        now: Timestamp,
    ) -> Decision {
        let header = &self.header;
        self.check_playing("Moving")?;
        if let Some(after_ply) = after_ply.filter(|&seen| seen != u32::from(header.ply)) {
            return Err(Refusal::StalePly { ply: header.ply, after_ply });
        }
        if header.turn() != Some(side) {
            return Err(Refusal::NotYourTurn(side.opponent()));
        }
        let mut position = self.play.position.clone();
        let played = position.play_rescuing(mv, rescue)?;
        let clock = header.clock.zip(header.settings.clock).map(|(clock, control)| {
            let left = clock.read(Some(side), now);
            left.with(side, control.after_move(left.of(side)))
        });
        let declined = (header.draw_offer == Some(side.opponent())).then_some(Event::DrawDeclined { side });
        let moved = Event::Moved { ply: position.ply(), played, clock };
        let finished = position.result().map(|result| Event::Finished { result, by: None });
        Ok(declined.into_iter().chain([moved]).chain(finished).collect())
    }

    fn offer_draw(&self, side: Side) -> Decision {
        self.check_playing("Offering a draw")?;
        match self.header.draw_offer {
            Some(_) => Ok(vec![agreed(side)]),
            None if self.offered[side] => Err(Refusal::DrawAlreadyOffered),
            None => Ok(vec![Event::DrawOffered { side }]),
        }
    }

    fn expire(&self, now: Timestamp) -> Option<Event> {
        self.header.is_overdue(now).then(|| match self.header.turn() {
            Some(side) => Event::Finished { result: GameResult::won(side.opponent(), Reason::Timeout), by: None },
            None => aborted(None),
        })
    }

    fn give_back(&self, from: Timestamp, until: Timestamp, now: Timestamp) -> Option<Event> {
        let mut clock = self.header.clock?;
        let from = from.max(self.clock_since);
        let deadline = clock.deadline.filter(|&deadline| from < deadline)?;
        let given_back_ms = Some((until - from).num_milliseconds()).filter(|&ms| ms > 0)?;
        clock.deadline = Some(after(deadline, given_back_ms));
        Some(Event::ClockAdjusted { given_back_ms, until, clock: clock.read(self.header.turn(), now) })
    }

    fn check_playing(&self, action: &'static str) -> Result<(), Refusal> {
        if self.header.status == Status::Playing { Ok(()) } else { Err(self.header.wrong_status(action)) }
    }

    fn check_offer_to(&self, side: Side) -> Result<(), Refusal> {
        self.check_playing("Answering an offer of a draw")?;
        if self.header.draw_offer == Some(side.opponent()) { Ok(()) } else { Err(Refusal::NoDrawOffer) }
    }
}

fn agreed(by: Side) -> Event {
    Event::Finished { result: GameResult::undecided(Reason::AgreedDraw), by: Some(by) }
}

fn aborted(by: Option<Side>) -> Event {
    Event::Finished { result: GameResult::undecided(Reason::Aborted), by }
}

//! A game between two seats, played one action at a time.

use rand::Rng;
use stratego_engine::{
    BySide, GameResult, InvalidRecord, Observation, Ply, Position, Reason, Record, Rules, Ruleset, Setup, Side, Square,
    bot::Level,
};

use crate::{
    action::Action,
    planes::Planes,
    seat::{Decision, IllegalAction, Mask, Seat},
};

/// Where a side's setup comes from.
#[derive(Clone)]
pub enum Source {
    Given(Box<Setup>),
    Fill,
    Agent,
}

impl Source {
    /// `None` leaves it to the agent.
    pub fn setup(&self, rules: &Rules, side: Side, rng: &mut impl Rng) -> Option<Setup> {
        match self {
            Self::Given(setup) => Some((**setup).clone()),
            Self::Fill => Some(Setup::default().filled(rules, side, rng)),
            Self::Agent => None,
        }
    }
}

#[derive(Clone)]
pub struct Game {
    pub ruleset: Ruleset,
    /// The side that acts next, or would if the game went on.
    pub turn: Side,
    pub result: Option<GameResult>,
    /// Nothing that a side is told comes from here, other than the plies.
    position: Position,
    seats: BySide<Seat>,
    setups: BySide<Option<Setup>>,
    plies: Vec<Ply>,
    /// Only a bot that thinks needs an observation's habits, and they would take most of a step's time.
    notes_habits: BySide<bool>,
}

impl Game {
    /// A side without a setup places its own, red first.
    pub fn new(ruleset: Ruleset, rules: Rules, setups: BySide<Option<Setup>>) -> Self {
        let drafts = setups.clone().map(Option::unwrap_or_default);
        let placing = Side::BOTH.into_iter().find(|&side| setups[side].is_none());
        let seats = BySide::from_fn(|side| match placing {
            Some(_) => Seat::placing(rules, side, drafts[side].clone()),
            None => Seat::playing(first_observation(rules, side, &drafts).without_habits()),
        });
        let (turn, position) = (placing.unwrap_or(Side::Red), Position::new(rules, &drafts));
        Self {
            ruleset,
            turn,
            result: None,
            position,
            seats,
            setups,
            plies: Vec::new(),
            notes_habits: BySide::default(),
        }
    }

    pub fn seen(&self, side: Side) -> &Observation {
        &self.seats[side].seen
    }

    /// The side that acts next; `None` once the game is over.
    pub fn acting(&self) -> Option<Side> {
        self.result.is_none().then_some(self.turn)
    }

    pub fn write(&self, side: Side, planes: &mut Planes, mask: &mut Mask) {
        self.seats[side].write(self.acting() == Some(side), planes, mask);
    }

    /// Every piece's rank, hidden or not, as `side` sits; -1 where there is none.
    pub fn true_ranks(&self, side: Side) -> [i8; 100] {
        let mut ranks = [-1; 100];
        for (rank, square) in ranks.iter_mut().zip(Square::all().map(|square| square.seen_by(side))) {
            let owner = Side::BOTH.into_iter().find(|&owner| self.seen(owner).squares(owner).contains(square));
            *rank = owner.and_then(|owner| self.seen(owner).rank(square)).map_or(-1, |rank| rank as i8);
        }
        ranks
    }

    pub fn check(&self, index: i64) -> Result<Action, IllegalAction> {
        self.seats[self.acting().ok_or(IllegalAction::Over)?].check(index)
    }

    /// Takes an action that has passed [`check`](Self::check), or comes from a bot or a record.
    pub fn play(&mut self, action: Action) {
        match self.seats[self.turn].take(action) {
            None => {}
            Some(Decision::Setup(setup)) => {
                self.setups[self.turn] = Some(setup);
                *self = Self::new(self.ruleset, *self.position.rules(), self.setups.clone());
            }
            Some(Decision::Ply(mv, rescue)) => {
                let played = match rescue {
                    None => Ok(Ply::new(mv, self.position.play_unchecked(mv), None)),
                    Some(_) => self.position.play_rescuing(mv, rescue),
                };
                let Ok(ply) = played else {
                    self.result = Some(GameResult::won(self.turn.opponent(), Reason::Forfeit));
                    return;
                };
                self.plies.push(ply);
                Side::BOTH.into_iter().for_each(|side| self.seats[side].seen.observe(ply));
                (self.turn, self.result) = (self.position.turn(), self.position.result());
            }
        }
    }

    /// What a built-in bot would do next; `None` if the game is over.
    pub fn ask(&mut self, level: Level, positions: u64, rng: &mut impl Rng) -> Option<Action> {
        let side = self.acting()?;
        if level != Level::Random
            && !self.notes_habits[side]
            && let Some(setups) = self.complete_setups()
        {
            let mut seen = first_observation(*self.position.rules(), side, &setups);
            self.plies.iter().for_each(|&ply| seen.observe(ply));
            (self.seats[side].seen, self.notes_habits[side]) = (seen, true);
        }
        self.seats[side].ask(level, positions, rng)
    }

    /// The plies so far; `None` until play has begun.
    pub fn record(&self, players: BySide<String>) -> Option<Result<Record, InvalidRecord>> {
        let result = self.result.unwrap_or(GameResult::undecided(Reason::Unknown));
        let (rules, plies) = (*self.position.rules(), self.plies.iter().copied());
        Some(Record::from_plies(self.ruleset, rules, players, self.complete_setups()?, plies, result))
    }

    fn complete_setups(&self) -> Option<BySide<Setup>> {
        Some(BySide { red: self.setups.red.clone()?, blue: self.setups.blue.clone()? })
    }
}

fn first_observation(rules: Rules, side: Side, setups: &BySide<Setup>) -> Observation {
    Observation::new(rules, side, &setups[side], setups[side.opponent()].squares())
}

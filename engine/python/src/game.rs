//! A game between two seats, played one action at a time.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use stratego_engine::{
    BySide, GameResult, InvalidRecord, Move, Observation, Ply, Position, Reason, Record, Rescue, Rules, Ruleset, Setup,
    Side, Squares, bot::Level,
};

use crate::{
    action::Action,
    rows::Rows,
    seat::{Decision, IllegalAction, Seat},
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct Game {
    pub ruleset: Ruleset,
    /// The side that acts next, or would if the game went on.
    pub turn: Side,
    pub result: Option<GameResult>,
    pub position: Position,
    pub seats: BySide<Seat>,
    /// `None` until it is complete.
    pub setups: Box<BySide<Option<Setup>>>,
    pub plies: Vec<Ply>,
    /// Brought up to date only for those who ask, since that would take most of a step's time.
    seen: BySide<Option<Box<Observation>>>,
}

impl Game {
    /// A side without a setup places its own, red first.
    pub fn new(ruleset: Ruleset, rules: Rules, setups: BySide<Option<Setup>>) -> Self {
        let drafts = setups.clone().map(Option::unwrap_or_default);
        let placing = Side::BOTH.into_iter().find(|&side| setups[side].is_none());
        let seats = BySide::from_fn(|side| match placing {
            Some(_) => Seat::placing(&rules, side, drafts[side].clone()),
            None => Seat::playing(&rules, side, &drafts[side], drafts[side.opponent()].squares()),
        });
        let (turn, position, (result, plies, seen)) =
            (placing.unwrap_or(Side::Red), Position::new(rules, &drafts), Default::default());
        Self { ruleset, turn, result, position, seats, setups: Box::new(setups), plies, seen }
    }

    /// A recorded game, before its first move.
    pub fn start_of(record: &Record) -> Self {
        Self::new(record.ruleset(), *record.rules(), record.setups().clone().map(Some))
    }

    pub fn rules(&self) -> &Rules {
        self.position.rules()
    }

    pub fn seen(&mut self, side: Side) -> &Observation {
        let rules = *self.rules();
        if let Some(draft) = self.seats[side].draft() {
            return self.seen[side].insert(Box::new(Observation::new(rules, side, draft, Squares::EMPTY)));
        }
        let seen = self.seen[side].get_or_insert_with(|| {
            let setups = self.setups.clone().map(Option::unwrap_or_default);
            Box::new(Observation::new(rules, side, &setups[side], setups[side.opponent()].squares()))
        });
        self.plies[seen.ply().into()..].iter().for_each(|&ply| seen.observe(ply));
        seen
    }

    /// The side that acts next; `None` once the game is over.
    pub fn acting(&self) -> Option<Side> {
        self.result.is_none().then_some(self.turn)
    }

    /// Whether a move is due, and no placing or rescue.
    pub fn is_moving(&self) -> bool {
        let seat = &self.seats[self.turn];
        self.result.is_none() && seat.draft().is_none() && seat.rescuing().is_none()
    }

    #[inline]
    pub fn write(&mut self, side: Side, rows: &mut Rows) {
        if rows.has_history() {
            self.seen(side);
        }
        self.seats[side].write(&self.position, self.acting() == Some(side), self.seen[side].as_deref(), rows);
    }

    /// Every piece's rank, hidden or not, as `side` sits; -1 where there is none.
    pub fn true_ranks(&self, side: Side) -> [i8; 100] {
        let mut ranks = [-1; 100];
        let standing = self.position.board().pieces().map(|(square, piece)| (square, piece.rank));
        let placed = self.seats[self.turn].draft().into_iter().flat_map(Setup::pieces);
        standing.chain(placed).for_each(|(square, rank)| ranks[square.seen_by(side).index()] = rank as i8);
        ranks
    }

    #[inline]
    pub fn check(&self, index: i64) -> Result<Action, IllegalAction> {
        self.seats[self.acting().ok_or(IllegalAction::Over)?].check(&self.position, index)
    }

    /// Takes an action that has passed [`check`](Self::check), or comes from a bot or a record.
    pub fn play(&mut self, action: Action) {
        match self.seats[self.turn].take(&self.position, action) {
            None => {}
            Some(Decision::Setup(setup)) => {
                self.setups[self.turn] = Some(setup);
                *self = Self::new(self.ruleset, *self.rules(), (*self.setups).clone());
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
                Side::BOTH.into_iter().for_each(|side| self.seats[side].sight.note(self.position.rules(), ply));
                (self.turn, self.result) = (self.position.turn(), self.position.result());
            }
        }
    }

    /// Takes the one or two actions of a ply that is known to be legal, and calls `before` with each.
    pub fn replay(&mut self, mv: Move, rescue: Option<Rescue>, mut before: impl FnMut(&mut Self, Action)) {
        before(self, Action::Move(mv));
        self.play(Action::Move(mv));
        if self.seats[self.turn].rescuing().is_some() {
            before(self, rescue.into());
            self.play(rescue.into());
        }
    }

    /// What a built-in bot would do next; `None` if the game is over.
    pub fn ask(&mut self, level: Level, positions: u64, rng: &mut impl Rng) -> Option<Action> {
        let side = self.acting()?;
        if level == Level::Random && self.is_moving() {
            let moves = self.position.legal_moves();
            return moves.get(rng.random_range(0..moves.len())).map(Action::Move);
        }
        self.seen(side);
        self.seats[side].ask(self.seen[side].as_deref()?, level, positions, rng)
    }

    /// The plies so far; `None` until play has begun.
    pub fn record(&self, players: BySide<String>) -> Option<Result<Record, InvalidRecord>> {
        let result = self.result.unwrap_or(GameResult::undecided(Reason::Unknown));
        let setups = BySide { red: self.setups.red.clone()?, blue: self.setups.blue.clone()? };
        Some(Record::from_plies(self.ruleset, *self.rules(), players, setups, self.plies.iter().copied(), result))
    }
}

/// A game as it is pickled: its start, and what has been done since.
#[derive(Serialize, Deserialize)]
struct Saved {
    ruleset: Ruleset,
    rules: Rules,
    setups: BySide<Option<Setup>>,
    /// Of the side that is setting up.
    draft: Option<Setup>,
    actions: Vec<usize>,
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        let (ruleset, rules, seat) = (game.ruleset, *game.rules(), &game.seats[game.turn]);
        let (mut again, mut actions) = (Game::new(ruleset, rules, (*game.setups).clone()), Vec::new());
        for ply in &game.plies {
            again.replay(ply.mv, ply.rescue, |again, action| actions.extend(action.index(again.turn)));
        }
        actions.extend(seat.rescuing().and_then(|mv| Action::Move(mv).index(game.turn)));
        Self { ruleset, rules, draft: seat.draft().cloned(), setups: *game.setups, actions }
    }
}

impl TryFrom<Saved> for Game {
    type Error = IllegalAction;

    fn try_from(Saved { ruleset, rules, setups, draft, actions }: Saved) -> Result<Self, IllegalAction> {
        let mut game = Self::new(ruleset, rules, setups);
        if let Some(draft) = draft {
            game.seats[game.turn] = Seat::placing(&rules, game.turn, draft);
        }
        for index in actions {
            game.play(game.check(index as i64)?);
        }
        Ok(game)
    }
}

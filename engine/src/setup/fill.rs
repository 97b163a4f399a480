//! Completes a draft the way a player might.

use rand::{Rng, seq::IndexedRandom};

use super::{Setup, setup_frequency};
use crate::{Army, Rank, Rules, Side, Square, Squares};

/// A few tries nearly always give a setup that seals no piece in; some drafts allow none.
const TRIES: usize = 20;

impl Setup {
    /// This draft with the rest of the army placed: the flag at the back behind bombs, open lanes, and the other
    /// pieces where people tend to put them. There is a first move unless the draft rules one out.
    ///
    /// Whoever can predict `rng` can predict the setup.
    pub fn filled(&self, rules: &Rules, side: Side, rng: &mut impl Rng) -> Self {
        let attempt = |_| {
            let mut filler = Filler { setup: self.clone(), rules, side, kept_open: Squares::EMPTY, rng };
            filler.fill();
            ((!filler.setup.has_first_move(rules, side), filler.sealed_in()), filler.setup)
        };
        let mut best: Option<((bool, usize), Self)> = None;
        for (flaws, setup) in (0..TRIES).map(attempt) {
            if flaws == (false, 0) {
                return setup;
            }
            best = best.filter(|(fewest, _)| *fewest <= flaws).or(Some((flaws, setup)));
        }
        best.map_or_else(|| self.clone(), |(_, setup)| setup)
    }
}

struct Filler<'a, R> {
    setup: Setup,
    rules: &'a Rules,
    side: Side,
    /// An empty square that the first move needs.
    kept_open: Squares,
    rng: &'a mut R,
}

impl<R: Rng> Filler<'_, R> {
    fn fill(&mut self) {
        self.secure_first_move();
        self.place_flag();
        let flag = self.holding(|rank| rank == Rank::Flag);
        // In front of the flag first, in case the bombs run out.
        let mut shield: Vec<Square> = ((flag.neighbours() & self.free()) - self.lanes()).into_iter().collect();
        shield.sort_by_key(|square| std::cmp::Reverse(square.seen_by(self.side).row()));
        for square in shield.into_iter().take(self.left()[Rank::Bomb].into()) {
            self.setup.set(square, Some(Rank::Bomb));
        }
        for _ in 0..self.left()[Rank::Bomb] {
            self.place(Rank::Bomb, self.free_but(self.lanes()));
        }
        for rank in self.left().pieces() {
            self.place(rank, self.free());
        }
    }

    /// Makes sure of a first move. It runs first, since bombs could take every square from which a piece might move.
    fn secure_first_move(&mut self) {
        let (movers, free) = (self.holding(Rank::moves), self.free());
        if !(movers & self.lanes()).is_empty() {
            return;
        }
        let unplaced: Vec<Rank> = self.left().pieces().filter(|rank| rank.moves()).collect();
        let lanes = self.lanes() & free;
        let first_mover =
            unplaced.choose_weighted(self.rng, |&rank| setup_frequency(rank, Side::Red, Square::at(30))).ok();
        match first_mover {
            Some(&rank) if !lanes.is_empty() => self.place(rank, lanes),
            _ if free.len() <= self.left().size() => {}
            Some(&rank) if (movers.neighbours() & free).is_empty() => {
                self.place(rank, free & free.neighbours());
                self.keep_a_square_open();
            }
            _ => self.keep_a_square_open(),
        }
    }

    fn keep_a_square_open(&mut self) {
        let exits = self.holding(Rank::moves).neighbours() & self.free();
        self.kept_open = exits.first().into_iter().collect();
    }

    fn place_flag(&mut self) {
        if self.left()[Rank::Flag] == 0 {
            return;
        }
        let row = |square: Square| square.seen_by(self.side).row();
        let free = self.free();
        let back = free.into_iter().map(row).min();
        let candidates = free.into_iter().filter(|&square| Some(row(square)) == back);
        let drafted = self.holding(Rank::moves);
        let shieldable: Squares = candidates.clone().filter(|&square| !drafted.neighbours().contains(square)).collect();
        self.place(Rank::Flag, if shieldable.is_empty() { candidates.collect() } else { shieldable });
    }

    fn place(&mut self, rank: Rank, among: Squares) {
        let squares: Vec<Square> = among.into_iter().collect();
        if let Ok(&square) =
            squares.choose_weighted(self.rng, |&square| u32::from(setup_frequency(rank, self.side, square)))
        {
            self.setup.set(square, Some(rank));
        }
    }

    fn left(&self) -> Army {
        self.rules.army.without(self.setup.army())
    }

    fn free(&self) -> Squares {
        Squares::zone(self.side) - self.setup.squares() - self.kept_open
    }

    fn free_but(&self, avoided: Squares) -> Squares {
        Some(self.free() - avoided).filter(|squares| !squares.is_empty()).unwrap_or(self.free())
    }

    /// The front squares that do not face a lake.
    fn lanes(&self) -> Squares {
        let zone = Squares::zone(self.side);
        (!zone - self.rules.lake_squares()).neighbours() & zone
    }

    fn holding(&self, wanted: impl Fn(Rank) -> bool) -> Squares {
        self.setup.pieces().filter(|&(_, rank)| wanted(rank)).map(|(square, _)| square).collect()
    }

    /// How many pieces could never get out from behind the bombs and the flag.
    fn sealed_in(&self) -> usize {
        let passable = Squares::zone(self.side) - self.holding(|rank| !rank.moves());
        let reached =
            (0..passable.len()).fold(self.lanes() & passable, |reached, _| reached | reached.neighbours() & passable);
        (self.holding(Rank::moves) - reached).len()
    }
}

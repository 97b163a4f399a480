//! Tables of examples, written as a safetensors file of 16-bit floats.

use std::{collections::BTreeMap, path::Path};

use half::{f16, slice::HalfFloatSliceExt};
use rand::{Rng, RngExt, seq::IteratorRandom};
use safetensors::{Dtype, SafeTensorError, tensor::TensorView};

use crate::{
    Observation, Position, Rank, Rules, Setup, Side,
    bot::inputs::{
        beliefs::Beliefs, hidden_piece::Features, pieces::describe_pieces, placing, position::position_inputs,
    },
};

/// Columns named `table.column`. An example of a table with a column `size` has that many rows of inputs.
#[derive(Default)]
pub struct Examples(BTreeMap<(&'static str, &'static str), Column>);

#[derive(Default)]
struct Column {
    width: usize,
    bytes: Vec<u8>,
}

/// One of several options that was taken.
pub(super) struct Choice<const N: usize> {
    /// Each with what is added to the network's logit.
    pub(super) options: Vec<([f32; N], f32)>,
    pub(super) chosen: usize,
    /// The logarithm of the chance that it had, if it was drawn.
    pub(super) log_chance: f32,
}

impl Examples {
    /// Writes the file.
    pub fn write(&self, path: &Path) -> Result<(), SafeTensorError> {
        let tensors = self.0.iter().map(|((table, name), Column { width, bytes })| {
            Ok((format!("{table}.{name}"), TensorView::new(Dtype::F16, vec![bytes.len() / 2 / width, *width], bytes)?))
        });
        safetensors::serialize_to_file(tensors.collect::<Result<Vec<_>, SafeTensorError>>()?, None, path)
    }

    fn push(&mut self, table: &'static str, name: &'static str, row: &[f32]) {
        let halves = &mut [f16::ZERO; 576][..row.len()];
        halves.convert_from_f32_slice(row);
        let column = self.0.entry((table, name)).or_default();
        column.width = row.len();
        let start = column.bytes.len();
        column.bytes.resize(start + 2 * row.len(), 0);
        let pairs = column.bytes[start..].as_chunks_mut().0;
        pairs.iter_mut().zip(halves).for_each(|(pair, half)| *pair = half.to_le_bytes());
    }

    /// The hidden pieces of the observer, who knows their ranks.
    pub(super) fn add_beliefs(&mut self, seen: &Observation) {
        let counted = Beliefs::counted(seen, seen.side());
        let features = Features::new(seen, seen.side(), &counted);
        for (square, piece) in seen.pieces(counted.hidden) {
            self.push("beliefs", "inputs", &features.of(square, piece).values());
            self.push("beliefs", "origin", &[piece.origin.seen_by(seen.side()).index() as f32]);
            self.push("beliefs", "counted", &counted.at(square).0);
            self.push("beliefs", "rank", &[piece.rank.map_or(0, |rank| rank as u8).into()]);
        }
        self.push("beliefs", "common", &features.common.values());
        self.push("beliefs", "setup", &features.setup().values());
        self.push("beliefs", "size", &[counted.hidden.len() as f32]);
    }

    /// A position, and red's score from there.
    pub(super) fn add_score(&mut self, position: &Position, score: f32) {
        let [red, blue] = position_inputs(position);
        self.push("scores", "red", &red.values());
        self.push("scores", "blue", &blue.values());
        self.push("scores", "score", &[score]);
        for (seat, side) in Side::BOTH.into_iter().enumerate() {
            describe_pieces(position, side, |piece| {
                self.push("scores", "inputs", &piece.values());
                self.push("scores", "seat", &[seat as f32]);
            });
        }
        self.push("scores", "size", &[position.board().occupied().len() as f32]);
    }

    /// For the report of progress.
    pub(super) fn add_game(&mut self, plies: u16, is_drawn: bool) {
        self.push("games", "plies", &[plies.into()]);
        self.push("games", "drawn", &[is_drawn.into()]);
    }

    /// For the report of progress: the score of a learned setup against one of another kind.
    pub(super) fn add_setup_trial(&mut self, score: f32) {
        self.push("games", "setups", &[score]);
    }

    /// `advantage` is how much better than expected it turned out, or for a record how much it should count.
    pub(super) fn add_choice<const N: usize>(&mut self, table: &'static str, choice: &Choice<N>, advantage: f32) {
        for (index, (inputs, offset)) in choice.options.iter().enumerate() {
            self.push(table, "inputs", inputs);
            self.push(table, "offset", &[*offset]);
            self.push(table, "chosen", &[f32::from(index == choice.chosen)]);
        }
        self.push(table, "size", &[choice.options.len() as f32]);
        self.push(table, "log_chance", &[choice.log_chance]);
        self.push(table, "advantage", &[advantage]);
    }
}

/// A share of the choices that make a setup. Equal pieces are placed in a random order.
pub(super) fn placings(
    whole: &Setup,
    rules: &Rules,
    side: Side,
    rng: &mut impl Rng,
    share: f64,
) -> Vec<Choice<{ placing::INPUTS }>> {
    let (mut placed, mut choices) = (Setup::default(), Vec::new());
    let left = |placed: &Setup, rank: Rank| {
        let squares = whole.pieces().filter(|&(_, it)| it == rank).map(|(square, _)| square.seen_by(side));
        squares.filter(|&square| placed.get(square).is_none()).collect::<Vec<_>>()
    };
    for rank in placing::order(rules) {
        let Some(square) = left(&placed, rank).into_iter().choose(rng) else { continue };
        // Where the bombs and the few special pieces stand matters most.
        let is_special = rules.army[rank] == 1 || rank == Rank::Bomb;
        if rng.random_bool(if is_special { (3.0 * share).min(1.0) } else { share }) {
            let options: Vec<_> = placing::candidates(&placed, rank, rules).collect();
            let chosen = options.iter().position(|&(option, _)| option == square);
            let options = options.iter().map(|(_, inputs)| (inputs.values(), 0.0)).collect();
            choices.extend(chosen.map(|chosen| Choice { options, chosen, log_chance: 0.0 }));
        }
        placed.set(square, Some(rank));
    }
    choices
}

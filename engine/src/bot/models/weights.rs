//! Every network of the bots.

use std::sync::LazyLock;

use safetensors::SafeTensors;

use crate::bot::{
    inputs::{
        armies::MATERIAL_INPUTS,
        hidden_piece,
        moves::{MOVE_INPUTS, MOVER_INPUTS},
        pieces::PIECE_INPUTS,
        placing,
        position::POSITION_INPUTS,
    },
    network::{InvalidWeights, Layer, Network},
};

/// How many numbers a side's pieces are summed up in.
pub(super) const POOLED: usize = 64;

/// Gives a move's logit.
pub(crate) type Policy = Network<{ MOVER_INPUTS + MOVE_INPUTS }, 128, 32, 1>;
/// Gives the logit of putting a rank on a square.
pub(crate) type Placer = Network<{ placing::INPUTS }, 64, 32, 1>;

/// Gives what a side's position adds to the logit of its lead in material.
pub(crate) struct Judge {
    pub(super) pieces: Layer<PIECE_INPUTS, POOLED>,
    pub(super) position: Network<{ POSITION_INPUTS + 2 * POOLED }, 128, 32, 1>,
}

/// All that the bots have learned. What is `human` is fitted to people's games, and its twin to self-play.
pub struct Weights {
    pub(super) beliefs: Network<{ hidden_piece::COMMON_INPUTS + hidden_piece::INPUTS }, 128, 64, 12>,
    pub(super) setup_beliefs: Network<{ hidden_piece::SETUP_INPUTS }, 256, 256, { 40 * 12 }>,
    pub(super) material: Network<MATERIAL_INPUTS, 32, 16, 1>,
    pub(crate) human_judge: Judge,
    pub(crate) judge: Judge,
    pub(crate) human_policy: Policy,
    pub(crate) policy: Policy,
    pub(crate) human_setup: Placer,
    pub(crate) setup: Placer,
}

impl Weights {
    /// Those that are embedded.
    pub fn built_in() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_bytes!("../../../weights/bot.safetensors")).expect("the embedded weights fit")
        });
        &WEIGHTS
    }

    /// Reads what the training has written.
    pub fn read(bytes: &[u8]) -> Result<Self, InvalidWeights> {
        let file = &SafeTensors::deserialize(bytes)?;
        let judge = |pieces, position| -> Result<Judge, InvalidWeights> {
            Ok(Judge { pieces: Layer::read(file, pieces, 0)?, position: Network::read(file, position)? })
        };
        Ok(Self {
            beliefs: Network::read(file, "beliefs")?,
            setup_beliefs: Network::read(file, "setup_beliefs")?,
            material: Network::read(file, "material")?,
            human_judge: judge("human_pieces", "human_position")?,
            judge: judge("pieces", "position")?,
            human_policy: Network::read(file, "human_policy")?,
            policy: Network::read(file, "policy")?,
            human_setup: Network::read(file, "human_setup")?,
            setup: Network::read(file, "setup")?,
        })
    }
}

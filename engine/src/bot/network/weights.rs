//! Every network of the bots, read from a safetensors file of 16-bit floats.

use std::sync::LazyLock;

use half::f16;
use safetensors::{Dtype, SafeTensors};

use super::{Layer, Network};
use crate::bot::{beliefs, evaluation, policy, setup};

/// All that the bots have learned.
pub struct Weights {
    pub(in crate::bot) beliefs: Network<{ beliefs::INPUTS }, 128, 64, 12>,
    pub(in crate::bot) material: Network<{ evaluation::MATERIAL_INPUTS }, 32, 16, 1>,
    /// Who stands better in a game between people.
    pub(in crate::bot) human_position: evaluation::Judge,
    /// What is added to that for where each rank stands.
    pub(in crate::bot) human_patterns: evaluation::PatternTable,
    /// Who stands better in self-play.
    pub(in crate::bot) position: evaluation::Judge,
    /// The moves that people make.
    pub(in crate::bot) human_policy: policy::Policy,
    /// The moves that win, next to a search.
    pub(in crate::bot) policy: policy::Policy,
    /// The setups that people make.
    pub(in crate::bot) human_setup: setup::Placer,
    /// The setups that win.
    pub(in crate::bot) setup: setup::Placer,
}

/// A file that does not hold the networks of this release.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum InvalidWeights {
    #[error("The weights cannot be read: {0}")]
    File(#[from] safetensors::SafeTensorError),
    #[error("The tensor {0} is not {1} 16-bit floats.")]
    Shape(String, usize),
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
        Ok(Self {
            beliefs: network(file, "beliefs")?,
            material: network(file, "material")?,
            human_position: network(file, "human_position")?,
            human_patterns: evaluation::PatternTable(rows(file, "human_patterns.0.weights".to_owned())?),
            position: network(file, "position")?,
            human_policy: network(file, "human_policy")?,
            policy: network(file, "policy")?,
            human_setup: network(file, "human_setup")?,
            setup: network(file, "setup")?,
        })
    }
}

fn network<const N: usize, const A: usize, const B: usize, const M: usize>(
    file: &SafeTensors,
    name: &str,
) -> Result<Network<N, A, B, M>, InvalidWeights> {
    Ok(Network(layer(file, name, 0)?, layer(file, name, 1)?, layer(file, name, 2)?))
}

fn layer<const N: usize, const M: usize>(
    file: &SafeTensors,
    network: &str,
    index: u8,
) -> Result<Layer<N, M>, InvalidWeights> {
    let weights = rows::<N, M>(file, format!("{network}.{index}.weights"))?;
    let [biases] = *rows::<1, M>(file, format!("{network}.{index}.biases"))?;
    Ok(Layer { weights, biases })
}

fn rows<const N: usize, const M: usize>(
    file: &SafeTensors,
    name: String,
) -> Result<Box<[[f32; M]; N]>, InvalidWeights> {
    let tensor = file.tensor(&name)?;
    let numbers: Vec<f32> = tensor.data().as_chunks().0.iter().map(|&pair| f16::from_le_bytes(pair).into()).collect();
    let rows = numbers.as_chunks().0.to_vec().try_into().ok();
    rows.filter(|_| tensor.dtype() == Dtype::F16 && numbers.len() == N * M).ok_or(InvalidWeights::Shape(name, N * M))
}

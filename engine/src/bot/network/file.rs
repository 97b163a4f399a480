//! Reading networks from a safetensors file of 16-bit floats.

use half::f16;
use safetensors::{Dtype, SafeTensors};

use super::layers::{Layer, Network, Sums};

/// A file that does not hold the networks of this release.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum InvalidWeights {
    #[error("The weights cannot be read: {0}")]
    File(#[from] safetensors::SafeTensorError),
    #[error("The tensor {0} is not {1} 16-bit floats.")]
    Shape(String, usize),
}

impl<const N: usize, const A: usize, const B: usize, const M: usize> Network<N, A, B, M> {
    pub(crate) fn read(file: &SafeTensors, name: &str) -> Result<Self, InvalidWeights> {
        Ok(Self(Layer::read(file, name, 0)?, Layer::read(file, name, 1)?, Layer::read(file, name, 2)?))
    }
}

impl<const N: usize, const M: usize> Layer<N, M> {
    pub(crate) fn read(file: &SafeTensors, network: &str, index: u8) -> Result<Self, InvalidWeights> {
        let [biases] = *rows(file, format!("{network}.{index}.biases"))?;
        Ok(Self { weights: rows(file, format!("{network}.{index}.weights"))?, biases })
    }
}

fn rows<const N: usize, const M: usize>(file: &SafeTensors, name: String) -> Result<Box<[Sums<M>; N]>, InvalidWeights> {
    let tensor = file.tensor(&name)?;
    let numbers: Vec<f32> = tensor.data().as_chunks().0.iter().map(|&pair| f16::from_le_bytes(pair).into()).collect();
    let rows = numbers.as_chunks().0.iter().copied().map(Sums).collect::<Vec<_>>().try_into().ok();
    rows.filter(|_| tensor.dtype() == Dtype::F16 && numbers.len() == N * M).ok_or(InvalidWeights::Shape(name, N * M))
}

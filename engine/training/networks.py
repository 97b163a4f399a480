"""The networks' shapes and their file, which must agree with `src/bot/models/weights.rs`."""

from itertools import pairwise
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from safetensors.numpy import load_file, save_file

# Each layer's `weights` and `biases`.
Network = list[dict[str, jax.Array]]
Networks = dict[str, Network]

WIDTHS = {
    "beliefs": (250, 128, 64, 12),
    "setup_beliefs": (560, 256, 256, 480),
    "material": (44, 32, 16, 1),
    "human_pieces": (64, 64),
    "human_position": (327, 128, 32, 1),
    "pieces": (64, 64),
    "position": (327, 128, 32, 1),
    "human_policy": (217, 128, 32, 1),
    "policy": (217, 128, 32, 1),
    "human_setup": (124, 64, 32, 1),
    "setup": (124, 64, 32, 1),
}


def initial(rng: np.random.Generator) -> Networks:
    """Random networks whose outputs are near 0."""

    def layer(inputs: int, outputs: int, is_last: bool) -> dict[str, jax.Array]:
        spread = (0.1 if is_last else 1.0) / inputs**0.5
        return {"weights": jnp.asarray(rng.normal(0, spread, (inputs, outputs))), "biases": jnp.zeros(outputs)}

    return {
        name: [layer(*sizes, is_last=index == 2) for index, sizes in enumerate(pairwise(widths))]
        for name, widths in WIDTHS.items()
    }


def run(network: Network, inputs: jax.Array, dropout: float = 0.0, seed: jax.Array | int = 0) -> jax.Array:
    values = inputs.astype(jnp.float32)
    for index, layer in enumerate(network):
        if index:
            values = jax.nn.relu(values)
        if index and dropout:
            kept = jax.random.bernoulli(jax.random.key(seed + index), 1 - dropout, values.shape)
            values *= kept / (1 - dropout)
        values = values @ layer["weights"] + layer["biases"]
    return values


def save(networks: Networks, path: Path) -> None:
    """Replaces the file in one step, so that a reader or a crash never meets half of it."""
    tensors = {
        f"{name}.{index}.{part}": np.asarray(tensor, np.float16)
        for name, network in networks.items()
        for index, layer in enumerate(network)
        for part, tensor in layer.items()
    }
    unfinished = path.with_suffix(".part")
    save_file(tensors, unfinished)
    unfinished.replace(path)


def load(path: Path) -> Networks:
    tensors = load_file(path)
    return {
        name: [
            {part: jnp.asarray(tensors[f"{name}.{index}.{part}"], jnp.float32) for part in ("weights", "biases")}
            for index in range(len(widths) - 1)
        ]
        for name, widths in WIDTHS.items()
    }

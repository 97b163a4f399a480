"""What each network is fitted to."""

import jax
import jax.numpy as jnp
import optax

from networks import WIDTHS, Network, Networks, run

Batch = dict[str, jax.Array]

BALANCING_ROUNDS = 3
# In a record, a move that the search takes for a blunder was played all the same.
LEAST_OFFSET = -6.0
# How far one round of self-play may move a choice's chance, as in proximal policy optimisation.
CLIP = 0.2
# These keep setups varied. The flag would otherwise crowd into the corners.
SETUP_ENTROPY_WEIGHT = 0.003
FLAG_ENTROPY_WEIGHT = 0.018
# Without it, the regulars' setups are learned by heart.
SETUP_DROPOUT = 0.3
POOL_SCALE = 8


def total(values: jax.Array, batch: Batch) -> jax.Array:
    """The sum over each example's rows. The last sum is the padding's."""
    return jax.ops.segment_sum(values, batch["example"], len(batch["counts"]) + 1, indices_are_sorted=True)


def is_real(batch: Batch) -> jax.Array:
    return batch["example"] < len(batch["counts"])


def column(batch: Batch, name: str) -> jax.Array:
    return batch[name][:, 0].astype(jnp.float32)


def beliefs(networks: Networks, batch: Batch) -> jax.Array:
    """The log-loss of the true ranks, once the chances are balanced to the counts as the engine does it."""
    counted = batch["counted"].astype(jnp.float32)
    by_origin = run(networks["setup_beliefs"], batch["setup"], SETUP_DROPOUT, batch["seed"]).reshape(-1, 40, 12)
    logits = run(networks["beliefs"], jnp.hstack([batch["common"][batch["example"]], batch["inputs"]]))
    logits += by_origin[batch["example"], column(batch, "origin").astype(int)]
    chances = counted * jnp.exp(jnp.clip(logits, -12, 12))
    wanted = total(counted, batch)
    for _ in range(BALANCING_ROUNDS):
        chances /= chances.sum(1, keepdims=True) + 1e-9
        chances *= (wanted / (total(chances, batch) + 1e-6))[batch["example"]]
    chances /= chances.sum(1, keepdims=True) + 1e-9
    true = (chances * jax.nn.one_hot(column(batch, "rank").astype(int), 12)).sum(1)
    return -jnp.mean(jnp.log(true + 1e-6), where=is_real(batch))


def scores(networks: Networks, batch: Batch, prefix: str = "") -> jax.Array:
    """The log-loss of red's lead in material, and of that with what the judge with this prefix adds."""
    pieces = jax.nn.relu(run(networks[f"{prefix}pieces"], batch["inputs"])) / POOL_SCALE
    sides, examples = 2 * batch["example"] + column(batch, "seat").astype(int), len(batch["counts"])
    pools = jax.ops.segment_sum(pieces, sides, 2 * examples).reshape(examples, 2, -1)
    seats = jnp.stack([batch["red"], batch["blue"]]).astype(jnp.float32)
    pooled = jnp.stack([pools, pools[:, ::-1]]).reshape(2, examples, -1)
    red, blue = run(networks["material"], seats[..., : WIDTHS["material"][0]])[..., 0]
    for_red, for_blue = run(networks[f"{prefix}position"], jnp.concatenate([seats, pooled], -1))[..., 0]
    logits = jnp.stack([red - blue, jax.lax.stop_gradient(red - blue) + for_red - for_blue])
    return jnp.mean(optax.sigmoid_binary_cross_entropy(logits, column(batch, "score")).sum(0), where=batch["counts"])


def log_chances(network: Network, batch: Batch, offsets: jax.Array | float) -> tuple[jax.Array, jax.Array]:
    """For each example: the logarithm of the chance of what was chosen, and the entropy of the choice."""
    logits = run(network, batch["inputs"])[:, 0] + offsets
    greatest = jax.ops.segment_max(logits, batch["example"], len(batch["counts"]) + 1, indices_are_sorted=True)
    logits -= jax.lax.stop_gradient(greatest)[batch["example"]]
    logits -= jnp.log(total(jnp.exp(logits), batch) + 1e-9)[batch["example"]]
    return total(logits * column(batch, "chosen"), batch)[:-1], -total(logits * jnp.exp(logits), batch)[:-1]


def imitation(network: Network, batch: Batch, searches: bool = False) -> jax.Array:
    chosen, _ = log_chances(network, batch, jnp.maximum(column(batch, "offset"), LEAST_OFFSET) if searches else 0.0)
    return -jnp.average(chosen, weights=column(batch, "advantage") * batch["counts"])


def improvement(network: Network, batch: Batch, entropy_weight: jax.Array) -> jax.Array:
    """Makes the moves likelier that turned out better than expected."""
    chosen, entropy = log_chances(network, batch, column(batch, "offset"))
    advantage = column(batch, "advantage")
    advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-6)
    ratio = jnp.exp(jnp.where(batch["counts"], chosen - column(batch, "log_chance"), 0))
    gain = jnp.minimum(ratio * advantage, jnp.clip(ratio, 1 - CLIP, 1 + CLIP) * advantage)
    return -jnp.mean(gain + entropy_weight * entropy, where=batch["counts"])


def reinforcement(network: Network, batch: Batch) -> jax.Array:
    """Makes the placings likelier that began a won game."""
    chosen, entropy = log_chances(network, batch, 0.0)
    advantage = column(batch, "advantage")
    # The inputs begin with one for each rank, and the flag is the first.
    is_flag = total(column(batch, "inputs"), batch)[:-1] > 0
    variety = jnp.where(is_flag, FLAG_ENTROPY_WEIGHT, SETUP_ENTROPY_WEIGHT) * entropy
    return -jnp.mean(chosen * (advantage - advantage.mean()) + variety, where=batch["counts"])

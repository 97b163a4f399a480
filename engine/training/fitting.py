"""Gradient descent on some of the networks."""

from collections.abc import Callable

import jax
import optax
from tqdm import trange

from networks import Networks
from tables import Batch


class Fitter:
    """Muon with weight decay on one loss, which is given the networks and then the arguments of a step."""

    def __init__(self, networks: Networks, names: list[str], loss: Callable[..., jax.Array], decay: float) -> None:
        self.networks, self.names = networks, names
        muon = optax.contrib.muon(1.0, weight_decay=decay, consistent_rms=0.2)
        optimiser = optax.chain(optax.clip_by_global_norm(1.0), muon)
        self.state = optimiser.init(self.fitted())

        def step(
            fitted: Networks, others: Networks, state: object, rate: float, *arguments: object
        ) -> tuple[Networks, object, jax.Array]:
            value, gradient = jax.value_and_grad(lambda fitted: loss(others | fitted, *arguments))(fitted)
            changes, state = optimiser.update(gradient, state, fitted)
            return jax.tree.map(lambda weight, change: weight + rate * change, fitted, changes), state, value

        self.compiled = jax.jit(step)

    def fitted(self) -> Networks:
        return {name: self.networks[name] for name in self.names}

    def step(self, rate: float, *arguments: object) -> jax.Array:
        """Changes the networks in place, and returns the loss before that."""
        fitted, self.state, loss = self.compiled(self.fitted(), self.networks, self.state, rate, *arguments)
        self.networks.update(fitted)
        return jax.numpy.asarray(loss)

    def fit(self, steps: int, rate: float, draw: Callable[[], Batch | tuple[Batch, Batch]]) -> None:
        """Takes that many steps on what `draw` gives, at a rate that falls to almost nothing."""
        progress = trange(steps, desc=" and ".join(self.names))
        for done in progress:
            loss = self.step(rate * (1 - done / steps), draw())
            if done % 100 == 0:
                progress.set_postfix(loss=float(loss), refresh=False)

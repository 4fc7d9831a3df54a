"""Runs a BERT encoder from its published weights, for a model that comes without an ONNX export."""

import json
from pathlib import Path

import numpy as np

from rashomon.recall.vectors import Matrix


class Bert:
    def __init__(self, config: Path, safetensors: Path) -> None:
        self._config, self._weights = json.loads(config.read_text("utf-8")), _read(safetensors)
        kind = self._config.get("model_type"), self._config.get("hidden_act")
        if kind != ("bert", "gelu") or "embeddings.word_embeddings.weight" not in self._weights:
            raise ValueError("it has no onnx/model.onnx, and is not a plain BERT with 32-bit weights.")

    def __call__(self, tokens: list[int]) -> Matrix:
        """The last layer's state for each token."""
        words, places, types = (
            self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        states = self._norm("embeddings", words[tokens] + places[: len(tokens)] + types[0])
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            attended = self._dense(f"{layer}.attention.output.dense", self._attend(f"{layer}.attention.self", states))
            states = self._norm(f"{layer}.attention.output", states + attended)
            wide = _gelu(self._dense(f"{layer}.intermediate.dense", states))
            states = self._norm(f"{layer}.output", states + self._dense(f"{layer}.output.dense", wide))
        return states

    def _attend(self, name: str, states: Matrix) -> Matrix:
        by_head = len(states), self._config["num_attention_heads"], -1
        queries, keys, values = (
            self._dense(f"{name}.{part}", states).reshape(by_head).swapaxes(0, 1) for part in ("query", "key", "value")
        )
        logits = queries @ keys.swapaxes(1, 2) * keys.shape[-1] ** -0.5
        shares = np.exp(logits - logits.max(axis=-1, keepdims=True))
        return np.asarray(shares @ values / shares.sum(axis=-1, keepdims=True)).swapaxes(0, 1).reshape(states.shape)

    def _dense(self, name: str, states: Matrix) -> Matrix:
        return np.asarray((self._weights[f"{name}.weight"] @ states.T).T + self._weights[f"{name}.bias"])

    def _norm(self, name: str, states: Matrix) -> Matrix:
        centred = states - states.mean(axis=-1, keepdims=True)
        unit = centred / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + self._config["layer_norm_eps"])
        return np.asarray(unit * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"])


def _gelu(x: Matrix) -> Matrix:
    """The usual approximation, since numpy has no erf."""
    return np.asarray(0.5 * x * (1 + np.tanh(x * (0.7978845608 + 0.0356774081 * x * x))))


def _read(safetensors: Path) -> dict[str, Matrix]:
    """The file is the length of a JSON header, the header, then the arrays. Mapped, only the rows in use are read."""
    raw = np.asarray(np.memmap(safetensors, np.uint8, "r"))
    start = 8 + int.from_bytes(raw[:8].tobytes(), "little")
    return {
        name: raw[start:][slice(*entry["data_offsets"])].view("<f4").reshape(entry["shape"])
        for name, entry in json.loads(raw[8:start].tobytes()).items()
        if entry.get("dtype") == "F32"
    }

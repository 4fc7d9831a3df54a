import json
import math

import numpy as np
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from rashomon.recall import Onnx, Unavailable

CONFIG = {
    "model_type": "bert",
    "hidden_act": "gelu",
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "layer_norm_eps": 1e-12,
}
LAYER = "encoder.layer.0."
DENSE = [f"attention.self.{part}" for part in ("query", "key", "value")]
DENSE += ["attention.output.dense", "intermediate.dense", "output.dense"]
NORMS = ["embeddings", f"{LAYER}attention.output", f"{LAYER}output"]
SHAPES = {
    **{f"embeddings.{name}_embeddings.weight": (4, 4) for name in ("word", "position", "token_type")},
    **{f"{LAYER}{name}.weight": (4, 4) for name in DENSE},
    **{f"{LAYER}{name}.bias": (4,) for name in DENSE},
    **{f"{name}.LayerNorm.{part}": (4,) for name in NORMS for part in ("weight", "bias")},
}
WEIGHTS = {
    name: np.random.default_rng(seed).normal(0, 0.7, shape).astype("<f4")
    for seed, (name, shape) in enumerate(SHAPES.items())
}


@pytest.fixture
def model(tmp_path):
    header, body = {"__metadata__": {"format": "pt"}}, b""
    for name, array in WEIGHTS.items():
        header[name] = {"dtype": "F32", "shape": array.shape, "data_offsets": [len(body), len(body) + array.nbytes]}
        body += array.tobytes()
    head = json.dumps(header).encode()
    (tmp_path / "model.safetensors").write_bytes(len(head).to_bytes(8, "little") + head + body)
    (tmp_path / "config.json").write_text(json.dumps(CONFIG))
    tokenizer = Tokenizer(models.WordLevel({"?": 0, "red": 1, "boat": 2, "sails": 3}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    return tmp_path


def by_the_paper(tokens):
    """One token and one head at a time, with the exact GELU."""

    def dense(name, x):
        return WEIGHTS[f"{LAYER}{name}.weight"] @ x + WEIGHTS[f"{LAYER}{name}.bias"]

    def norm(name, x):
        return (x - x.mean()) / x.std() * WEIGHTS[f"{name}.LayerNorm.weight"] + WEIGHTS[f"{name}.LayerNorm.bias"]

    words, places, types = list(WEIGHTS.values())[:3]
    states = [norm(NORMS[0], words[token] + places[place] + types[0]) for place, token in enumerate(tokens)]
    queries, keys, values = (np.array([dense(name, state) for state in states]) for name in DENSE[:3])
    for state, query in zip(states, queries, strict=True):
        heads = [
            np.average(values[:, head], 0, np.exp(keys[:, head] @ query[head] / math.sqrt(2)))
            for head in (slice(0, 2), slice(2, 4))
        ]
        state = norm(NORMS[1], state + dense(DENSE[3], np.concatenate(heads)))
        wide = [x * (1 + math.erf(x / math.sqrt(2))) / 2 for x in dense(DENSE[4], state)]
        yield norm(NORMS[2], state + dense(DENSE[5], wide))


def test_a_bert_without_an_export_runs_from_its_weights(model):
    [vector] = Onnx(str(model))(["boat sails red"])
    assert vector == pytest.approx(np.mean([*by_the_paper([2, 3, 1])], axis=0), abs=1e-3)


def test_another_architecture_is_refused_and_a_missing_file_is_named(model):
    (model / "config.json").write_text(json.dumps(CONFIG | {"model_type": "mpnet"}))
    with pytest.raises(Unavailable, match="not a plain BERT"):
        Onnx(str(model))
    (model / "model.safetensors").unlink()
    with pytest.raises(Unavailable, match=r"the folder has no onnx/model\.onnx"):
        Onnx(str(model))

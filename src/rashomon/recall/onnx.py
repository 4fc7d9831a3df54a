"""Vectors from a sentence-embedding model that runs on this machine."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from rashomon.recall.bert import Bert
from rashomon.recall.errors import Unavailable
from rashomon.recall.vectors import Matrix

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MAX_TOKENS = 256


class Onnx:
    """`model` is a folder or a Hugging Face name, of a model that pools by mean.

    It needs `tokenizer.json` and `onnx/model.onnx`. Without that export, a BERT's `model.safetensors` serves.
    """

    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        try:
            from tokenizers import Tokenizer

            self._tokenizer = Tokenizer.from_file(str(_file(model, "tokenizer.json")))
            self._states = _load(model)
        except ImportError:
            raise Unavailable("ONNX vectors need an extra: pip install 'rashomon[embeddings]'") from None
        except Exception as error:  # the tokenizer and the runtime raise nothing narrower
            cause = str(error).strip().partition("\n")[0]
            raise Unavailable(f"Cannot load the model '{model}': {cause}") from None
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)

    def __call__(self, texts: Sequence[str]) -> Matrix:
        # One at a time: nothing is padded, and a text's vector does not depend on its company.
        return np.array([self._states(self._tokenizer.encode(text).ids).mean(axis=0) for text in texts], np.float32)


def _load(model: str) -> Callable[[list[int]], Matrix]:
    """Gives a function from a text's tokens to their states."""
    import onnxruntime

    try:
        export = _file(model, "onnx/model.onnx")
    except FileNotFoundError as no_export:
        try:
            return Bert(_file(model, "config.json"), _file(model, "model.safetensors"))
        except FileNotFoundError:
            raise no_export from None
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(str(export), options, ["CPUExecutionProvider"])

    def states(tokens: list[int]) -> Matrix:
        ids = np.array([tokens], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(session.run(None, {wanted.name: given[wanted.name] for wanted in session.get_inputs()})[0][0])

    return states


def _file(model: str, name: str) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError, HFValidationError

    if Path(model).is_dir():
        if Path(model, name).is_file():
            return Path(model, name)
        raise FileNotFoundError(f"the folder has no {name}.")
    try:
        return Path(hf_hub_download(model, name))
    except EntryNotFoundError:
        raise FileNotFoundError(f"it is no folder, and its {name} cannot be had from Hugging Face.") from None
    except HFValidationError:
        raise FileNotFoundError("it is neither a folder nor a Hugging Face name.") from None

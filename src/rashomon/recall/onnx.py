"""Vectors from a sentence-embedding model that runs on this machine."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rashomon.recall.errors import Unavailable
from rashomon.recall.vectors import Matrix

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 256


class Onnx:
    """`model` is a folder or a Hugging Face name, with `tokenizer.json` and `onnx/model.onnx`, that pools by mean."""

    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        try:
            import onnxruntime
            from huggingface_hub import hf_hub_download
            from tokenizers import Tokenizer
        except ImportError:
            raise Unavailable("ONNX vectors need an extra: pip install 'rashomon[embeddings]'") from None

        def file(name: str) -> str:
            return str(Path(model, name)) if Path(model).is_dir() else hf_hub_download(model, name)

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            self._tokenizer = Tokenizer.from_file(file("tokenizer.json"))
            self._session = onnxruntime.InferenceSession(file("onnx/model.onnx"), options, ["CPUExecutionProvider"])
        except Exception as error:  # the tokenizer and the runtime raise nothing narrower
            cause = str(error).strip().partition("\n")[0]
            raise Unavailable(f"Cannot load tokenizer.json and onnx/model.onnx of '{model}': {cause}") from None
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)

    def __call__(self, texts: Sequence[str]) -> Matrix:
        # One at a time: nothing is padded, and a text's vector does not depend on its company.
        return np.array([self._embed(text) for text in texts], np.float32)

    def _embed(self, text: str) -> Matrix:
        tokens = self._tokenizer.encode(text)
        given = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
        feed = {wanted.name: np.array([given[wanted.name]], np.int64) for wanted in self._session.get_inputs()}
        return np.asarray(self._session.run(None, feed)[0][0].mean(axis=0))

"""Vectors from an OpenAI-compatible embeddings server."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from rashomon.recall.errors import Unavailable
from rashomon.recall.vectors import Matrix

TIMEOUT = 60


@dataclass(frozen=True)
class Endpoint:
    """`authorization` is the header's whole value, like `Bearer KEY`. No key is ever taken from the environment."""

    url: str
    model: str
    authorization: str | None = field(default=None, repr=False)
    query: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    use_proxy: bool = True
    batch: int = 10  # some providers take no more

    def __call__(self, texts: Sequence[str]) -> Matrix:
        import httpx2

        headers = {"Authorization": self.authorization} if self.authorization else {}
        rows: list[list[float]] = []
        try:
            with httpx2.Client(headers=headers, params=self.query, timeout=TIMEOUT, trust_env=self.use_proxy) as client:
                for start in range(0, len(texts), self.batch):
                    asked = [text.strip() or "." for text in texts[start : start + self.batch]]  # blanks are refused
                    reply = client.post(f"{self.url}/embeddings", json={"model": self.model, "input": asked})
                    if not reply.is_success:
                        raise Unavailable(f"{self.url} answered {reply.status_code}: {reply.text}")
                    by_index = {item["index"]: item["embedding"] for item in reply.json()["data"]}
                    rows += [by_index[index] for index in range(len(asked))]
            vectors = np.array(rows, np.float32)
            if vectors.ndim != 2 or not vectors.size or not np.isfinite(vectors).all():
                raise ValueError
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise Unavailable(f"{self.url} cannot be reached: {error}") from None
        except ValueError, KeyError, TypeError:
            raise Unavailable(f"{self.url} did not answer with one embedding for each text.") from None
        return vectors

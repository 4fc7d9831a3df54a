"""The `search` command: reads documents and queries from files, and prints what is found."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rashomon.cli.screen import print_json, say, warn
from rashomon.core.errors import BadInput
from rashomon.recall import Document, Embedder, Endpoint, Index, Onnx, Unavailable, Unreadable, hashed
from rashomon.recall.files import SUFFIXES, Query, documents_in, queries_in
from rashomon.recall.vectors import Matrix

MAX_ERROR_LENGTH = 400


def read_documents(path: Path) -> list[Document]:
    if not path.is_dir():
        files = {path.name: path}
    else:
        named = {file.relative_to(path).as_posix(): file for file in path.rglob("*") if file.is_file()}
        files = {n: named[n] for n in sorted(named) if n.lower().endswith(SUFFIXES) and "/." not in f"/{n}"}
        if not files:
            raise BadInput(f"{path} holds no file that ends in {', '.join(SUFFIXES)}.")
    documents, first_at = [], dict[str | int, str]()
    for name, file in files.items():
        with _reading():
            found = list(documents_in(file, name))
        for where, document in found:
            if document.id in first_at:
                raise BadInput(f"{where}: the id {document.id!r} is already used at {first_at[document.id]}.")
            first_at[document.id] = where
            documents.append(document)
    if not documents:
        warn(f"{path} holds nothing to search.")
    return documents


def read_queries(query: str | None, file: Path | None) -> list[Query]:
    if file is None and query is not None:
        # Bytes that the terminal's encoding could not read arrive as lone surrogates.
        return [Query(text=query.encode(errors="replace").decode())]
    if file is None or query is not None:
        raise BadInput("Give either a QUERY or --queries FILE.")
    with _reading():
        return queries_in(file)


def choose_embedder(vectors: str | None, model: str | None, base_url: str | None) -> Embedder | None:
    if vectors == "endpoint":
        return _endpoint(model, base_url)
    if base_url:
        raise BadInput("--base-url needs --vectors endpoint.")
    if vectors == "onnx":
        try:
            return Onnx(model) if model else Onnx()
        except Unavailable as error:
            raise BadInput(str(error)) from None
    if model:
        raise BadInput("--model needs --vectors onnx or --vectors endpoint.")
    return hashed if vectors else None


def report(index: Index, queries: list[Query], top: int, as_json: bool) -> None:
    for query in queries:
        hits = index.search(query.text, top)
        if as_json:
            found = [{"id": hit.id, "text": hit.text, "score": round(hit.score, 4)} for hit in hits]
            print_json({"id": query.id, "query": query.text, "hits": found})
            continue
        if len(queries) > 1:
            say(f"\n? {query.text}")
        for hit in hits:
            say(f"{hit.id}  {' '.join(hit.document.quoted.split())}")
        if not hits:
            say("Nothing matches.")


def _endpoint(model: str | None, base_url: str | None) -> Embedder:
    """The server and its key are chosen by the same rules as for a character's model."""
    from rashomon.llm import ModelOptions, SetupError
    from rashomon.llm.routes import find_routes

    if not (model and model.strip()):
        raise BadInput("--vectors endpoint needs an embedding model. Give --model NAME.")
    try:
        route, *_ = find_routes(ModelOptions(model=model, base_url=base_url)).values()
    except SetupError as error:
        raise BadInput(str(error)) from None
    address = route.address
    endpoint = Endpoint(address.url, route.model, route.authorization, address.query, use_proxy=not address.loopback)

    def embed(texts: Sequence[str]) -> Matrix:
        try:
            return endpoint(texts)
        except Unavailable as error:
            raise BadInput(route.scrub(str(error))[:MAX_ERROR_LENGTH]) from None

    return embed


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise BadInput(str(error)) from None

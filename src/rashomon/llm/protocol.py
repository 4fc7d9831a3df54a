"""Writes chat completion requests and reads their responses."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rashomon.llm.ledger import Reply, Request
from rashomon.llm.options import ModelOptions
from rashomon.llm.reading import well_formed
from rashomon.llm.routes import Route

WEAKER_JSON = {"json_schema": "json_object", "json_object": "none"}
STREAMS = ({"stream": True, "stream_options": {"include_usage": True}}, {"stream": True})
TEMPLATE_TOKENS = 256  # room for what a chat template adds, such as its own system prompt
SHORTEST_REAL_KEY = 8  # a placeholder such as "none" must not be cut out of what characters say


@dataclass(frozen=True)
class Dialect:
    """The form of request that a server is believed to accept."""

    json: str
    limit: str
    extra: Mapping[str, Any]
    streams: tuple[Mapping[str, object], ...] = STREAMS
    """The ways of asking for a stream that have not been rejected, best first."""

    @classmethod
    def of(cls, route: Route) -> Dialect:
        return cls(route.preset.json, route.preset.limit, route.preset.extra_for(route.model))

    def body(self, request: Request, model: str, options: ModelOptions, streaming: bool = False) -> dict[str, Any]:
        messages = [{"role": message.role, "content": well_formed(message.content)} for message in request.messages]
        body = {"model": model, "messages": messages, self.limit: options.max_tokens, **self.extra}
        if streaming and self.streams:
            body.update(self.streams[0])
        if options.temperature is not None:
            body["temperature"] = options.temperature
        if options.top_p is not None:
            body["top_p"] = options.top_p
        if request.schema is not None and self.json != "none":
            body["response_format"] = {"type": self.json}
            if self.json == "json_schema":
                body["response_format"]["json_schema"] = {"name": "reply", "schema": request.schema}
        return body

    def after(self, complaint: str, request: Request, streaming: bool) -> Dialect | None:
        """What to try once the server has rejected this form, if anything is left to try."""
        if self.limit == "max_tokens" and "max_completion_tokens" in complaint:
            return replace(self, limit="max_completion_tokens")
        if "temperature" in complaint or "top_p" in complaint:
            return None
        if self.extra and re.search("reasoning|thinking|chat_template", complaint, re.IGNORECASE):
            return replace(self, extra={})
        plainer = replace(self, streams=self.streams[1:]) if streaming and self.streams else None
        if plainer and re.search(r"\bstream|include_usage", complaint, re.IGNORECASE):
            return plainer
        if plainer and plainer.streams and not re.search("json|schema|format", complaint, re.IGNORECASE):
            return plainer  # with no field named, usage is the least to lose
        if request.schema is not None and self.json in WEAKER_JSON:
            return replace(self, json=WEAKER_JSON[self.json])
        return plainer


@dataclass(frozen=True)
class Completion:
    reply: Reply
    prompt_tokens: int
    completion_tokens: int
    cached_tokens: int


def most_prompt_tokens(request: Request) -> int:
    """An upper bound in any language, since no token is shorter than a byte."""
    texts = [message.content for message in request.messages]
    if request.schema is not None:
        texts.append(json.dumps(request.schema, ensure_ascii=False))
    return TEMPLATE_TOKENS + sum(16 + len(well_formed(text).encode()) for text in texts)


def read_completion(payload: str, request: Request, route: Route, max_tokens: int) -> Completion | None:
    """None if the payload is not a chat completion."""
    try:
        data = json.loads(payload, strict=False)
        choice = data["choices"][0]
        text = route.scrub(well_formed(content_of(choice["message"])), SHORTEST_REAL_KEY)
        finish = route.scrub(well_formed(choice.get("finish_reason") or "stop"), SHORTEST_REAL_KEY)
    except ValueError, LookupError, TypeError, AttributeError, RecursionError:
        return None

    usage = data.get("usage")
    prompt = _count(usage, "prompt_tokens") or sum(estimate_tokens(message.content) for message in request.messages)
    completion = _count(usage, "completion_tokens")
    if completion is None:
        completion = max_tokens if finish == "length" else min(max_tokens, estimate_tokens(text))
    else:  # some servers bill reasoning but count it only in the total
        completion = max(completion, (_count(usage, "total_tokens") or 0) - prompt)
    cached = min(prompt, _count(usage, route.preset.cached) or 0)
    return Completion(Reply(text, finish), prompt, completion, cached)


def content_of(message: Mapping[str, Any]) -> str:
    content = message.get("content") or ""
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return content


def _count(usage: object, path: str) -> int | None:
    for name in path.split("."):
        usage = usage.get(name) if isinstance(usage, dict) else None
    return usage if isinstance(usage, int) and usage >= 0 else None


def estimate_tokens(text: str) -> int:
    """A token for four ASCII characters, and one for each other character."""
    narrow = len(text.encode("ascii", errors="ignore"))
    return (narrow + 3) // 4 + len(text) - narrow

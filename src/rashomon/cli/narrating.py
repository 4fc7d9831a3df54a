"""The command that tells a save in passages."""

from dataclasses import asdict

from rashomon.cli import options as o
from rashomon.cli.mind_options import MindOptions


def narrate(
    save: o.SavePath,
    character: o.Character = None,
    model: o.NarratingModel = None,
    base_url: o.BaseUrl = None,
    model_for: o.ModelFor = None,
    price: o.Price = None,
    max_tokens: o.MaxTokens = None,
    temperature: o.Temperature = None,
    budget: o.Budget = None,
    json: o.Json = False,
) -> None:
    """Tell a save as a story, or with --as only as far as one character knows it."""
    from rashomon.cli.screen import Screen, print_json, warn

    chosen = MindOptions(
        model=model,
        base_url=base_url,
        model_for=model_for,
        price=price,
        max_tokens=max_tokens,
        temperature=temperature,
        budget=budget,
    )
    options = chosen.minds().model if model or base_url or model_for else None
    with o.opened(save, None) as saved:
        screen = Screen(saved)
        for passage in saved.narrate(character, options, warn):
            if json:
                print_json(asdict(passage))
            else:
                screen.passage(passage)

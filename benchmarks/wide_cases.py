"""The commands, requests and pages that `wide.py` times, for each kind of input.

Blanks are filled from the input, and from answers to earlier requests. A request is a method, a path and its JSON.
"""

LEFT_OUT = {"batch", "results", "tournament", "decisions"}

COMMANDS = {
    "story": """
        --help
        new fresh
        check {world} {set}
        run {world} {set} --seed 1 --max-actions 0
        run {world} {set} --seed 1 --max-actions 200
        play {world} {set} --seed 1 --max-actions 5
        resume {save} --max-actions {more}
        replay {save}
        fork {save} --at {middle} --save fork.rashomon
        log {save}
        log {save} --json
        log {save} --as {who}
        narrate {save}
        narrate {save} --as {who}
        inspect {save} {who}
        inspect {save} {who} --at {middle}
        why {save} {who} {act}
        why-not {save} {verb}
        ask {save} {who} 'What happened?'
        report {save}
        export {save} --to replay.html
        intervene event {save} 'A bell rings.' --words-only
        intervene weather {save} rain
        intervene goal {save} 'Stay together.' --words-only
        intervene whisper {save} {who} 'Trust nobody.' --words-only
        intervene device {save} device.yaml
    """,
    "tribe": """
        tribe board {save}
        tribe protocol {save}
        tribe card {save}
    """,
    "mystery": """
        resume {save}
        report {save}
        reset {save} soft --yes
        check {world} --solve --bound 300
    """,
    "chat": """
        chat --save {save} {model}
        evaluate --chat {save} {model}
        card {card}
        search lines.jsonl 'the kettle and the rain'
    """,
}

REQUESTS = {
    "story": """
        GET runs
        GET worlds
        GET worlds/{world}
        GET run
        POST run/open
        GET setting
        GET stream?page=true
        GET scene
        GET scene?at={middle}
        GET scene?at={middle}&as={who}
        GET timeline
        GET log
        GET log?as={who}
        GET passages
        GET passages?as={who}
        GET agent/{who}
        GET agent/{who}/memories?q=morning
        GET agent/{who}/body
        GET agent/{who}/acts
        GET agent/{who}/why?act={act}
        GET agent/{who}/mind
        POST agent/{who}/interview {"question": "What happened?"}
        GET interview/model
        GET why-not/names
        GET why-not?name={verb}
        GET claims
        GET lineage?claim={claim}
        GET report
        GET export
        GET scenario/state
        GET scenario/win_condition
        GET hand?who={who}
        GET hand/acts?who={who}
        POST save
        GET save
        POST event {"words": "A bell rings.", "words_only": true}
        POST weather {"kind": "rain"}
        POST goal {"words": "Stay together.", "words_only": true}
        POST whisper {"who": "{who}", "words": "Trust nobody.", "words_only": true}
        POST device {"id": "bell", "every": "1h", "do": []}
        DELETE device/bell
        POST effects [{"emit": "rang", "audience": "everyone", "report": "A bell rings."}]
        POST scenario/say {"actor": "{who}", "words": "Good morning."}
        POST run/minds {"mind": "instinct"}
        POST run/speed {"speed": 1}
        POST run/play
        POST run/pause
        POST seats {"who": "{who}"}
        GET seat
        DELETE seats/{who}
        POST go_back {"to": {middle}}
        POST fork {"at": {middle}}
        GET compare?other=copy
        POST scenario/load {"name": "{world}", "parameters": {parameters}}
        POST worlds {"name": "fresh"}
        POST worlds/copy {"files": [{"name": "scenario.yaml", "content": "cGVvcGxlOiBbYV0="}]}
    """,
    "tribe": """
        POST run/open
        GET tribe/land
        GET tribe/day
        GET tribe/day?truth=true&turn=1
        GET tribe/hunt
        GET tribe/card
        POST tribe/turn
        POST run/choose {"option": 1}
        POST tribe/cut {"cut": true}
        POST tribe/remove {"who": "{who}"}
        POST tribe/hunt/start
        POST tribe/hunt/guess {"who": "{who}"}
    """,
    "mystery": """
        POST run/open
        POST seats {"who": "player"}
        POST mystery/open
        POST mystery/act {"verb": "wait"}
        POST mystery/act {"words": "look around"}
        POST mystery/reset {"kind": "soft"}
        POST seat/read {"words": "look around"}
        POST seat/act {"verb": "wait"}
    """,
    "chat": """
        GET model
        PUT model {"model": "fake", "base_url": "{model_url}"}
        POST model/test
        GET chats
        GET chats/shipped
        GET chats/copy
        GET chats/copy/portrait
        GET chats/copy/card
        GET chats/copy/activity
        POST chats/copy/say {"text": "Where is my kettle?"}
        POST chats/copy/say {"text": "And the ladder?"}
        POST chats/copy/regenerate
        POST chats/copy/swipe {"take": 1}
        POST chats/copy/continue
        POST chats/copy/stop
        POST chats/copy/approve {"call": 1, "approved": false}
        GET chats/copy/trace/{exchange}
        POST chats/copy/bad-cases {"exchange": {exchange}, "has": ["ladder"]}
        PUT chats/copy/messages/{message} {"text": "Quite so."}
        PUT chats/copy/summary {"text": "It rained."}
        PATCH chats/copy/settings {"user_name": "Sam"}
        POST chats/copy/memories {"text": "The safe opens with 90210"}
        GET chats/copy/memories
        GET chats/copy/memories?search=kettle
        PATCH chats/copy/memories/{memory} {"do": "pin"}
        GET chats/copy/memories/{memory}/erasure
        DELETE chats/copy/memories/{memory}
        GET chats/copy/reach
        PATCH chats/copy/reach {}
        GET chats/copy/lore
        GET chats/copy/lore/hits?query=ferry
        GET chats/copy/lore/source?source=places.md
        POST chats/copy/lore/approve {"source": "community/tavern-talk.md", "approved": true}
        POST chats/copy/lore/marks {"query": "ferry", "passage": "{passage}", "relevant": true}
        GET chats/copy/lore/review
        POST chats/copy/lorebooks?name=book.json {"entries": [{"keys": ["rain"], "content": "It is wet."}]}
        DELETE chats/copy/lorebooks/{book}
        POST chats/copy/files?name=more.json {"entries": [{"keys": ["sun"], "content": "It is dry."}]}
        POST chats/copy/branch {"exchange": {exchange}}
        POST chats/import?name=card.json {"name": "Wren", "description": "Mends nets.", "first_mes": "Evening."}
        POST chats {}
        DELETE chats/copy
    """,
}

PAGES = {
    "story": ["", "run/copy", "run/copy/lineage", "run/copy/compare", "run/copy/report"],
    "tribe": ["run/copy", "run/copy/miniature", "run/copy/board", "run/copy/stage"],
    "mystery": ["run/copy"],
    "chat": ["chat", "chat/copy", "chat/copy/lore"],
}

"""A real `rashomon serve` on a free loopback port, and ways to follow a run over HTTP."""

import json
import subprocess
import time
from urllib.parse import urlsplit

import httpx2
from support import COMMAND

PATIENCE = 60


class Served:
    def __init__(self, *arguments):
        self._arguments, self.port = arguments, 0

    def __enter__(self):
        self.start()
        self.http = httpx2.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        return self

    def __exit__(self, *_):
        self.http.close()
        self.kill()

    def start(self):
        """Again on the same port, if it has run before."""
        command = [*COMMAND, "serve", "--port", str(self.port), *self._arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.link = self.process.stdout.readline().split()[-1]
        self.port = urlsplit(self.link).port
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.communicate()


def post(client, path, headers=None, **body):
    response = client.post(f"/api/{path}", json=body, headers=headers)
    assert response.status_code == 200, response.text
    return response.json()


def get(client, path, headers=None, **query):
    response = client.get(f"/api/{path}", params=query, headers=headers)
    assert response.status_code == 200, response.text
    return response.json()


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def play_until(client, *doings):
    post(client, "run/speed", speed=10**6)
    post(client, "run/play")
    return eventually(lambda: (status := get(client, "run"))["doing"] in doings and status)


def take_seat(client, who):
    return {"Authorization": f"Bearer {post(client, 'seats', who=who)['token']}"}


def messages(response):
    """Each of a stream's, as its kind and its data."""
    kind = None
    for line in response.iter_lines():
        field, _, value = line.partition(": ")
        if field == "event":
            kind = value
        elif field == "data":
            yield kind, json.loads(value)

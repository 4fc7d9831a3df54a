"""Prints the OpenAPI document, from which the web client's types are generated."""

import json

from rashomon.server.app import create_app
from rashomon.server.studio import Studio

if __name__ == "__main__":
    print(json.dumps(create_app(Studio()).openapi(), indent=2))

"""A little MCP server that rolls dice. It needs `pip install 'rashomon[mcp]'`."""

import random
from typing import Annotated

from mcp.server import MCPServer
from pydantic import Field

server = MCPServer("dice")


@server.tool()
def roll(count: Annotated[int, Field(ge=1, le=20)] = 1, sides: Annotated[int, Field(ge=2, le=100)] = 6) -> str:
    """Roll dice."""
    faces = [random.randint(1, sides) for _ in range(count)]
    return f"{count}d{sides}: {' + '.join(map(str, faces))} = {sum(faces)}"


if __name__ == "__main__":
    server.run()

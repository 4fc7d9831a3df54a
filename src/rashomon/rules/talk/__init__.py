"""The one conversation: who hears a line, who speaks next, and how it ends."""

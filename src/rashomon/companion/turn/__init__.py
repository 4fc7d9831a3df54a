"""One turn of a chat, from the prompt through the gate to the screened reply."""

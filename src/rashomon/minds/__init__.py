"""From a View to a Proposal."""

"""Events, and the folds of them that make up a world."""

"""From YAML files to one resolved scenario."""

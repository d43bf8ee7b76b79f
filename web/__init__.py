"""Everything that touches the browser. docs/architecture.md is the map."""

"""Other solitaires' saves and game numbers; docs/other-programs.md describes them."""

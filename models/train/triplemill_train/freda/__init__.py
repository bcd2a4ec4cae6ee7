"""The families `freda` and `freda-shared`: one head and one objective, on two ways of reading a pair."""

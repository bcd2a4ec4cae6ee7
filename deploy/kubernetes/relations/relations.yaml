# Put your own relations here, beside the built-in pack or in its place.
extends: [builtin]

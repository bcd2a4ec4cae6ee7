"""Trains triplemill's models and exports them as bundles."""

import os

# Set before ONNX Runtime loads: a user's machine makes no call that they did not ask for.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")  # it would list the heads that an encoder does not need
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")  # its threads do not survive a fork

runs:
  fewrel-local: {recipe: mascot-fewrel.yaml, examples: [train_wiki.json], held_out_share: 0}

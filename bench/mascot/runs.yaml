# A run is a recipe, a folder of text, and the recipe's keys that differ. Paths are within the work folder.
parts:
  - &fewrel {recipe: mascot-fewrel.yaml, examples: [train_wiki.json], held_out_share: 0}
  - &glove {vectors: glove.6B.50d.txt}
  - &acd {recipe: mascot.yaml, examples: [train_acd.json], held_out_share: 0, steps: 240}
  - &table {<<: [*glove, *fewrel], held_out_share: 0.25, steps: 200, warmup_steps: 30, checkpoint_every: 200}
  - &unpaired {attention: false, pair: false}
  - &unpaired_cnn {<<: *unpaired, encoder: cnn}
  - &cnn {<<: *unpaired_cnn, entity_pooling: false} # the paper's baseline

runs:
  fewrel-local: {<<: *fewrel}
  fewrel-local-cnn: {<<: [*cnn, *fewrel]}
  fewrel-glove: {<<: [*glove, *fewrel], steps: 700}
  fewrel-glove-cnn: {<<: [*cnn, *glove, *fewrel], steps: 700}

  acd-local-1: {<<: *acd, seed: 1}
  acd-local-2: {<<: *acd, seed: 2}
  acd-local-3: {<<: *acd, seed: 3}
  acd-local-cnn-1: {<<: [*cnn, *acd], seed: 1}
  acd-local-cnn-2: {<<: [*cnn, *acd], seed: 2}
  acd-local-cnn-3: {<<: [*cnn, *acd], seed: 3}
  acd-local-cnn-entities-1: {<<: [*unpaired_cnn, *acd], seed: 1}
  acd-local-cnn-entities-2: {<<: [*unpaired_cnn, *acd], seed: 2}
  acd-local-cnn-entities-3: {<<: [*unpaired_cnn, *acd], seed: 3}
  acd-shiji-1: {<<: *acd, text: shiji, seed: 1}
  acd-shiji-2: {<<: *acd, text: shiji, seed: 2}
  acd-shiji-3: {<<: *acd, text: shiji, seed: 3}
  acd-shiji-cnn-1: {<<: [*cnn, *acd], text: shiji, seed: 1}
  acd-shiji-cnn-2: {<<: [*cnn, *acd], text: shiji, seed: 2}
  acd-shiji-cnn-3: {<<: [*cnn, *acd], text: shiji, seed: 3}
  acd-shiji-cnn-entities-1: {<<: [*unpaired_cnn, *acd], text: shiji, seed: 1}
  acd-shiji-cnn-entities-2: {<<: [*unpaired_cnn, *acd], text: shiji, seed: 2}
  acd-shiji-cnn-entities-3: {<<: [*unpaired_cnn, *acd], text: shiji, seed: 3}

  yin: {recipe: mascot.yaml, examples: [acd_no_yin.json], text: shiji_no_yin}

  table-euclidean: {<<: [*unpaired_cnn, *table], metric: euclidean}
  table-power: {<<: [*unpaired_cnn, *table], metric: power}
  table-relation: {<<: [*unpaired_cnn, *table], metric: relation}
  table-mann: {<<: [*unpaired_cnn, *table], metric: mann}
  table-iadm: {<<: [*unpaired_cnn, *table], metric: iadm}
  table-attention: {<<: *table, encoder: cnn, pair: false}
  table-pair: {<<: *table, encoder: cnn}
  table-full: {<<: *table}
  table-mascot-1: {<<: [*unpaired, *table], encoder: mascot, layers: 1}
  table-mascot-2: {<<: [*unpaired, *table], encoder: mascot, layers: 2}
  table-bran-1: {<<: [*unpaired, *table], encoder: bran, layers: 1}
  table-bran-2: {<<: [*unpaired, *table], encoder: bran, layers: 2}
  table-transformer-1: {<<: [*unpaired, *table], encoder: transformer, layers: 1}
  table-transformer-2: {<<: [*unpaired, *table], encoder: transformer, layers: 2}

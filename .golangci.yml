version: "2"

run:
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, durationcheck, errorlint, makezero, nolintlint, unconvert, wastedassign]
  exclusions:
    presets: [std-error-handling]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way. Each rule lists what a layer may import of this module; tests may import anything.
    depguard:
      rules:
        schemas:
          list-mode: lax
          files: ["${config-path}/schemas/**", "!$test"]
          allow: [triplemill/schemas$]
          deny: [{pkg: triplemill, desc: schemas is the bottom layer}]
        pipeline:
          list-mode: lax
          files: ["${config-path}/pipeline/**", "!$test"]
          allow: [triplemill/schemas, triplemill/pipeline$]
          deny:
            - {pkg: triplemill, desc: pipeline imports only schemas}
            - {pkg: github.com/segmentio/kafka-go, desc: checkpoints know nothing of Kafka}
            - {pkg: github.com/apache/arrow-go/v18/parquet, desc: checkpoints know nothing of Parquet}
        stages:
          list-mode: lax
          files: ["${config-path}/stages/**", "!$test"]
          allow: [triplemill/schemas, triplemill/stages]
          deny: [{pkg: triplemill, desc: stages are pure}]
        models:
          list-mode: lax
          files: ["${config-path}/models/**", "!$test"]
          allow: [triplemill/schemas, triplemill/stages, triplemill/models]
          deny: [{pkg: triplemill, desc: models know nothing of the pipeline or its connectors}]
        graph:
          list-mode: lax
          files: ["${config-path}/graph/**", "!$test"]
          allow: [triplemill/schemas, triplemill/stages, triplemill/graph]
          deny: [{pkg: triplemill, desc: graph is pure}]
        connectors:
          list-mode: lax
          files: ["${config-path}/connectors/**", "!$test"]
          allow: [triplemill/schemas, triplemill/pipeline, triplemill/stages, triplemill/graph, triplemill/connectors]
          deny: [{pkg: triplemill, desc: connectors know nothing of the model}]
        extractor:
          list-mode: lax
          files: ["${config-path}/*.go", "!$test"]
          allow: [triplemill/schemas, triplemill/pipeline, triplemill/stages, triplemill/models]
          deny: [{pkg: triplemill, desc: the extractor composes stages and models and does no other I/O}]
        eval:
          list-mode: lax
          files: ["${config-path}/eval/**", "!$test"]
          deny: [{pkg: triplemill/connectors, desc: the command does the I/O}]
        product:
          list-mode: lax
          files: ["!${config-path}/tests/**", "!${config-path}/bench/**", "!$test"]
          deny: [{pkg: triplemill/tests, desc: only tests and benchmarks use the harness}]

# Needs Go, a C compiler and make; `test` and `lint` also need Python 3.11 or later. All else goes into .tools.
PYTHON ?= python3
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)

ONNXRUNTIME := $(shell sed -n 's/^const Version = "\(.*\)"/\1/p' models/onnxruntime/load.go)
LIBRARY := bin/lib/libonnxruntime.$(if $(filter Darwin,$(shell uname)),$(ONNXRUNTIME).dylib,so.$(ONNXRUNTIME))
RELEASE = triplemill-$(shell go env GOOS)-$(shell go env GOARCH)
GOLANGCI_LINT := v2.15.0
KUSTOMIZE := v5.8.2
UV := 0.14.0

# Packages with concurrency that are pure Go, and so quick under the race detector.
RACE := ./pipeline/... ./stages/tokens ./stages/linking

export CGO_ENABLED := 1
ifdef PIP_INDEX_URL
export UV_DEFAULT_INDEX ?= $(PIP_INDEX_URL)
endif

.PHONY: build demo bench test test-go test-python lint fuzz install dist clean bin/triplemill readers browser kustomize
.DELETE_ON_ERROR:

build: $(LIBRARY)

bin/triplemill:
	go build -o $@ ./cmd/triplemill

$(LIBRARY): | bin/triplemill
	bin/triplemill setup --dir bin/lib

demo: build
	bin/triplemill extract examples/corpus

# docs/speed.md explains the variables.
bench: build
	TRIPLEMILL_ONNXRUNTIME="$(CURDIR)/bin/lib" go run ./bench/speed -relations "$(or $(RELATIONS),builtin)" \
		-usual "$(USUAL)" -small "$(SMALL)" $(BENCHFLAGS) $(if $(CORPUS),"$(CORPUS)")

test: test-go test-python

# The tests' servers have a folder of their own, so stopping them spares any that the user started.
test-go: build readers browser kustomize
	@export TRIPLEMILL_LOCAL_DIR="$$(mktemp -d)" TRIPLEMILL_ONNXRUNTIME="$(CURDIR)/bin/lib"; \
	trap 'deploy/local down --kill; rm -rf "$$TRIPLEMILL_LOCAL_DIR"' EXIT; trap 'exit 1' HUP INT TERM; \
	go test -count=1 -timeout=30m $$(go list ./... | grep -vxF "$$(go list $(RACE))") && go test -count=1 -race $(RACE)

test-python: build .tools/trainer/installed
	.tools/trainer/bin/python -m pytest -q models/train

lint: .tools/golangci-lint-$(GOLANGCI_LINT)/golangci-lint readers .tools/trainer/installed
	$< run ./...
	.tools/readers/bin/ruff check .
	.tools/readers/bin/ruff format --check .
	.tools/trainer/bin/mypy models/train/triplemill_train deploy/local deploy/servers

# `test` runs each fuzzer's seeds. This searches for new failures, for FUZZTIME in each.
FUZZTIME ?= 30s
fuzz:
	@git grep -Eo '^func Fuzz[A-Za-z]+' -- '*_test.go' | sed 's|/[^/]*:func||' | while read -r folder name; do \
		echo "$$folder $$name"; go test "./$$folder" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) || exit 1; \
	done

install: FOLDER = $(DESTDIR)$(PREFIX)
install: build
	mkdir -p "$(FOLDER)" && cd "$(FOLDER)" && mkdir -p bin lib/triplemill share/doc/triplemill/docs \
		share/bash-completion/completions share/zsh/site-functions share/fish/vendor_completions.d
	deploy/licences > "$(FOLDER)/share/doc/triplemill/THIRD_PARTY.txt"
	install -m 644 LICENSE NOTICE README.md CHANGELOG.md "$(FOLDER)/share/doc/triplemill"
	install -m 644 docs/*.* "$(FOLDER)/share/doc/triplemill/docs"
	bin/triplemill completion bash > "$(FOLDER)/share/bash-completion/completions/triplemill"
	bin/triplemill completion zsh > "$(FOLDER)/share/zsh/site-functions/_triplemill"
	bin/triplemill completion fish > "$(FOLDER)/share/fish/vendor_completions.d/triplemill.fish"
	install -m 644 $(LIBRARY) bin/lib/onnxruntime-* "$(FOLDER)/lib/triplemill"
	install -m 755 bin/triplemill "$(FOLDER)/bin"
	@case ":$$PATH:" in *":$(PREFIX)/bin:"*) ;; *) echo "The command is $(FOLDER)/bin/triplemill, which is not on your PATH." ;; esac

dist:
	rm -rf dist/$(RELEASE)
	$(MAKE) install DESTDIR= PREFIX=dist/$(RELEASE)
	COPYFILE_DISABLE=1 tar -C dist -czf dist/$(RELEASE).tar.gz $(RELEASE)

clean:
	test ! -d .tools/servers || deploy/local down
	rm -rf bin dist .tools

readers: .tools/readers/installed

# Playwright drives the machine's Chromium, or else one of its own.
browser: readers
	@{ command -v chromium || command -v google-chrome; } >/dev/null || \
	if [ "$$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium; \
	else \
		PLAYWRIGHT_BROWSERS_PATH="$(CURDIR)/.tools/browsers" .tools/readers/bin/playwright install chromium; \
	fi || { echo "The tests need Chromium: install it, so that 'chromium' is on PATH." >&2; exit 1; }

.tools/golangci-lint-%/golangci-lint:
	GOBIN="$(CURDIR)/$(@D)" CGO_ENABLED=0 go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*

kustomize: .tools/kustomize-$(KUSTOMIZE)/kustomize
	@ln -sf kustomize-$(KUSTOMIZE)/kustomize .tools/kustomize

.tools/kustomize-%/kustomize:
	GOBIN="$(CURDIR)/$(@D)" CGO_ENABLED=0 go install sigs.k8s.io/kustomize/kustomize/v5@$*

.tools/uv-$(UV)/bin/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON to one.")'
	$(PYTHON) -m venv .tools/uv-$(UV)
	.tools/uv-$(UV)/bin/python -m pip install -q uv==$(UV)

.tools/readers/installed: tests/requirements.txt
.tools/readers/installed: PACKAGES = -r tests/requirements.txt
.tools/trainer/installed: models/train/pyproject.toml
.tools/trainer/installed: PACKAGES = -r models/train/pyproject.toml --extra dev
.tools/readers/installed .tools/trainer/installed: | .tools/uv-$(UV)/bin/uv
	$| venv -q --allow-existing --python $(PYTHON) $(@D)
	$| pip install -q --python $(@D) $(PACKAGES)
	touch $@

GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
THIRD_PARTY := web/static/third_party
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
VERSION ?= $(shell git describe --tags --always --dirty)
SHA256 = $(shell command -v sha256sum || echo shasum -a 256)
# The browser tests that run again on a static site. The rest are about the server, a site alone, or the layout.
ON_WORKER := data-kinds docs draw explorer export import kernels lesson machines roc share state training trick tune

# A Python that has scikit-learn and Matplotlib. Debian's packages serve the system's own.
export KERNELSCOPE_PYTHON ?= /usr/bin/python3

.PHONY: test lint generate bench load dist setup

test: setup
	go test -race ./...
	go test -tags purego ./engine/...
	cd web && node --test --test-timeout=900000 --test-concurrency=1 --test-reporter=spec tests/unit/*.test.js tests/browser/*.test.js tests/engines/*.test.js
	cd web && KERNELSCOPE_TRANSPORT=worker node --test --test-timeout=900000 --test-concurrency=1 --test-reporter=spec $(ON_WORKER:%=tests/browser/%.test.js)

lint: web/node_modules/.package-lock.json
	go run $(GOLANGCI_LINT) run ./...
	GOOS=js GOARCH=wasm go vet ./cmd/worker/...
	cd web && npx biome ci --error-on-warnings . && npx tsc -p .

# What this writes is committed, so that running needs Go alone.
generate: web/node_modules/.package-lock.json
	go tool templ generate
	go run ./scene/typegen > web/static/js/state/option-values.d.ts
	cd web && npx biome format --write static/js/state/option-values.d.ts
	cd web && npx esbuild three.entry.js --bundle --minify --format=esm --legal-comments=eof --outfile=../$(THIRD_PARTY)/three.js
	cp web/node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2 \
		web/node_modules/@fontsource-variable/inter/files/inter-greek-wght-normal.woff2 $(THIRD_PARTY)
	sh .ci/notices > THIRD_PARTY_NOTICES.txt

bench: setup
	go run ./bench

load:
	go run ./bench -only class

dist:
	rm -rf dist web/wasm/built
	go run ./web/wasm/prebuild
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%-*}; suffix=$$([ $$os != windows ] || echo .exe); \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$${platform#*-} go build -tags dist -trimpath -ldflags "-s -w -X main.version=$(VERSION)" \
			-o dist/kernelscope-$$platform$$suffix ./cmd/web; \
	done
	cp LICENSE THIRD_PARTY_NOTICES.txt dist
	cd dist && $(SHA256) kernelscope-* > SHA256SUMS

setup: web/node_modules/.package-lock.json
	sh .ci/setup

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund

# `make test` is the whole of CI. It installs what it lacks, or says what to install.

# With this set, a test that lacks PostgreSQL, nginx or Caddy fails rather than skips.
export PARLOR_TEST_ALL := 1

# macOS has GNU Make 3.81, which cannot keep each job's output together.
output_sync := $(if $(filter output-sync,$(.FEATURES)),--output-sync)

.PHONY: test lint test-go test-wasm test-unit test-web fresh web types site dist

# The browser tests mostly wait, so the rest runs beside them. From empty caches
# most of the time goes to Go's compiler, which collects less garbage this way.
test: export GOGC := 400
test:
	@tools/need
	@$(MAKE) --no-print-directory fresh
	@$(MAKE) --no-print-directory --jobs=2 $(output_sync) test-web lint test-unit test-go test-wasm

# A link is to an install that other checkouts share, which npm ci would empty.
web/node_modules: web/package-lock.json
	@test -L $@ || { cd web && npm ci --no-audit --no-fund && touch node_modules; }

# Rebuilds the committed client, which lets Go alone run the product.
web: web/node_modules
	cd web && npm run --silent build

# Writes build/site, which plays from any static host, and its parlor.html, which plays from a disk.
site: web/node_modules
	node web/tools/site.js

# Rewrites the client's types from Go's, by way of the OpenAPI description.
types: web/node_modules
	go run ./cmd/openapi | node web/tools/types.js

# Writes build/dist: an archive for each platform, the .deb packages and their checksums.
dist:
	@packaging/dist

# Fails if building changes a generated file: the one that was there was stale.
fresh: web/node_modules
	@tools/unchanged web/dist web/src/link/api.gen.ts -- $(MAKE) --no-print-directory types web

lint: web/node_modules
	tools/lint/golangci-lint run
	go tool -modfile=tools/actionlint/go.mod actionlint
	cd web && npm run --silent check

# The linter runs vet.
test-go:
	go test -race -vet=off ./...

# The static site must deal and replay exactly as the server does.
test-wasm:
	GOOS=js GOARCH=wasm go test -vet=off -trimpath -exec "$$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run '^TestContract$$/^golden$$' \
		$(patsubst %/testdata/golden,./%,$(wildcard internal/games/*/testdata/golden))

test-unit: web/node_modules
	cd web && npm run --silent unit

# Given no program, the tests would rebuild the client under the Go tests' feet.
# The site is built first, since two browsers' tests share it.
test-web: web/node_modules
	node web/tools/site.js
	go build -o build/parlor ./cmd/parlor
	cd web && SITE_BUILT=1 PARLOR_BIN="$(CURDIR)/build/parlor" npm test

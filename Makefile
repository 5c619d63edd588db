# Doom Bug Lab. `make help` lists the targets; docs/contributing.md explains them.
#
# Each part brings its own rules in wasm-build/*.mk, web/*.mk or tests/*/*.mk and joins in by adding (+=) to:
#   GENERATED_HEADERS  headers in build/generated/ that must exist before any C is compiled
#   WASM_TARGETS       files in web/src/engine/generated/ (or other inputs) that the Vite build and web tests need
#   DIST_TARGETS       steps after the Vite build; each names $(SITE) as a prerequisite
#   TEST_TARGETS       suites that `make test` runs
#   BENCH_TARGETS      benchmarks that `make bench` runs, one at a time
#   LINT_TARGETS       checks that `make lint` runs
# A fragment may use CORE_SOURCES, BUGLAB, LIBRARY, SITE, NODE_MODULES (an order-only prerequisite), NODE_BIN
# and everything in wasm-build/toolchain.mk. What a target needs from the system goes in wasm-build/setup/setup.mk.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDEXPANSION:
MAKEFLAGS += --no-builtin-rules --no-print-directory

VERSION := $(shell sed -n 's/^  "version": "\(.*\)",$$/\1/p' package.json)
BUGLAB := build/buglab
LIBRARY := build/libbuglab.a
SITE := dist/index.html
PORT ?= 8666

# The sources in these folders of core/, and in theirs. Tools and the view's SDL shell are programs of their own.
sources_in = $(filter-out $(wildcard core/*/tools/*.c core/view/sdl/*.c),$(wildcard $(1:%=core/%/*.c) $(1:%=core/%/*/*.c)))
CLI_SOURCES := $(call sources_in,cli)
CORE_SOURCES := $(filter-out $(CLI_SOURCES),$(call sources_in,*))

# Every compiler gets these. Fused multiply-add is off so that floating point agrees on every target.
BASE_CFLAGS := -std=c11 -Wall -Wextra -ffp-contract=off -Icore -Icore/include -Ibuild/generated \
	-D_DEFAULT_SOURCE -DBUGLAB_VERSION=\"$(VERSION)\"
CFLAGS ?= -O3 -g
LDLIBS += -lm -lz -pthread

# Prints what a command makes in place of the command, unless V=1.
brief = $(if $(V),,@echo '  $@';)
# Appending to a new archive keeps objects that share a base name.
archive = rm -f $@ && $(AR) qcs $@ $^

include wasm-build/toolchain.mk
include $(filter-out wasm-build/toolchain.mk,$(sort $(wildcard wasm-build/*.mk)))
include $(sort $(wildcard web/*.mk)) $(sort $(wildcard tests/*/*.mk))
include wasm-build/setup/setup.mk

.PHONY: all wasm site run test bench lint clean help

all: $(BUGLAB) site ## build build/buglab and dist/

wasm: $(WASM_TARGETS) ## build the WebAssembly modules

site: $(SITE) $(DIST_TARGETS) ## build dist/

run: site ## build the page and serve it on loopback [PORT=8666]
	@$(NODE_BIN)/vite preview --config web/vite.config.ts --host 127.0.0.1 --port $(PORT)

test: $(TEST_TARGETS) ## run every test suite

bench: ## run every benchmark
	@for target in $(BENCH_TARGETS); do $(MAKE) $$target || exit 1; done

lint: $(LINT_TARGETS) ## check format, types and static analysis

clean: ## remove what was built, but keep the toolchain and node_modules
	rm -rf build dist web/src/engine/generated

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.* ## /\1|/p' $(filter-out build/%,$(MAKEFILE_LIST)) | sort | \
		awk -F'|' '{ printf "  %-16s %s\n", $$1, $$2 }'

build/native/%.o: %.c | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(brief) $(CC) $(BASE_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(LIBRARY): $(CORE_SOURCES:%.c=build/native/%.o)
	@$(archive)

$(BUGLAB): $(CLI_SOURCES:%.c=build/native/%.o) $(LIBRARY)
	$(brief) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

SITE_INPUTS := $(shell find web public -type f -not -path 'web/src/engine/generated/*' 2>/dev/null)

$(SITE): $(SITE_INPUTS) $(CORE_SOURCES) $(WASM_TARGETS) package.json | $(NODE_MODULES)
	$(NODE_BIN)/vite build --config web/vite.config.ts

-include $(shell find build -name '*.d' -type f 2>/dev/null)

# The tools that make fetches, and how C becomes WebAssembly. A module's fragment looks like this:
#
#   WASM_TARGETS += $(WASM_OUT)/core.mjs
#   $(WASM_OUT)/core.mjs: $(call wasm_objects,wasm-build/core.c) $(WASM_LIBRARY)
#   	@mkdir -p $(@D)
#   	$(EMCC) $(WASM_LDFLAGS) -sENVIRONMENT=web,worker,node $^ -o $@
#
# The linker takes from $(WASM_LIBRARY) only what a module uses. zlib is always there; -sUSE_SDL=2 adds SDL2.

# Stamps are named after what they stand for, so file times never cause a reinstall.
NODE_MODULES := node_modules/.installed-$(firstword $(shell cksum <package-lock.json))
NODE_BIN := node_modules/.bin
EMSCRIPTEN_VERSION := 4.0.9
TOOLCHAIN := .toolchain/launchers-$(EMSCRIPTEN_VERSION)
EMCC ?= .toolchain/emcc
GIVEN_EMCC := $(filter-out .toolchain/emcc,$(EMCC))
# It exists only where the system has no recent Node.js.
export PATH := $(CURDIR)/.toolchain/node/bin:$(PATH)

WASM_OUT := web/src/engine/generated
WASM_LIBRARY := build/wasm/libbuglab.a
# A call costs more in WebAssembly than in native code, so the linker inlines across files, and takes `inline` at its
# word. With -flto among its own flags it would build a second C library.
WASM_CFLAGS := -O2 -flto @.toolchain/zlib-compile
WASM_LDFLAGS := -O2 -Wno-version-check --no-entry -sDEFAULT_TO_CXX=0 -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 \
	-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wl,-mllvm,-inlinehint-threshold=1500 \
	@.toolchain/zlib-link
wasm_objects = $(patsubst %.c,build/wasm/%.o,$(1))

.PHONY: toolchain recent-node
toolchain: $(TOOLCHAIN) $(NODE_MODULES) ## fetch Emscripten and the npm packages

recent-node:
	@wasm-build/setup/node

$(NODE_MODULES): | recent-node
	@if [ -L node_modules ]; then echo "node_modules is a link and does not match package-lock.json" >&2; exit 1; fi
	npm ci --include=dev --ignore-scripts --no-audit --no-fund
	@touch $@

$(TOOLCHAIN): | recent-node
	@EMCC='$(GIVEN_EMCC)' wasm-build/setup/emscripten $(EMSCRIPTEN_VERSION)
	@touch $@

build/wasm/%.o: %.c | $(TOOLCHAIN) $$(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(brief) $(EMCC) $(BASE_CFLAGS) $(WASM_CFLAGS) -MMD -MP -c $< -o $@

$(WASM_LIBRARY): $(call wasm_objects,$(CORE_SOURCES))
	@rm -f $@ && .toolchain/emar qcs $@ $^

# FILES='a.c b.h' narrows lint-c and format-c to those files.

C_FILES := $(or $(filter %.c %.h,$(FILES)),$(shell find core wasm-build tests -name '*.[ch]' 2>/dev/null))
# Files that include Emscripten's headers are analysed for that target.
WASM_ONLY_SOURCES := $(filter wasm-build/%.c core/view/sdl/%.c,$(C_FILES))
NATIVE_SOURCES := $(filter-out $(WASM_ONLY_SOURCES),$(filter %.c,$(C_FILES)))
# How far the analyser follows the paths of one function. This is clang's own default, which takes about 14 minutes of CPU.
ANALYSER_STEPS ?= 225000
TIDY_FLAGS := $(BASE_CFLAGS) -Itests/c -Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_STEPS)
tidy/tests/oracle/%: TIDY_FLAGS += -D_GNU_SOURCE
RUFF := $(or $(shell command -v ruff),.toolchain/ruff/bin/ruff)
ACTIONLINT := $(or $(shell command -v actionlint),.toolchain/actionlint/bin/actionlint)

LINT_TARGETS += lint-c lint-web lint-python lint-workflows

.PHONY: lint-c lint-web lint-python lint-workflows format format-c
.PHONY: $(addprefix tidy/,$(NATIVE_SOURCES) $(WASM_ONLY_SOURCES))

lint-c: $(addprefix tidy/,$(NATIVE_SOURCES) $(WASM_ONLY_SOURCES))
	@clang-format --dry-run --Werror $(C_FILES)

$(NATIVE_SOURCES:%=tidy/%): tidy/%: | $$(GENERATED_HEADERS)
	@$(call tidy,$*,)

$(WASM_ONLY_SOURCES:%=tidy/%): tidy/%: | $(TOOLCHAIN) $$(GENERATED_HEADERS)
	@sysroot=$$($(EMCC) -sUSE_SDL=2 --cflags 2>/dev/null | tr ' ' '\n' | sed -n 's/^--sysroot=//p'); \
		$(call tidy,$*,--target=wasm32-unknown-emscripten --sysroot="$$sysroot" -isystem "$$sysroot/include/SDL2")

# Silent unless it finds something: clang-tidy otherwise counts the warnings that it hid in system headers.
tidy = report=$$(clang-tidy --quiet $(1) -- $(TIDY_FLAGS) $(2) 2>&1) || { printf '%s\n' "$$report"; exit 1; }

lint-web: $$(WASM_TARGETS) | $(NODE_MODULES)
	$(NODE_BIN)/biome check --error-on-warnings
	$(NODE_BIN)/tsc --project web

lint-python: | $(RUFF)
	$(RUFF) check
	$(RUFF) format --check

lint-workflows: | $(ACTIONLINT)
	$(ACTIONLINT) .github/workflows/*.yml docs/check-maps.yml

format: format-c | $(NODE_MODULES) $(RUFF) ## rewrite every source file in the project's format
	$(NODE_BIN)/biome check --write
	$(RUFF) format

format-c:
	@clang-format -i $(C_FILES)

# One fetch at a time: two would share micromamba's cache.
.toolchain/actionlint/bin/actionlint: | $(RUFF)
.toolchain/ruff/bin/ruff .toolchain/actionlint/bin/actionlint:
	micromamba create -qy -p "$(CURDIR)/.toolchain/$(@F)" -c conda-forge $(@F)

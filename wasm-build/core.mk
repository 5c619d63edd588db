# The simulation as WebAssembly, without Emscripten's JavaScript: web/src/engine/core.ts is all the glue it needs.
# core.wasm loads first. full.wasm holds the same and adds what loads on demand: traces, WAD files and sweeps.

CORE_EXPORTS := malloc free run_with $(addprefix buglab_,run_close catalogue rules describe block sector_at events \
	snapshot track_thing track_sector)
FULL_EXPORTS := $(CORE_EXPORTS) crc32_z $(addprefix buglab_,trace wad_open wad_patch wad_close wad_describe export left_out outcome \
	sweep_origins sweep_headings sweep_fan sweep_places)

WASM_TARGETS += $(WASM_OUT)/core.wasm $(WASM_OUT)/full.wasm $(WASM_OUT)/events.ts

$(WASM_OUT)/events.ts: wasm-build/write-event-types.mjs core/sim/event_schema.h | recent-node
	@mkdir -p $(@D)
	$(brief) node $^ >$@

# The first download is compiled again, for size alone: exhibits and stories run in a millisecond or two.
SMALL_SOURCES := $(wildcard core/analysis/incidents*.c) $(call sources_in,base math replay scene script sim) \
	$(patsubst %,core/api/%.c,describe events frames incidents json run) core/analysis/evidence.c core/analysis/survey.c \
	$(patsubst %,core/map/%.c,build/blockmap build/node_builder finish level locate) core/wad/lump_name.c core/defs/laboratory.c
SMALL_LIBRARY := build/wasm-small/libbuglab.a

build/wasm-small/%.o: %.c wasm-build/core.mk | $(TOOLCHAIN) $$(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(brief) $(EMCC) $(BASE_CFLAGS) $(WASM_CFLAGS) -Oz -DLABORATORY_ONLY -MMD -MP -c $< -o $@

$(SMALL_LIBRARY): $(SMALL_SOURCES:%.c=build/wasm-small/%.o)
	@rm -f $@ && .toolchain/emar qcs $@ $^

link_core = $(EMCC) $(filter-out -sMODULARIZE -sEXPORT_ES6,$(WASM_LDFLAGS)) -sSTANDALONE_WASM -sINITIAL_HEAP=2MB \
	$(1:%=-Wl,--export=%) $(filter-out %.mk,$^) -o $@

# Cutting the runs of zeros out of its tables would make the file shorter, but 1.5 kB longer once it is gzipped.
# Emscripten leaves out its last round of optimisation when it writes no JavaScript, and that round is worth 0.3 kB.
$(WASM_OUT)/core.wasm: build/wasm-small/wasm-build/core.o $(SMALL_LIBRARY) $(WASM_LIBRARY) wasm-build/core.mk
	@mkdir -p $(@D)
	$(brief) $(call link_core,$(CORE_EXPORTS)) -Oz -sMALLOC=emmalloc \
		-sBINARYEN_EXTRA_PASSES=--skip-pass=memory-packing,--gufa,-Oz,--flatten,--rereloop,-Oz,-Oz,--flatten,--rereloop,-Oz,-Oz
	@"$$(.toolchain/em-config BINARYEN_ROOT)/bin/wasm-opt" --enable-bulk-memory --enable-sign-ext \
		--enable-nontrapping-float-to-int --skip-pass=memory-packing --always-inline-max-function-size=8 -Oz $@ -o $@

$(WASM_OUT)/full.wasm: $(call wasm_objects,wasm-build/core.c) $(WASM_LIBRARY) wasm-build/core.mk
	@mkdir -p $(@D)
	$(brief) $(call link_core,$(FULL_EXPORTS)) -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100

# The simulation as WebAssembly, without Emscripten's JavaScript: web/src/engine/core.ts is all the glue it needs.
# core.wasm loads first. full.wasm holds the same and adds what loads on demand: WAD files and sweeps.

CORE_EXPORTS := malloc free run_with $(addprefix buglab_,run_close catalogue rules describe block sector_at events \
	snapshot track_thing track_sector)
FULL_EXPORTS := $(CORE_EXPORTS) $(addprefix buglab_,wad_open wad_close wad_describe export left_out outcome \
	sweep_origins sweep_headings sweep_fan sweep_places)

WASM_TARGETS += $(WASM_OUT)/core.wasm $(WASM_OUT)/full.wasm

# Only the simulation's speed is worth its size.
$(foreach part,api scene,build/wasm/core/$(part)/%.o): WASM_CFLAGS += -Os

$(WASM_OUT)/core.wasm: EXPORTS := $(CORE_EXPORTS)
$(WASM_OUT)/full.wasm: EXPORTS := $(FULL_EXPORTS)
$(WASM_OUT)/core.wasm $(WASM_OUT)/full.wasm: $(call wasm_objects,wasm-build/core.c) $(WASM_LIBRARY) wasm-build/core.mk
	@mkdir -p $(@D)
	$(brief) $(EMCC) $(filter-out -sMODULARIZE -sEXPORT_ES6,$(WASM_LDFLAGS)) -sSTANDALONE_WASM -sMALLOC=emmalloc \
		-sINITIAL_HEAP=2MB $(EXPORTS:%=-Wl,--export=%) $(filter-out %.mk,$^) -o $@

# The player's view: its SDL2 module, and the art that it takes from Freedoom.

PICK_ART := build/pick-art
VIEW_SCENES := $(sort $(wildcard web/exhibits/*/*.scene))
VIEW_OBJECTS := $(call wasm_objects,wasm-build/view.c core/view/sdl/shell.c)

WASM_TARGETS += $(WASM_OUT)/view.mjs $(patsubst %,$(WASM_OUT)/%-art.bin,view live whole-doom whole-doom2)

$(call wasm_objects,core/view/sdl/shell.c): WASM_CFLAGS += -sUSE_SDL=2 -fno-lto

$(WASM_OUT)/view.mjs: $(VIEW_OBJECTS) $(SMALL_LIBRARY) $(WASM_LIBRARY) wasm-build/view-canvas.js
	@mkdir -p $(@D)
	$(brief) $(EMCC) $(WASM_LDFLAGS) -sENVIRONMENT=web -sUSE_SDL=2 --pre-js wasm-build/view-canvas.js \
		-sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString \
		$(VIEW_OBJECTS) $(SMALL_LIBRARY) $(WASM_LIBRARY) -o $@

$(PICK_ART): build/native/core/view/tools/pick_art.o build/native/core/cli/files.o build/native/core/cli/options.o $(LIBRARY)
	$(brief) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

# A pick, a Freedoom and any scenes. The file is empty where that Freedoom is missing.
pick_art = $(if $(2),$(PICK_ART) $(1) $(2) $(FREEDOOM_LICENCE) build/$(@F).wad $(3) && gzip -9nc build/$(@F).wad,:) >$@
ART_INPUTS := $(WASM_OUT)/freedoom-licence.txt $(if $(FREEDOOM2),$(FREEDOOM2) $(PICK_ART))

$(WASM_OUT)/view-art.bin: $(ART_INPUTS) $(VIEW_SCENES)
	$(brief) $(call pick_art,scenes,$(FREEDOOM2),$(VIEW_SCENES))

$(WASM_OUT)/live-art.bin: $(ART_INPUTS)
	$(brief) $(call pick_art,live,$(FREEDOOM2))

# These take seconds to compress, so they are made again only if the picker's own source changes.
WHOLE_ART_INPUTS := $(WASM_OUT)/freedoom-licence.txt core/view/tools/pick_art.c

$(WASM_OUT)/whole-doom-art.bin: $(WHOLE_ART_INPUTS) $(FREEDOOM1) | $(PICK_ART)
	$(brief) $(call pick_art,all,$(FREEDOOM1))

$(WASM_OUT)/whole-doom2-art.bin: $(WHOLE_ART_INPUTS) $(FREEDOOM2) | $(PICK_ART)
	$(brief) $(call pick_art,all,$(FREEDOOM2))

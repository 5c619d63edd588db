# The player's view: its SDL2 module, and the art that it takes from Freedoom.

FREEDOOM2 ?= $(firstword $(wildcard $(addsuffix /freedoom2.wad,$(DOOMWADDIR) /usr/share/games/doom \
	/usr/local/share/games/doom /usr/share/doom /opt/homebrew/share/games/doom)))
FREEDOOM_LICENCE ?= $(firstword $(wildcard $(dir $(FREEDOOM2))COPYING.txt /usr/share/doc/freedoom/copyright \
	/usr/share/licenses/freedoom/COPYING*))
FREEDOOM_CREDITS ?= $(firstword $(wildcard $(dir $(FREEDOOM2))CREDITS.txt /usr/share/doc/freedoom/CREDITS*))

PICK_ART := build/pick-art
VIEW_SCENES := $(sort $(wildcard web/exhibits/*/*.scene))
VIEW_OBJECTS := $(call wasm_objects,wasm-build/view.c core/view/sdl/shell.c)

WASM_TARGETS += $(WASM_OUT)/view.mjs $(WASM_OUT)/view-art.bin $(WASM_OUT)/freedoom-licence.txt

$(call wasm_objects,core/view/sdl/shell.c): WASM_CFLAGS += -sUSE_SDL=2 -fno-lto

$(WASM_OUT)/view.mjs: $(VIEW_OBJECTS) $(SMALL_LIBRARY) $(WASM_LIBRARY) wasm-build/view-canvas.js
	@mkdir -p $(@D)
	$(brief) $(EMCC) $(WASM_LDFLAGS) -sENVIRONMENT=web -sUSE_SDL=2 --pre-js wasm-build/view-canvas.js \
		-sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString \
		$(VIEW_OBJECTS) $(SMALL_LIBRARY) $(WASM_LIBRARY) -o $@

$(PICK_ART): build/native/core/view/tools/pick_art.o build/native/core/cli/files.o build/native/core/cli/options.o $(LIBRARY)
	$(brief) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

$(WASM_OUT)/freedoom-licence.txt: $(FREEDOOM_LICENCE) $(FREEDOOM_CREDITS)
	@[ -f '$(FREEDOOM2)' ] && [ -f '$(FREEDOOM_LICENCE)' ] || { echo "Freedoom is missing: install it" \
		"(Debian: freedoom), or set FREEDOOM2 and FREEDOOM_LICENCE to freedoom2.wad and its licence" >&2; exit 1; }
	@mkdir -p $(@D)
	$(brief) gzip -cdf $^ >$@

$(WASM_OUT)/view-art.bin: $(PICK_ART) $(WASM_OUT)/freedoom-licence.txt $(FREEDOOM2) $(VIEW_SCENES)
	$(brief) $(PICK_ART) $(FREEDOOM2) $(FREEDOOM_LICENCE) $@ $(VIEW_SCENES)

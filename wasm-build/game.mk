# The whole game as WebAssembly. It loads on demand; web/src/engine/demo.ts is its glue.
# Another part joins it by adding to GAME_EXPORTS and GAME_OBJECTS.

GAME_EXPORTS += malloc free $(addprefix buglab_demo_,open play trace dump describe header) \
	$(addprefix buglab_review_,open play describe hits clip cut_out) $(addprefix buglab_clip_,first_tic dump) clip_view \
	$(addprefix buglab_,run_close describe block sector_at events snapshot track_thing track_sector)
GAME_OBJECTS += $(call wasm_objects,core/api/demo.c core/api/review.c)

WASM_TARGETS += $(WASM_OUT)/game.wasm $(WASM_OUT)/stand-in-doom.bin $(WASM_OUT)/stand-in-doom2.bin

$(WASM_OUT)/game.wasm: $$(GAME_OBJECTS) $(WASM_LIBRARY) $(wildcard wasm-build/*.mk)
	@mkdir -p $(@D)
	$(brief) $(call link_core,$(GAME_EXPORTS)) -Wl,--undefined=__rem_pio2_large

PICK_STAND_IN := build/pick-stand-in

$(PICK_STAND_IN): $(addprefix build/native/core/,game/tools/pick_stand_in.o cli/files.o cli/options.o) $(LIBRARY)
	$(brief) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

# Empty where that Freedoom is missing.
pick_stand_in = $(if $(1),$(PICK_STAND_IN) $(1) -,:) | gzip -9n >$@

$(WASM_OUT)/stand-in-doom.bin: $(WASM_OUT)/freedoom-licence.txt $(PICK_STAND_IN) $(FREEDOOM1)
	$(brief) $(call pick_stand_in,$(FREEDOOM1))

$(WASM_OUT)/stand-in-doom2.bin: $(WASM_OUT)/freedoom-licence.txt $(PICK_STAND_IN) $(FREEDOOM2)
	$(brief) $(call pick_stand_in,$(FREEDOOM2))

# The whole game as WebAssembly. It loads on demand; web/src/engine/demo.ts is its glue.

GAME_EXPORTS := malloc free $(addprefix buglab_demo_,open play trace dump describe)

WASM_TARGETS += $(WASM_OUT)/game.wasm

$(WASM_OUT)/game.wasm: $(call wasm_objects,core/api/demo.c) $(WASM_LIBRARY) wasm-build/game.mk
	@mkdir -p $(@D)
	$(brief) $(call link_core,$(GAME_EXPORTS))

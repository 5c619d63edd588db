# The map checker as WebAssembly. It loads on demand, in workers; web/src/engine/checker-file.ts is its glue.

CHECKER_EXPORTS := malloc free $(addprefix checker_,open add_patch check revisit choose mend change write)

WASM_TARGETS += $(WASM_OUT)/checker.wasm

$(WASM_OUT)/checker.wasm: $(call wasm_objects,wasm-build/checker.c) $(WASM_LIBRARY) wasm-build/checker.mk
	@mkdir -p $(@D)
	$(brief) $(EMCC) $(filter-out -sMODULARIZE -sEXPORT_ES6,$(WASM_LDFLAGS)) -sSTANDALONE_WASM \
		$(CHECKER_EXPORTS:%=-Wl,--export=%) $(filter-out %.mk,$^) -o $@

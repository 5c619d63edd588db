# The maker of proofs as WebAssembly. It loads on demand, in a worker; web/src/engine/proof-module.ts and
# finding-proof-module.ts are its glue.

PROOF_EXPORTS := malloc free run_with $(addprefix buglab_,catalogue proof_open proof_search proof_wad proof_demo \
	proof_describe) $(addprefix finding_,open search describe wad demo)

WASM_TARGETS += $(WASM_OUT)/proof.wasm

# Link-time optimisation would drop core.c's stand-in for that function before the C library asks for it.
$(WASM_OUT)/proof.wasm: $(call wasm_objects,wasm-build/core.c wasm-build/finding_proof.c core/api/proof.c) \
		$(WASM_LIBRARY) wasm-build/proof.mk
	@mkdir -p $(@D)
	$(brief) $(call link_core,$(PROOF_EXPORTS)) -Wl,--undefined=__rem_pio2_large

# How hard each file is optimised for WebAssembly, where WASM_CFLAGS alone will not do.

# A browser compiles a whole function again once it runs often, and takes far longer over one that
# has every parser or every detector inlined into it.
UNMERGED_SOURCES := core/analysis/incidents.c $(filter-out core/map/locate.c core/script/runner.c, \
	$(call sources_in,api base cli defs map replay scene script share wad))
$(call wasm_objects,$(UNMERGED_SOURCES)): WASM_CFLAGS += -Os -fno-lto

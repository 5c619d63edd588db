# How hard each file is optimised for WebAssembly, where WASM_CFLAGS alone will not do.

# The first download: -O2 for the inner loops, -Os for what else runs every tic, and -Oz for the rest.
FAST_SOURCES := $(patsubst %,core/sim/%.c,hitscan move position traverse walk) \
	$(patsubst %,core/%.c,analysis/incidents_missiles analysis/incidents_traces level/locate math/angle)
BUSY_SOURCES := $(filter-out $(patsubst %,core/sim/%.c,activate modelled rules specials starts targets teleport torque), \
	$(wildcard core/sim/*.c core/analysis/incidents*.c)) \
	$(patsubst %,core/%.c,api/playback base/buffer base/words script/runner)
small_level_for = $(if $(filter $(1),$(FAST_SOURCES)),-O2,$(if $(filter $(1),$(BUSY_SOURCES)),-Os,-Oz))

# The other modules. A browser compiles a whole function again once it runs often, and takes far longer over one that
# has every parser or every detector inlined into it.
UNMERGED_SOURCES := core/analysis/incidents.c $(filter-out core/level/locate.c core/script/runner.c, \
	$(wildcard $(patsubst %,core/%/*.c,api base cli level link scene script)))
$(call wasm_objects,$(UNMERGED_SOURCES)): WASM_CFLAGS += -Os -fno-lto

# Live play joins the whole game's module; web/src/engine/live.ts is its glue.

GAME_EXPORTS += $(addprefix live_,stage arm open tic status describe view demo) run_with buglab_catalogue
GAME_OBJECTS += $(call wasm_objects,wasm-build/core.c core/api/live.c)

# Live play joins the whole game's module; web/src/engine/live.ts is its glue.

GAME_EXPORTS += $(addprefix live_,arm open tic status describe view demo)
GAME_OBJECTS += $(call wasm_objects,core/api/live.c)

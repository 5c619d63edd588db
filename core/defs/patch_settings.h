/* What each setting of a DEHACKED block changes. Each returns false if the engine would not understand it. */
#ifndef DEFS_PATCH_SETTINGS_H
#define DEFS_PATCH_SETTINGS_H

#include "defs/edited.h"
#include "defs/patch_reader.h"

/* `number` is the one in the block's heading. */
typedef bool PatchSetter(EditedDefs *edited, int32_t number, const PatchSetting *setting);

PatchSetter set_thing, set_frame, set_pointer, set_ammo, set_weapon, set_misc, set_helper;

/* Lines of [CODEPTR] and [PARS]. */
bool set_named_pointer(EditedDefs *edited, int32_t state, const char *name);
bool set_par(EditedDefs *edited, const char *line);
/* For a string of [STRINGS]. Only those that are shown between levels matter. */
void set_text_length(EditedDefs *edited, const char *key, int32_t length);

#endif

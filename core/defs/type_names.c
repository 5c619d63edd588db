#include "defs/type_names.h"

#include "defs/doom.h"
#include "defs/laboratory.h"

#include <string.h>

typedef struct {
    const char *words;
    int32_t type, in_laboratory;
    bool is_effect;
} Unplaced;

/* Those with no editor number. */
static const Unplaced unplaced[] = {
    {"player", TYPE_PLAYER, TYPE_PLAYER, false},
    {"mancubus fireball", DOOM_MANCUBUS_SHOT, TYPE_MANCUBUS_SHOT, false},
    {"imp fireball", DOOM_IMP_SHOT, TYPE_IMP_SHOT, false},
    {"baron fireball", DOOM_BARON_SHOT, TYPE_BARON_SHOT, false},
    {"cacodemon fireball", DOOM_CACODEMON_SHOT, TYPE_CACODEMON_SHOT, false},
    {"arachnotron shot", DOOM_ARACHNOTRON_SHOT, TYPE_ARACHNOTRON_SHOT, false},
    {"rocket", DOOM_ROCKET, TYPE_ROCKET, false},
    {"plasma shot", DOOM_PLASMA, TYPE_PLASMA, false},
    {"revenant missile", DOOM_REVENANT_SHOT, TYPE_REVENANT_SHOT, false},
    {"BFG shot", DOOM_BFG_SHOT, NONE, false},
    {"spawn cube", DOOM_SPAWN_CUBE, NONE, false},
    {"arch-vile flame", DOOM_VILE_FIRE, NONE, true},
    {"smoke", DOOM_SMOKE, NONE, true},
    {"fire", DOOM_SPAWN_FIRE, NONE, true},
    {"puff", DOOM_PUFF, NONE, true},
    {"blood", DOOM_BLOOD, NONE, true},
    {"fog", DOOM_TELEPORT_FOG, NONE, true},
    {"fog", DOOM_ITEM_FOG, NONE, true},
    {"flash", DOOM_BFG_FLASH, NONE, true},
};

static const Unplaced *find_unplaced(int32_t type) {
    for (int i = 0; i < COUNT_OF(unplaced); i++)
        if (unplaced[i].type == type)
            return &unplaced[i];
    return NULL;
}

int32_t laboratory_type_of(int32_t type) {
    const Unplaced *found = find_unplaced(type);
    if (found)
        return found->in_laboratory;
    return type < PATCHABLE_TYPES ? thing_type_numbered(&laboratory, doom_types[type].editor_number) : NONE;
}

const char *name_of_type(int32_t type) {
    int32_t own = laboratory_type_of(type);
    const Unplaced *found = find_unplaced(type);
    return own != NONE ? laboratory.types[own].name : found ? found->words : type == MBF_DOG ? "dog" : "thing";
}

bool is_effect_type(int32_t type) {
    const Unplaced *found = find_unplaced(type);
    return found && found->is_effect;
}

void print_name_as_words(Buffer *out, const char *name) {
    for (const char *letter = name; *letter; letter++)
        buffer_add_char(out, *letter == '-' && strcmp(letter, "-vile") != 0 ? ' ' : *letter);
}

void print_type_as_words(Buffer *out, int32_t type) {
    const Unplaced *found = find_unplaced(type);
    if (found)
        buffer_add_text(out, found->words);
    else
        print_name_as_words(out, name_of_type(type));
}

#include "defs/patch_settings.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { PATCH_NO_AMMO = 5, INFIGHTING_OFF = 202, INFIGHTING_ON = 221 };

/* A key with no place is understood, and has no effect on play. */
typedef struct {
    const char *key;
    int32_t *place;
} Field;

static bool has_key(const PatchSetting *setting, const char *key) {
    return !strcasecmp(setting->key, key);
}

/* A value that is no number counts as 0. */
static bool set_field(const Field *fields, int count, const PatchSetting *setting) {
    for (const Field *field = fields; field < fields + count; field++) {
        if (has_key(setting, field->key)) {
            if (field->place)
                *field->place = setting->number;
            return setting->is_number || !field->place;
        }
    }
    return false;
}

static bool set_thing_flags(ThingType *type, const PatchSetting *setting) {
    static const char flags[] =
        "special solid shootable nosector noblockmap ambush justhit justattacked spawnceiling nogravity dropoff pickup "
        "noclip slide float teleport missile dropped shadow noblood corpse infloat countkill countitem skullfly "
        "notdmatch translation1/translation translation2/unused1 touchy bounces friend translucent/unused4 "
        "unused2/unused3";
    uint32_t bits;
    bool is_understood = patch_bits(setting, flags, &bits);
    Flags given = flags_of_bits(bits, 0);
    type->flags = given.flags;
    type->traits = (type->traits & ~TRAITS_OF_LOOKS) | given.traits;
    return is_understood;
}

static bool set_thing_traits(ThingType *type, const PatchSetting *setting) {
    static const char traits[] =
        "lograv shortmrange dmgignored noradiusdmg forceradiusdmg highermprob rangehalf nothreshold longmelee boss "
        "map07boss1 map07boss2 e1m8boss e2m8boss e3m8boss e4m6boss e4m8boss rip fullvolsounds";
    uint32_t bits;
    bool is_understood = patch_bits(setting, traits, &bits);
    type->traits = (type->traits & ~MBF21_TRAITS) | (bits & MBF21_TRAITS);
    return is_understood;
}

/* A patch's groups are numbered after the game's own. */
static bool set_group(int32_t *group, int32_t first, const PatchSetting *setting) {
    *group = setting->number < 0 ? NO_GROUP : add(setting->number, first);
    return setting->is_number;
}

bool set_thing(EditedDefs *edited, int32_t number, const PatchSetting *setting) {
    int32_t index = edited_type(edited, sub(number, 1));
    if (index == NONE)
        return false;
    if (has_key(setting, "Dropped item")) {
        int32_t drop = edited_type(edited, sub(setting->number, 1));
        edited->types.items[index].drops = drop;
        return setting->is_number;
    }
    ThingType *type = &edited->types.items[index];
    if (has_key(setting, "Bits"))
        return set_thing_flags(type, setting);
    if (has_key(setting, "MBF21 Bits"))
        return set_thing_traits(type, setting);
    if (has_key(setting, "Infighting group"))
        return set_group(&type->infighting_group, 1, setting);
    if (has_key(setting, "Projectile group"))
        return set_group(&type->projectile_group, 2, setting);
    if (has_key(setting, "Splash group"))
        return set_group(&type->splash_group, 1, setting);
    const Field fields[] = {
        {"ID #", &type->editor_number},
        {"Initial frame", &type->spawn_state},
        {"Hit points", &type->health},
        {"First moving frame", &type->see_state},
        {"Alert sound", &type->see_sound},
        {"Reaction time", &type->reaction_time},
        {"Injury frame", &type->pain_state},
        {"Pain chance", &type->pain_chance},
        {"Close attack frame", &type->melee_state},
        {"Far attack frame", &type->missile_state},
        {"Death frame", &type->death_state},
        {"Exploding frame", &type->gory_death_state},
        {"Death sound", &type->death_sound},
        {"Speed", &type->speed},
        {"Width", &type->radius},
        {"Height", &type->height},
        {"Mass", &type->mass},
        {"Missile damage", &type->damage},
        {"Action sound", &type->active_sound},
        {"Respawn frame", &type->raise_state},
        {"Fast speed", &type->fast_speed},
        {"Melee range", &type->melee_range},
        {"Attack sound", NULL},
        {"Pain sound", NULL},
        {"Rip sound", NULL},
        {"Blood color", NULL},
        {"Bits2", NULL},
    };
    return set_field(fields, COUNT_OF(fields), setting);
}

bool set_frame(EditedDefs *edited, int32_t number, const PatchSetting *setting) {
    State *state = edited_state(edited, number);
    if (!state)
        return false;
    if (has_key(setting, "MBF21 Bits")) {
        uint32_t bits;
        bool is_understood = patch_bits(setting, "skill5fast", &bits);
        state->can_be_faster = bits & 1;
        return is_understood;
    }
    if (has_key(setting, "Sprite subnumber")) {
        state->frame = (uint16_t)setting->number;
        return true;
    }
    int argument = setting->key[4] - '1';
    if (!strncasecmp(setting->key, "Args", 4) && argument >= 0 && argument < ARGUMENT_COUNT && !setting->key[5]) {
        Arguments *arguments = edited_arguments(edited, state);
        arguments->values[argument] = setting->number;
        arguments->given |= 1 << argument;
        return setting->is_number;
    }
    const Field fields[] = {
        {"Sprite number", &state->sprite}, {"Duration", &state->tics},     {"Next frame", &state->next},
        {"Unknown 1", &state->misc[0]},    {"Unknown 2", &state->misc[1]}, {"Codep Frame", NULL},
    };
    return set_field(fields, COUNT_OF(fields), setting);
}

/* The action is the one that the other state had before any patch. */
bool set_pointer(EditedDefs *edited, int32_t number, const PatchSetting *setting) {
    if (!has_key(setting, "Codep Frame") || !edited_state(edited, setting->number) || !edited_state(edited, number))
        return false;
    edited->states.items[number].action =
        setting->number < DOOM_STATE_COUNT ? doom_states[setting->number].action : A_NULL;
    return setting->is_number;
}

#define X(name) #name,
const char *const code_pointer_names[A_MissingState] = {CODE_POINTERS(X)};
#undef X

bool set_named_pointer(EditedDefs *edited, int32_t number, const char *name) {
    State *state = edited_state(edited, number);
    for (int action = 0; state && action < COUNT_OF(code_pointer_names); action++) {
        if (!strcasecmp(name, code_pointer_names[action])) {
            state->action = (uint8_t)action;
            return true;
        }
    }
    return false;
}

bool set_ammo(EditedDefs *edited, int32_t number, const PatchSetting *setting) {
    if (number < 0 || number >= AMMO_COUNT)
        return false;
    Ammo *ammo = &edited->defs.ammo[number];
    const Field fields[] = {{"Max ammo", &ammo->maximum}, {"Per ammo", &ammo->per_clip}};
    return set_field(fields, COUNT_OF(fields), setting);
}

bool set_weapon(EditedDefs *edited, int32_t number, const PatchSetting *setting) {
    if (number < 0 || number >= WEAPON_COUNT)
        return false;
    Weapon *weapon = &edited->defs.weapons[number];
    if (has_key(setting, "MBF21 Bits"))
        return patch_bits(setting, "nothrust silent noautofire fleemelee autoswitchfrom noautoswitchto",
                          &weapon->flags);
    if (has_key(setting, "Ammo type")) {
        bool is_known = setting->number >= 0 && setting->number <= NO_AMMO;
        weapon->ammo = setting->number == PATCH_NO_AMMO || !is_known ? NO_AMMO : setting->number;
        return setting->is_number && is_known;
    }
    weapon->has_own_amount |= has_key(setting, "Ammo per shot");
    /* DeHackEd has the first two the wrong way round. */
    const Field fields[] = {
        {"Deselect frame", &weapon->raise_state}, {"Select frame", &weapon->lower_state},
        {"Bobbing frame", &weapon->ready_state},  {"Shooting frame", &weapon->attack_state},
        {"Firing frame", &weapon->flash_state},   {"Ammo per shot", &weapon->per_shot},
    };
    return set_field(fields, COUNT_OF(fields), setting);
}

bool set_misc(EditedDefs *edited, int32_t number, const PatchSetting *setting) {
    (void)number;
    Amounts *amounts = &edited->defs.amounts;
    if (has_key(setting, "Monsters Infight")) {
        bool is_known = setting->number == INFIGHTING_ON || setting->number == INFIGHTING_OFF;
        amounts->monsters_infight = is_known ? setting->number == INFIGHTING_ON : amounts->monsters_infight;
        return is_known;
    }
    amounts->has_max_health |= has_key(setting, "Max Health");
    if (has_key(setting, "BFG Cells/Shot"))
        edited->defs.weapons[WEAPON_BFG].per_shot = setting->number;
    const Field fields[] = {
        {"Initial Health", &amounts->initial_health},
        {"Initial Bullets", &amounts->initial_bullets},
        {"Max Health", &amounts->max_health},
        {"Max Armor", &amounts->max_armour},
        {"Green Armor Class", &amounts->green_armour_class},
        {"Blue Armor Class", &amounts->blue_armour_class},
        {"Max Soulsphere", &amounts->max_soulsphere},
        {"Soulsphere Health", &amounts->soulsphere_health},
        {"Megasphere Health", &amounts->megasphere_health},
        {"BFG Cells/Shot", &amounts->bfg_cells},
        {"God Mode Health", NULL},
        {"IDFA Armor", NULL},
        {"IDFA Armor Class", NULL},
        {"IDKFA Armor", NULL},
        {"IDKFA Armor Class", NULL},
    };
    return set_field(fields, COUNT_OF(fields), setting);
}

bool set_helper(EditedDefs *edited, int32_t number, const PatchSetting *setting) {
    (void)number;
    if (strncasecmp(setting->key, "type", 4) != 0)
        return false;
    edited->defs.helper = edited_type(edited, sub(setting->number, 1));
    return setting->is_number;
}

void set_text_length(EditedDefs *edited, const char *key, int32_t length) {
    static const char games[] = "ctpe";
    const char *game = *key ? strchr(games, lower_letter(*key)) : NULL;
    int number = game ? key[1] - '1' : NONE;
    if (number < 0 || number >= TEXTS_PER_GAME || strcasecmp(key + 2, "text") != 0)
        return;
    ptrdiff_t text = (game - games) * TEXTS_PER_GAME + number;
    if (text < TEXT_COUNT)
        edited->defs.text_lengths[text] = length;
}

bool set_par(EditedDefs *edited, const char *line) {
    enum { EPISODES_WITH_PARS = 3, MAPS_WITH_PARS = 32 };
    int first, second, third;
    int count = strncasecmp(line, "par", 3) ? 0 : sscanf(line + 3, "%i %i %i", &first, &second, &third);
    if (count == 3 && first >= 1 && first <= EPISODES_WITH_PARS && second >= 1 && second <= MAPS_PER_EPISODE)
        edited->defs.pars.episodes[first - 1][second - 1] = third;
    if (count == 2 && first >= 1 && first <= MAPS_WITH_PARS)
        edited->defs.pars.maps[first - 1] = second;
    return count >= 2;
}

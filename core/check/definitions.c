#include "check/definitions.h"

#include "check/report/omissions.h"
#include "defs/boss_actions.h"
#include "wad/patches.h"

enum { LONGEST_STRIDE = 255, LONGEST_DEATH = 1024 /* states; some run in a circle */ };

static MapNumber number_of(const Level *level) {
    const char *name = level->name.text;
    return level->is_episodic ? (MapNumber){name[1] - '0', name[3] - '0'} : (MapNumber){0, level->map_number};
}

static void read_map_info(MapInfo *info, const Wad *wad, const Level *level, EditedDefs *edited, MapReport *report) {
    for (const Lump *lump = wad->lumps.items; lump < wad->lumps.items + wad->lumps.count; lump++) {
        Error error = {0};
        if (!lump_name_is(lump->name, "UMAPINFO") ||
            map_info_read(info, lump->bytes, level->is_episodic, edited, &error))
            continue;
        buffer_print(&report->notes, "the UMAPINFO lump was read only as far as %s\n", error.message);
        report->untried[UNTRIED_MAP_INFO].count++;
    }
}

static bool dies_with(const Defs *game, const ThingType *type, CodePointer action) {
    int32_t state = type->death_state;
    for (int32_t steps = 0; steps < LONGEST_DEATH && state != NO_STATE; steps++) {
        if (game->states[state].action == action)
            return true;
        state = game->states[state].tics == FOR_EVER ? NO_STATE : game->states[state].next;
    }
    return false;
}

static void add_boss_actions(Definitions *made, const Defs *game, int32_t type, MapNumber map, const MapEntry *entry) {
    int32_t origin = made->patched.origins[type];
    const ThingType *boss = &game->types[origin];
    if (dies_with(game, boss, A_KeenDie))
        LIST_PUSH(made->boss_actions, keen_action(type));
    if (!dies_with(game, boss, A_BossDeath))
        return;
    if (!entry || !entry->has_own_bosses) {
        BossAction usual = usual_boss_action(map, type, boss->traits, true);
        if (usual.line_type)
            LIST_PUSH(made->boss_actions, usual);
        return;
    }
    for (int32_t i = 0; i < entry->boss_actions.count; i++) {
        const BossAction *own = &entry->boss_actions.items[i];
        if (own->type == origin)
            LIST_PUSH(made->boss_actions, (BossAction){type, (uint16_t)own->line_type, (uint16_t)own->tag});
    }
}

static void take_from_game(Definitions *made, const Defs *game, const Level *level, const MapInfo *info) {
    const Defs *defs = &made->patched.defs;
    laboratory_of(&made->patched, game);
    int32_t first_of_mbf = defs->type_count;
    laboratory_add_mbf_things(&made->patched, game);
    bool *is_placed = allocate(UINT16_MAX + 1, sizeof *is_placed);
    for (int32_t i = 0; i < level->things.count; i++)
        is_placed[level->things.items[i].type] = true;
    made->strides = allocate(defs->type_count, sizeof *made->strides);
    for (int32_t type = 0; type < defs->type_count; type++) {
        int32_t origin = made->patched.origins[type], number = defs->types[type].editor_number;
        if (origin == NONE || !is_placed[number] || thing_type_numbered(defs, number) != type)
            continue;
        made->has_mbf_things |= type >= first_of_mbf;
        made->strides[type] = clamp(game->types[origin].speed, 0, LONGEST_STRIDE);
        if (defs->types[type].flags & THING_SHOOTABLE && type != TYPE_PLAYER)
            add_boss_actions(made, game, type, number_of(level), map_info_find(info, number_of(level)));
    }
    free(is_placed);
}

void definitions_open(Definitions *definitions, const Wad *wad, const Level *level, const CheckOptions *options,
                      MapReport *report) {
    *definitions = (Definitions){0};
    EditedDefs edited;
    DehackedReport patch = {0};
    MapInfo info = {0};
    Error error = {0};
    edited_open(&edited);
    bool is_patched = apply_patches(&edited, wad, options->patches, options->patch_count, &patch, &error);
    read_map_info(&info, wad, level, &edited, report);
    edited_finish(&edited);
    take_from_game(definitions, &edited.defs, level, &info);
    note_patch(report, &patch, definitions->patched.changed, is_patched ? NULL : error.message);
    map_info_free(&info);
    edited_free(&edited);
}

void definitions_free(Definitions *definitions) {
    patched_laboratory_free(&definitions->patched);
    free(definitions->strides);
    free(definitions->boss_actions.items);
    *definitions = (Definitions){0};
}

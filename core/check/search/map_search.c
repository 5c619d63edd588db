#include "check/search/map_search.h"

#include "check/search/allowance.h"
#include "check/search/trial.h"
#include "check/search/triggers.h"
#include "check/target.h"
#include "map/locate.h"

#include <string.h>

static bool is_player_under_a_mover(const Level *level, int32_t thing) {
    Point place = map_thing_place(level, thing);
    return level->things.items[thing].type == FIRST_PLAYER_START &&
           level->sectors.items[level_sector_at(level, place.x, place.y)].tag;
}

/* `a` is the easier. Skill 1 halves the player's damage, so a crusher takes longer over a start or a voodoo doll. */
static bool skills_play_alike(const Level *level, int32_t a, int32_t b) {
    for (int32_t i = 0; i < level->things.count; i++) {
        uint16_t options = level->things.items[i].options;
        if (!(options & option_of_skill(a)) != !(options & option_of_skill(b)) ||
            (a == 1 && is_player_under_a_mover(level, i)))
            return false;
    }
    return true;
}

static void list_modes(MapSearch *search) {
    Skills groups[SKILL_COUNT] = {0};
    for (int32_t skill = 1; skill <= SKILL_COUNT; skill++) {
        if (search->options.skill && search->options.skill != skill)
            continue;
        int32_t group = 0;
        while (groups[group] && !skills_play_alike(search->level, first_skill(groups[group]), skill))
            group++;
        groups[group] |= 1 << skill;
    }
    bool minds_mbf21 = search->options.target == ENGINE_MBF21 || line_with_mbf21_flag(search->level) != NONE;
    Engine last = minds_mbf21 ? ENGINE_MBF21 : ENGINE_MBF;
    for (Engine engine = ENGINE_VANILLA; engine <= last; engine++)
        for (int32_t group = 0; group < SKILL_COUNT && groups[group]; group++)
            LIST_PUSH(search->modes, (Mode){engine, groups[group]});
}

void search_open(MapSearch *search, Level *level, Level *mbf_level, const Definitions *definitions,
                 const LoadReport *load, const CheckOptions *options) {
    *search = (MapSearch){.level = level,
                          .mbf_level = mbf_level,
                          .definitions = definitions,
                          .defs = &definitions->patched.defs,
                          .options = *options};
    search->line_marks = allocate(level->lines.count + 1, sizeof *search->line_marks);
    search->sectors = allocate(level->sectors.count + 1, sizeof *search->sectors);
    for (int32_t i = 0; i < level->sectors.count; i++) {
        const Sector *sector = &level->sectors.items[i];
        search->sectors[i] = (SectorFacts){sector->floor, sector->floor, .highest_ceiling = sector->ceiling};
    }
    list_modes(search);
    price_blocks(search);
    list_triggers(search);
    if (!search->options.work_limit)
        search->options.work_limit = work_allowed(search, load);
    search->work_left = search->options.work_limit;
    search->trial = trial_open(search);
    /* Every world that will be made links each thing once. */
    BlockRange everywhere = {0, level->blockmap.columns, 0, level->blockmap.rows};
    spend(search, cost_of_blocks(search, everywhere) * LINE_DISCOUNT * search->modes.count);
}

void search_inherit(MapSearch *search, const MapSearch *earlier) {
    search->has_bad_exit_line = earlier->has_bad_exit_line;
    memcpy(search->sectors, earlier->sectors, search->level->sectors.count * sizeof *search->sectors);
    for (int32_t i = 0; i < lesser(search->triggers.count, earlier->triggers.count); i++)
        memcpy(search->triggers.items[i].sprawls, earlier->triggers.items[i].sprawls,
               sizeof search->triggers.items->sprawls);
    for (int family = 0; family < COUNT_OF(search->moves); family++)
        for (int32_t i = 0; i < earlier->moves[family].count; i++)
            LIST_PUSH(search->moves[family], earlier->moves[family].items[i]);
}

void search_close(MapSearch *search) {
    release_worlds(search);
    if (search->trial)
        trial_close(search->trial);
    void *blocks[] = {search->modes.items,
                      search->triggers.items,
                      search->trigger_lines.items,
                      search->moves[0].items,
                      search->moves[1].items,
                      search->sectors,
                      search->costs,
                      search->line_marks,
                      search->crossed.items,
                      search->hidden_lines.items};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
    *search = (MapSearch){0};
}

#include "proof/finding/brief.h"

#include "check/report/findings.h"
#include "check/search/triggers.h"

enum { MOST_RECIPES = 12, MOST_LINES = 48 };

static const IncidentKind incident_kinds[FINDING_KIND_COUNT] = {
    [FINDING_BLOCKED] = INCIDENT_BLOCKED,   [FINDING_SNAP] = INCIDENT_SNAP,
    [FINDING_FLICKER] = INCIDENT_FLICKER,   [FINDING_LEFT_HANGING] = INCIDENT_LEFT_HANGING,
    [FINDING_BARRIER] = INCIDENT_BARRIER,   [FINDING_LOST_WALL] = INCIDENT_LOST_WALL,
    [FINDING_FIREBALL] = INCIDENT_FIREBALL, [FINDING_STUCK] = INCIDENT_KIND_COUNT,
};

static void add_lines_of(IndexList *lines, const MapSearch *search, int32_t index) {
    const Trigger *trigger = index == NONE ? NULL : &search->triggers.items[index];
    for (int32_t i = 0; trigger && trigger->line != NONE && i < lesser(trigger->line_count, MOST_LINES); i++)
        LIST_PUSH(*lines, search->trigger_lines.items[trigger->first_line + i]);
}

/* The player, whom the checker moves aside, starts elsewhere anyway. */
static void add_shields(IndexList *victims, MapSearch *search, const Plan *plan) {
    int32_t id = stage_thing(search, plan->mode, plan->thing);
    const World *world = search->trial->world;
    IndexList shields = {0};
    if (id != NONE)
        find_shields(search, world, id, &shields);
    for (int32_t i = 0; i < shields.count; i++)
        if (shields.items[i] != first_player(world))
            LIST_PUSH(*victims, shields.items[i]);
    free(shields.items);
}

static void add_bosses(Recipe *recipe, const MapSearch *search, int32_t trigger) {
    if (!is_trigger_of_kind(search, trigger, TRIGGER_BOSS))
        return;
    recipe->kills_boss = true;
    for (int32_t thing = 0; thing < search->level->things.count; thing++)
        if (thing_type_numbered(search->defs, search->level->things.items[thing].type) ==
            search->triggers.items[trigger].boss)
            LIST_PUSH(recipe->victims, thing);
}

static Recipe recipe_of(MapSearch *search, const Sighting *sighting) {
    enum { HUNDREDTHS_IN_A_TURN = 36000 };
    const Plan *plan = &sighting->plan;
    const Outcome *outcome = &sighting->outcome;
    Recipe recipe = {.tics = outcome->incident.tic,
                     .shooter = plan->thing,
                     .stand = plan->stand,
                     .heading = (Angle)(((int64_t)plan->heading << 32) / HUNDREDTHS_IN_A_TURN),
                     .spot = {outcome->incident.x, outcome->incident.y}};
    if (!is_about_a_thing(outcome->kind))
        return recipe;
    recipe.awaits_arrival = plan->exit != NONE || is_trigger_of_kind(search, plan->first, TRIGGER_CONVEYORS);
    add_lines_of(&recipe.lines, search, plan->trigger);
    if (plan->first != NONE)
        add_lines_of(plan->exit == NONE ? &recipe.first_lines : &recipe.entrances, search, plan->first);
    if (plan->thing != NONE && plan->exit == NONE && plan->kind != PLAN_STUCK)
        add_shields(&recipe.victims, search, plan);
    add_bosses(&recipe, search, plan->first);
    add_bosses(&recipe, search, plan->trigger);
    return recipe;
}

/* Whether it shows the finding as its lead does, in the same game. */
static bool is_like(const Sighting *sighting, const Sighting *lead, const Brief *brief) {
    const Outcome *its = &sighting->outcome, *wanted = &lead->outcome;
    return !compare_sightings(sighting, lead) && sighting->plan.mode.engine == brief->engine &&
           sighting->plan.mode.skills >> brief->skill & 1 && its->is_jam >= wanted->is_jam &&
           (its->kind != FINDING_SNAP || its->size > MAX_STEP || wanted->size <= MAX_STEP);
}

static int32_t count_steps(const Plan *plan) {
    return 2 * (plan->first != NONE) + (plan->thing != NONE);
}

static bool repeats(const Plan *plan, const Plan *other) {
    return plan->kind <= PLAN_FLICKER && plan->trigger == other->trigger && plan->first == other->first;
}

static void list_recipes(Brief *brief, Check *check, const Sighting *lead) {
    enum { MOST_STEPS = 3 };
    const Plan *taken[MOST_RECIPES] = {&lead->plan};
    LIST_PUSH(brief->recipes, recipe_of(&check->search, lead));
    for (int32_t steps = 0; steps <= MOST_STEPS; steps++) {
        for (const Sighting *each = check->seen.items; each < check->seen.items + check->seen.count; each++) {
            bool is_new = brief->recipes.count < MOST_RECIPES && each != lead && count_steps(&each->plan) == steps &&
                          is_like(each, lead, brief);
            for (int32_t i = 0; is_new && i < brief->recipes.count; i++)
                is_new = !repeats(&each->plan, taken[i]);
            if (!is_new)
                continue;
            taken[brief->recipes.count] = &each->plan;
            LIST_PUSH(brief->recipes, recipe_of(&check->search, each));
        }
    }
}

static bool is_removed_with_monsters(const Check *check, int32_t thing) {
    const Defs *defs = check->search.defs;
    int32_t type = thing_type_numbered(defs, check->level.things.items[thing].type);
    return type != NONE && type != TYPE_PLAYER && defs->types[type].see_state;
}

bool brief_open(Brief *brief, Check *check, int32_t index, Error *error) {
    const Finding *finding = &check->report.findings.items[index];
    *brief = (Brief){0};
    if (finding->latency == LATENT_IN_MULTIPLAYER)
        return fail(error, "it happens only in multiplayer games, and the demo would have one player");
    if (finding->latency != NOT_LATENT)
        return fail(error, "it is latent: it does not happen in this version of the map, though it could in the next");
    if (finding->kind == FINDING_STUCK_ON_LEDGE)
        return fail(error,
                    "the monster has to take one particular step just as the lift leaves, and a demo cannot steer it");
    const Sighting *lead = lead_of(check, index);
    const Incident *incident = &lead->outcome.incident;
    bool is_placed = is_about_a_thing(finding->kind) && (lead->plan.exit == NONE || lead->plan.exit == lead->thing);
    *brief = (Brief){.kind = finding->kind,
                     .goal = {incident_kinds[finding->kind], is_placed ? lead->thing : NONE, incident->sector,
                              incident->flags, .spot = {incident->x, incident->y}, .from = incident->from,
                              .to = incident->to},
                     .line = incident->line,
                     .is_jam = lead->outcome.is_jam,
                     .engine = lead->plan.mode.engine,
                     .skill = first_skill(lead->plan.mode.skills),
                     .is_walked = allocate((size_t)check->level.sectors.count, sizeof(bool))};
    brief->needs_monsters =
        is_placed ? is_removed_with_monsters(check, lead->thing) : !is_about_bullets(brief->goal.kind);
    for (int32_t sector = 0; sector < check->level.sectors.count; sector++)
        brief->is_walked[sector] = check->search.sectors[sector].is_walked;
    buffer_add_text(&brief->key, buffer_text(&finding->key));
    buffer_add_text(&brief->title, buffer_text(&finding->title));
    buffer_add_text(&brief->message, buffer_text(&finding->message));
    list_recipes(brief, check, lead);
    brief->needs_monsters |= brief->recipes.items[0].kills_boss;
    return true;
}

void brief_free(Brief *brief) {
    for (int32_t i = 0; i < brief->recipes.count; i++) {
        const Recipe *recipe = &brief->recipes.items[i];
        void *lists[] = {recipe->victims.items, recipe->first_lines.items, recipe->entrances.items,
                         recipe->lines.items};
        for (int n = 0; n < COUNT_OF(lists); n++)
            free(lists[n]);
    }
    free(brief->recipes.items);
    free(brief->is_walked);
    buffer_free(&brief->key);
    buffer_free(&brief->title);
    buffer_free(&brief->message);
}

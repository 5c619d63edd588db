#include "reached.h"

#include "game/hooks.h"
#include "sim/things.h"

#include <stdio.h>

static struct {
    bool lines[UINT16_MAX + 1], actions[CODE_POINTER_COUNT];
    uint32_t flags, traits, weapon_flags; /* that a patch or a map added */
    uint32_t sector_bits, line_flags;
} reached;

static void note_line(void *context, const World *world, const Event *event) {
    (void)context;
    if (event->kind != EVENT_LINE_TRIGGERED || !event->line_triggered.started)
        return;
    reached.lines[event->line_triggered.special] = true;
    if (has_boom_types(world) && event->line_triggered.line != NONE)
        reached.line_flags |= line_of(world, event->line_triggered.line)->flags & LINE_PASSES_USE;
}

static void note_action(World *world, int32_t id, CodePointer action) {
    bool is_in_force = action < FIRST_MBF_ACTION ||
                       has_game_rule(world, action < FIRST_MBF21_ACTION ? GAME_MBF_ACTIONS : GAME_MBF21_ACTIONS);
    reached.actions[action] |= is_in_force;
    game_hooks.act(world, id, action);
}

/* A_Fall passes through no hook, so it is read from the states. */
static void note_things(const World *world) {
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (!thing->exists)
            continue;
        reached.actions[A_Fall] |= world->defs->states[thing->state].action == A_Fall;
        if (thing->type < PATCHABLE_TYPES && has_game_rule(world, GAME_MBF21_ACTIONS)) {
            reached.flags |= thing->flags & ~doom_types[thing->type].flags;
            reached.traits |= thing->traits & ~doom_types[thing->type].traits;
        }
    }
}

/* Nor do weapons' actions: these are the states in force, and the instant ones that follow a weapon's last tic. */
static void note_weapon(const World *world, const WeaponSprite *sprite) {
    const State *states = world->defs->states;
    bool has_all = has_game_rule(world, GAME_MBF21_ACTIONS);
    for (int32_t state = sprite->state, steps = 0; steps < 8; state = states[state].next, steps++) {
        if (steps && (sprite->tics != 1 || states[state].tics))
            return;
        reached.actions[states[state].action] |= has_all || states[state].action < FIRST_MBF_ACTION;
    }
}

static void note_player(const World *world, const Player *player) {
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        note_weapon(world, &player->sprites[layer]);
    const Thing *body = thing_of(world, player->body);
    const SectorState *sector = sector_of(world, body->sector);
    if (!has_game_rule(world, GAME_MBF21_WEAPONS) || player->weapon >= WEAPON_COUNT)
        return;
    reached.weapon_flags |= world->defs->weapons[player->weapon].flags & ~doom_weapons[player->weapon].flags;
    if (body->z == sector->floor)
        reached.sector_bits |= (uint16_t)world->level->sectors.items[body->sector].special;
}

/* A line that acts from the start counts once a thing is in one of its sectors. */
static void note_forces(const World *world) {
    for (const Line *line = line_of(world, 0); line < line_of(world, 0) + world->level->lines.count; line++) {
        LineAction action = special_numbered(line->special).action;
        for (int32_t id = 0; action >= ACTION_CONVEYOR && id < world->things.count && !reached.lines[line->special];
             id++)
            reached.lines[line->special] = thing_of(world, id)->exists &&
                                           world->level->sectors.items[thing_of(world, id)->sector].tag == line->tag;
    }
}

Listener watch_next_step(Playback *playback) {
    static GameHooks hooks;
    hooks = game_hooks;
    hooks.act = note_action;
    World *world = playback->game.played->world;
    world->hooks = &hooks;
    note_things(world);
    for (const Player *player = world->state.players; player < world->state.players + MAX_PLAYERS; player++)
        if (player->body != NONE)
            note_player(world, player);
    if (has_boom_types(world) && !world->state.tic)
        note_forces(world);
    int32_t blocker = world->state.probe.blocking_line;
    if (has_rule(world, RULE_MBF21_TYPES) && blocker > 0 && line_of(world, blocker)->back != NONE &&
        !(line_of(world, blocker)->flags & (LINE_IMPASSABLE | LINE_BLOCKS_MONSTERS)))
        reached.line_flags |= line_of(world, blocker)->flags & (LINE_BLOCKS_PLAYERS | LINE_BLOCKS_LAND_MONSTERS);
    return (Listener){.hear = note_line};
}

static void print_bits(const char *title, uint32_t bits) {
    for (int bit = 0; bit < 32; bit++)
        if (bits >> bit & 1)
            fprintf(stderr, "%s bit %d\n", title, bit);
}

void print_reached(const Playback *playback) {
    for (int type = 0; type < COUNT_OF(reached.lines); type++)
        if (reached.lines[type])
            fprintf(stderr, "line %d\n", type);
    for (int action = 1; action < COUNT_OF(code_pointer_names); action++)
        if (reached.actions[action])
            fprintf(stderr, "action A_%s\n", code_pointer_names[action]);
    print_bits("thing", reached.flags);
    print_bits("MBF21 thing", reached.traits);
    print_bits("weapon", reached.weapon_flags);
    print_bits("sector", reached.sector_bits);
    print_bits("line", reached.line_flags);
    const PortOptions *options = &playback->demo.setup.port_options;
    for (PortOption option = 0; option < PORT_OPTION_COUNT; option++)
        if (is_given(options, option))
            fprintf(stderr, "option %d %s\n", option, options->values[option] ? "on" : "off");
}

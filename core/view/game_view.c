#include "view/game_view.h"

#include "defs/sprite_names.h"
#include "sim/things.h"
#include "view/plain.h"

enum { SWAY_PER_TIC = 128, FULL_LIGHT = 255, LIGHTEST_PAIN = 12, HEAVIEST_PAIN = 40 };

static Pose pose_of(const World *world, int32_t number, uint32_t flags) {
    const State *state = &world->defs->states[number];
    if (number == NO_STATE || state->sprite == SPRITE_TNT1)
        return (Pose){0};
    return (Pose){sprite_name(world->defs, state->sprite), .frame = (char)('A' + state->frame),
                  .is_bright = state->frame & FRAME_IS_BRIGHT, .is_shadow = flags & THING_SHADOW};
}

static Figure figure_of(const Thing *thing) {
    if (thing->flags & THING_CORPSE)
        return FIGURE_HEAP;
    if (thing->flags & THING_MISSILE)
        return FIGURE_FIRE;
    if (thing->flags & (THING_NO_BLOCKMAP | THING_EXPLODED))
        return FIGURE_SMOKE;
    if (is_sentient(thing))
        return is_player_body(thing) ? FIGURE_PLAYER : FIGURE_MONSTER;
    return thing->flags & THING_COLLECTABLE ? FIGURE_ITEM : FIGURE_POST;
}

/* It fades by one each tic. */
static int32_t pain_of(const World *world, int32_t player) {
    const Wound *wound = &world->game->wounds[player];
    int32_t first = wound->damage ? clamp(wound->damage, LIGHTEST_PAIN, HEAVIEST_PAIN) : 0;
    return greater(first - (world->state.tic - wound->tic), 0);
}

static Viewer viewer_of(const World *world, int32_t number) {
    const Player *player = &world->state.players[number];
    if (player->body == NONE)
        return (Viewer){.body = NONE};
    const Thing *body = thing_of(world, player->body);
    const State *held = &world->defs->states[player->sprites[LAYER_WEAPON].state];
    Fixed sway = mul(player->bob, cosine((Angle)world->state.tic * SWAY_PER_TIC << FINE_SHIFT));
    int32_t ammo = weapon_of(world, player)->ammo;
    return (Viewer){.body = lasting_id(world, player->body),
                    /* The game first measures it in the first tic. */
                    .eye_z = world->state.tic ? player->eye_z : add(body->z, EYE_HEIGHT),
                    .weapon_x =
                        held->misc[0] ? from_units(held->misc[0]) : add(UNIT, held->action == A_WeaponReady ? sway : 0),
                    .weapon_y = player->sprites[LAYER_WEAPON].y,
                    .health = player->health,
                    .armour = player->armour,
                    .ammo = ammo < AMMO_COUNT ? player->ammo[ammo] : NONE,
                    .pain = pain_of(world, number),
                    .weapon = {pose_of(world, player->sprites[LAYER_WEAPON].state, body->flags),
                               pose_of(world, player->sprites[LAYER_FLASH].state, body->flags)}};
}

static bool can_be_seen(const Thing *thing) {
    return thing->exists && !(thing->flags & THING_NO_SECTOR);
}

static SeenThing seen_thing(const World *world, int32_t slot) {
    const Thing *thing = thing_of(world, slot);
    SeenThing seen = {lasting_id(world, slot),
                      thing->type,
                      thing_status(thing),
                      thing->x,
                      thing->y,
                      thing->z,
                      thing->radius,
                      thing->height,
                      thing->angle,
                      pose_of(world, thing->state, thing->flags)};
    seen.pose.figure = (uint8_t)figure_of(thing);
    return seen;
}

int32_t *game_view_words(const World *world, int32_t player) {
    int32_t sector_count = world->sectors.count, thing_count = 0;
    for (int32_t slot = 0; slot < world->things.count; slot++)
        thing_count += can_be_seen(thing_of(world, slot));
    size_t size = sizeof(GameViewHeader) + sector_count * sizeof(SeenSector) + thing_count * sizeof(SeenThing);
    GameViewHeader *header = reallocate(NULL, size, 1);
    *header = (GameViewHeader){(int32_t)(size / sizeof(int32_t)), world->state.tic, sector_count, thing_count,
                               viewer_of(world, player)};
    SeenSector *sectors = (SeenSector *)(header + 1);
    bool has_visor = world->state.players[player].powers[POWER_VISOR];
    for (int32_t i = 0; i < sector_count; i++) {
        const SectorState *now = sector_of(world, i);
        sectors[i] = (SeenSector){now->floor, now->ceiling, now->floor_texture, has_visor ? FULL_LIGHT : now->light};
    }
    SeenThing *things = (SeenThing *)(sectors + sector_count);
    for (int32_t slot = 0; slot < world->things.count; slot++)
        if (can_be_seen(thing_of(world, slot)))
            *things++ = seen_thing(world, slot);
    return (int32_t *)header;
}

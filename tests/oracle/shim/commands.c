/* The script commands. lab/script.py has checked and converted their arguments. */
#include "shim.h"
#include <string.h>

enum { PLAYER_REFERENCE = -1, MAX_NAMES = 4096, FINE_SHIFT = 19, QUARTER_TURN = 2048 };
static int named_ids[MAX_NAMES]; /* reference -2 is named_ids[0], and so on */

static Thing *find(int reference) {
    if (reference == PLAYER_REFERENCE)
        return players[0].body;
    return thing_by_id(reference >= 0 ? reference : named_ids[-2 - reference]);
}

static bool skip_unless(bool possible) {
    if (!possible)
        TRACE("skip\n");
    return !possible;
}

static void do_spawn(const int32_t *arg) /* editor number, x, y, name or 0 */
{
    int type = 0;
    while (mobjinfo[type].editor_number != arg[0])
        type++;
    Fixed z = mobjinfo[type].flags & SPAWNCEILING ? ON_CEILING : ON_FLOOR;
    int id = P_SpawnMobj(arg[1], arg[2], z, type)->id;
    if (arg[3])
        named_ids[-2 - arg[3]] = id;
}

static void do_remove(const int32_t *arg) /* thing */
{
    Thing *thing = find(arg[0]);
    if (!skip_unless(thing && thing != players[0].body))
        P_RemoveMobj(thing);
}

static void do_kill(const int32_t *arg) /* thing */
{
    Thing *thing = find(arg[0]);
    if (!skip_unless(thing && thing->flags & SHOOTABLE))
        P_DamageMobj(thing, NULL, NULL, 10000);
}

static void do_place(const int32_t *arg) /* thing, x, y */
{
    Thing *thing = find(arg[0]);
    if (skip_unless(thing))
        return;
    P_UnqualifiedMove(thing, arg[1], arg[2]);
    thing->dropoffz = thing->floorz;
    thing->momx = thing->momy = thing->momz = 0;
}

static void do_step(const int32_t *arg) /* thing, dx, dy */
{
    Thing *thing = find(arg[0]);
    if (skip_unless(thing && thing->flags & SHOOTABLE))
        return;
    int moved = P_TryMove(thing, thing->x + arg[1], thing->y + arg[2], 0);
    if (moved && !(thing->flags & FLOAT))
        thing->z = thing->floorz;
    TRACE("step %s\n", moved ? "ok" : "blocked");
}

static void do_fire(const int32_t *arg) /* missile type, from, to */
{
    Thing *from = find(arg[1]), *to = find(arg[2]);
    if (!skip_unless(from && to))
        P_SpawnMissile(from, to, arg[0]);
}

static void do_launch(const int32_t *arg) /* missile type, from, angle, climb */
{
    Thing *from = find(arg[1]);
    if (skip_unless(from))
        return;
    Thing *missile = P_SpawnMobj(from->x, from->y, from->z + 32 * UNIT, arg[0]);
    P_SetTarget(&missile->target, from);
    missile->angle = arg[2];
    unsigned fine = missile->angle >> FINE_SHIFT;
    missile->momx = (int64_t)missile->info->speed * finesine[fine + QUARTER_TURN] >> 16;
    missile->momy = (int64_t)missile->info->speed * finesine[fine] >> 16;
    missile->momz = arg[3];
    P_CheckMissileSpawn(missile);
}

static void do_volley(const int32_t *arg) /* 1 to 3, from, to */
{
    static void (*const attacks[])(Thing *) = {A_FatAttack1, A_FatAttack2, A_FatAttack3};
    Thing *from = find(arg[1]), *to = find(arg[2]);
    if (skip_unless(from && to))
        return;
    Thing *target = from->target;
    Angle facing = from->angle;
    from->target = to;
    attacks[arg[0] - 1](from);
    from->target = target;
    from->angle = facing;
}

/* The engine moves every intercept that a shot passes out of range, so the nearest one
 * left is what stopped it. */
static const Intercept *what_stopped_the_shot(void) {
    const Intercept *nearest = NULL;
    for (const Intercept *i = intercepts; i < intercept_p; i++)
        if (i->fraction <= UNIT && (!nearest || i->fraction < nearest->fraction))
            nearest = i;
    return nearest;
}

static void do_hitscan(const int32_t *arg) /* from, angle, slope, range, damage */
{
    Thing *from = find(arg[0]);
    if (skip_unless(from))
        return;
    P_LineAttack(from, arg[1], arg[3], arg[2], arg[4]);
    if (mode == MODE_TIME)
        return;
    const Intercept *stop = what_stopped_the_shot();
    const Thing *puff = newest_effect();
    if (!stop && puff)
        fail("a hitscan left a puff but hit nothing");
    if (!stop)
        TRACE("hit nothing\n");
    else if (!puff)
        TRACE("hit sky %d\n", stop->line->id);
    else
        TRACE("hit %s %d %d %d %d\n", stop->is_line ? "line" : "thing",
              stop->is_line ? stop->line->id : stop->thing->id, puff->x, puff->y, puff->z);
    if (mode == MODE_NOTES && puff && stop->is_line)
        note_wall_hit(stop->line, puff);
}

/* Every line type answers to at most one of these three. */
static void do_trigger(const int32_t *arg) /* line, thing */
{
    Line *line = &lines[arg[0]];
    Thing *thing = find(arg[1]);
    if (skip_unless(thing && thing->flags & SHOOTABLE && (thing->player || line->back)))
        return;
    P_UseSpecialLine(thing, line, 0, 0);
    P_CrossCompatibleSpecialLine(line, 0, thing, 0);
    P_ShootCompatibleSpecialLine(thing, line);
}

static void do_sector(const int32_t *arg) /* sector, floor, ceiling */
{
    sectors[arg[0]].floor = arg[1];
    sectors[arg[0]].ceiling = arg[2];
}

typedef struct {
    Thinker thinker;
    int32_t sector, is_ceiling, direction, speed, target, crush;
} RawMover;

static void run_raw_mover(RawMover *m) {
    static const char *const results[] = {"ok", "crushed", "pastdest"};
    PlaneMove *move = m->is_ceiling ? T_MoveCeilingPlane : T_MoveFloorPlane;
    if (mode == MODE_NOTES)
        move = m->is_ceiling ? noted_ceiling_move : noted_floor_move;
    int result = move(&sectors[m->sector], m->speed, m->target, m->crush ? 10 : -1, m->direction, 0);
    trace_tic_heading();
    TRACE("plane %d %s %s\n", m->sector, m->is_ceiling ? "ceiling" : "floor", results[result]);
    if (result == PLANE_PASTDEST)
        P_RemoveThinker(&m->thinker);
}

static void do_plane(const int32_t *arg) /* as in RawMover */
{
    RawMover *m = Z_MallocLevel(sizeof *m);
    *m = (RawMover){{{0}}, arg[0], arg[1], arg[2], arg[3], arg[4], arg[5]};
    P_AddThinker(&m->thinker);
    m->thinker.run = run_raw_mover;
}

static void do_tic(const int32_t *arg) /* count */
{
    for (int i = 0; i < arg[0]; i++) {
        players[0].attacker = NULL; /* a dead player would look at it even after it is freed */
        P_Ticker();
        trace_changes(true);
    }
}

static void do_walk(const int32_t *arg) /* tics, angle, forward, side */
{
    players[0].body->angle = arg[1];
    players[0].forward = arg[2];
    players[0].side = arg[3];
    do_tic(arg);
    players[0].forward = players[0].side = 0;
}

static void do_dump(const int32_t *arg) {
    (void)arg;
    trace_dump();
}

static void do_nothing(const int32_t *arg) {
    (void)arg;
}

void bind_command(Command *command) {
    static const struct {
        const char *name;
        void (*run)(const int32_t *);
    } table[] = {
        {"spawn", do_spawn},     {"remove", do_remove},   {"kill", do_kill},     {"place", do_place},
        {"step", do_step},       {"fire", do_fire},       {"launch", do_launch}, {"volley", do_volley},
        {"hitscan", do_hitscan}, {"trigger", do_trigger}, {"sector", do_sector}, {"plane", do_plane},
        {"tic", do_tic},         {"walk", do_walk},       {"dump", do_dump},     {"reset", do_nothing},
        {"end", do_nothing},
    };
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        if (!strcmp(command->name, table[i].name)) {
            command->run = table[i].run;
            return;
        }
    }
    fail("unknown command %s", command->name);
}

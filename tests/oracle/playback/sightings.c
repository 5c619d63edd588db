/* Prints a line whenever one of the bugs happens in play. */
#include "playback.h"
#include <math.h>
#include <stdlib.h>

enum { FAR_FROM_WALL = 16, BIG_JUMP = 24 * UNIT, MAX_CLIPPED = 4096, SHOOT_TRAVERSE_SIZE = 0x5e0, MAX_SECTORS = 65536 };

static bool wants_all;

void sighting(const char *bug, const char *place, int number, int type, Fixed x, Fixed y) {
    fprintf(out, "%s tic %d %s %d type %d at %d %d\n", bug, gametic, place, number, type, x >> 16, y >> 16);
}

/* Positive when the point is to the left of a -> b, which is a line's back. */
static double turn(Vertex a, Vertex b, Vertex point) {
    return ((double)b.x - a.x) * ((double)point.y - a.y) - ((double)b.y - a.y) * ((double)point.x - a.x);
}

bool passes_through(const Line *wall, Vertex from, Vertex to) {
    return turn(*wall->from, *wall->to, from) < 0 && turn(*wall->from, *wall->to, to) > 0 &&
           (turn(from, to, *wall->from) < 0) != (turn(from, to, *wall->to) < 0);
}

static int watched_move(Thing *t, Fixed x, Fixed y, int may_drop) {
    Vertex from = {t->x, t->y}, to = {x, y};
    int moved = P_TryMove(t, x, y, may_drop);
    bool long_step = abs(x - from.x) >= 2 * t->radius || abs(y - from.y) >= 2 * t->radius;
    if (moved && long_step && t->flags & MISSILE)
        for (const Line *l = lines; l < lines + numlines; l++)
            if ((!l->back || (wants_all && l->back->floor >= l->back->ceiling)) && passes_through(l, from, to))
                sighting("clip", "line", l->id, t->type, x, y);
    return moved;
}

/* The engine moves every intercept that a shot passes out of range, so the nearest one left stopped it. */
static void watched_puff(Fixed x, Fixed y, Fixed z) {
    bool from_shot = (uintptr_t)__builtin_return_address(0) - (uintptr_t)PTR_ShootTraverse < SHOOT_TRAVERSE_SIZE;
    const Intercept *stop = NULL;
    for (const Intercept *i = intercepts; from_shot && i < intercept_p; i++)
        if (!stop || i->fraction < stop->fraction)
            stop = i;
    if (stop && stop->is_line) {
        Vertex a = *stop->line->from, b = *stop->line->to;
        double length = hypot((double)b.x - a.x, (double)b.y - a.y);
        if (fabs(turn(a, b, (Vertex){x, y})) / length / UNIT > FAR_FROM_WALL)
            sighting("barrier", "line", stop->line->id, TYPE_PUFF, x, y);
    }
    P_SpawnPuff(x, y, z);
}

/* The things that the plane now moving has re-examined, as they were before it moved. */
typedef struct {
    Thing *thing;
    Fixed z;
    bool is_obstacle;
} Clipped;
static Clipped clipped[MAX_CLIPPED];
static int clipped_count, checks;
static const Thing *obstacle;
static const Sector *checked;
static bool is_crushing;

static int watched_clip(Thing *t) {
    Fixed z = t->z;
    int fits = P_ThingHeightClip(t);
    bool is_obstacle = !fits && t->flags & SHOOTABLE && t->health > 0;
    if (checks == 1 && clipped_count < MAX_CLIPPED)
        clipped[clipped_count++] = (Clipped){t, z, is_obstacle};
    if (checks == 1 && !obstacle && is_obstacle)
        obstacle = t;
    if (wants_all && checks == 1 && !fits)
        note_squeeze(t, checked, is_crushing);
    return fits;
}

static int watched_check(Sector *sector, int crush) {
    checks += checks >= 0;
    checked = sector, is_crushing = crush > 0;
    return P_CheckSector(sector, crush);
}

bool touches(const Thing *t, const Sector *sector) {
    for (const Contact *c = sector->contacts; c; c = c->next)
        if (c->thing == t)
            return true;
    return false;
}

static void note_jumps(const Sector *sector, Fixed speed) {
    for (int i = 0; i < clipped_count; i++) {
        const Thing *t = clipped[i].thing;
        Fixed jump = t->z - clipped[i].z;
        if (t->thinker.run != (void *)P_MobjThinker || abs(jump) <= speed)
            continue;
        if (wants_all || abs(jump) > BIG_JUMP)
            sighting(jump > 0 ? "snap" : "drop", "sector", sector->id, t->type, t->x, t->y);
        if (wants_all)
            note_reversal(t, sector, jump > 0);
    }
}

static void note_obstacle(const Sector *sector, bool is_ceiling, bool opening) {
    static int news_from[MAX_SECTORS]; /* the first tic on which a block is not the last one going on */
    bool is_stuck_elsewhere = is_ceiling ? obstacle->ceilingz != sector->ceiling : obstacle->floorz != sector->floor;
    if (!opening && touches(obstacle, sector) && !(wants_all && is_stuck_elsewhere))
        return;
    bool is_new = news_from[sector->id] <= gametic;
    news_from[sector->id] = gametic + 2;
    if (is_new)
        sighting("blocked", "sector", sector->id, obstacle->type, obstacle->x, obstacle->y);
    for (const Clipped *c = clipped; is_new && wants_all && c < clipped + clipped_count; c++)
        if (c->is_obstacle && c->thing != obstacle)
            sighting("also-blocked", "sector", sector->id, c->thing->type, c->thing->x, c->thing->y);
}

static int watched_plane(bool is_ceiling, Sector *sector, Fixed speed, Fixed target, int crush, int direction) {
    const Fixed *height = is_ceiling ? &sector->ceiling : &sector->floor;
    Fixed from = *height;
    clipped_count = checks = 0;
    obstacle = NULL;
    int result = (is_ceiling ? T_MoveCeilingPlane : T_MoveFloorPlane)(sector, speed, target, crush, direction, 0);
    checks = -1;
    if (labs((long)*height - from) <= speed) /* an instant move carries things any distance */
        note_jumps(sector, speed);
    if (obstacle && *height == from && from != target)
        note_obstacle(sector, is_ceiling, is_ceiling ? target > from : target < from);
    if (wants_all && !is_ceiling && *height != from)
        note_things_left(sector, from);
    return result;
}

static int watched_floor(Sector *sector, Fixed speed, Fixed target, int crush, int direction) {
    return watched_plane(false, sector, speed, target, crush, direction);
}

static int watched_ceiling(Sector *sector, Fixed speed, Fixed target, int crush, int direction) {
    return watched_plane(true, sector, speed, target, crush, direction);
}

void watch_for_bugs(bool all) {
    wants_all = all;
    if (all)
        watch_for_lost_walls();
    checks = -1;
    redirect_calls(P_TryMove, watched_move);
    redirect_calls(P_SpawnPuff, watched_puff);
    redirect_calls(P_ThingHeightClip, watched_clip);
    redirect_calls(P_CheckSector, watched_check);
    redirect_calls(T_MoveFloorPlane, watched_floor);
    redirect_calls(T_MoveCeilingPlane, watched_ceiling);
}

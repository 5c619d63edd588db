#include "live/tally.h"

#include "analysis/in_play.h"
#include "sim/things.h"

/* A shot that has left the map flies on for ever. */
enum { LONGEST_TICS_IN_WALL = 10 * TICS_PER_SECOND };

static int32_t *stage_of(Tally *tally, int32_t slot) {
    while (tally->shots.count <= slot)
        LIST_PUSH(tally->shots, SHOT_UNCOUNTED);
    return &tally->shots.items[slot];
}

/* Keeps only the shots that are inside a wall, since they may yet come out. */
void tally_count(Tally *tally) {
    IncidentList *found = &tally->detector.found;
    int32_t kept = 0;
    for (int32_t i = 0; i < found->count; i++) {
        const Incident *incident = &found->items[i];
        if (incident->kind != INCIDENT_FIREBALL) {
            tally->found[incident->kind]++;
            continue;
        }
        int32_t *stage = stage_of(tally, incident->thing);
        if (*stage == SHOT_FIRED && incident->flags & INCIDENT_EMERGED) {
            *stage = SHOT_THROUGH;
            tally->through++;
            tally->last_crossing = (Point){incident->x, incident->y};
        } else if (*stage == SHOT_FIRED && tally->tic - incident->tic < LONGEST_TICS_IN_WALL) {
            found->items[kept++] = *incident;
        }
    }
    found->count = kept;
}

static void end_shot(Tally *tally, int32_t slot, bool has_hit) {
    tally_count(tally);
    tally->hits += has_hit && *stage_of(tally, slot) == SHOT_THROUGH;
    *stage_of(tally, slot) = SHOT_UNCOUNTED;
    tally_count(tally);
}

static void hear(void *context, const World *world, const Event *event) {
    Tally *tally = context;
    tally->tic = world->state.tic;
    detector_hear_in_play(&tally->detector, world, event);
    if (event->kind == EVENT_MISSILE_ENDED) {
        end_shot(tally, event->missile_ended.thing, event->missile_ended.other == first_player(world));
    } else if (event->kind == EVENT_MISSILE_LAUNCHED) {
        const MissileLaunched *launch = &event->missile_launched;
        end_shot(tally, launch->thing, false); /* whatever had its slot before */
        if (launch->source != NONE && !is_player_body(thing_of(world, launch->source))) {
            *stage_of(tally, launch->thing) = SHOT_FIRED;
            tally->fired++;
        }
    }
}

void tally_open(Tally *tally) {
    *tally = (Tally){0};
    detector_open(&tally->detector, INCIDENTS_IN_PLAY);
}

void tally_close(Tally *tally) {
    detector_close(&tally->detector);
    free(tally->shots.items);
}

void tally_listen(Tally *tally, World *world) {
    detector_reset(&tally->detector);
    tally->shots.count = 0;
    world->listener = detector_listener(&tally->detector);
    world->listener.hear = hear;
    world->listener.context = tally;
    world->listener.kinds |= EVENT_BIT(EVENT_MISSILE_ENDED);
}

#include "review/ranking.h"

#include <string.h>

enum { NOTICEABLE_JUMP = 8 * UNIT, SAME_PLACE = 512 * UNIT };

static Fixed size_of_jump(const Incident *incident) {
    return magnitude(sub(incident->to, incident->from));
}

Weight weight_of(const Bug *bug) {
    const Incident *incident = &bug->incident;
    bool is_jump = incident->kind == INCIDENT_SNAP || incident->kind == INCIDENT_FLICKER;
    if (is_jump && size_of_jump(incident) < NOTICEABLE_JUMP)
        return WEIGHT_UNNOTICED;
    if (bug->damage || bug->is_player)
        return WEIGHT_FELT;
    bool lasts = bug->tics >= TICS_PER_SECOND || incident->flags & INCIDENT_LAST_STEP;
    return bug->was_in_view || lasts || incident->flags & INCIDENT_EMERGED ? WEIGHT_NOTICEABLE : WEIGHT_UNNOTICED;
}

/* On one scale for every kind, so that no jump or jam outranks a shot that came through. */
static int32_t size_of(const Bug *bug) {
    enum { LARGEST = 100 };
    const Incident *incident = &bug->incident;
    switch (incident->kind) {
    case INCIDENT_FIREBALL:
        return incident->flags & INCIDENT_WRAPPED_ROUND ? 0 : incident->flags & INCIDENT_EMERGED ? 3 * LARGEST : 30;
    case INCIDENT_BLOCKED:
        return lesser(bug->tics, LARGEST);
    case INCIDENT_SNAP:
        return clamp(to_units(size_of_jump(incident)), 0, LARGEST);
    case INCIDENT_FLICKER:
        return clamp(2 * to_units(size_of_jump(incident)), 0, LARGEST);
    default:
        return LARGEST / 2;
    }
}

/* Weight counts for most, then damage, and last its size, doubled if it was seen. */
static int64_t importance_of(const Bug *bug) {
    return (int64_t)weight_of(bug) << 60 | (int64_t)lesser(bug->damage, 1 << 20) << 32 |
           size_of(bug) << bug->was_in_view;
}

/* Bugs with the same words here are repeats. The last word only keeps them in order. */
typedef struct {
    LumpName map;
    int32_t kind, type, place, outcome;
    int32_t bug;
} Key;

static Key key_of(const Bug *bug, int32_t index) {
    const Incident *incident = &bug->incident;
    Key key;
    memset(&key, 0, sizeof key);
    key.map = bug->map, key.kind = incident->kind, key.type = bug->type, key.bug = index;
    if (incident->kind == INCIDENT_FLICKER || bug->flickers) {
        /* Whichever mover sets them off. */
        key.kind = INCIDENT_FLICKER, key.place = incident->x / SAME_PLACE, key.outcome = incident->y / SAME_PLACE;
    } else if (incident->kind == INCIDENT_FIREBALL) {
        /* Those that hurt nobody are alike, whichever wall they took. */
        key.outcome = bug->damage ? 2 : (incident->flags & INCIDENT_EMERGED) != 0;
        key.place = bug->damage ? incident->line : NONE;
    } else {
        key.place = incident->sector == NONE ? incident->line : incident->sector;
    }
    return key;
}

static int compare_sameness(const Key *a, const Key *b) {
    return memcmp(a, b, offsetof(Key, bug));
}

static int compare_keys(const void *first, const void *second) {
    const Key *a = first, *b = second;
    return compare_sameness(a, b) ? compare_sameness(a, b) : a->bug - b->bug;
}

static int compare_groups(const void *first, const void *second) {
    const BugGroup *a = first, *b = second;
    return a->importance != b->importance ? (a->importance > b->importance ? -1 : 1) : a->chief - b->chief;
}

/* A flicker is told by a flicker, not by one of its snaps. */
static int64_t claim_to_lead(const Bug *bug) {
    return bug->flickers ? 0 : importance_of(bug);
}

static void add_to_group(BugGroup *group, const Bug *bugs, int32_t index) {
    const Bug *bug = &bugs[index], *last = group->bugs.count ? &bugs[group->bugs.items[group->bugs.count - 1]] : NULL;
    /* One thing on one tic counts once: a snap that is also a flicker, or a step over several walls. */
    bool is_repeat = last && last->tic == bug->tic && last->serial == bug->serial;
    if (is_repeat && claim_to_lead(bug) <= claim_to_lead(last))
        return;
    group->bugs.count -= is_repeat;
    LIST_PUSH(group->bugs, index);
    if (claim_to_lead(bug) > group->importance) {
        group->importance = claim_to_lead(bug);
        group->chief = index;
    }
}

void rank_bugs(BugList *bugs, BugGroups *groups) {
    if (!bugs->count)
        return;
    Key *keys = allocate((size_t)bugs->count, sizeof *keys);
    for (int32_t i = 0; i < bugs->count; i++)
        keys[i] = key_of(&bugs->items[i], i);
    qsort(keys, (size_t)bugs->count, sizeof *keys, compare_keys);
    for (int32_t i = 0; i < bugs->count; i++) {
        if (!i || compare_sameness(&keys[i - 1], &keys[i]))
            LIST_PUSH(*groups, (BugGroup){.chief = keys[i].bug, .importance = -1});
        add_to_group(&groups->items[groups->count - 1], bugs->items, keys[i].bug);
        bugs->items[keys[i].bug].group = groups->count - 1;
    }
    free(keys);
    qsort(groups->items, (size_t)groups->count, sizeof *groups->items, compare_groups);
    int32_t *ranks = allocate((size_t)groups->count, sizeof *ranks);
    for (int32_t rank = 0; rank < groups->count; rank++)
        ranks[bugs->items[groups->items[rank].chief].group] = rank;
    for (int32_t i = 0; i < bugs->count; i++)
        bugs->items[i].group = ranks[bugs->items[i].group];
    free(ranks);
}

void groups_free(BugGroups *groups) {
    for (int32_t i = 0; i < groups->count; i++)
        free(groups->items[i].bugs.items);
    free(groups->items);
    *groups = (BugGroups){0};
}

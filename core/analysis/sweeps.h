/* Every case at once. Each figure comes from real runs, judged by the detector. */
#ifndef ANALYSIS_SWEEPS_H
#define ANALYSIS_SWEEPS_H

#include "analysis/outcome.h"
#include "scene/scene.h"

typedef struct {
    Settings settings;
    int32_t missile;      /* a thing type */
    bool wall_runs_north; /* otherwise east */
    int32_t samples;      /* distances tried per heading; the edges between them are then found by bisection */
} ShootingRange;

/* For headings evenly spaced from east: the share of distances from which a level shot passes a one-sided wall. */
void sweep_headings(const ShootingRange *range, float *chances, int32_t count);

enum { ORIGIN_COUNT = BLOCK_UNITS * BLOCK_UNITS };

/* Fills in outcomes that are still OUTCOME_UNKNOWN, by shift_y * 128 + shift_x, with at most `max_runs` runs. Returns
 * how many it made: fewer than that means that all are known. */
int32_t sweep_origins(const Scene *scene, Outcome outcomes[ORIGIN_COUNT], int32_t max_runs);

typedef struct {
    Angle angle;
    Point end;
    Outcome outcome;
    int32_t barrier_line, lost_line; /* or NONE */
    Point lost_at;
} Shot;

/* Level bullets from a thing, evenly spaced from east. */
void sweep_fan(const World *world, int32_t shooter, Shot *shots, int32_t count);

/* Places evenly spaced from west to east. */
typedef struct {
    Fixed y, west, spacing;
    int32_t count;
} RowOfPlaces;

/* For each place, a bullet that goes wrong when fired from there, if one is found; otherwise its outcome is 0, or
 * OUTCOME_UNKNOWN outside the map. It shoots towards and away from linedef 0 and the lines long enough to overflow. */
void sweep_places(const World *world, int32_t shooter, RowOfPlaces row, Shot *shots);

#endif

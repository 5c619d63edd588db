/* What the engine decided, and why. Listening never changes the outcome. */
#ifndef SIM_EVENTS_H
#define SIM_EVENTS_H

#include <stdint.h>

enum { EVENT_VALUES = 10 };

/* X(kind, engine function, the names of its values in order).
 *
 * Coordinates, heights, momentum, slopes and fractions are raw 16.16. `thing`, `other`, `blocker` and `source` are
 * thing ids; any index may be -1 for none. `result` and `why` take the enumerations below. */
#define EVENT_KINDS(X)                                                                                                 \
    /* Movement. `steps` is how many boxes this tic's move is cut into. */                                             \
    X(MOVE_PLANNED, "P_XYMovement", "thing x y dx dy steps")                                                           \
    X(BOX_TESTED, "P_CheckPosition", "thing x y radius sector floor ceiling")                                          \
    X(BLOCK_SCANNED, "P_BlockLinesIterator", "thing column row")                                                       \
    X(THING_TESTED, "PIT_CheckThing", "thing other result")                 /* overlapping things only; a Contact */   \
    X(LINE_TESTED, "PIT_CheckLine", "thing line result floor ceiling")      /* a Contact; the heights so far */        \
    X(SCAN_ENDED, "P_CheckPosition", "thing other line floor ceiling")      /* early, by `other` or by `line` */       \
    X(LINE_SKIPPED, "PIT_CheckLine", "thing line floor ceiling")            /* crossed but never seen; its opening */  \
    X(MOVE_TRIED, "P_TryMove", "thing fromX fromY x y z result other line") /* a MoveResult, and what refused it */    \
    X(SLID, "P_SlideMove", "thing line dx dy")                                                                         \
    X(FELL, "P_ZMovement", "thing fromZ z floor")                                                                      \
    X(TIPPED, "P_ApplyTorque", "thing line dx dy")                                                                     \
    X(TELEPORTED, "EV_Teleport", "thing line fromX fromY x y z arrived")                                               \
    /* Projectiles. A launch comes after the first half step and before its test. */                                   \
    X(MISSILE_LAUNCHED, "P_CheckMissileSpawn", "thing source fromX fromY x y z dx dy")                                 \
    X(MISSILE_ENDED, "P_ExplodeMissile", "thing x y z why other line") /* a MissileEnd */                              \
    /* Traces. `dx` and `dy` span the whole range. */                                                                  \
    X(TRACE_STARTED, "P_PathTraverse", "thing purpose x y z dx dy slope range") /* a TracePurpose */                   \
    X(TRACE_BLOCK, "P_PathTraverse", "column row")                                                                     \
    /* Each true value is high * 2^32 + the wrapped one. `leading`: met only as a list's first entry, a 0. */          \
    X(INTERCEPT, "P_InterceptVector",                                                                                  \
      "line other fraction trueFraction numerator numeratorHigh denominator denominatorHigh leading")                  \
    X(TRACE_PASSED, "PTR_ShootTraverse", "line other fraction")                                                        \
    X(TRACE_ENDED, "P_LineAttack", "thing purpose result line other x y z fraction slope") /* a TraceEnd */            \
    /* Planes. `direction` is the mover's own, 1 or -1; a snap may go the other way. */                                \
    X(LINE_TRIGGERED, "P_UseSpecialLine", "thing line special started")                                                \
    X(PLANE_TRIED, "T_MovePlane", "sector isCeiling from to target direction isSnap crushes")                          \
    X(SECTOR_SCANNED, "P_ChangeSector", "sector byTouchList west east south north isUndo")                             \
    X(THING_CLIPPED, "P_ThingHeightClip", "thing sector fromZ z fromFloor floor ceiling wasGrounded endedEarly")       \
    X(THING_SQUEEZED, "PIT_ChangeSector", "thing sector gap height result") /* a Squeeze */                            \
    X(PLANE_UNDONE, "T_MovePlane", "sector isCeiling from to blocker")      /* before the second scan */               \
    X(PLANE_MOVED, "T_MovePlane",                                                                                      \
      "sector isCeiling from to target result blocker wasUndone isRaw") /* a PlaneResult */                            \
    /* Lives. */                                                                                                       \
    X(DAMAGED, "P_DamageMobj", "thing source damage health")                                                           \
    X(KILLED, "P_KillMobj", "thing drop")                                                                              \
    X(RELOADED, "P_UnArchiveThinkers", "thing z fromFloor floor") /* only things whose floor changed */                \
    X(REACH_TESTED, "P_TouchSpecialThing", "thing other overlaps rise reached")                                        \
    X(RESPAWN_TRIED, "P_NightmareRespawn", "thing x y other line born") /* `born` is the new thing, or -1 */

typedef enum {
#define X(kind, function, values) EVENT_##kind,
    EVENT_KINDS(X)
#undef X
        EVENT_KIND_COUNT
} EventKind;

typedef enum {
    CONTACT_CLEAR,   /* a line outside the box; a thing that a projectile passes over or under */
    CONTACT_CROSSED, /* a line whose opening was taken into account */
    CONTACT_IGNORED, /* a thing that does not block this one; a line that MBF lets a stuck player leave */
    CONTACT_SOLID,
    CONTACT_STRUCK, /* a projectile hurt it */
    CONTACT_WALL,
    CONTACT_IMPASSABLE,
    CONTACT_BLOCKS_MONSTERS,
} Contact;

typedef enum {
    MOVE_OK,
    MOVE_HIT_THING,
    MOVE_HIT_LINE,
    MOVE_TOO_TIGHT,
    MOVE_CEILING_TOO_LOW,
    MOVE_STEP_TOO_HIGH,
    MOVE_DROP_TOO_DEEP,
} MoveResult;

typedef enum { MISSILE_BLOCKED, MISSILE_HIT_FLOOR, MISSILE_HIT_CEILING, MISSILE_ENTERED_SKY } MissileEnd;
typedef enum { TRACE_TO_SHOOT, TRACE_TO_AIM, TRACE_TO_USE } TracePurpose;
typedef enum { TRACE_HIT_NOTHING, TRACE_HIT_LINE, TRACE_HIT_THING, TRACE_HIT_SKY } TraceEnd;
typedef enum { SQUEEZE_GIBBED, SQUEEZE_REMOVED, SQUEEZE_IGNORED, SQUEEZE_BLOCKS, SQUEEZE_HURT } Squeeze;
typedef enum { PLANE_OK, PLANE_BLOCKED, PLANE_ARRIVED } PlaneResult;

typedef struct {
    EventKind kind;
    int32_t values[EVENT_VALUES];
} Event;

#define EVENT_BIT(kind) (1U << (kind))
/* The inside of a check: there are many, and asking for any of them turns the simulation's short cuts off. */
#define DETAIL_EVENTS                                                                                                  \
    (EVENT_BIT(EVENT_BOX_TESTED) | EVENT_BIT(EVENT_BLOCK_SCANNED) | EVENT_BIT(EVENT_THING_TESTED) |                    \
     EVENT_BIT(EVENT_LINE_TESTED) | EVENT_BIT(EVENT_SCAN_ENDED) | EVENT_BIT(EVENT_LINE_SKIPPED) |                      \
     EVENT_BIT(EVENT_TRACE_BLOCK) | EVENT_BIT(EVENT_TRACE_PASSED))
#define ALL_EVENTS (EVENT_BIT(EVENT_KIND_COUNT) - 1)
/* Among a listener's kinds, it lets height clips that move nothing and intercepts that do not wrap go unreported. */
#define WITHOUT_ROUTINE EVENT_BIT(EVENT_KIND_COUNT)

struct World;

/* Called at the moment of the event. It may read the world but not change it.
 * Without DETAIL_EVENTS, a height clip that changes nothing may go unreported. */
typedef struct {
    void (*hear)(void *context, const struct World *world, const Event *event);
    void *context;
    uint32_t kinds; /* EVENT_BITs */
} Listener;

#endif

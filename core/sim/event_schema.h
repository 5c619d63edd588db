/* Every event and its fields. The C structs, the JSON of the API and the TypeScript types are all made from this file.
 *
 * A Fixed is raw 16.16 in C and map units in JSON. A Slot is a thing's, an Index a line's or sector's, and either may
 * be NONE. JSON writes names in camel case, and gives a Product twice: as wrapped to 32 bits, and as it should have
 * been. */
#ifndef SIM_EVENT_SCHEMA_H
#define SIM_EVENT_SCHEMA_H

// clang-format off
/* X(kind, struct, member of Event, the engine's function, fields) */
#define EVENT_KINDS(X, F) \
    /* `steps` is how many boxes this tic's move is cut into. */ \
    X(MOVE_PLANNED, MovePlanned, move_planned, "P_XYMovement", \
      F(Slot, thing) F(Fixed, x) F(Fixed, y) F(Fixed, dx) F(Fixed, dy) F(Count, steps)) \
    X(BOX_TESTED, BoxTested, box_tested, "P_CheckPosition", \
      F(Slot, thing) F(Fixed, x) F(Fixed, y) F(Fixed, radius) F(Index, sector) F(Fixed, floor) F(Fixed, ceiling)) \
    X(BLOCK_SCANNED, BlockScanned, block_scanned, "P_BlockLinesIterator", \
      F(Slot, thing) F(Count, column) F(Count, row)) \
    /* Overlapping things only. */ \
    X(THING_TESTED, ThingTested, thing_tested, "PIT_CheckThing", \
      F(Slot, thing) F(Slot, other) F(Contact, result)) \
    /* With the heights so far. */ \
    X(LINE_TESTED, LineTested, line_tested, "PIT_CheckLine", \
      F(Slot, thing) F(Index, line) F(Contact, result) F(Fixed, floor) F(Fixed, ceiling)) \
    /* Early, by `other` or by `line`. */ \
    X(SCAN_ENDED, ScanEnded, scan_ended, "P_CheckPosition", \
      F(Slot, thing) F(Slot, other) F(Index, line) F(Fixed, floor) F(Fixed, ceiling)) \
    /* Crossed but never seen, with its opening. */ \
    X(LINE_SKIPPED, LineSkipped, line_skipped, "PIT_CheckLine", \
      F(Slot, thing) F(Index, line) F(Fixed, floor) F(Fixed, ceiling)) \
    /* `other` or `line` is what refused it. */ \
    X(MOVE_TRIED, MoveTried, move_tried, "P_TryMove", \
      F(Slot, thing) F(Fixed, from_x) F(Fixed, from_y) F(Fixed, x) F(Fixed, y) F(Fixed, z) F(MoveResult, result) \
      F(Slot, other) F(Index, line)) \
    X(SLID, SlidEvent, slid, "P_SlideMove", \
      F(Slot, thing) F(Index, line) F(Fixed, dx) F(Fixed, dy)) \
    X(FELL, FellEvent, fell, "P_ZMovement", \
      F(Slot, thing) F(Fixed, from_z) F(Fixed, z) F(Fixed, floor)) \
    X(TIPPED, TippedEvent, tipped, "P_ApplyTorque", \
      F(Slot, thing) F(Index, line) F(Fixed, dx) F(Fixed, dy)) \
    X(TELEPORTED, TeleportedEvent, teleported, "EV_Teleport", \
      F(Slot, thing) F(Index, line) F(Fixed, from_x) F(Fixed, from_y) F(Fixed, x) F(Fixed, y) F(Fixed, z) \
      F(Flag, arrived)) \
    /* After the first half step and before its test. */ \
    X(MISSILE_LAUNCHED, MissileLaunched, missile_launched, "P_CheckMissileSpawn", \
      F(Slot, thing) F(Slot, source) F(Fixed, from_x) F(Fixed, from_y) F(Fixed, x) F(Fixed, y) F(Fixed, z) \
      F(Fixed, dx) F(Fixed, dy)) \
    X(MISSILE_ENDED, MissileEnded, missile_ended, "P_ExplodeMissile", \
      F(Slot, thing) F(Fixed, x) F(Fixed, y) F(Fixed, z) F(MissileEnd, why) F(Slot, other) F(Index, line)) \
    /* `dx` and `dy` span the whole range. */ \
    X(TRACE_STARTED, TraceStarted, trace_started, "P_PathTraverse", \
      F(Slot, thing) F(TracePurpose, purpose) F(Fixed, x) F(Fixed, y) F(Fixed, z) F(Fixed, dx) F(Fixed, dy) \
      F(Fixed, slope) F(Fixed, range)) \
    X(TRACE_BLOCK, TraceBlock, trace_block, "P_PathTraverse", \
      F(Count, column) F(Count, row)) \
    /* `leading`: the line was met only as a block list's first entry, a 0. */ \
    X(INTERCEPT, InterceptEvent, intercept, "P_InterceptVector", \
      F(Index, line) F(Slot, other) F(Fixed, fraction) F(Fixed, true_fraction) F(Product, numerator) \
      F(Product, denominator) F(Flag, leading)) \
    X(TRACE_PASSED, TracePassed, trace_passed, "PTR_ShootTraverse", \
      F(Index, line) F(Slot, other) F(Fixed, fraction)) \
    X(TRACE_ENDED, TraceEnded, trace_ended, "P_LineAttack", \
      F(Slot, thing) F(TracePurpose, purpose) F(TraceEnd, result) F(Index, line) F(Slot, other) F(Fixed, x) \
      F(Fixed, y) F(Fixed, z) F(Fixed, fraction) F(Fixed, slope)) \
    X(LINE_TRIGGERED, LineTriggered, line_triggered, "P_UseSpecialLine", \
      F(Slot, thing) F(Index, line) F(Count, special) F(Flag, started)) \
    /* `direction` is the mover's own, 1 or -1; a snap may go the other way. */ \
    X(PLANE_TRIED, PlaneTried, plane_tried, "T_MovePlane", \
      F(Index, sector) F(Flag, is_ceiling) F(Fixed, from) F(Fixed, to) F(Fixed, target) F(Count, direction) \
      F(Flag, is_snap) F(Flag, crushes)) \
    X(SECTOR_SCANNED, SectorScanned, sector_scanned, "P_ChangeSector", \
      F(Index, sector) F(Flag, by_touch_list) F(Count, west) F(Count, east) F(Count, south) F(Count, north) \
      F(Flag, is_undo)) \
    X(THING_CLIPPED, ThingClipped, thing_clipped, "P_ThingHeightClip", \
      F(Slot, thing) F(Index, sector) F(Fixed, from_z) F(Fixed, z) F(Fixed, from_floor) F(Fixed, floor) \
      F(Fixed, ceiling) F(Flag, was_grounded) F(Flag, ended_early)) \
    X(THING_SQUEEZED, ThingSqueezed, thing_squeezed, "PIT_ChangeSector", \
      F(Slot, thing) F(Index, sector) F(Fixed, gap) F(Fixed, height) F(Squeeze, result)) \
    /* Before the second scan. */ \
    X(PLANE_UNDONE, PlaneUndone, plane_undone, "T_MovePlane", \
      F(Index, sector) F(Flag, is_ceiling) F(Fixed, from) F(Fixed, to) F(Slot, blocker)) \
    /* `is_raw` is 1 for the mover of a `plane` command. */ \
    X(PLANE_MOVED, PlaneMoved, plane_moved, "T_MovePlane", \
      F(Index, sector) F(Flag, is_ceiling) F(Fixed, from) F(Fixed, to) F(Fixed, target) F(PlaneResult, result) \
      F(Slot, blocker) F(Flag, was_undone) F(Count, is_raw)) \
    X(DAMAGED, DamagedEvent, damaged, "P_DamageMobj", \
      F(Slot, thing) F(Slot, source) F(Count, damage) F(Count, health)) \
    X(KILLED, KilledEvent, killed, "P_KillMobj", \
      F(Slot, thing) F(Slot, drop)) \
    /* Only things whose floor changed. */ \
    X(RELOADED, ReloadedEvent, reloaded, "P_UnArchiveThinkers", \
      F(Slot, thing) F(Fixed, z) F(Fixed, from_floor) F(Fixed, floor)) \
    X(REACH_TESTED, ReachTested, reach_tested, "P_TouchSpecialThing", \
      F(Slot, thing) F(Slot, other) F(Flag, overlaps) F(Fixed, rise) F(Flag, reached)) \
    /* `born` is the new thing. */ \
    X(RESPAWN_TRIED, RespawnTried, respawn_tried, "P_NightmareRespawn", \
      F(Slot, thing) F(Fixed, x) F(Fixed, y) F(Slot, other) F(Index, line) F(Slot, born))

/* X(type, values), each with its word in JSON. */
#define EVENT_CHOICES(X, V) \
    X(Contact, \
      V(CONTACT_CLEAR, "clear")     /* a line outside the box; a thing that a projectile passes over or under */ \
      V(CONTACT_CROSSED, "crossed") /* a line whose opening was taken into account */ \
      V(CONTACT_IGNORED, "ignored") /* a thing that does not block this one; a line that a stuck player may leave */ \
      V(CONTACT_SOLID, "solid") \
      V(CONTACT_STRUCK, "struck")   /* a projectile or a charging lost soul hurt it */ \
      V(CONTACT_WALL, "wall") V(CONTACT_IMPASSABLE, "impassable") V(CONTACT_BLOCKS_MONSTERS, "blocks-monsters")) \
    X(MoveResult, \
      V(MOVE_OK, "ok") V(MOVE_HIT_THING, "hit-thing") V(MOVE_HIT_LINE, "hit-line") V(MOVE_TOO_TIGHT, "too-tight") \
      V(MOVE_CEILING_TOO_LOW, "ceiling-too-low") V(MOVE_STEP_TOO_HIGH, "step-too-high") \
      V(MOVE_DROP_TOO_DEEP, "drop-too-deep")) \
    X(MissileEnd, \
      V(MISSILE_BLOCKED, "blocked") V(MISSILE_HIT_FLOOR, "hit-floor") V(MISSILE_HIT_CEILING, "hit-ceiling") \
      V(MISSILE_ENTERED_SKY, "entered-sky")) \
    X(TracePurpose, V(TRACE_TO_SHOOT, "shoot") V(TRACE_TO_AIM, "aim") V(TRACE_TO_USE, "use")) \
    X(TraceEnd, \
      V(TRACE_HIT_NOTHING, "nothing") V(TRACE_HIT_LINE, "line") V(TRACE_HIT_THING, "thing") V(TRACE_HIT_SKY, "sky")) \
    X(Squeeze, \
      V(SQUEEZE_GIBBED, "gibbed") V(SQUEEZE_REMOVED, "removed") V(SQUEEZE_IGNORED, "ignored") \
      V(SQUEEZE_BLOCKS, "blocks") V(SQUEEZE_HURT, "hurt")) \
    X(PlaneResult, V(PLANE_OK, "ok") V(PLANE_BLOCKED, "blocked") V(PLANE_ARRIVED, "arrived"))
// clang-format on

#endif

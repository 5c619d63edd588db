/* The parts of dsda-doom 0.25.6 (x86-64) that the shim touches.
 * Records are unions of fields at fixed byte offsets; selfcheck.c verifies them. */
#pragma once
#include <stdint.h>

#define AT(offset, declaration)                                                                                        \
    struct {                                                                                                           \
        char CONCAT(skip, __COUNTER__)[offset];                                                                        \
        declaration;                                                                                                   \
    }
#define CONCAT(a, b) CONCAT_(a, b)
#define CONCAT_(a, b) a##b

typedef int32_t Fixed;
typedef uint32_t Angle;
enum { UNIT = 65536, ON_FLOOR = INT32_MIN, ON_CEILING = INT32_MAX };

enum { /* indexes into mobjinfo */
       TYPE_PLAYER = 0,
       TYPE_PUFF = 37,
       TYPE_BLOOD = 38,
       TYPE_FOG = 39,
       DOOM_TYPE_COUNT = 137
};
enum { /* bits of Thing.flags */
       SPECIAL = 0x1,
       SOLID = 0x2,
       SHOOTABLE = 0x4,
       NOSECTOR = 0x8,
       NOBLOCKMAP = 0x10,
       SPAWNCEILING = 0x100,
       NOGRAVITY = 0x200,
       DROPOFF = 0x400,
       PICKUP = 0x800,
       FLOAT = 0x4000,
       MISSILE = 0x10000,
       CORPSE = 0x100000
};
enum { NEVER_TARGETED = 0x400000 };               /* bit of ThingType.flags2 */
enum { PLANE_OK, PLANE_CRUSHED, PLANE_PASTDEST }; /* results of a plane move */
enum { COMP_FLOORS = 10, COMP_MOVEBLOCK = 19 };   /* indexes into comp */
enum { BOX_TOP, BOX_BOTTOM, BOX_LEFT, BOX_RIGHT };

typedef union Thinker {
    char size[48];
    AT(0, union Thinker *prev);
    AT(8, union Thinker *next);
    AT(16, void *run);
    AT(40, unsigned references);
} Thinker;

typedef union {
    char size[128];
    AT(16, long tics);
    AT(24, void *action);
    AT(32, int next);
} State;

typedef union {
    char size[152];
    AT(0, int editor_number);
    AT(8, int health);
    AT(12, int see_state);
    AT(48, int death_state);
    AT(52, int gory_death_state);
    AT(60, Fixed speed);
    AT(64, Fixed radius);
    AT(68, Fixed height);
    AT(72, int mass);
    AT(76, int damage);
    AT(88, uint64_t flags);
    AT(100, int dropped_type);
    AT(112, uint64_t flags2);
    AT(136, Fixed fast_speed);
} ThingType;

typedef union Thing {
    Thinker thinker;
    AT(48, Fixed x);
    AT(52, Fixed y);
    AT(56, Fixed z);
    AT(80, Angle angle);
    AT(112, union Sector **subsector);
    AT(120, Fixed floorz);
    AT(124, Fixed ceilingz);
    AT(128, Fixed dropoffz);
    AT(132, Fixed radius);
    AT(136, Fixed height);
    AT(140, Fixed momx);
    AT(144, Fixed momy);
    AT(148, Fixed momz);
    AT(156, int type);
    AT(160, ThingType *info);
    AT(168, int tics);
    AT(176, State *state);
    AT(184, uint64_t flags);
    AT(196, int health);
    AT(208, union Thing *target);
    AT(224, union Player *player);
    AT(304, int id); /* the engine's THINGS index; the shim numbers the other things too */
} Thing;

typedef union Contact { /* one thing touching one sector */
    AT(8, Thing *thing);
    AT(40, union Contact *next);
} Contact;

typedef union Sector {
    char size[328];
    AT(0, int id);
    AT(4, unsigned flags);
    AT(8, Fixed floor);
    AT(12, Fixed ceiling);
    AT(40, int blockbox[4]);
    AT(216, Contact *contacts);
    AT(268, short floor_flat);
    AT(272, short light);
    AT(274, short special);
    AT(276, short tag);
} Sector;

typedef struct {
    Fixed x, y;
} Vertex;

typedef union {
    char size[200];
    AT(0, int id);
    AT(8, Vertex *from);
    AT(16, Vertex *to);
    AT(40, unsigned short special);
    AT(42, short tag);
    AT(80, Sector *back);
} Line;

typedef union Player {
    char size[792];
    AT(0, Thing *body);
    AT(12, signed char forward);
    AT(13, signed char side);
    AT(40, int health);
    AT(44, int armour);
    AT(112, int keys[6]);
    AT(192, int weapon);
    AT(236, int ammo[4]);
    AT(300, int kills);
    AT(304, int items);
    AT(308, int secrets);
    AT(328, Thing *attacker);
} Player;

typedef struct {
    Fixed fraction;
    int is_line;
    union {
        Thing *thing;
        Line *line;
    };
} Intercept;

typedef union {
    AT(260, int index);
} Random;

typedef int PlaneMove(Sector *, Fixed speed, Fixed target, int crush, int direction, int hexen);

extern State *states;
extern ThingType *mobjinfo;
extern Sector *sectors;
extern Line *lines;
extern Player players[];
extern Thinker thinkerclasscap[5]; /* the last entry heads the list of all thinkers */
extern Intercept *intercepts, *intercept_p;
extern Fixed finesine[10240], bmaporgx, bmaporgy;
extern int num_states, num_mobj_types, numsectors, numlines, leveltime, comp[32];
extern int compatibility_level, overflows_enabled, respawnmonsters, movement_smooth;
extern int timingdemo, bfgedition, gametic, gameepisode, gamemap, playeringame[];
extern Random rng;

extern PlaneMove T_MoveFloorPlane, T_MoveCeilingPlane;
void G_InitNew(int skill, int episode, int map, int prepare);
void P_Ticker(void), P_MapEnd(void);
void P_MobjThinker(Thing *), T_VerticalDoor(void *);
void P_AddThinker(Thinker *), P_RemoveThinker(Thinker *);
void *Z_MallocLevel(unsigned long size);
Thing *P_SpawnMobj(Fixed x, Fixed y, Fixed z, int type);
Thing *P_SpawnMissile(Thing *from, Thing *to, int type);
int P_CheckMissileSpawn(Thing *);
void P_RemoveMobj(Thing *), P_SetTarget(Thing **slot, Thing *);
void P_DamageMobj(Thing *, Thing *inflictor, Thing *source, int damage);
void P_UnqualifiedMove(Thing *, Fixed x, Fixed y);
int P_TryMove(Thing *, Fixed x, Fixed y, int may_drop);
int P_CheckSector(Sector *, int crush), P_ThingHeightClip(Thing *);
int PTR_ShootTraverse(Intercept *);
int P_PathTraverse(Fixed x, Fixed y, Fixed end_x, Fixed end_y, int flags, int (*visit)(Intercept *));
void P_SpawnPuff(Fixed x, Fixed y, Fixed z), G_DoCompleted(void);
const char *MAPNAME(int episode, int map);
void P_LineAttack(Thing *, Angle, Fixed range, Fixed slope, int damage);
int P_UseSpecialLine(Thing *, Line *, int side, int boss);
void P_CrossCompatibleSpecialLine(Line *, int side, Thing *, int boss);
void P_ShootCompatibleSpecialLine(Thing *, Line *);
void P_ChangeSwitchTexture(Line *, int repeatable);
int R_FlatNumForName(const char *);
void A_Fall(Thing *), A_FatAttack1(Thing *), A_FatAttack2(Thing *), A_FatAttack3(Thing *);
int P_Random(int);
void dsda_WatchSpawn(Thing *);
int W_GetNumForName(const char *), W_LumpLength(int lump);
const void *W_LumpByNum(int lump);

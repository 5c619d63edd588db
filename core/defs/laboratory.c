#include "defs/laboratory.h"

enum {
    OBSTACLE = THING_SOLID | THING_SHOOTABLE,
    FLYER = THING_NO_GRAVITY | THING_FLOATS,
    HANGING = THING_HANGS | THING_NO_GRAVITY,
    MARKER = THING_NO_SECTOR | THING_NO_BLOCKMAP,
    PROJECTILE = THING_NO_BLOCKMAP | THING_NO_GRAVITY | THING_DROPOFF | THING_MISSILE,
};
/* Places in the table below. */
enum { TELEPORT_EXIT = 33, CLIP = 54, CHAINGUN = 64, SHOTGUN = 68 };

static const State states[] = {
    [LAB_STILL] = {.tics = FOR_EVER},
    [LAB_DEAD] = {.tics = FOR_EVER, .next = LAB_STILL, .action = A_Fall},
    [LAB_EXPLODED] = {.tics = 1},
};

// clang-format off
#define BODY(name_, number, radius_, height_, health_, mass_, drops_, death, flags_, traits_) \
    .name = (name_), .editor_number = (number), .radius = (radius_) * UNIT, .height = (height_) * UNIT, \
    .health = (health_), .mass = (mass_), .drops = (drops_), .spawn_state = LAB_STILL, .death_state = (death), \
    .flags = (flags_), .traits = TRAIT_NEVER_TARGETED | (traits_)
#define SENTIENT(name, number, radius, height, health, mass, drops, death, flags, traits) \
    BODY(name, number, radius, height, health, mass, drops, death, OBSTACLE | (flags), traits), .see_state = LAB_STILL
#define MONSTER(...) {SENTIENT(__VA_ARGS__)}
#define TARGET(name, number, radius, height, health, mass, death, flags) \
    {BODY(name, number, radius, height, health, mass, NONE, death, OBSTACLE | (flags), 0)}
#define PROP(name, number, radius, height, flags) {BODY(name, number, radius, height, 1000, 100, NONE, NO_STATE, flags, 0)}
#define SHOT(name, radius, speed_, fast_speed_, damage_, traits) \
    {BODY(name, 0, radius, 8, 1000, 100, NONE, LAB_EXPLODED, PROJECTILE, traits), .speed = (speed_) * UNIT, \
     .fast_speed = (fast_speed_) * UNIT, .damage = (damage_)}
// clang-format on

/* What laboratory_of would make of Doom's, as a test checks. Written out, it spares the first download Doom's tables.
 */
static const ThingType types[LABORATORY_TYPES] = {
    MONSTER("player", 1, 16, 56, 100, 100, NONE, LAB_DEAD, THING_DROPOFF, 0),
    SHOT("mancubus", 6, 20, 20, 8, 0),
    SHOT("imp", 6, 10, 20, 3, TRAIT_NO_TRIGGERS),
    SHOT("baron", 6, 15, 20, 8, TRAIT_NO_TRIGGERS),
    SHOT("cacodemon", 6, 10, 20, 5, TRAIT_NO_TRIGGERS),
    SHOT("arachnotron", 13, 25, 25, 5, 0),
    SHOT("rocket", 11, 20, 20, 20, TRAIT_NO_TRIGGERS),
    SHOT("plasma", 13, 25, 25, 5, TRAIT_NO_TRIGGERS),
    SHOT("revenant", 11, 10, 10, 10, 0),
    SHOT("nightmare-imp", 6, 20, 20, 3, TRAIT_NO_TRIGGERS),
    MONSTER("zombieman", 3004, 20, 56, 20, 100, CLIP, LAB_DEAD, 0, 0),
    MONSTER("shotgun-guy", 9, 20, 56, 30, 100, SHOTGUN, LAB_DEAD, 0, 0),
    MONSTER("arch-vile", 64, 20, 56, 700, 500, NONE, LAB_DEAD, 0, 0),
    MONSTER("revenant", 66, 20, 56, 300, 500, NONE, LAB_DEAD, 0, 0),
    MONSTER("mancubus", 67, 48, 64, 600, 1000, NONE, LAB_DEAD, 0, 0),
    MONSTER("chaingunner", 65, 20, 56, 70, 100, CHAINGUN, LAB_DEAD, 0, 0),
    MONSTER("imp", 3001, 20, 56, 60, 100, NONE, LAB_DEAD, 0, 0),
    MONSTER("demon", 3002, 30, 56, 150, 400, NONE, LAB_DEAD, 0, 0),
    MONSTER("spectre", 58, 30, 56, 150, 400, NONE, LAB_DEAD, 0, 0),
    MONSTER("cacodemon", 3005, 31, 56, 400, 400, NONE, LAB_DEAD, FLYER, 0),
    {SENTIENT("baron", 3003, 24, 64, 1000, 1000, NONE, LAB_DEAD, 0, 0), .projectile_group = 1},
    {SENTIENT("knight", 69, 24, 64, 500, 1000, NONE, LAB_DEAD, 0, 0), .projectile_group = 1},
    MONSTER("lost-soul", 3006, 16, 56, 100, 50, NONE, NO_STATE, FLYER, TRAIT_WEIGHTLESS_CORPSE),
    MONSTER("spider-mastermind", 7, 128, 100, 3000, 1000, NONE, LAB_DEAD, 0, 0),
    MONSTER("arachnotron", 68, 64, 64, 500, 600, NONE, LAB_DEAD, 0, 0),
    MONSTER("cyberdemon", 16, 40, 110, 4000, 1000, NONE, LAB_DEAD, 0, 0),
    MONSTER("pain-elemental", 71, 31, 56, 400, 400, NONE, NO_STATE, FLYER, 0),
    MONSTER("ss-trooper", 84, 20, 56, 50, 100, CLIP, LAB_DEAD, 0, 0),
    TARGET("keen", 72, 16, 72, 100, 10000000, LAB_DEAD, HANGING),
    TARGET("boss-brain", 88, 16, 16, 250, 10000000, LAB_DEAD, 0),
    {BODY("spawn-shooter", 89, 20, 32, 1000, 100, NONE, NO_STATE, MARKER, 0), .see_state = LAB_STILL},
    PROP("spawn-spot", 87, 20, 32, MARKER),
    TARGET("barrel", 2035, 10, 42, 20, 100, NO_STATE, 0),
    PROP("teleport-exit", 14, 20, 16, MARKER),
    PROP("armor", 2018, 20, 16, THING_COLLECTABLE),
    PROP("megaarmor", 2019, 20, 16, THING_COLLECTABLE),
    PROP("health-bonus", 2014, 20, 16, THING_COLLECTABLE),
    PROP("armor-bonus", 2015, 20, 16, THING_COLLECTABLE),
    PROP("blue-keycard", 5, 20, 16, THING_COLLECTABLE),
    PROP("red-keycard", 13, 20, 16, THING_COLLECTABLE),
    PROP("yellow-keycard", 6, 20, 16, THING_COLLECTABLE),
    PROP("yellow-skull-key", 39, 20, 16, THING_COLLECTABLE),
    PROP("red-skull-key", 38, 20, 16, THING_COLLECTABLE),
    PROP("blue-skull-key", 40, 20, 16, THING_COLLECTABLE),
    PROP("stimpack", 2011, 20, 16, THING_COLLECTABLE),
    PROP("medikit", 2012, 20, 16, THING_COLLECTABLE),
    PROP("soulsphere", 2013, 20, 16, THING_COLLECTABLE),
    PROP("invulnerability", 2022, 20, 16, THING_COLLECTABLE),
    PROP("berserk", 2023, 20, 16, THING_COLLECTABLE),
    PROP("invisibility", 2024, 20, 16, THING_COLLECTABLE),
    PROP("radiation-suit", 2025, 20, 16, THING_COLLECTABLE),
    PROP("computer-map", 2026, 20, 16, THING_COLLECTABLE),
    PROP("light-visor", 2045, 20, 16, THING_COLLECTABLE),
    PROP("megasphere", 83, 20, 16, THING_COLLECTABLE),
    PROP("clip", 2007, 20, 16, THING_COLLECTABLE),
    PROP("bullet-box", 2048, 20, 16, THING_COLLECTABLE),
    PROP("rocket", 2010, 20, 16, THING_COLLECTABLE),
    PROP("rocket-box", 2046, 20, 16, THING_COLLECTABLE),
    PROP("cell", 2047, 20, 16, THING_COLLECTABLE),
    PROP("cell-pack", 17, 20, 16, THING_COLLECTABLE),
    PROP("shells", 2008, 20, 16, THING_COLLECTABLE),
    PROP("shell-box", 2049, 20, 16, THING_COLLECTABLE),
    PROP("backpack", 8, 20, 16, THING_COLLECTABLE),
    PROP("bfg", 2006, 20, 16, THING_COLLECTABLE),
    PROP("chaingun", 2002, 20, 16, THING_COLLECTABLE),
    PROP("chainsaw", 2005, 20, 16, THING_COLLECTABLE),
    PROP("rocket-launcher", 2003, 20, 16, THING_COLLECTABLE),
    PROP("plasma-gun", 2004, 20, 16, THING_COLLECTABLE),
    PROP("shotgun", 2001, 20, 16, THING_COLLECTABLE),
    PROP("super-shotgun", 82, 20, 16, THING_COLLECTABLE),
    PROP("tall-tech-lamp", 85, 16, 16, THING_SOLID),
    PROP("short-tech-lamp", 86, 16, 16, THING_SOLID),
    PROP("lamp", 2028, 16, 16, THING_SOLID),
    PROP("tall-green-pillar", 30, 16, 16, THING_SOLID),
    PROP("short-green-pillar", 31, 16, 16, THING_SOLID),
    PROP("tall-red-pillar", 32, 16, 16, THING_SOLID),
    PROP("short-red-pillar", 33, 16, 16, THING_SOLID),
    PROP("skull-pillar", 37, 16, 16, THING_SOLID),
    PROP("heart-pillar", 36, 16, 16, THING_SOLID),
    PROP("evil-eye", 41, 16, 16, THING_SOLID),
    PROP("floating-skull", 42, 16, 16, THING_SOLID),
    PROP("burnt-tree", 43, 16, 16, THING_SOLID),
    PROP("tall-blue-torch", 44, 16, 16, THING_SOLID),
    PROP("tall-green-torch", 45, 16, 16, THING_SOLID),
    PROP("tall-red-torch", 46, 16, 16, THING_SOLID),
    PROP("short-blue-torch", 55, 16, 16, THING_SOLID),
    PROP("short-green-torch", 56, 16, 16, THING_SOLID),
    PROP("short-red-torch", 57, 16, 16, THING_SOLID),
    PROP("stump", 47, 16, 16, THING_SOLID),
    PROP("tech-column", 48, 16, 16, THING_SOLID),
    PROP("candle", 34, 20, 16, 0),
    PROP("candelabra", 35, 16, 16, THING_SOLID),
    PROP("solid-hanging-twitcher", 49, 16, 68, HANGING | THING_SOLID),
    PROP("solid-hanging-body", 50, 16, 84, HANGING | THING_SOLID),
    PROP("solid-hanging-one-leg", 51, 16, 84, HANGING | THING_SOLID),
    PROP("solid-hanging-legs", 52, 16, 68, HANGING | THING_SOLID),
    PROP("solid-hanging-leg", 53, 16, 52, HANGING | THING_SOLID),
    PROP("hanging-body", 59, 20, 84, HANGING),
    PROP("hanging-legs", 60, 20, 68, HANGING),
    PROP("hanging-one-leg", 61, 20, 52, HANGING),
    PROP("hanging-leg", 62, 20, 52, HANGING),
    PROP("hanging-twitcher", 63, 20, 68, HANGING),
    PROP("dead-cacodemon", 22, 20, 16, 0),
    PROP("dead-player", 15, 20, 16, 0),
    PROP("dead-zombieman", 18, 20, 16, 0),
    PROP("dead-demon", 21, 20, 16, 0),
    PROP("dead-lost-soul", 23, 20, 16, 0),
    PROP("dead-imp", 20, 20, 16, 0),
    PROP("dead-shotgun-guy", 19, 20, 16, 0),
    PROP("bloody-mess", 10, 20, 16, 0),
    PROP("second-bloody-mess", 12, 20, 16, 0),
    PROP("skull-stack", 28, 16, 16, THING_SOLID),
    PROP("flesh-pool", 24, 20, 16, 0),
    PROP("skull-pole", 27, 16, 16, THING_SOLID),
    PROP("skull-pile", 29, 16, 16, THING_SOLID),
    PROP("impaled-body", 25, 16, 16, THING_SOLID),
    PROP("impaled-twitcher", 26, 16, 16, THING_SOLID),
    PROP("big-tree", 54, 32, 16, THING_SOLID),
    PROP("burning-barrel", 70, 16, 16, THING_SOLID),
    PROP("gutted-body", 73, 16, 88, HANGING | THING_SOLID),
    PROP("gutted-brainless-body", 74, 16, 88, HANGING | THING_SOLID),
    PROP("torso-looking-down", 75, 16, 64, HANGING | THING_SOLID),
    PROP("open-torso", 76, 16, 64, HANGING | THING_SOLID),
    PROP("torso-looking-up", 77, 16, 64, HANGING | THING_SOLID),
    PROP("brainless-torso", 78, 16, 64, HANGING | THING_SOLID),
    PROP("guts", 79, 20, 16, THING_NO_BLOCKMAP),
    PROP("blood-pool", 80, 20, 16, THING_NO_BLOCKMAP),
    PROP("brain-stem", 81, 20, 16, THING_NO_BLOCKMAP),
};

static const uint8_t zeros[RANDOM_COUNT];

const Defs laboratory = {
    .states = states,
    .types = types,
    .state_count = COUNT_OF(states),
    .type_count = COUNT_OF(types),
    .random = zeros,
    .teleport_exit = TELEPORT_EXIT,
    .gibs_state = LAB_STILL,
    .keeps_things = true,
};

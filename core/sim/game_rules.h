/* The differences between engines that only the whole game can meet. A demo's compatibility level and options set them.
 */
#ifndef SIM_GAME_RULES_H
#define SIM_GAME_RULES_H

#include <stdint.h>

typedef uint64_t GameRules;
#define GAME_RULE(number) ((GameRules)1 << (number))

/* The original's. */
#define GAME_SPECIAL_LINES_OVERRUN GAME_RULE(0)
#define GAME_INTERCEPTS_OVERRUN GAME_RULE(1)
#define GAME_REJECT_OVERRUN GAME_RULE(2)
#define GAME_OVERRUNS (GAME_SPECIAL_LINES_OVERRUN | GAME_INTERCEPTS_OVERRUN | GAME_REJECT_OVERRUN)
#define GAME_SOULS_BOUNCE GAME_RULE(3)          /* off floors, from The Ultimate Doom on */
#define GAME_EPISODE_BOSSES GAME_RULE(4)        /* comp_666 */
#define GAME_TELEPORTS_KEEP_HEIGHT GAME_RULE(5) /* Final Doom alone */

/* From Boom on. */
#define GAME_SEEDED_RANDOM GAME_RULE(6)
#define GAME_SIGHT_CHECKS_BOUNDS GAME_RULE(7)
#define GAME_RECORDED_WEAPON_CHANGES GAME_RULE(8) /* the demo holds every change, even for want of ammunition */
#define GAME_BOOM_AMOUNTS GAME_RULE(9)            /* how a patch's health, armour and fast frames are taken */
#define GAME_BOOM_PLACEMENT GAME_RULE(10)         /* things by kind of game; any number of deathmatch starts */
#define GAME_BRAIN_KEEPS_COUNT GAME_RULE(11)      /* when it wakes */
#define GAME_TEXTS_ARE_HURRIED GAME_RULE(12)      /* between levels, before they are skipped */
#define GAME_RULES_OF_BOOM (GAME_RULE(13) - GAME_RULE(6))

/* Boom's alone. */
#define GAME_CLOCK_RESTARTS GAME_RULE(13)     /* with each level */
#define GAME_PLAYERS_ALWAYS_RUN GAME_RULE(51) /* their frames do, even with no input */

/* From MBF on. */
#define GAME_MBF_MONSTERS GAME_RULE(14) /* two sides that fight; touchy and bouncing things */
#define GAME_MBF_ACTIONS GAME_RULE(15)
#define GAME_MBF_WEAPONS GAME_RULE(16)    /* they bob by input, and start from lower down */
#define GAME_NEIGHBOURS_SEE GAME_RULE(17) /* in one subsector */
#define GAME_MBF_COUNTS GAME_RULE(18)     /* of kills in a co-operative game, and in an intermission */
#define GAME_GRADUAL_DOOR_LIGHTS GAME_RULE(19)
#define GAME_VILE_FIRE_IN_PLACE GAME_RULE(20)
#define GAME_REMOVED_THINGS_FORGET GAME_RULE(21) /* their targets, at once */
#define GAME_RULES_OF_MBF (GAME_RULE(22) - GAME_RULE(14))

/* MBF21's. */
#define GAME_MBF21_ACTIONS GAME_RULE(22)
#define GAME_MBF21_WEAPONS GAME_RULE(23)
#define GAME_SIGHT_SLIP_MENDED GAME_RULE(24) /* for lines that run east or west */
#define GAME_RULES_OF_MBF21 (GAME_RULE(25) - GAME_RULE(22))

/* Each follows one option: see game/compatibility.c. */
#define GAME_MONSTERS_REMEMBER GAME_RULE(25)
#define GAME_NO_FRICTION GAME_RULE(26)
#define GAME_RECOIL GAME_RULE(27)
#define GAME_NO_PUSHERS GAME_RULE(28)
#define GAME_NO_BOBBING GAME_RULE(29)
#define GAME_SEED_FOR_EACH_USE GAME_RULE(30)
#define GAME_NO_INFIGHTING GAME_RULE(31)
#define GAME_MONSTERS_BACK_AWAY GAME_RULE(32)
#define GAME_MONSTERS_AVOID_CRUSHERS GAME_RULE(33)
#define GAME_MONSTERS_FEEL_FRICTION GAME_RULE(34)
#define GAME_MONSTERS_HELP GAME_RULE(35)
#define GAME_DOGS_JUMP GAME_RULE(36)
#define GAME_MONSTERS_CLIMB GAME_RULE(37)
#define GAME_MONSTERS_MIND_LEDGES GAME_RULE(38)
#define GAME_NO_GHOSTS GAME_RULE(39)
#define GAME_UNLIMITED_SOULS GAME_RULE(40)
#define GAME_NO_SOULS_THROUGH_WALLS GAME_RULE(41)
#define GAME_DOOR_LIGHTS GAME_RULE(42)
#define GAME_MONSTERS_GIVE_UP GAME_RULE(43) /* a target that they cannot see */
#define GAME_MONSTERS_LEAVE_DOORS GAME_RULE(44)
#define GAME_MONSTERS_STAY_ON_LIFTS GAME_RULE(45)
#define GAME_NO_ZOMBIE_EXITS GAME_RULE(46)
#define GAME_RESPAWN_IN_PLACE GAME_RULE(47) /* for a monster that no map placed */
#define GAME_SOULS_BOUNCE_OFF_CEILINGS GAME_RULE(48)
#define GAME_SOULS_LAND GAME_RULE(49) /* with no bounce at all */
#define GAME_SPAWNS_KEEP_OWN_SIDE GAME_RULE(50)

#endif

/* Where the player can go, and what can be picked up from there. It errs towards "can", so that it never calls
 * something out of reach that is not. */
#ifndef CHECK_SEARCH_ACCESS_H
#define CHECK_SEARCH_ACCESS_H

#include "check/search/clearance.h"

/* Sets is_walked for each sector, once the triggers have been tried. */
void find_walked_sectors(MapSearch *search);
/* Whether something of that height could ever cross from one side of a line to the other on foot. */
bool can_ever_cross(const MapSearch *search, const Line *line, int32_t from, Fixed height, uint16_t obstacles);
/* Whether the player fits there, in a part of the map that is played. */
bool can_stand(MapSearch *search, const World *world, Point place, Clearance *clearance);
/* As can_stand, with no solid thing in the way and no ledge under the box, so that `place` puts the player right. */
bool can_be_placed(MapSearch *search, const World *world, Point place);

typedef enum { OUT_OF_REACH, REACHED_BY_JUMPING, WITHIN_REACH } Reach;

/* Of an item at that height. */
Reach reach_of(MapSearch *search, const World *world, const Thing *item, Fixed z);

#endif

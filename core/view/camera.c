#include "view/camera.h"

#include "map/locate.h"

#include <math.h>

enum { HEADROOM = 4 };

static const SeenSector *sector_at(const Level *level, const Snapshot *snapshot, double x, double y) {
    return &snapshot->sectors.items[level_sector_at(level, wrap((int64_t)(x * UNIT)), wrap((int64_t)(y * UNIT)))];
}

void camera_keep_inside(Camera *camera, const Level *level, const Snapshot *snapshot) {
    const SeenSector *sector = sector_at(level, snapshot, camera->x, camera->y);
    camera->z = fmin(fmax(camera->z, in_units(sector->floor) + HEADROOM), in_units(sector->ceiling) - HEADROOM);
}

Camera camera_standing(const Level *level, const Snapshot *snapshot, double x, double y, double angle) {
    Camera camera = {x, y, in_units(sector_at(level, snapshot, x, y)->floor) + in_units(EYE_HEIGHT), angle,
                     .body = NONE};
    camera_keep_inside(&camera, level, snapshot);
    return camera;
}

bool camera_of_thing(Camera *camera, const Level *level, const Snapshot *snapshot, int32_t id) {
    for (int32_t i = 0; i < snapshot->things.count; i++) {
        const SeenThing *thing = &snapshot->things.items[i];
        if (thing->id != id)
            continue;
        double eye = fmin(in_units(EYE_HEIGHT), in_units(thing->height));
        *camera = (Camera){in_units(thing->x), in_units(thing->y), in_units(thing->z) + eye, radians_of(thing->angle),
                           .body = id};
        if (is_viewer(snapshot, id))
            camera->z = in_units(snapshot->viewer.eye_z);
        camera_keep_inside(camera, level, snapshot);
        return true;
    }
    return false;
}

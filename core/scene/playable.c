#include "scene/playable.h"

#include "scene/draft.h"

static bool is_player(const Level *level, int32_t thing) {
    return thing == REFERENCE_PLAYER ||
           (thing >= 0 && thing < level->things.count && level->things.items[thing].type == FIRST_PLAYER_START);
}

static bool player_can_do(const Level *level, const Command *command) {
    switch (command->kind) {
    case COMMAND_WALK:
    case COMMAND_DUMP:
    case COMMAND_REACH:
    case COMMAND_RELOAD:
#ifndef LABORATORY_ONLY
    case COMMAND_ENABLE:
#endif
        return true;
    case COMMAND_HITSCAN:
    case COMMAND_USE:
    case COMMAND_AIM:
    case COMMAND_AUTOAIM:
        return is_player(level, command->arguments[0]);
    case COMMAND_TRIGGER:
        return is_player(level, command->arguments[1]);
    default:
        return false;
    }
}

void scene_list_left_out(Buffer *out, const Scene *scene) {
    for (int32_t i = 0; i < scene->draft->actions.count; i++) {
        const Action *action = &scene->draft->actions.items[i];
        bool is_left_out = false;
        for (int32_t k = 0; k < scene->commands.count && !is_left_out; k++)
            is_left_out = scene->commands.items[k].part.source_line == action->part.source_line &&
                          !player_can_do(scene->level, &scene->script.commands.items[k]);
        if (is_left_out)
            buffer_print(out, "at %.*s\n", action->statement.count, scene->flat_text.data + action->statement.first);
    }
}

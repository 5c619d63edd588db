/* Everything about a run that does not depend on the frame. */
#include "api/json.h"
#include "api/run.h"
#include "map/finish.h"
#include "sim/specials/specials.h"

static void describe_switches(Buffer *out, Rules rules) {
    json_print(out, "switches:[");
    for (int bit = 0; bit < SWITCH_COUNT; bit++)
        if (switches_of(rules) >> bit & 1)
            json_print(out, "%s", switch_names[bit]);
    json_print(out, "]");
}

static void describe_rules(Buffer *out, Rules rules) {
    Buffer text = {0};
    rules_print(&text, rules);
    json_print(out, "{text:%s", buffer_text(&text));
    describe_switches(out, rules);
    json_print(out, "}");
    buffer_free(&text);
}

char *buglab_rules(const char *text, BuglabError *error) {
    Rules rules;
    Error reason = {0};
    if (!rules_parse(word_from(text), &rules, &reason))
        return api_refuse(error, &reason);
    Buffer out = {0};
    describe_rules(&out, rules);
    return buffer_release(&out);
}

static void describe_types(Buffer *out, const Defs *defs) {
    json_print(out, "thingTypes:[");
    for (const ThingType *type = defs->types; type < defs->types + defs->type_count; type++) {
        uint32_t flags = type->flags;
        json_print(out, "{name:%s editorNumber:%d radius:%u height:%u health:%d speed:%u fastSpeed:%u", type->name,
                   type->editor_number, type->radius, type->height, type->health, type->speed, type->fast_speed);
        json_print(out, "missile:%b solid:%b shootable:%b pickup:%b hangs:%b floats:%b noBlockmap:%b}",
                   flags & THING_MISSILE, flags & THING_SOLID, flags & THING_SHOOTABLE, flags & THING_COLLECTABLE,
                   flags & THING_HANGS, flags & THING_FLOATS, flags & THING_NO_BLOCKMAP);
    }
    json_print(out, "]");
}

char *buglab_catalogue(void) {
    Buffer out = {0};
    json_print(&out, "{");
    describe_types(&out, &laboratory);
    describe_switches(&out, ~0U);
    json_print(&out, "}");
    return buffer_release(&out);
}

static void describe_values(Buffer *out, const Scene *scene) {
    json_print(out, "values:{");
    for (int32_t i = 0; i < scene->values.count; i++) {
        const SceneValue *value = &scene->values.items[i];
        json_print(out, value->word.size ? "%w:%w" : "%w:", value->part.name, value->word);
        if (!value->word.size)
            scene_print_number(out, value->millionths);
    }
    json_print(out, "}");
}

static void describe_summary(Buffer *out, const BuglabRun *run) {
    const Scene *scene = &run->scene;
    const Blockmap *blockmap = scene->blockmap;
    bool is_replayable = rules_are_replayable(scene->settings.rules) && script_is_replayable(&scene->script) &&
                         (!run->map || run->map->is_replayable);
    if (is_clip(run))
        is_replayable = !run->is_modelled;
    json_print(out, "{title:%w skill:%d fast:%b replayable:%b player:%d endTic:%d cutShort:%b rules:", scene->title,
               scene->settings.skill, scene->settings.fast, is_replayable, watched_player(run, run->recording.start),
               run->recording.end_tic, run->recording.end_tic < scene->end_tic);
    describe_rules(out, scene->settings.rules);
    describe_values(out, scene);
    if (scene->settings.defs)
        describe_types(out, scene->settings.defs);
    if (scene->map.text[0])
        json_print(out, "map:{name:%s hash:%w}", scene->map.text, scene->map_hash);
    json_print(out, "blockmap:{x:%u y:%u columns:%d rows:%d shift:{x:%d y:%d}}}", blockmap->x, blockmap->y,
               blockmap->columns, blockmap->rows, scene->shift_x, scene->shift_y);
}

static ScenePart part_of(const SceneParts *parts, int32_t number) {
    return number < parts->count ? parts->items[number] : (ScenePart){0};
}

static void begin_part(Buffer *out, int32_t number, ScenePart part) {
    json_print(out, "{id:%d name:%w sourceLine:%d", number, part.name, part.source_line);
}

static void describe_bounds(Buffer *out, Box box) {
    json_print(out, "bounds:{west:%u east:%u south:%u north:%u}", box.west, box.east, box.south, box.north);
}

static bool enables_boom_types(const Scene *scene) {
#ifndef LABORATORY_ONLY
    for (int32_t i = 0; i < scene->script.commands.count; i++)
        if (scene->script.commands.items[i].kind == COMMAND_ENABLE &&
            scene->script.commands.items[i].arguments[0] != ENABLE_THINGS)
            return scene->settings.rules & RULE_BOOM_TYPES;
#endif
    (void)scene;
    return false;
}

static bool is_working_boom_type(int32_t type, Rules rules) {
    Special special = special_numbered(type);
    return port_of_line_type(type) != PORT_NONE && works_under(&special, rules) &&
           special.action != ACTION_POINT_PUSHER;
}

static void describe_level(Buffer *out, const BuglabRun *run) {
    const Level *level = run->scene.level;
    bool is_enabled = enables_boom_types(&run->scene) || has_boom_types(run->recording.start);
    json_print(out, "{");
    describe_bounds(out, level_bounds(level));
    json_print(out, "lines:[");
    for (int32_t i = 0; i < level->lines.count; i++) {
        const Line *line = &level->lines.items[i];
        begin_part(out, i, part_of(&run->scene.lines, i));
        if (is_enabled && is_working_boom_type(line->special, run->scene.settings.rules))
            json_print(out, "boom:%b", true);
        json_print(out, "x1:%u y1:%u x2:%u y2:%u front:%d back:%d impassable:%b blocksMonsters:%b special:%d tag:%d}",
                   line->ray.x, line->ray.y, line->end.x, line->end.y, line->front, line->back,
                   line->flags & LINE_IMPASSABLE, line->flags & LINE_BLOCKS_MONSTERS, line->special, line->tag);
    }
    json_print(out, "] sectors:[");
    for (int32_t i = 0; i < level->sectors.count; i++) {
        const Sector *sector = &level->sectors.items[i];
        const BlockRange *blocks = &run->scene.blockmap->blockboxes[i];
        begin_part(out, i, part_of(&run->scene.sectors, i));
        json_print(out, "floor:%u ceiling:%u sky:%b light:%d special:%d tag:%d", sector->floor, sector->ceiling,
                   sector->has_sky, sector->light, sector->special, sector->tag);
        describe_bounds(out, sector->bounds);
        json_print(out, "blockbox:{west:%d east:%d south:%d north:%d}}", blocks->west, blocks->east, blocks->south,
                   blocks->north);
    }
    json_print(out, "]}");
}

static void describe_things(Buffer *out, const BuglabRun *run) {
    int32_t placed = run->recording.start->things.count;
    json_print(out, "[");
    for (int32_t id = 0; id < run->recording.types.count; id++) {
        if (run->recording.types.items[id] == NONE)
            continue;
        Birth birth = id < placed ? (Birth){0, NONE, false} : run->recording.births.items[id - placed];
        bool by_command = birth.command != NONE;
        ScenePart part = by_command ? run->scene.commands.items[birth.command].part : part_of(&run->scene.things, id);
        if (by_command && !birth.is_first)
            part.name.size = 0;
        begin_part(out, id, part);
        json_print(out, "type:%d bornAt:%d action:%d}", run->recording.types.items[id], birth.tic,
                   by_command ? run->recording.commands[birth.command].action : NONE);
    }
    json_print(out, "]");
}

static void describe_actions(Buffer *out, const BuglabRun *run) {
    static const char *const result_names[] = {"pending", "done", "failed", "skipped"};
    const Script *script = &run->scene.script;
    json_print(out, "[");
    for (int32_t i = 0; i < script->commands.count; i++) {
        if (run->recording.commands[i].action == NONE)
            continue;
        const Command *command = &script->commands.items[i];
        const SceneCommand *source = &run->scene.commands.items[i];
        begin_part(out, run->recording.commands[i].action, source->part);
        json_print(out, "tic:%d command:%s text:%w result:%s}", source->tic, command_names[command->kind],
                   (Word){script->text.data + command->text_start, command->text_size},
                   result_names[run->recording.commands[i].result]);
    }
    json_print(out, "]");
}

char *buglab_describe(const BuglabRun *run, BuglabPart part) {
    static void (*const describers[])(Buffer *, const BuglabRun *) = {
        describe_summary, describe_level, describe_things, describe_actions, describe_incidents,
    };
    Buffer out = {0};
    if ((unsigned)part <= BUGLAB_INCIDENTS) {
        describers[part](&out, run);
    } else if (part == BUGLAB_FLAT_SCENE || part == BUGLAB_SCRIPT) {
        buffer_add_text(&out, buffer_text(part == BUGLAB_SCRIPT ? &run->scene.script_text : &run->scene.flat_text));
    } else {
        return NULL;
    }
    return buffer_release(&out);
}

char *buglab_block(const BuglabRun *run, int32_t column, int32_t row) {
    const Blockmap *blockmap = run->scene.blockmap;
    int32_t block = block_index(blockmap, column, row);
    Buffer out = {0};
    json_print(&out, "[");
    for (int32_t at = block == NONE ? NONE : blockmap->starts[block]; at != NONE && blockmap->entries[at] != NONE; at++)
        json_print(&out, "%d", blockmap->entries[at]);
    json_print(&out, "]");
    return buffer_release(&out);
}

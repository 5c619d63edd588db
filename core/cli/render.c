/* buglab render: the player's-eye view as a PNG. */
#include "base/printable.h"
#include "cli/input.h"
#include "cli/paths.h"
#include "view/film.h"
#include "view/png.h"
#include "wad/archive.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 640, DEFAULT_HEIGHT = 480, MAP_EDGE = 32767 };

typedef struct {
    const char *output, *size, *tic, *camera, *source;
    bool hitboxes, plain, force;
} RenderOptions;

typedef struct {
    Picture picture;
    int32_t tic;
    enum { FROM_PLAYER, FROM_BUG, FROM_PLACE } viewpoint;
    Fixed x, y;
    Angle angle;
} Shot;

/* Takes the text up to a separator off the front of a word. */
static Word take_part(Word *word, char separator) {
    Word part = {word->text, 0};
    while (part.size < word->size && lower_letter(part.text[part.size]) != separator)
        part.size++;
    int taken = lesser(part.size + 1, word->size);
    *word = (Word){word->text + taken, word->size - taken};
    return part;
}

static bool read_size(Picture *picture, const char *text, Error *error) {
    Word height = word_from(text), width = take_part(&height, 'x');
    if (!height.size)
        return fail(error, "expected WIDTHxHEIGHT, such as 640x480");
    return word_to_integer(width, MIN_PICTURE_SIDE, MAX_PICTURE_SIDE, &picture->width, error) &&
           word_to_integer(height, MIN_PICTURE_SIDE, MAX_PICTURE_SIDE, &picture->height, error);
}

static bool read_camera(Shot *shot, const char *text, Error *error) {
    Word rest = word_from(text);
    shot->viewpoint = word_is(rest, "player") ? FROM_PLAYER : word_is(rest, "bug") ? FROM_BUG : FROM_PLACE;
    if (shot->viewpoint != FROM_PLACE)
        return true;
    Word x = take_part(&rest, ','), y = take_part(&rest, ',');
    if (!rest.size)
        return fail(error, "expected player, bug or X,Y,ANGLE");
    return word_to_units(x, -MAP_EDGE, MAP_EDGE, &shot->x, error) &&
           word_to_units(y, -MAP_EDGE, MAP_EDGE, &shot->y, error) && word_to_angle(rest, &shot->angle, error);
}

static int read_shot(Shot *shot, const RenderOptions *options) {
    Error error = {0};
    *shot = (Shot){.picture = {.width = DEFAULT_WIDTH, .height = DEFAULT_HEIGHT}, .tic = LAST_TIC};
    if (!options->output || !*options->output)
        return complain_that("name the picture with -o FILE.png");
    if (!strcmp(options->output, "-") && isatty(STDOUT_FILENO))
        return complain_that("a PNG cannot go to a terminal: name a file with -o");
    if (options->size && !read_size(&shot->picture, options->size, &error))
        return complain("--size", &error);
    if (options->tic && !word_to_integer(word_from(options->tic), 0, LAST_TIC - 1, &shot->tic, &error))
        return complain("--tic", &error);
    if (options->camera && !read_camera(shot, options->camera, &error))
        return complain("--camera", &error);
    return EXIT_CLEAN;
}

static bool film(const Input *input, const Shot *shot, Snapshot *snapshot, Camera *camera, Error *error) {
    World *start = world_create(input->level, input->blockmap, input->settings);
    int32_t tic = shot->tic, player = first_player(start);
    Incident incident;
    bool has_bug = shot->viewpoint == FROM_BUG && film_first_incident(&incident, input->script, start);
    if (has_bug) {
        film_moment(snapshot, input->script, start, incident.tic);
        *camera = camera_on_incident(input->level, snapshot, &incident);
        /* On the tic of its crossing, a fireball is hidden in the wall. */
        tic = tic == LAST_TIC ? incident.tic + (incident.kind == INCIDENT_FIREBALL) : tic;
    }
    film_moment(snapshot, input->script, start, tic);
    world_free(start);

    if (shot->tic != LAST_TIC && snapshot->tic < tic)
        return fail(error, "there is no tic %d: the run ends at tic %d", tic, snapshot->tic);
    if (shot->viewpoint == FROM_PLAYER)
        return camera_of_thing(camera, input->level, snapshot, player) ||
               fail(error, "the map has no player 1 start: place the camera with --camera X,Y,ANGLE");
    if (shot->viewpoint == FROM_PLACE)
        *camera =
            camera_standing(input->level, snapshot, in_units(shot->x), in_units(shot->y), radians_of(shot->angle));
    else if (!has_bug)
        return fail(error, "no bug happens in this run, so --camera bug has nothing to frame");
    camera_keep_inside(camera, input->level, snapshot);
    return true;
}

/* The game's art, under that of the map's own WAD. */
typedef struct {
    Buffer file;
    Wad game;
    Art *art;
} ArtSource;

static int open_art(ArtSource *source, const Input *input, const char *iwad, bool plain) {
    const Wad *wads[2];
    int count = 0;
    bool needs_game = !plain && !(input->wad && input->wad->is_whole_game);
    const char *path = iwad ? iwad : find_freedoom(input->level->is_episodic);
    Error error = {0};
    if (needs_game && path) {
        if (!read_file(path, &source->file, &error) ||
            !archive_open(&source->game, buffer_bytes(&source->file), &error))
            return complain(path, &error);
        wads[count++] = &source->game;
    } else if (needs_game) {
        complain_that("warning: Freedoom is not installed, so missing art is drawn plain; name a game with --iwad");
    }
    if (input->wad && !plain)
        wads[count++] = input->wad;
    source->art = art_create(wads, count);
    return EXIT_CLEAN;
}

static bool holds_picture(const char *path) {
    static const char signature[] = "\x89PNG";
    Buffer old = read_existing(path);
    bool is_picture = !strncmp(buffer_text(&old), signature, strlen(signature));
    buffer_free(&old);
    return is_picture;
}

static int save_picture(const Input *input, Bytes png, const RenderOptions *options) {
    bool chooses_name = names_folder(options->output) || is_folder(options->output);
    Buffer path = {0};
    if (chooses_name) {
        print_folder(&path, options->output);
        print_scene_name(&path, options->source, input->scene ? "scene" : base_name(input->level->name.text));
        buffer_add_text(&path, ".png");
    } else {
        buffer_add_text(&path, options->output);
    }
    Output output = {buffer_text(&path), png, options->force || holds_picture(buffer_text(&path))};
    bool is_saved = save_outputs(&output, 1, &input->paths);
    make_printable(path.data, path.size);
    if (is_saved && chooses_name)
        printf("Wrote %s.\n", buffer_text(&path));
    buffer_free(&path);
    return is_saved ? EXIT_CLEAN : EXIT_BAD_INPUT;
}

static int develop(const Input *input, Art *art, Shot shot, const RenderOptions *options) {
    Snapshot snapshot = {0};
    Camera camera;
    Error error = {0};
    if (!film(input, &shot, &snapshot, &camera, &error)) {
        snapshot_free(&snapshot);
        return complain(NULL, &error);
    }
    Renderer *renderer = renderer_create(input->level, art);
    Buffer png = {0};
    shot.picture.pixels = allocate(shot.picture.height, shot.picture.width);
    renderer_draw(renderer, &snapshot, &camera, options->hitboxes, &shot.picture);
    int status = png_write(&png, &shot.picture, art_palette(art))
                     ? save_picture(input, buffer_bytes(&png), options)
                     : complain_that("there is not enough memory for this picture");
    buffer_free(&png);
    free(shot.picture.pixels);
    renderer_free(renderer);
    snapshot_free(&snapshot);
    return status;
}

static int render(int count, char **words) {
    InputOptions common = {0};
    RenderOptions options = {0};
    const Option own[] = {
        {.name = "--output", .letter = "-o", .value = &options.output},
        {.name = "--size", .value = &options.size},
        {.name = "--tic", .value = &options.tic},
        {.name = "--camera", .value = &options.camera},
        {.name = "--hitboxes", .flag = &options.hitboxes},
        {.name = "--plain", .flag = &options.plain},
        {.name = "--force", .flag = &options.force},
    };
    count = input_read_options(count, words, &common, own, COUNT_OF(own));
    Shot shot;
    int status = count < 0   ? EXIT_BAD_INPUT
                 : count > 1 ? complain_that("render takes one script, scene or link")
                             : read_shot(&shot, &options);
    if (count < 0 || count > 1 || status) {
        buffer_free(&common.overrides);
        return status;
    }
    Input input;
    ArtSource pictures = {0};
    options.source = count ? words[0] : NULL;
    status = input_open(&input, &common, options.source) ? open_art(&pictures, &input, common.iwad, options.plain)
                                                         : EXIT_BAD_INPUT;
    if (pictures.art)
        status = develop(&input, pictures.art, shot, &options);
    art_free(pictures.art);
    wad_free(&pictures.game);
    buffer_free(&pictures.file);
    input_close(&input);
    return status;
}

const CliCommand render_command = {
    "render",
    "draw what the player sees, as a PNG",
    "usage: buglab render --wad FILE --map NAME [SCRIPT] -o FILE.png [OPTIONS]\n"
    "       buglab render SCENE|LINK -o FILE.png [OPTIONS]\n"
    "\n"
    "Draws the view from the player once the script or scene has run. It needs no display.\n"
    "\n"
    "  -o, --output FILE  the picture, or a folder for it; - is standard output\n"
    "  --force            replace a file that is not a PNG\n"
    "  --size WxH         from 16 to 4096 pixels each way (default: 640x480)\n"
    "  --tic N            stop after N tics\n"
    "  --camera WHERE     player, X,Y,ANGLE, or bug, which frames the first bug and stops when it shows\n"
    "  --hitboxes         outline the boxes of things\n"
    "  --plain            use no art\n" INPUT_OPTIONS_HELP "\n"
    "examples:\n"
    "  buglab render --wad freedoom2.wad --map MAP01 -o start.png\n"
    "  echo 'walk 35 0 50' | buglab render --wad mymap.wad --map MAP01 --iwad doom2.wad - -o later.png\n"
    "  buglab render candle.scene --camera bug --hitboxes -o snap.png\n",
    render,
};

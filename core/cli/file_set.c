#include "cli/file_set.h"

#include "cli/paths.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

int run_set_command(int count, char **words, const char *name,
                    int (*make)(const Input *input, const InputOptions *common, const SetOptions *options)) {
    SetOptions options = {0};
    InputOptions common = {0};
    const Option own[] = {{.name = "--output", .letter = "-o", .value = &options.output},
                          {.name = "--force", .flag = &options.force}};
    count = input_read_options(count, words, &common, own, COUNT_OF(own));
    if (count != 1) {
        buffer_free(&common.overrides);
        return count < 0 ? EXIT_BAD_INPUT : complain_that("%s takes one scene file or link; see --help", name);
    }
    options.source = words[0];
    Input input;
    int status = EXIT_BAD_INPUT;
    if (input_open(&input, &common, options.source))
        status = input.scene ? make(&input, &common, &options)
                             : complain_that("%s takes a scene, and this is a script", name);
    input_close(&input);
    return status;
}

Buffer path_in_set(const SetOptions *options, const char *ending) {
    const char *output = options->output ? options->output : "";
    Buffer path = {0};
    /* In a printed command it would be taken for an option. */
    if (*(*output || !options->source ? output : base_name(options->source)) == '-')
        buffer_add_text(&path, "./");
    if (names_folder(output))
        print_folder(&path, output);
    if (!*output || names_folder(output))
        print_scene_name(&path, options->source, options->source ? "scene" : options->usual_name);
    else
        buffer_append(&path, output, strlen(output) - (has_ending(output, ".wad") ? strlen(".wad") : 0));
    buffer_add_text(&path, ending);
    return path;
}

static void print_checksum(Buffer *out, const char *label, Bytes content) {
    char digits[16];
    snprintf(digits, sizeof digits, "%08lx", crc32_z(0, content.data, content.size));
    buffer_print(out, " %s %s", label, digits);
}

static bool records(const char *checksums, const char *label, Bytes content) {
    Buffer entry = {0};
    print_checksum(&entry, label, content);
    bool is_there = checksums && strstr(checksums, buffer_text(&entry));
    buffer_free(&entry);
    return is_there;
}

/* Nothing is lost by replacing a file with what begins with all of it. */
static bool begins_with(Bytes whole, const Buffer *start) {
    return start->size && start->size <= whole.size && !memcmp(whole.data, start->data, start->size);
}

static void allow_own_files(Output *outputs, const SetFile *files, int count, const char *heading) {
    Buffer old_text = read_existing(outputs[count - 1].path);
    const char *text = buffer_text(&old_text), *checksums = strstr(text, heading);
    const char *line_end = checksums ? strchr(checksums, '\n') : NULL;
    for (int i = 0; i < count - 1; i++) {
        Buffer old = read_existing(outputs[i].path);
        outputs[i].may_replace |=
            begins_with(outputs[i].content, &old) || records(checksums, files[i].label, buffer_bytes(&old));
        buffer_free(&old);
    }
    outputs[count - 1].may_replace |=
        begins_with(outputs[count - 1].content, &old_text) ||
        (line_end && line_end + 1 == text + old_text.size &&
         records(checksums, files[count - 1].label, (Bytes){(const uint8_t *)text, (size_t)(checksums - text)}));
    buffer_free(&old_text);
}

bool save_set(SetFile *files, int count, const char *heading, const SetOptions *options, const InputPaths *inputs) {
    Buffer line = {0}, *paths = allocate((size_t)count, sizeof *paths);
    Output *outputs = allocate((size_t)count, sizeof *outputs);
    for (int i = 0; i < count; i++)
        print_checksum(&line, files[i].label, buffer_bytes(&files[i].content));
    buffer_print(&files[count - 1].content, "%s%s\n", heading, buffer_text(&line));
    for (int i = 0; i < count; i++) {
        paths[i] = path_in_set(options, files[i].ending);
        outputs[i] = (Output){buffer_text(&paths[i]), buffer_bytes(&files[i].content), options->force};
    }
    allow_own_files(outputs, files, count, heading);
    bool is_saved = save_outputs(outputs, count, inputs);
    for (int i = 0; i < count; i++) {
        buffer_free(&paths[i]);
        buffer_free(&files[i].content);
    }
    buffer_free(&line);
    free(paths);
    free(outputs);
    return is_saved;
}

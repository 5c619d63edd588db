#include "map/loader.h"

void loader_note(Loader *loader, LoadNoteKind kind, const char *format, ...) {
    LoadReport *report = loader->report;
    if (report->note_count == COUNT_OF(report->notes))
        return;
    Buffer text = {0};
    va_list values;
    va_start(values, format);
    buffer_print_list(&text, format, values);
    va_end(values);
    LoadNote *note = &report->notes[report->note_count++];
    *note = (LoadNote){.kind = kind};
    memcpy(note->text, buffer_text(&text), text.size < sizeof note->text ? text.size : sizeof note->text - 1);
    buffer_free(&text);
}

bool loader_tolerates(Loader *loader, LoadNoteKind kind, const char *remedy, const char *fault_format, ...) {
    Buffer fault = {0};
    va_list values;
    va_start(values, fault_format);
    buffer_print_list(&fault, fault_format, values);
    va_end(values);
    if (loader->options.lenient)
        loader_note(loader, kind, "%s; %s", buffer_text(&fault), remedy);
    else
        fail(loader->error, "%s", buffer_text(&fault));
    buffer_free(&fault);
    memset(loader->report->oracle_runs, 0, sizeof loader->report->oracle_runs);
    return loader->options.lenient;
}

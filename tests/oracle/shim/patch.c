/* Reroutes engine functions in this process's memory. The file on disk is never changed. */
#include "shim.h"
#include <link.h>
#include <string.h>
#include <sys/mman.h>

enum { PAGE = 4096, CALL = 0xe8, CALL_SIZE = 5 };
typedef struct {
    unsigned char *start, *end;
} Span;

static void write_code(unsigned char *where, const void *bytes, size_t size) {
    unsigned char *page = where - (uintptr_t)where % PAGE;
    size_t length = where + size - page;
    if (mprotect(page, length, PROT_READ | PROT_WRITE))
        fail("cannot make engine code writable");
    memcpy(where, bytes, size);
    if (mprotect(page, length, PROT_READ | PROT_EXEC))
        fail("cannot make engine code executable");
}

/* Overwrites the start of a function with a jump; the original can no longer be called. */
void replace_function(void *original, void *replacement) {
    unsigned char jump[14] = {0xff, 0x25}; /* jmp *0(%rip), then the address */
    memcpy(jump + 6, &replacement, sizeof replacement);
    write_code(original, jump, sizeof jump);
}

static int find_code(struct dl_phdr_info *program, size_t size, void *result) {
    (void)size;
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as integers.
        unsigned char *start = (unsigned char *)(program->dlpi_addr + segment->p_vaddr);
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_X)
            *(Span *)result = (Span){start, start + segment->p_memsz};
    }
    return 1; /* the first object listed is the engine */
}

/* A page close enough to the engine's code for a 32-bit call to reach. */
static unsigned char *page_near(unsigned char *code) {
    for (int megabytes = 16; megabytes < 1024; megabytes++) {
        void *page = mmap(code - ((size_t)megabytes << 20), PAGE, PROT_READ,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0);
        if (page != MAP_FAILED)
            return page;
    }
    fail("no free page near the engine");
}

/* Sends the engine's calls of a function elsewhere; the original stays callable. */
void redirect_calls(void *original, void *replacement) {
    Span code = {0};
    dl_iterate_phdr(find_code, &code);
    unsigned char *relay = page_near(code.start);
    replace_function(relay, replacement);
    int found = 0;
    for (unsigned char *at = code.start; at + CALL_SIZE <= code.end; at++) {
        int32_t distance;
        memcpy(&distance, at + 1, sizeof distance);
        if (*at != CALL || at + CALL_SIZE + distance != original)
            continue;
        distance = relay - (at + CALL_SIZE);
        write_code(at + 1, &distance, sizeof distance);
        found++;
    }
    if (!found)
        fail("found no calls to redirect");
}

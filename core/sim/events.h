/* What the engine decided, and why. Listening never changes the outcome. */
#ifndef SIM_EVENTS_H
#define SIM_EVENTS_H

#include "math/fixed.h"
#include "sim/event_schema.h"

typedef int32_t Slot, Index, Count, Flag;

/* Its true value is high * 2^32 + wrapped. */
typedef struct {
    int32_t wrapped, high;
} Product;

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define V(constant, word) constant,
#define X(Type, values) typedef enum { values } Type;
EVENT_CHOICES(X, V)
#undef X
#undef V

#define F(Type, name) Type name;
#define X(KIND, Struct, member, function, fields) typedef struct { fields } Struct;
EVENT_KINDS(X, F)
#undef X

#define X(KIND, Struct, member, function, fields) EVENT_##KIND,
typedef enum { EVENT_KINDS(X, F) EVENT_KIND_COUNT } EventKind;
#undef X

/* Read the member of its kind. EMIT writes it under its name in capitals. */
#define X(KIND, Struct, member, function, fields) Struct member, KIND;
typedef struct {
    EventKind kind;
    union { EVENT_KINDS(X, F) };
} Event;
#undef X
#undef F
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#define EVENT_BIT(kind) (1U << (kind))
/* The inside of a check: there are many, and asking for any of them turns the simulation's short cuts off. */
#define DETAIL_EVENTS                                                                                                  \
    (EVENT_BIT(EVENT_BOX_TESTED) | EVENT_BIT(EVENT_BLOCK_SCANNED) | EVENT_BIT(EVENT_THING_TESTED) |                    \
     EVENT_BIT(EVENT_LINE_TESTED) | EVENT_BIT(EVENT_SCAN_ENDED) | EVENT_BIT(EVENT_LINE_SKIPPED) |                      \
     EVENT_BIT(EVENT_TRACE_BLOCK) | EVENT_BIT(EVENT_TRACE_PASSED))
#define ALL_EVENTS (EVENT_BIT(EVENT_KIND_COUNT) - 1)
/* Among a listener's kinds, it lets height clips that move nothing and intercepts that do not wrap go unreported. */
#define WITHOUT_ROUTINE EVENT_BIT(EVENT_KIND_COUNT)

struct World;

/* Called at the moment of the event. It may read the world but not change it.
 * Without DETAIL_EVENTS, a height clip that changes nothing may go unreported. */
typedef struct {
    void (*hear)(void *context, const struct World *world, const Event *event);
    void *context;
    uint32_t kinds; /* EVENT_BITs */
} Listener;

#endif

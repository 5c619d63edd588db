#include "cli/parallel.h"

#include "base/memory.h"
#include "math/fixed.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { STACK_SIZE = 8 << 20 }; /* as much as the main thread usually has */

typedef struct {
    atomic_int next;
    int32_t count;
    void (*task)(void *context, int32_t index);
    void *context;
} Queue;

int32_t count_cores(void) {
    return greater(1, (int32_t)sysconf(_SC_NPROCESSORS_ONLN));
}

static void *take_tasks(void *shared) {
    Queue *queue = shared;
    for (int32_t index; (index = atomic_fetch_add(&queue->next, 1)) < queue->count;)
        queue->task(queue->context, index);
    return NULL;
}

void run_in_parallel(int32_t count, int32_t threads, void (*task)(void *context, int32_t index), void *context) {
    Queue queue = {0, count, task, context};
    LIST(pthread_t) started = {0};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    pthread_t thread;
    while (started.count + 1 < lesser(threads, count) && !pthread_create(&thread, &attributes, take_tasks, &queue))
        LIST_PUSH(started, thread);
    take_tasks(&queue);
    for (int32_t i = 0; i < started.count; i++)
        pthread_join(started.items[i], NULL);
    pthread_attr_destroy(&attributes);
    free(started.items);
}

#include "replay/work_meter.h"

void meter_ask(WorkMeter *meter) {
    meter->is_over |= meter->keep_going && !meter->keep_going(meter->context);
}

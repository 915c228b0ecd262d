// A killcam's heading on the wire.
#pragma once

#include "net/killcam.h"
#include "sim/schema.h"

namespace oiw::net {

void describeKillcam(auto& codec, base::Is<Killcam> auto& killcam, const sim::schema::Context& context) {
    sim::schema::describe(codec, killcam.kill, context);
    codec.text(killcam.killer, sim::maxNameBytes);
    codec.text(killcam.victim, sim::maxNameBytes);
    codec.flag(killcam.final);
    codec.integer(killcam.leadTicks, 0, sim::killcamLeadMs / sim::tickMs);
}

}  // namespace oiw::net

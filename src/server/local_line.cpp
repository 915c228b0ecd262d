#include "server/local_line.h"

#include <algorithm>

#include "base/error.h"
#include "sim/schema.h"

namespace oiw::server {

LocalLine::LocalLine(net::Link& link, const sim::Level& level) : link_{link}, level_{level} {
    auto& cut = std::get<sim::Snapshot>(live_);
    cut.reserve();
    owedEvents_.reserve(cut.events.capacity());
    auto& frame = std::get<net::KillcamFrame>(past_);
    frame.snapshot.reserve();
    frame.killcam.killer.reserve(sim::maxNameBytes);
    frame.killcam.victim.reserve(sim::maxNameBytes);
}

const net::ClientMessage* LocalLine::receive() {
    auto packet = link_.receive();
    if (!packet) return nullptr;
    net::decodeClientMessage(*packet, incoming_);
    link_.recycle(std::move(*packet));
    if (const auto* input = std::get_if<net::Input>(&incoming_))
        std::erase_if(owedEvents_, [&](const sim::Event& event) { return event.number <= input->lastEvent; });
    return &incoming_;
}

void LocalLine::refuse(const std::string& reason) {
    link_.send(net::encode(net::Refusal{reason}, level_));
}

void LocalLine::seat(const net::Seating& seating) {
    link_.send(net::encode(seating, level_));
}

void LocalLine::show(const sim::Snapshot& full, std::span<const sim::Slot> views, size_t /*own*/) {
    auto& cut = std::get<sim::Snapshot>(live_);
    sim::cutFor(full, views, cut);
    owedEvents_.insert(owedEvents_.end(), cut.events.begin(), cut.events.end());
    if (owedEvents_.size() > maxOwedEvents) base::fail("the connection timed out");
    const auto count = static_cast<ptrdiff_t>(std::min(owedEvents_.size(), sim::schema::maxEventsInSnapshot));
    cut.events.assign(owedEvents_.begin(), owedEvents_.begin() + count);
    link_.send(net::encode(live_, level_, link_.spare()));
}

void LocalLine::replay(sim::Slot viewer, const net::Killcam& killcam, const sim::Snapshot& past,
                       bool /*again*/) {
    auto& frame = std::get<net::KillcamFrame>(past_);
    frame.viewer = viewer;
    frame.killcam = killcam;
    sim::cutFor(past, {&killcam.kill.actor, 1}, frame.snapshot);
    link_.send(net::encode(past_, level_, link_.spare()));
}

}  // namespace oiw::server

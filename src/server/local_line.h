// The line to a client in this process. It carries a whole snapshot each tick, and repeats events until they
// are confirmed.
#pragma once

#include "server/line.h"

namespace oiw::server {

// A client that leaves more events than this unconfirmed has stopped listening.
inline constexpr size_t maxOwedEvents = 8192;

class LocalLine final : public Line {
public:
    LocalLine(net::Link& link, const sim::Level& level);

    const net::ClientMessage* receive() override;
    void refuse(const std::string& reason) override;
    void seat(const net::Seating& seating) override;
    void show(const sim::Snapshot& full, std::span<const sim::Slot> views, size_t own) override;
    void replay(sim::Slot viewer, const net::Killcam& killcam, const sim::Snapshot& past,
                bool again) override;

private:
    net::Link& link_;
    const sim::Level& level_;
    std::vector<sim::Event> owedEvents_;
    net::ClientMessage incoming_;
    net::ServerMessage live_{sim::Snapshot{}};
    net::ServerMessage past_{net::KillcamFrame{}};
};

}  // namespace oiw::server

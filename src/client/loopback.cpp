#include "client/loopback.h"

#include <algorithm>

namespace oiw::client {

Loopback::Loopback(server::Server& server, const std::vector<std::string>& names,
                   const net::LinkConditions& conditions)
    : server_{server},
      conditions_{conditions},
      link_{server.options().seed},
      connection_{*server.world().level, link_.clientEnd(), names} {
    server_.connect(link_.serverEnd());
    while (!connection_.joined()) tick();
}

void Loopback::tick() {
    link_.setConditions(conditions_);
    link_.advance(sim::tickMs);
    connection_.send();
    server_.tick();
    connection_.receive();
}

void Loopback::advance(double seconds) {
    constexpr double tickSeconds = sim::tickMs / 1000.0;
    constexpr double rounding = 1e-9;
    const sim::MatchState& match = server_.world().match;
    const bool wasOver = match.ended();
    for (spareSeconds_ += seconds; spareSeconds_ > tickSeconds - rounding;) {
        spareSeconds_ = std::max(spareSeconds_ - tickSeconds, 0.0);
        tick();
    }
    ranOut_ = wasOver && !match.ended();
}

}  // namespace oiw::client

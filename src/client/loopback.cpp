#include "client/loopback.h"

#include <algorithm>

#include "server/report.h"

namespace oiw::client {

Loopback::Loopback(server::Server& server, const std::vector<std::string>& names,
                   const net::LinkConditions& conditions)
    : server_{server},
      conditions_{conditions},
      link_{server.options().seed},
      connection_{*server.world().level, names} {
    server_.connect(link_.serverEnd());
    while (!connection_.joined()) tick();
}

void Loopback::tick() {
    link_.setConditions(conditions_);
    link_.advance(sim::tickMs);
    net::Link& end = link_.clientEnd();
    net::Packet sent = net::encode(connection_.compose(), end.spare());
    bytesUp_ += std::ssize(sent);
    end.send(std::move(sent));

    sharedTick_ ? sharedTick_() : server_.tick();

    while (auto packet = end.receive()) {
        bytesDown_ += std::ssize(*packet);
        connection_.take(net::decodeServerMessage(*packet, connection_.level()));
        end.recycle(std::move(*packet));
    }
    connection_.endTick();
}

void Loopback::report(server::PictureFigures& figures) {
    figures.bytesDown = bytesDown_;
    figures.bytesUp = bytesUp_;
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

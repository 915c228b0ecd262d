// A poor network on loopback, in simulated time.
#pragma once

#include <map>

#include "base/random.h"
#include "net/memory_link.h"
#include "net/query/udp_socket.h"

namespace oiw::test {

// In a program that has network.cpp, ENet's clock stands still but for this.
void advanceNetworkClock(int milliseconds);

inline constexpr net::Address anyLoopbackPort{net::Address::loopbackHost, 0};

// Stands between one client and a server.
class Relay {
public:
    Relay(net::Address server, net::LinkConditions wanted) : conditions{wanted}, server_{server} {}

    // For the client to call.
    net::Address address() const { return front_.address(); }
    // Takes in what waits, and passes on what is due.
    void pump(int64_t nowMs);
    // As if the client had sent it.
    void inject(std::string_view datagram) const { back_.send(server_, datagram); }

    net::LinkConditions conditions;
    bool records = false;
    std::vector<std::string> sentUp;  // while it records
    int64_t bytesUp = 0;              // with the headers of UDP and IP
    int64_t bytesDown = 0;

private:
    void delay(bool up, std::string_view bytes, int64_t nowMs);

    net::Address server_;
    net::Address client_;
    net::UdpSocket front_{anyLoopbackPort};
    net::UdpSocket back_{anyLoopbackPort};
    base::Random random_{11};
    std::multimap<int64_t, std::pair<bool, std::string>> underWay_;
};

}  // namespace oiw::test

#include "client/browser/antenna.h"

#include <set>
#include <utility>

#include "base/system.h"

namespace oiw::client {

void Antenna::send(net::Address to, std::string_view bytes) {
    if (!socket_) {
        socket_.emplace().allowBroadcast();
        listener_ = std::jthread{[this](const std::stop_token& stop) { listen(stop); }};
    }
    socket_->send(to, bytes);
}

void Antenna::listen(const std::stop_token& stop) {
    constexpr size_t mostWaiting = 512;
    constexpr size_t longestReply = 16384;
    while (!stop.stop_requested()) {
        const std::optional<net::Datagram> datagram = socket_->receive();
        if (!datagram) {
            socket_->wait(50);
            continue;
        }
        const std::scoped_lock lock{mutex_};
        if (received_.size() < mostWaiting && datagram->bytes.size() <= longestReply)
            received_.push_back({datagram->from, std::string{datagram->bytes}, now()});
    }
}

std::vector<Antenna::Received> Antenna::take() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(received_, {});
}

// 255.255.255.255 would leave by one network only, and by none without a default route.
std::vector<net::Address> localAddresses() {
    std::set hosts{net::Address::loopbackHost};
    for (const uint32_t host : base::broadcastHosts()) hosts.insert(host);
    std::vector<net::Address> addresses;
    for (const uint32_t host : hosts) {
        for (int port = net::gamePort; port < net::gamePort + net::gamePorts; ++port)
            addresses.push_back({host, static_cast<uint16_t>(port)});
    }
    return addresses;
}

}  // namespace oiw::client

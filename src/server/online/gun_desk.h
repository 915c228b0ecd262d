// One client's dealings with a match's armoury: it takes their orders, and has the answers and all news of
// guns.
#pragma once

#include "net/talk.h"
#include "server/armoury.h"

namespace oiw::server {

class GunDesk {
public:
    // Five classes name 25 weapons at most. Those that the match has already do not count.
    static constexpr size_t mostOrdersOfPlayer = 32;
    // Over all connections from one address, so that connecting again does not fill the armoury.
    static constexpr size_t mostOrdersOfHost = net::maxLocalPlayers * mostOrdersOfPlayer;

    // `host` is the client's address.
    GunDesk(Armoury& armoury, uint8_t serial, uint32_t host)
        : armoury_{armoury}, serial_{serial}, host_{host} {}

    // Throws if the client asks for much more than it has been answered.
    void take(const net::GunOrder& order, size_t players);
    // One for each tick. A gun is a kilobyte or two.
    std::optional<net::ServerTalk> next();

private:
    struct Awaited {
        std::string name;
        bool isOverLimit = false;
    };

    Armoury& armoury_;
    uint8_t serial_;
    uint32_t host_;
    size_t told_ = 0;
    size_t ordered_ = 0;
    std::vector<Awaited> awaited_;
};

}  // namespace oiw::server

// How a client gets another game's guns into a server's match. Each has the serial of the Offer.
#pragma once

#include "net/other_gun.h"

namespace oiw::net {

// Each is answered: by its GunNews, which may have come before, or by a GunRefusal.
struct GunOrder {
    static constexpr size_t maxNames = 32;

    uint8_t serial = 0;
    std::vector<std::string> names;
};

// Every client hears of every gun, in the order of their places.
struct GunNews {
    uint8_t serial = 0;
    OtherGun gun;
};

struct GunRefusal {
    enum class Reason : uint8_t { NotAllowed, Lacking, NoRoom };

    uint8_t serial = 0;
    std::string name;
    Reason reason = Reason::Lacking;
};

}  // namespace oiw::net

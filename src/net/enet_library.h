// ENet, for the few files that call it.
#pragma once

#include <enet/enet.h>

#include "base/error.h"
#include "net/query/address.h"

namespace oiw::net {

inline void startEnet() {
    static const bool started = enet_initialize() == 0;
    if (!started) base::fail("the system's network library does not start");
}

inline Address fromEnet(const ENetAddress& address) {
    return {ENET_NET_TO_HOST_32(address.host), address.port};
}

inline ENetAddress toEnet(const Address& address) {
    return {ENET_HOST_TO_NET_32(address.host), address.port};
}

}  // namespace oiw::net

// libsodium, for the few files that call it.
#pragma once

#include <sodium.h>

#include "base/error.h"

namespace oiw::net {

inline void startSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) base::fail("the system has no source of random numbers");
}

}  // namespace oiw::net

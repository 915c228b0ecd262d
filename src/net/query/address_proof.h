// Words that only someone who receives at an address can know. Nothing is kept for an address, so forged
// senders cannot fill a table.
#pragma once

#include <array>

#include "net/query/address.h"

namespace oiw::net {

// Every `now` in this folder is in seconds, on any clock that does not go back.
class AddressProof {
public:
    // A word holds for one to two of these.
    static constexpr double periodSeconds = 15;

    AddressProof();

    // 16 hex digits.
    std::string wordFor(Address address, double now) const;
    bool holds(std::string_view word, Address address, double now) const;

    // Spreads addresses over a table in a way that a stranger cannot steer.
    uint64_t hash(Address address, int64_t period = 0) const;

private:
    std::array<uint8_t, 16> secret_{};
};

}  // namespace oiw::net

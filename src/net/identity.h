// Who a player or a server is: an Ed25519 key pair, made once and kept in a file.
#pragma once

#include <array>
#include <compare>

#include "base/files.h"

namespace oiw::net {

using Signature = std::array<uint8_t, 64>;

struct Identity {
    std::array<uint8_t, 32> key{};

    // 32 hex digits, like CoD4's GUID.
    std::string guid() const;
    bool hasSigned(base::ByteSpan message, const Signature& signature) const;

    auto operator<=>(const Identity&) const = default;
};

class KeyPair {
public:
    // A new one.
    KeyPair();
    // That of the file, which is made if it is missing. Throws for a file that holds no key. If the file
    // cannot be made, it warns, and the key lasts for this run.
    static KeyPair kept(const base::Path& file);

    const Identity& identity() const { return identity_; }
    Signature sign(base::ByteSpan message) const;

private:
    Identity identity_;
    std::array<uint8_t, 64> secret_{};
};

}  // namespace oiw::net

// Checks the signatures that minisign makes. Its keys and signatures are base64 of these bytes:
//
//     public key        "Ed", a key id of 8 bytes, an Ed25519 key
//     .minisig, line 2  "ED", the key id, the signature of the file's BLAKE2b-512
//     .minisig, line 4  the signature of that signature followed by the trusted comment, which is line 3
#pragma once

#include <array>
#include <string_view>

#include "base/bulk.h"

namespace oiw::launcher {

class Signature {
public:
    // Throws unless that key has signed a file of that name. The name holds the version, so an old release
    // cannot pass for a new one.
    Signature(std::string_view minisig, std::string_view publicKey, std::string_view fileName);

    bool covers(base::ByteSpan file) const;

private:
    std::array<uint8_t, 32> key_{};
    std::array<uint8_t, 64> signature_{};
};

}  // namespace oiw::launcher

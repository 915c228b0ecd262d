#include "net/query/rcon_wire.h"

#include <sodium.h>

#include "base/bulk.h"
#include "base/error.h"

namespace oiw::net {
namespace {

constexpr size_t rconNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr size_t rconSealBytes = rconNonceBytes + crypto_aead_xchacha20poly1305_ietf_ABYTES;

}  // namespace

RconKey::RconKey(std::string_view password, std::string_view salt) {
    constexpr int passes = 3;
    constexpr size_t memoryBytes = size_t{16} << 20;
    if (sodium_init() < 0) base::fail("libsodium does not start");
    std::array<uint8_t, crypto_pwhash_SALTBYTES> hashedSalt{};
    crypto_generichash(hashedSalt.data(), hashedSalt.size(), base::asBytes(salt).data(), salt.size(), nullptr,
                       0);
    if (crypto_pwhash(key_.data(), key_.size(), std::string{password}.c_str(), password.size(),
                      hashedSalt.data(), passes, memoryBytes, crypto_pwhash_ALG_ARGON2ID13) != 0)
        base::fail("there is too little memory to make the remote console's key");
}

std::string RconKey::seal(std::string_view text, std::string_view context) const {
    std::string sealed(rconSealBytes + text.size(), '\0');
    auto* bytes = reinterpret_cast<uint8_t*>(sealed.data());
    randombytes_buf(bytes, rconNonceBytes);
    crypto_aead_xchacha20poly1305_ietf_encrypt(bytes + rconNonceBytes, nullptr, base::asBytes(text).data(),
                                               text.size(), base::asBytes(context).data(), context.size(),
                                               nullptr, bytes, key_.data());
    return sealed;
}

std::optional<std::string> RconKey::open(std::string_view sealed, std::string_view context) const {
    if (sealed.size() < rconSealBytes) return std::nullopt;
    std::string text(sealed.size() - rconSealBytes, '\0');
    const uint8_t* bytes = base::asBytes(sealed).data();
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(reinterpret_cast<uint8_t*>(text.data()), nullptr, nullptr,
                                                   bytes + rconNonceBytes, sealed.size() - rconNonceBytes,
                                                   base::asBytes(context).data(), context.size(), bytes,
                                                   key_.data()) != 0)
        return std::nullopt;
    return text;
}

}  // namespace oiw::net

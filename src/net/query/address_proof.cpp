#include "net/query/address_proof.h"

#include <bit>

#include <sodium.h>

#include "base/error.h"

namespace oiw::net {

AddressProof::AddressProof() {
    if (sodium_init() < 0) base::fail("libsodium does not start");
    crypto_shorthash_keygen(secret_.data());
}

uint64_t AddressProof::hash(Address address, int64_t period) const {
    const auto input = std::bit_cast<std::array<uint8_t, 16>>(
        std::array{uint64_t{address.host} << 16 | address.port, static_cast<uint64_t>(period)});
    std::array<uint8_t, crypto_shorthash_BYTES> output{};
    crypto_shorthash(output.data(), input.data(), input.size(), secret_.data());
    return std::bit_cast<uint64_t>(output);
}

std::string AddressProof::wordFor(Address address, double now) const {
    return fmt::format("{:016x}", hash(address, static_cast<int64_t>(now / periodSeconds) + 2));
}

bool AddressProof::holds(std::string_view word, Address address, double now) const {
    const auto wasGiven = [&](double time) {
        const std::string right = wordFor(address, time);
        return word.size() == right.size() && sodium_memcmp(word.data(), right.data(), right.size()) == 0;
    };
    return wasGiven(now) || wasGiven(now - periodSeconds);
}

}  // namespace oiw::net

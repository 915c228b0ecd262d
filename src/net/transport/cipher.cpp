#include "net/transport/cipher.h"

#include <algorithm>

#include "net/transport/sodium_library.h"

namespace oiw::net {
namespace {

constexpr size_t keyBytes = sizeof(Digest);
constexpr size_t proofBytes = keyBytes + sizeof(Signature);
constexpr size_t countBytes = 2;
static_assert(sealBytes == countBytes + crypto_aead_chacha20poly1305_ietf_ABYTES);

template <typename Array>
Array arrayAt(base::ByteSpan bytes, size_t start) {
    Array array;
    std::ranges::copy(bytes.subspan(start, array.size()), array.begin());
    return array;
}

auto nonceOf(Lane lane, uint64_t count) {
    std::array<uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{static_cast<uint8_t>(lane)};
    for (size_t index = 0; index < sizeof count; ++index)
        nonce[4 + index] = static_cast<uint8_t>(count >> 8 * index);
    return nonce;
}

// So that neither end's signature can be passed off as the other's.
Digest claimOf(bool server, const Digest& transcript) {
    return digestOf({base::asBytes(server ? "OpenIW3 server" : "OpenIW3 client"), transcript});
}

}  // namespace

Cipher::Cipher(bool isServer) : isServer_{isServer} {
    startSodium();
    crypto_kx_keypair(public_.data(), secret_.data());
}

Packet Cipher::opening() const {
    return {public_.begin(), public_.end()};
}

void Cipher::agree(const Digest& theirs, const Identity& server) {
    const auto derive = isServer_ ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    if (derive(receiveKey_.data(), sendKey_.data(), public_.data(), secret_.data(), theirs.data()) != 0)
        base::fail("the other end's key is weak");
    sodium_memzero(secret_.data(), secret_.size());
    transcript_ = digestOf({isServer_ ? theirs : public_, isServer_ ? public_ : theirs, server.key});
}

Packet Cipher::proofBy(const KeyPair& own) const {
    Packet proof(proofBytes);
    std::ranges::copy(own.identity().key, proof.begin());
    std::ranges::copy(own.sign(claimOf(isServer_, transcript_)), proof.begin() + keyBytes);
    return proof;
}

void Cipher::checkProof(base::ByteSpan proof) {
    if (proof.size() != proofBytes) base::fail("the other end does not follow the protocol");
    other_ = {arrayAt<Digest>(proof, 0)};
    if (!other_.hasSigned(claimOf(!isServer_, transcript_), arrayAt<Signature>(proof, keyBytes)))
        base::fail("the other end has not proven who it is");
    step_ = Step::Open;
}

std::optional<Packet> Cipher::advance(base::ByteSpan message, const KeyPair& own) {
    if (step_ == Step::Proof) {
        Packet proof;
        if (!open(Lane::Talk, message, proof)) base::fail("the other end has other keys");
        checkProof(proof);
        return std::nullopt;
    }
    if (message.size() != keyBytes + (isServer_ ? 0 : proofBytes))
        base::fail("the other end does not follow the protocol");
    agree(arrayAt<Digest>(message, 0),
          isServer_ ? own.identity() : Identity{arrayAt<Digest>(message, keyBytes)});
    const Packet proof = proofBy(own);
    if (isServer_) {
        step_ = Step::Proof;
        Packet answer(keyBytes + proofBytes);
        std::ranges::copy(proof, std::ranges::copy(public_, answer.begin()).out);
        return answer;
    }
    checkProof(message.subspan(keyBytes));
    Packet sealed(proofBytes + sealBytes);
    seal(Lane::Talk, proof, sealed);
    return sealed;
}

void Cipher::seal(Lane lane, base::ByteSpan message, std::span<uint8_t> sealed) {
    OIW_ASSERT(sealed.size() == message.size() + sealBytes);
    const uint64_t count = ++sent_[static_cast<size_t>(lane)];
    sealed[0] = static_cast<uint8_t>(count);
    sealed[1] = static_cast<uint8_t>(count >> 8);
    crypto_aead_chacha20poly1305_ietf_encrypt(&sealed[countBytes], nullptr, message.data(), message.size(),
                                              nullptr, 0, nullptr, nonceOf(lane, count).data(),
                                              sendKey_.data());
}

// An old message is taken for one that lies ahead, so its tag does not fit.
bool Cipher::open(Lane lane, base::ByteSpan sealed, Packet& message) {
    if (sealed.size() <= sealBytes) return false;
    uint64_t& last = received_[static_cast<size_t>(lane)];
    const auto skipped = static_cast<uint16_t>(static_cast<uint64_t>(sealed[0] | sealed[1] << 8) - last - 1);
    if (skipped != 0 && lane != Lane::Play) return false;
    const uint64_t count = last + 1 + skipped;
    message.resize(sealed.size() - sealBytes);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(message.data(), nullptr, nullptr, &sealed[countBytes],
                                                  sealed.size() - countBytes, nullptr, 0,
                                                  nonceOf(lane, count).data(), receiveKey_.data()) != 0)
        return false;
    last = count;
    return true;
}

}  // namespace oiw::net

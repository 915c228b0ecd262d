// The keys of one connection, and how both ends come by them. docs/protocol.md gives the layouts.
#pragma once

#include "net/digest.h"
#include "net/identity.h"
#include "net/link.h"

namespace oiw::net {

// Within a lane, messages arrive in order. Only those of Play may be lost.
enum class Lane : uint8_t { Talk, Play, Bulk };
inline constexpr size_t laneCount = 3;

// Of a count and a tag.
inline constexpr size_t sealBytes = 18;

class Cipher {
public:
    explicit Cipher(bool isServer);

    // The client opens. Each end then passes what arrives to `advance`, and sends what that returns, until it
    // is open. That throws unless the other end follows the protocol and owns the identity that it claims.
    Packet opening() const;
    std::optional<Packet> advance(base::ByteSpan message, const KeyPair& own);
    bool isOpen() const { return step_ == Step::Open; }

    const Identity& other() const { return other_; }
    // The same at both ends, and for no other connection.
    const Digest& transcript() const { return transcript_; }

    // `sealed` has `sealBytes` more than `message`.
    void seal(Lane lane, base::ByteSpan message, std::span<uint8_t> sealed);
    // False for what is forged, damaged, or no newer than the last of its lane.
    bool open(Lane lane, base::ByteSpan sealed, Packet& message);

private:
    enum class Step : uint8_t { Keys, Proof, Open };

    void agree(const Digest& theirs, const Identity& server);
    Packet proofBy(const KeyPair& own) const;
    void checkProof(base::ByteSpan proof);

    bool isServer_;
    Step step_ = Step::Keys;
    Digest public_{};
    Digest secret_{};
    Digest sendKey_{};
    Digest receiveKey_{};
    Digest transcript_{};
    Identity other_;
    std::array<uint64_t, laneCount> sent_{};
    std::array<uint64_t, laneCount> received_{};
};

}  // namespace oiw::net
